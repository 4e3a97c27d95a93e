"""An encounter on one page, to print and to run with a pencil."""

from collections.abc import Sequence
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.roster.cards import card_of
from gmkit.core.roster.state import Labels
from gmkit.display.templates import templates
from gmkit.effects.lessons import with_lessons
from gmkit.files.encounter import Encounter
from gmkit.files.portraits import with_portrait


def sheet(encounter: Encounter, rules: Any, headlines: Sequence[str] = ()) -> str:
    """A page that needs no other file. It shrinks its type to fit one sheet, for as long as that can be read."""
    if len(encounter) > limits.COMBATANTS:
        raise RuleError(f"A sheet holds at most {limits.COMBATANTS} combatants, not {len(encounter)}.")
    labels, game = Labels(), encounter.game
    rows = []
    for row in filter(lambda row: row.count, encounter.rows):
        card = with_lessons(card_of(game, row.member, rules, count=row.count), game, row.member, encounter.effects)
        card = with_portrait(card, row.member, encounter.portrait_folders)
        rows.append((card, labels.give(row.member.name, row.count)))
    page = templates().get_template("display/sheet.html")
    return page.render(
        encounter=encounter, rows=rows, headlines=headlines, pictured=any(card.portrait for card, _ in rows)
    )
