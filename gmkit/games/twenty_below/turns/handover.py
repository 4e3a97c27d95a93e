"""The end of one combatant's turn, and the start of another's."""

from gmkit.core.outcome import Draft
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions, playing
from gmkit.games.twenty_below.state import TwentyBelow


def close_turn(draft: Draft[TwentyBelow], who: Combatant) -> None:
    draft.update(who, acted=True)
    if draft.state.with_conditions:
        conditions.count_down(draft, lambda _, each: each.counting and each.whose == who.id)


def open_turn(play: playing.Play, who: Combatant) -> None:
    play.draft.change(active=who.id)
    if play.state.with_conditions:
        conditions.end(play.draft, lambda _, each: each.ends == "turn start" and each.whose == who.id)
        conditions.revise(play.draft, lambda _, each: each.but(counting=True) if each.whose == who.id else each)
    playing.start_turn(play, who)
