"""Someone as they will be some rounds from now, if nothing but time touches their conditions."""

from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS
from gmkit.games.twenty_below.state import TwentyBelow


def first_round(state: TwentyBelow, who: Combatant) -> int:
    """The round in which they are first there, where the forecast's first is 1."""
    if not who.waiting:
        return 1
    return max((who.arrives or 1) - max(state.round, 1) + 1, 2 if state.active else 1)


def last_round(state: TwentyBelow, who: Combatant, condition: Condition) -> int:
    """The last round in which a condition counts. A timer of turns is taken to the end of its round."""
    if condition.ends == "round":
        return first_round(state, who) + condition.left - 1
    if condition.ends == "roll":
        return first_round(state, who) + who.acted
    if condition.ends == "turn":
        whose = state.get(condition.whose) or who
        too_late = whose.acted or (whose.id == state.active and not condition.counting)
        return first_round(state, whose) + condition.left - 1 + too_late
    return MOST_ROUNDS


def rounds_of_change(state: TwentyBelow) -> list[int]:
    """The rounds from which somebody's conditions or Slow action differ from the round before."""
    ends = {last_round(state, who, each) + 1 for who in state.roster for each in who.conditions}
    ends |= {2 for who in state.roster if who.empowered}
    return sorted({1, *(each for each in ends if each <= MOST_ROUNDS)})


def in_round(state: TwentyBelow, who: Combatant, number: int) -> Combatant:
    """Without Off Balance, which comes and goes with the dice, so that the engine tracks it fight by fight.

    A Normal turn has an action to spare, so what an action ends is left out too.
    """
    if not (who.conditions or who.empowered):
        return who
    lasting = [
        each.but(left=max(1, each.left - number + 1))
        for each in who.conditions
        if last_round(state, who, each) >= number
        and each.effect.starts_on != "twenty"
        and not each.effect.ends_by_action
    ]
    return who.but(conditions=lasting, empowered=who.empowered if number == 1 else "")
