"""What a core roll leaves behind."""

from collections.abc import Iterable

from gmkit.core.modifiers import Modifier
from gmkit.core.outcome import Draft
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.effect import Effect
from gmkit.games.twenty_below.events.checks import TokenOwed
from gmkit.games.twenty_below.fate.tokens import earn
from gmkit.games.twenty_below.rolls.modifiers import VOLUNTARY
from gmkit.games.twenty_below.state import TwentyBelow


def is_lucky(who: Combatant, total: int) -> bool:
    return who.keeps_fate and total == who.figures["klotho"]


def after_roll(
    draft: Draft[TwentyBelow],
    who: Combatant,
    modifiers: Iterable[Modifier],
    *,
    lucky: bool = False,
    twenty: bool = False,
    secret: bool = False,
) -> None:
    """Use up what lasted one roll, pay out Tokens earned, and unbalance whoever rolled a 20 in a fight."""
    used = {each.name for each in modifiers if each.on}

    def used_up(name: str, effect: Effect) -> bool:
        return any(clause.used_up and (clause.name or name) in used for clause in effect.rolls)

    if draft.state.with_conditions:
        conditions.end(draft, lambda on, e: on.id == who.id and (e.ends == "roll" or used_up(e.name, e.effect)))
    if who.empowered and used_up(who.empowered, who.slow_action):
        draft.update(who, empowered="", slow_used=True)
    if VOLUNTARY.name in used:
        earn(draft, who, "taking Disadvantage", secret)
    if lucky and secret and who.is_pc:  # A Token on the players' screen would tell them the roll's total.
        draft.report(TokenOwed(actor=who.mention, secret=True))
    elif lucky:
        earn(draft, who, "the Lucky Number", secret)
    if twenty and draft.state.round:
        conditions.trigger(draft, who, "twenty", secret=secret, afresh=True)
