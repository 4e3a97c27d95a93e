"""A roll's outcome: telling it, and putting it into effect."""

from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.core.text.words import signed
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves.catalog import BY_KEY, Result
from gmkit.games.kult.moves.consequences import Moment
from gmkit.games.kult.state import Play, Roll, revise
from gmkit.games.kult.tables import TIERS


def result_of(roll: Roll) -> Result:
    return BY_KEY[roll.lineup.move].results[roll.tier]


def is_open(roll: Roll, pc: Character) -> bool:
    """Whether players see it."""
    return pc.seen and not BY_KEY[roll.lineup.move].secret


def _sum(roll: Roll) -> str:
    modifier = roll.lineup.modifier
    added = f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""
    return f"{' + '.join(map(str, roll.dice))}{added} = {signed(roll.total).lstrip('+')}"


def report(draft: Play, roll: Roll, verb: str = "rolls") -> None:
    """Log the roll and show it. Players get the dice and the modifier, never its parts."""
    lineup, pc, target = roll.lineup, draft.state.find(roll.lineup.who), draft.state.get(roll.lineup.target)
    tier = TIERS[roll.tier]
    what = f"{lineup.title} ({lineup.source})" if lineup.source else lineup.title
    working = f" ({lineup.working})" if lineup.working else ""
    text = f"{pc.name} {verb} {what}{f' on {target.name}' if target else ''}: {_sum(roll)}{working}. {tier}."
    if not is_open(roll, pc):
        draft.log(text)
        return
    on = f" on {target.public_name}" if target and target.seen else ""
    draft.log(text, f"{pc.public_name} {verb} {lineup.title}{on}: {_sum(roll)}. {tier}.")
    dice = [PublicDie(face=str(face), caption=roll.caption) for face in roll.dice]
    if lineup.modifier:
        dice.append(PublicDie(face=signed(lineup.modifier), caption="modifier", tone="stopped"))
    headline = f"{pc.public_name}: {lineup.title}{on}"
    draft.change(
        shown=PublicRoll(headline=headline, dice=tuple(dice), result=f"{signed(roll.total).lstrip('+')}: {tier}")
    )


def resolve(draft: Play, roll: Roll) -> None:
    """Do what the outcome does at once, and open its choices."""
    result = result_of(roll)
    revise(draft, roll, menus=result.menus)
    for effect in result.effects:
        effect(Moment(draft, roll))
