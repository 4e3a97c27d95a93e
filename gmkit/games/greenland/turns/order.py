"""The sides in their order, and whose turn comes next."""

from collections.abc import Iterable, Iterator

from gmkit.games.greenland.character.combatant import PARTY, Combatant
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.state import Greenland

_TITLES = {PARTY: "The party", "foe": "Foes", "neutral": "Neutrals"}


def side_title(side: str) -> str:
    return _TITLES.get(side, side[:1].upper() + side[1:])


def by_side(state: Greenland) -> dict[str, list[Combatant]]:
    """Everyone, under their sides in acting order. Until one is set, the party is first."""
    sides: dict[str, list[Combatant]] = {side: [] for side in (*state.sides, PARTY)}
    for each in state.roster:
        sides.setdefault(each.turn_side, []).append(each)
    return {side: members for side, members in sides.items() if members}


def in_order(state: Greenland) -> list[Combatant]:
    return [each for members in by_side(state).values() for each in members]


def ambush(state: Greenland, first: str, ambushed: str) -> tuple[list[str], set[str]]:
    """The sides that go ahead of an ambushed one, from `first` on, and the ids of those whom it catches unaware."""
    leading = [side for side in (first, *by_side(state)) if side != ambushed]
    return leading, {each.id for each in state.roster if each.turn_side == ambushed and not each.waiting}


def still_to_act(state: Greenland, after: Combatant | None = None) -> list[Combatant]:
    """Who has yet to take a turn in this round, other than `after`, in the order that Next turn gives.

    Whoever has put their turn off goes after the rest of their side, or in a free order after everyone.
    """
    blocks = [in_order(state)] if state.free_order else by_side(state).values()
    queue = (each for block in blocks for each in sorted(block, key=lambda each: each.refreshed))
    return [each for each in queue if each.to_act and not (after and each.id == after.id)]


def side_up(state: Greenland) -> str | None:
    up = state.get(state.active) or next(iter(still_to_act(state)), None)
    return up.turn_side if up and state.round else None


def may_go(state: Greenland, waiting: Iterable[Combatant], rules: HouseRules) -> list[Combatant]:
    """Those of `waiting` whom the order allows to go next."""
    waiting = list(waiting)
    if state.free_order:
        return waiting
    return (
        waiting[:1]
        if rules.turns.order == "listed"
        else [each for each in waiting if each.turn_side == waiting[0].turn_side]
    )


def standings(state: Greenland) -> Iterator[tuple[Combatant, dict[str, object]]]:
    for each in in_order(state):
        conditions = "; ".join(filter(None, [each.out, *(condition.name for condition in each.conditions)]))
        yield each, {"active": each.id == state.active, "acted": each.acted, "conditions": conditions}
