"""Conditions, modifiers and the GM's Hold: what a sheet carries from one roll to the next."""

from typing import Annotated

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import match, one_of
from gmkit.games.kult import events
from gmkit.games.kult.character.sheet import Character, Condition, SheetModifier, Value
from gmkit.games.kult.files.notation import plain_name
from gmkit.games.kult.scenes.spotlight import find_pc
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import CONDITIONS, MOST_HOLD

HoldChange = Annotated[int, Field(ge=-MOST_HOLD, le=MOST_HOLD)]


def put_condition(draft: Draft[Kult], who: Character, condition: Condition) -> None:
    """It replaces one of the same name."""
    others = [each for each in draft.state.find(who.id).conditions if not match(each.name, [condition.name])]
    draft.update(who, conditions=[*others, condition])
    draft.report(
        events.ConditionAdded(target=who.mention, using=condition.name, amount=condition.value, secret=condition.secret)
    )


@action
def add_condition(
    state: Kult, who: str, name: str, value: Value | None = None, *, scene: bool = False, secret: bool = False
) -> Outcome[Kult]:
    """Give anyone a condition. Its `value` is offered on each roll; Keep it Together's have their own."""
    name = plain_name(name, "the condition")
    name = match(name, CONDITIONS) or name
    value = CONDITIONS.get(name, 0) if value is None else value
    draft = Draft(state)
    put_condition(draft, state.find(who), Condition(name=name, value=value, scene=scene, secret=secret))
    return draft.done()


def end_conditions(draft: Draft[Kult], who: Character, ending: list[Condition]) -> None:
    draft.update(who, conditions=[each for each in who.conditions if each not in ending])
    for each in ending:
        draft.report(events.ConditionEnded(target=who.mention, using=each.name, secret=each.secret))


@action
def clear_condition(state: Kult, who: str, name: str) -> Outcome[Kult]:
    draft, member = Draft(state), state.find(who)
    name = one_of(name, (each.name for each in member.conditions), f"a condition of {member.name}")
    end_conditions(draft, member, [each for each in member.conditions if each.name == name])
    return draft.done()


def grant(draft: Draft[Kult], who: Character, modifier: SheetModifier) -> None:
    """Each gets a name of its own, by which it is ticked and cleared. Players learn only its size and kind."""
    pc = draft.state.find(who.id)
    name, number = modifier.name, 1
    while match(name, (each.name for each in pc.modifiers)):
        number += 1
        name = f"{modifier.name} #{number}"
    draft.update(pc, modifiers=[*pc.modifiers, modifier.but(name=name)])
    draft.report(
        events.ModifierAdded(
            target=pc.mention, using=name, amount=modifier.value, lasts=modifier.kind, secret=modifier.secret
        )
    )


@action
def add_modifier(state: Kult, who: str, value: Value, kind: str = "forward", name: str = "Modifier") -> Outcome[Kult]:
    """A "forward" one goes with the next roll and an "ongoing" one stays. A "scene" one is offered until it ends."""
    draft, pc = Draft(state), find_pc(state, who, "only PCs roll")
    chosen = one_of(kind, ("forward", "ongoing", "scene"), "a kind of modifier")
    grant(
        draft,
        pc,
        SheetModifier.model_validate({"name": plain_name(name, "the modifier"), "value": value, "kind": chosen}),
    )
    return draft.done()


@action
def clear_modifier(state: Kult, who: str, name: str) -> Outcome[Kult]:
    draft, pc = Draft(state), state.find(who)
    name = one_of(name, (each.name for each in pc.modifiers), f"a modifier of {pc.name}")
    draft.update(pc, modifiers=[each for each in pc.modifiers if each.name != name])
    draft.report(events.ModifierCleared(target=pc.mention, using=name))
    return draft.done()


def shift_hold(draft: Draft[Kult], who: Character, disadvantage: str, by: int) -> None:
    pc = draft.state.find(who.id)
    before = pc.hold.get(disadvantage, 0)
    if before + by < 0:
        raise RuleError(f"The GM has {before or 'no'} Hold on {disadvantage}.")
    after = min(MOST_HOLD, before + by)
    if after != before:
        draft.update(pc, hold={name: hold for name, hold in (pc.hold | {disadvantage: after}).items() if hold})
        draft.report(events.HoldChanged(target=pc.mention, using=disadvantage, amount=after - before, hold=after))


def disadvantage_of(pc: Character, name: str | None) -> str:
    """The one that this spells, or their only one."""
    known = list(dict.fromkeys([*pc.disadvantages, *pc.hold]))
    if not known:
        raise RuleError(f"{pc.name} has no Disadvantage. Edit their sheet to give them one.")
    if name is None and len(known) > 1:
        raise RuleError(f"Say which Disadvantage: {' or '.join(known)}.")
    return known[0] if name is None else one_of(name, known, f"a Disadvantage of {pc.name}")


@action
def hold(state: Kult, who: str, disadvantage: str | None = None, by: HoldChange = -1) -> Outcome[Kult]:
    """Spend a Hold on a PC's Disadvantage, or change it `by` so much. Players are never told."""
    draft, pc = Draft(state), state.find(who)
    shift_hold(draft, pc, disadvantage_of(pc, disadvantage), by)
    return draft.done()
