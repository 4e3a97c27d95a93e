"""A roll's outcome: telling it, and putting it into effect."""

from gmkit.core.outcome import Draft
from gmkit.games.kult.advantages.actions import bank_edges
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.events import MoveRolled
from gmkit.games.kult.moves.catalog import BY_KEY, Result
from gmkit.games.kult.moves.consequences import EffectContext
from gmkit.games.kult.narration import public_roll
from gmkit.games.kult.state import Kult, Roll, revise


def result_of(roll: Roll) -> Result:
    return BY_KEY[roll.lineup.move].results[roll.tier]


def is_open(roll: Roll, pc: Character) -> bool:
    """Whether players see it."""
    return pc.seen and not (roll.secret or BY_KEY[roll.lineup.move].secret)


def report(draft: Draft[Kult], roll: Roll, event_type: type[MoveRolled] = MoveRolled) -> None:
    """Report the roll and, if it is open, put it on the players' screen."""
    lineup, pc, target = roll.lineup, draft.state.find(roll.lineup.who), draft.state.get(roll.lineup.target)
    event = event_type(
        actor=pc.mention,
        using=lineup.title,
        target=target.mention if target else None,
        attacker=lineup.attacker,
        source=lineup.source,
        dice=roll.dice,
        modifiers=tuple(each for each in lineup.items if each.on),
        total=roll.total,
        success=roll.tier != "failure",
        secret=not is_open(roll, pc),
    )
    draft.report(event)
    if not event.secret:
        draft.change(shown=public_roll(event))


def resolve(draft: Draft[Kult], roll: Roll) -> None:
    """Do what the outcome does at once, and open its choices."""
    result = result_of(roll)
    revise(draft, roll, menus=result.menus)
    bank_edges(draft, roll)
    for effect in result.effects:
        effect(EffectContext(draft, roll))
