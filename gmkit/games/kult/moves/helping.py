"""Help or Hinder: a modifier for the next roll or, when it comes late, a change to the last one."""

import re

from gmkit.core.errors import RuleError
from gmkit.core.modifiers import Modifier
from gmkit.core.outcome import Draft
from gmkit.games.kult.character import harm
from gmkit.games.kult.character.conditions import grant
from gmkit.games.kult.character.sheet import Character, SheetModifier
from gmkit.games.kult.events import MoveAmended
from gmkit.games.kult.moves import catalog
from gmkit.games.kult.moves.outcomes import report, resolve
from gmkit.games.kult.state import Kult, Roll


def _why_settled(roll: Roll) -> str:
    """Why Help or Hinder can no longer change this roll, or nothing if it can."""
    return f"That roll is settled: {roll.chosen[0]} was chosen. Undo that first." if roll.chosen else ""


def _latest_roll(state: Kult, who: str) -> Roll | None:
    """The one that late help would change. A Disadvantage roll does not count."""
    own = (each for each in reversed(state.rolls) if each.lineup.who == who)
    return next((each for each in own if not catalog.BY_KEY[each.lineup.move].secret), None)


def late_helpers(state: Kult, roll: Roll) -> list[Character]:
    """The PCs whose Help or Hinder could still change this roll."""
    if _why_settled(roll) or roll is not _latest_roll(state, roll.lineup.who):
        return []
    return [each for each in state.pcs if each.present and each.id != roll.lineup.who]


def amendable(state: Kult, pc: Character) -> Roll:
    roll = _latest_roll(state, pc.id)
    if roll is None:
        raise RuleError(f"{pc.name} has no roll on the table to help or hinder.")
    if why := _why_settled(roll):
        raise RuleError(why)
    return roll


def _take_back(draft: Draft[Kult], roll: Roll) -> None:
    """Undo what `resolve` did."""
    for pc in draft.state.pcs:
        modifiers = [each for each in pc.modifiers if each.roll != roll.id]
        questions = [each for each in pc.questions if each.roll != roll.id]
        draft.update(pc, modifiers=modifiers, questions=questions, edges=[it for it in pc.edges if it.roll != roll.id])
    draft.change(threats=[each for each in draft.state.threats if each.roll != roll.id])
    if roll.marked and (target := draft.state.get(roll.lineup.target)):
        harm.mark(draft, target, -roll.marked)


def help_or_hinder(draft: Draft[Kult], helping: Roll, way: str) -> None:
    """Put Help or Hinder on the roll that it came after, if that can still change, or else on the next."""
    helper, target = draft.state.find(helping.lineup.who), draft.state.get(helping.lineup.target)
    value = (2 if helping.tier == "full" else 1) * (1 if way == "Help" else -1)
    name = " ".join([way, "from", *re.findall(r"[\w.'’]+", helper.name)])[:120].strip()
    before = draft.state.roll(helping.lineup.amends)
    if before is None or _why_settled(before):
        if target and target.is_pc:
            grant(draft, target, SheetModifier(name=name, value=value, secret=helping.secret))
        return
    after = before.but(lineup=before.lineup.but(items=[*before.lineup.items, Modifier(name=name, value=value)]))
    changed = after.tier != before.tier
    if changed:
        after = after.but(step=before.step + 1, marked=0)
    draft.change(rolls=[*(each for each in draft.state.rolls if each.id != before.id), after])
    report(draft, after, MoveAmended)
    if changed:
        _take_back(draft, before)
        resolve(draft, after)
