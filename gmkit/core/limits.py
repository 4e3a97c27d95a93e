"""The sizes past which gmkit refuses at once."""

FILE_BYTES = 20_000_000
FILE_ROWS = 20_000
FILE_COLUMNS = 1_000
COUNT = 200
COMBATANTS = 500
DICE = 100
LEVELS = 999
FORECAST = 20_000_000
"""A forecast's fights times its combatants."""
