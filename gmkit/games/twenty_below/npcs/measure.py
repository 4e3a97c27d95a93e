"""How an NPC measures up to the party: the chance to hit, each way."""

from collections.abc import Sequence

from gmkit.core.text.words import percent
from gmkit.games.twenty_below.attacks.prepare import attacks_of, elements_for
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.odds import roll_odds, target_number
from gmkit.games.twenty_below.tables import KINDS


def measure_up(npc: Combatant, party: Sequence[Combatant], rules: HouseRules) -> str:
    """Plain rolls, each with the first attack that can touch its target and the default Element."""
    pairs = [(npc, pc) for pc in party if pc.figures.form != "name" and npc.figures.form != "name"]
    if not pairs:
        return ""
    theirs = _span([(pc, npc) for _, pc in pairs], rules)
    return f"Hits the party {_span(pairs, rules)} of the time; they hit back {theirs}."


def _span(pairs: Sequence[tuple[Combatant, Combatant]], rules: HouseRules) -> str:
    chances = []
    for by, on in pairs:
        attack = next(each for each in attacks_of(by) if KINDS[each.kind].vital in on.figures.vitals)
        attribute = next(iter(elements_for(by, attack).values()))
        chances.append(roll_odds(target_number(attribute, on.sheet.defense(attack.kind, rules))).success)
    least, most = percent(min(chances)), percent(max(chances))
    return most if least == most else f"{least[:-1]}–{most}"
