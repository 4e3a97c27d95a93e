"""The sizes past which gmkit refuses at once."""

FILE_BYTES = 20_000_000
FILE_ROWS = 20_000
FILE_COLUMNS = 1_000
WORKBOOK_PARTS = 2_000
UNPACKED_BYTES = 100_000_000
UNPACKED_TIMES = 100
"""How many times its own size a workbook may unpack to."""
JSON_PARTS = 500_000
UNPICKED = 24
"""The longest bestiary that may be loaded whole, as one fight."""
EXPANDED = 200_000
"""Combatants in one `stats()`."""
EXPANDED_CELLS = 25_000_000
"""Those combatants times their columns."""
PIXELS = 50_000_000
PASSAGE = 5_000
"""Characters shown to players at once."""
NOTES = 100_000
"""Characters in a scene."""
LINE_UP = 30
CLOCKS = 12
CLOCK = 24
"""Segments in one."""
COUNT = 200
COMBATANTS = 500
DICE = 100
LEVELS = 999
FORECAST = 20_000_000
"""A forecast's fights times its combatants."""
