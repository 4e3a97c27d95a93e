"""Who acts when."""

from operator import attrgetter

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BRACKETS


def by_initiative(state: TwentyBelow) -> list[Combatant]:
    """By `precedence`, then in roster order; the summoned follow their summoner. Before a fight, the party is first."""
    return list(state.once(_by_initiative))


def _by_initiative(state: TwentyBelow) -> list[Combatant]:
    if not state.round:
        return sorted(state.roster, key=lambda each: not each.in_party)
    ranked = sorted(state.roster, key=attrgetter("precedence"))
    if not state.has_summoned:
        return ranked
    places = {each.id: place for place, each in enumerate(ranked)}

    def place(who: Combatant) -> tuple[int, ...]:
        summoner = state.get(who.summoner)
        return (*(place(summoner) if summoner else ()), places[who.id])

    return sorted(ranked, key=place)


def in_order(state: TwentyBelow) -> list[Combatant]:
    """Those who take turns: all Fast, then all Normal, then all Slow. The active one stays even if dropped."""
    return list(state.once(_in_order))


def _in_order(state: TwentyBelow) -> list[Combatant]:
    acting = (each for each in by_initiative(state) if each.takes_turns or each.id == state.active)
    return sorted(acting, key=_bracket)


def _bracket(who: Combatant) -> int:
    return BRACKETS.index(who.acts_in)


def still_to_act(state: TwentyBelow) -> list[Combatant]:
    active = state.active
    waiting = [each for each in by_initiative(state) if not each.acted and each.takes_turns and each.id != active]
    return sorted(waiting, key=_bracket)


def next_to_act(state: TwentyBelow) -> Combatant | None:
    """The first of `still_to_act`. Unless someone follows a summoner, that needs no sorting."""
    if state.has_summoned or not state.round:
        return next(iter(still_to_act(state)), None)
    active = state.active
    waiting = [each for each in state.roster if not each.acted and each.takes_turns and each.id != active]
    return min(waiting, key=attrgetter("turn_rank"), default=None)


def standings(state: TwentyBelow) -> list[tuple[Combatant, dict[str, object]]]:
    acting = in_order(state)
    ids = {each.id for each in acting}
    return [
        (
            each,
            {
                "active": each.id == state.active,
                "initiative_total": each.initiative,
                "bracket": each.acts_in,
                "conditions": "; ".join(
                    filter(None, [each.out, *each.afflictions, *(condition.name for condition in each.conditions)])
                ),
            },
        )
        for each in (*acting, *(each for each in by_initiative(state) if each.id not in ids))
    ]
