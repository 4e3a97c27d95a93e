"""Hazards: dice against a Wall, with no attacker."""

from collections.abc import Sequence

from gmkit.core.errors import RuleError
from gmkit.core.text.words import one_of
from gmkit.games.twenty_below.attacks.prepare import wall_of
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS


def prepare_hazard(
    state: TwentyBelow, name: str, targets: Sequence[str], dice: int, kind: str = "physical"
) -> list[PreparedAttack]:
    """One for each target. A hazard needs no roll to hit, and ignores armor."""
    if not targets:
        raise RuleError("Pick a target first.")
    name, against = name.strip() or "A hazard", one_of(kind, KINDS, "a kind of attack")
    walls = {each.id: wall_of(each, against) for each in state.find_all(targets)}
    return [
        PreparedAttack(name=name, kind=against, target=target, dice=dice, wall=wall, wall_name=wall_name)
        for target, (wall, wall_name) in walls.items()
    ]


def exposed(state: TwentyBelow, party: bool) -> list[str]:
    """The ids of the party, or of everyone else, whom a hazard on all of them strikes: those up, with a track."""
    return [each.id for each in state.roster if each.in_party == party and each.takes_turns and each.figures.vitals]
