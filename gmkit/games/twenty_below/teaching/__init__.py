"""Teaching gmkit a Gift: what someone holds, shapes to start from, a line read back, and the book's suggestion."""

from collections.abc import Iterator

from gmkit.effects.lessons import Held, Teaching
from gmkit.effects.lines import read_cell
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.language import LANGUAGE
from gmkit.games.twenty_below.teaching.reading import reading
from gmkit.games.twenty_below.teaching.suggestions import suggest

SHAPES = {
    "A strike": "attack level + half ferocity; 1 ki",
    "A mind attack": "mental attack level + half psyche; 1 ki",
    "A barrier": "armor hardness 3 + level, health level; gift check each turn; until dropped",
    "A boost": "+level dice on physical attacks; for 3 rounds; 1 ki",
    "A heal": "heal level health; on an ally; 1 ki",
    "A reminder with a cost": "1 ki; once per scene",
}


def _held(who: Combatant) -> Iterator[Held]:
    for each in who.holdings:
        yield Held(each.name, each.sort, each.level, each.gift, each.text, wanted=each.sort in ("Gift", "Move"))


TEACHING = Teaching("Gift", _held, reading, SHAPES, lambda who: read_cell(who.sheet.effects, LANGUAGE), suggest)
