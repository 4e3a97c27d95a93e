"""Printing that shows users' text as text: no markup is read, and no escape is obeyed."""

import io
import json
import sys
from textwrap import indent
from typing import TYPE_CHECKING

from gmkit.core.errors import printable

if TYPE_CHECKING:
    from gmkit.files.encounter import Encounter


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def print_as_json(encounter: "Encounter") -> None:
    """A combatant at a time, since counts may add up to more than fits in memory."""
    rows = encounter.each_stat_row()
    print(f'{{\n  "game": "{encounter.game.id}",\n  "combatants": [', end="")
    for place, row in enumerate(rows):
        print("," if place else "", indent(json.dumps(row, indent=2), "    "), sep="\n", end="")
    print("\n  ],", indent(f'"warnings": {json.dumps(encounter.warnings, indent=2)}', "  "), "}", sep="\n")


def show_qr_code(address: str) -> None:
    import segno

    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True, border=2)
    # So that it scans in a light terminal too.
    white_on_black = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    print(*map(white_on_black.format, drawing.getvalue().splitlines()), sep="\n", flush=True)
