"""Hazards: dice against a Wall, with no attacker."""

from collections.abc import Sequence

from gmkit.core.errors import RuleError
from gmkit.core.text.words import one_of
from gmkit.games.twenty_below.attacks.prepare import check_switches, wall_of
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.rolls.modifiers import dice_with, gather_for_attack, tags_in, wall_with
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS, Kind


def prepare_hazard(
    state: TwentyBelow,
    name: str,
    targets: Sequence[str],
    dice: int,
    kind: str = "physical",
    switch: Sequence[str] = (),
    stale_switches: bool = False,
) -> list[PreparedAttack]:
    """One for each target. A hazard needs no roll to hit, and ignores armor. Resistances count."""
    if not targets:
        raise RuleError("Pick a target first.")
    name, against = name.strip() or "A hazard", one_of(kind, KINDS, "a kind of attack")
    hazards = [_on(each, name, dice, against, switch) for each in state.find_all(targets)]
    if not stale_switches:
        check_switches(hazards, switch)
    return hazards


def _on(target: Combatant, name: str, dice: int, kind: Kind, switch: Sequence[str]) -> PreparedAttack:
    wall, wall_name = wall_of(target, kind)
    gathered = gather_for_attack(None, {kind, *tags_in(name)}, target, switch)
    lines = tuple(each for each in gathered if each.to not in ("edge", "defense"))
    hazard = PreparedAttack(name=name, kind=kind, target=target.id, modifiers=lines, dice=dice, wall=wall)
    return hazard.but(dice=dice_with(dice, lines), wall=wall_with(wall, lines), wall_name=wall_name)


def exposed(state: TwentyBelow, party: bool) -> list[str]:
    """The ids of the party, or of everyone else, whom a hazard on all of them strikes: those up, with a track."""
    return [each.id for each in state.roster if each.in_party == party and each.takes_turns and each.figures.vitals]
