"""The GM outranks the tool: changing anyone's row, conditions and presence by hand."""

from typing import Annotated, Any

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.edits import adjusted, edit_columns, number_changes, take_off
from gmkit.core.text.words import match, one_of, whole
from gmkit.games.greenland import events
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.character.abilities import in_file_words
from gmkit.games.greenland.character.combatant import Condition
from gmkit.games.greenland.files.columns import ROWS, figured
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.state import Attack, Greenland
from gmkit.games.greenland.tables import MOST_STAMINA
from gmkit.games.greenland.turns.rounds import pass_the_turn

Rounds = Annotated[int, Field(ge=1, le=999)]


@action
def edit(state: Greenland, who: str, /, *, rules: HouseRules = DEFAULTS, **columns: object) -> Outcome[Greenland]:
    """Set any columns of an encounter file to new values. None blanks one.

    A new pool of stamina or reactions leaves what has been spent as it was.
    """
    draft, before = Draft(state), state.find(who)
    for header, value in columns.items():
        if isinstance(value, str) and header not in before.extra and ROWS.column(header) is ROWS.by_name["abilities"]:
            columns[header] = in_file_words(value, before.abilities, rules)
    after = edit_columns(draft, before.id, ROWS, columns)
    if after.waiting and after.id == state.active:
        raise RuleError(f"It is the turn of {after.name}, so they have already arrived.")
    named = {column.name for header in columns if (column := ROWS.column(header))}
    was, now = figured(before, rules), figured(after, rules)
    for track in ("stamina", "reactions"):
        left, grown = getattr(after, f"{track}_left"), now[track] - was[track]
        if left is not None and f"{track}_now" in named:
            whole(left, f"The {track} of {after.name}", -MOST_STAMINA, now[track])
        elif left is not None and grown:
            draft.update(after, **{f"{track}_left": max(0, was[f"{track}_now"] + grown)})
    return draft.done()


@action
def adjust(state: Greenland, who: str, /, *, rules: HouseRules = DEFAULTS, **changes: int) -> Outcome[Greenland]:
    """Change number columns by so much, as in `stamina_now=-1`. Stamina and reactions stop at 0 and at full."""
    draft, member = Draft(state), state.find(who)
    for column, amount in number_changes(ROWS, changes).items():
        figures: dict[str, Any] = ROWS.stats(draft.state.find(member.id), rules)
        value = (figures[column] or 0) + amount
        if column.endswith("_now"):
            value = max(0, min(value, figures[column.removesuffix("_now")]))
        if value != figures[column]:
            draft.follow(edit(draft.state, member.id, rules=rules, **{column: value}))
    return adjusted(draft, member)


@action
def step_number(
    state: Greenland, who: str, column: str, by: int, *, rules: HouseRules = DEFAULTS
) -> Outcome[Greenland]:
    """`adjust`, for a stepper on one column."""
    return adjust(state, who, rules=rules, **{column: by})


@action
def remove(state: Greenland, who: str, *, rules: HouseRules = DEFAULTS) -> Outcome[Greenland]:
    """Take someone off the table, and out of any attack under way. If it was their turn, the next is up."""
    draft, member = Draft(state), state.find(who)
    take_off(draft, member.id)
    for each in state.stack:
        if isinstance(each, Attack) and each.by == member.id and each.landing:
            draft.report(events.CalledOff(using=each.name))
    draft.change(stack=stack.without(state, member.id))
    if state.active == member.id:
        pass_the_turn(draft, rules)
    return draft.done(f"Remove {member.name}")


@action
def set_aware(state: Greenland, who: str, aware: bool) -> Outcome[Greenland]:
    """Say whether someone knows what is happening, and so can react."""
    draft, member = Draft(state), state.find(who)
    draft.update(member, aware=aware)
    draft.report(events.AwarenessChanged(target=member.mention, aware=aware))
    return draft.done()


@action
def set_room(state: Greenland, who: str, room: bool) -> Outcome[Greenland]:
    """Say whether someone has the room and the freedom to Dodge."""
    draft, member = Draft(state), state.find(who)
    draft.update(member, cramped=not room)
    draft.report(events.RoomChanged(target=member.mention, room=room))
    return draft.done()


@action
def add_condition(
    state: Greenland, who: str, name: str, rounds: Rounds | None = None, *, secret: bool = False
) -> Outcome[Greenland]:
    """Label someone, as Prone, until it is cleared or so many rounds have ended. No rule reads the label."""
    draft, member, name = Draft(state), state.find(who), name.strip()
    if not name:
        raise RuleError("Give the condition a name.")
    others = [each for each in member.conditions if not match(name, [each.name])]
    draft.update(member, conditions=[*others, Condition(name=name, secret=secret, rounds=rounds)])
    draft.report(events.ConditionAdded(target=member.mention, using=name, rounds=rounds, secret=secret))
    return draft.done()


@action
def clear_condition(state: Greenland, who: str, name: str) -> Outcome[Greenland]:
    draft, member = Draft(state), state.find(who)
    held = {each.name: each for each in member.conditions}
    cleared = held.pop(one_of(name, held, f"a condition of {member.name}"))
    draft.update(member, conditions=list(held.values()))
    draft.report(events.ConditionEnded(target=member.mention, using=cleared.name, secret=cleared.secret))
    return draft.done()
