"""Printing that shows users' text as text: no markup is read, and no escape is obeyed."""

import io
import json
import sys

from gmkit.core.errors import printable
from gmkit.files.encounter import Encounter


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def print_as_json(encounter: Encounter) -> None:
    about = {"game": encounter.game.id, "combatants": encounter.stat_rows(), "warnings": encounter.warnings}
    print(json.dumps(about, indent=2))


def show_qr_code(address: str) -> None:
    import segno

    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True, border=2)
    # So that it scans in a light terminal too.
    white_on_black = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    print(*map(white_on_black.format, drawing.getvalue().splitlines()), sep="\n", flush=True)
