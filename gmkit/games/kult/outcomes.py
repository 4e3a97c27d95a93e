"""A roll's outcome: putting it into effect, and changing it when Help or Hinder comes late."""

import re

from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.core.words import signed
from gmkit.games.kult import wounds
from gmkit.games.kult.character import Character, Modifier
from gmkit.games.kult.conditions import grant
from gmkit.games.kult.effects import Moment
from gmkit.games.kult.lineups import why_settled
from gmkit.games.kult.moves import BY_KEY, Result
from gmkit.games.kult.state import Item, Play, Roll, revise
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
    dice = [PublicDie(face=str(face)) for face in roll.dice]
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


def _take_back(draft: Play, roll: Roll) -> None:
    """Undo what `resolve` did."""
    for pc in draft.state.pcs:
        modifiers = [each for each in pc.modifiers if each.roll != roll.id]
        draft.update(pc, modifiers=modifiers, questions=[each for each in pc.questions if each.roll != roll.id])
    draft.change(threats=[each for each in draft.state.threats if each.roll != roll.id])
    if roll.marked and (target := draft.state.get(roll.lineup.target)):
        wounds.mark(draft, target, -roll.marked)


def sway(draft: Play, helping: Roll, way: str) -> None:
    """Put Help or Hinder on the roll that it came after, if that can still change, or else on the next."""
    helper, target = draft.state.find(helping.lineup.who), draft.state.get(helping.lineup.target)
    value = (2 if helping.tier == "full" else 1) * (1 if way == "Help" else -1)
    name = " ".join([way, "from", *re.findall(r"[\w.'’]+", helper.name)])[:120].strip()
    before = draft.state.roll(helping.lineup.amends)
    if before is None or why_settled(before):
        if target and target.is_pc:
            grant(draft, target, Modifier(name=name, value=value))
        return
    after = before.but(lineup=before.lineup.but(items=[*before.lineup.items, Item(name=name, value=value)]))
    changed = after.tier != before.tier
    if changed:
        after = after.but(step=before.step + 1, marked=0)
    draft.change(rolls=[*(each for each in draft.state.rolls if each.id != before.id), after])
    report(draft, after, "now has")
    if changed:
        _take_back(draft, before)
        resolve(draft, after)
