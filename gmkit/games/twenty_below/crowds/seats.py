"""A seat's Preserve against a row's attack."""

from pydantic import NonNegativeInt

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Outcome
from gmkit.core.text.words import counted
from gmkit.games.twenty_below.crowds.actions import amended
from gmkit.games.twenty_below.crowds.playing import Played, preview_row
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.narration.attacks import public_roll
from gmkit.games.twenty_below.state import TwentyBelow


def open_hits_on(state: TwentyBelow, who: str, rules: HouseRules) -> list[Played]:
    """A seat counts among these alone, so that no gap shows."""
    row = state.row_attack
    if row is None or all(each.target != who for each in row.attacks):
        return []
    aimed = (each for each in preview_row(state, row, rules) if row.attacks[each.place].target == who)
    return [each for each in aimed if each.event and each.event.success and public_roll(each.event)]


@action(player="who")
def choose_preserve_in_row(
    state: TwentyBelow,
    who: str,
    ticket: str,
    levels: NonNegativeInt,
    keep_sanity: bool = False,
    hit: NonNegativeInt = 0,
    *,
    rules: HouseRules = BOOK,
) -> Outcome[TwentyBelow]:
    """Preserve this many Levels against one of a row's hits on them."""
    pc = state.find(who)
    if not (state.row_attack and state.row_attack.ticket == ticket):
        return Outcome(state)
    played = next(iter(open_hits_on(state, pc.id, rules)[hit:]), None)
    if not (played and played.result):
        raise RuleError(f"Those dice are not against {pc.name}.")
    if levels > (most := played.result.most_preserve):
        raise RuleError(f"{pc.name} can preserve from 0 to {counted(most, 'Level')} here.")
    chosen = amended(state, played.place, rules, preserve=levels, keep_sanity=keep_sanity)
    return Outcome(chosen.state, label=f"{pc.name}: a choice of Preserve")
