"""The GM outranks the tool: changing anyone's numbers, standing and presence by hand."""

from typing import Annotated, get_args

from pydantic import Field

from gmkit.core import limits
from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.columns import split_list
from gmkit.core.roster.edits import adjusted, edit_columns, number_changes, number_now
from gmkit.core.text.words import match, one_of, whole
from gmkit.effects.lines import NO_LINES
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant, Standing
from gmkit.games.twenty_below.character.holdings import GEAR, kept
from gmkit.games.twenty_below.effects import conditions, playing
from gmkit.games.twenty_below.events.character import ArmorRepaired, StandingChanged
from gmkit.games.twenty_below.files.columns import ROWS
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MOST_CORRUPTION, MOST_EXHAUSTED, VITALS
from gmkit.games.twenty_below.turns.initiative import MOST_INITIATIVE, set_initiative
from gmkit.games.twenty_below.turns.rounds import pass_the_turn, roll_missing_initiative

STANDINGS: tuple[Standing, ...] = get_args(Standing)


@action
def edit(state: TwentyBelow, who: str, /, *, roller: Roller, **columns: object) -> Outcome[TwentyBelow]:
    """Set any columns of an encounter file, or `initiative_total`, to new values. None blanks one.

    A new maximum leaves the damage taken as it was.
    """
    draft, member = Draft(state), state.find(who)
    if (total := columns.pop("initiative_total", None)) is not None:
        moved = set_initiative(state, who, whole(total, "An Initiative total", -MOST_INITIATIVE, MOST_INITIATIVE))
        draft.state, draft.events = moved.state, list(moved.events)
    edited = edit_columns(draft, member.id, ROWS, columns)
    if edited.waiting and edited.id == state.active:
        raise RuleError(f"It is the turn of {edited.name}, so they have already arrived.")
    roll_missing_initiative(draft, roller)
    conditions.tidy_up(draft)
    return draft.done()


@action
def adjust(
    state: TwentyBelow, who: str, /, *, rules: HouseRules = BOOK, roller: Roller, **changes: int
) -> Outcome[TwentyBelow]:
    """Change number columns by so much, as in `health_now=-2`. A track stops at its ends.

    Harm by hand is not an attack, so it can cross zero in one go.
    """
    draft, member = Draft(state), state.find(who)
    if not changes:
        raise RuleError("Say what to change and by how much, as in health_now=-2.")
    tracks = {f"{vital}_now": vital for vital in VITALS}
    for column, by in number_changes(ROWS, changes).items():
        member = draft.state.find(member.id)
        if column in tracks:
            vitals.shift(draft, member, tracks[column], by)
        elif column == "ki_now":
            vitals.shift_ki(draft, member, by)
        else:
            _adjust_column(draft, member, column, by, rules)
    playing.react(playing.Play(draft, rules, roller))
    return adjusted(draft, member)


def _without_effects(member: Combatant) -> Combatant:
    return member.but(conditions=(), taught=NO_LINES, sheet=member.sheet.but(effects=""))


def _adjust_column(draft: Draft[TwentyBelow], member: Combatant, column: str, by: int, rules: HouseRules) -> None:
    now = number_now(_without_effects(member), ROWS, column, rules)
    most = {"fate": member.figures.most_fate, "exhausted": MOST_EXHAUSTED, "corruption": MOST_CORRUPTION}.get(column)
    edit_columns(draft, member.id, ROWS, {column: now + by if most is None else max(0, min(most, now + by))})


@action
def remove(state: TwentyBelow, who: str, *, rules: HouseRules = BOOK, roller: Roller) -> Outcome[TwentyBelow]:
    """Take someone off the table. If it was their turn, the next is up."""
    draft, member = Draft(state), state.find(who)
    conditions.take_away(draft, member)
    conditions.tidy_up(draft)
    if state.active and not draft.state.get(draft.state.active):
        pass_the_turn(draft, rules, roller)
    return draft.done(f"Remove {member.name}")


@action
def set_standing(state: TwentyBelow, who: str, standing: str) -> Outcome[TwentyBelow]:
    """Mark someone as "fled", "surrendered" or "sitting out", which skips their turns, or as back "in"."""
    draft, member = Draft(state), state.find(who)
    chosen = one_of(standing, STANDINGS, "a standing")
    if chosen != member.standing:
        draft.update(member, standing=chosen)
        draft.report(StandingChanged(actor=member.mention, standing=chosen))
        if chosen == "fled":
            conditions.end(draft, lambda _, each: each.about == member.id)
        conditions.tidy_up(draft)
    return draft.done()


@action
def repair(state: TwentyBelow, who: str, armor: str | None = None) -> Outcome[TwentyBelow]:
    """Repair a piece of someone's armor, or all of it."""
    draft, member = Draft(state), state.find(who)
    worn = [piece for piece in member.armor if piece.wear and (armor is None or match(armor, [piece.name]))]
    if not worn:
        raise RuleError(f"{member.name} has no {armor or 'armor'} that needs repair.")
    pieces = [piece.but(wear=0) if piece in worn else piece for piece in member.sheet.armor]
    wear = {each.name: each.wear for each in member.barriers if each.wear and each not in worn}
    draft.update(member, sheet=member.sheet.but(armor=pieces), barrier_wear=wear)
    for piece in worn:
        draft.report(
            ArmorRepaired(target=member.mention, using=piece.name, before=piece.left, amount=piece.levels - piece.left)
        )
    return draft.done()


def gear_of(who: Combatant) -> list[str]:
    """What they carry that is neither a known weapon nor armor."""
    return split_list(kept(who.extra, GEAR))


@action
def wield(
    state: TwentyBelow, who: str, item: str, dice: Annotated[int, Field(ge=1, le=limits.DICE)], *, roller: Roller
) -> Outcome[TwentyBelow]:
    """Make a piece of gear an attack of so many dice."""
    member = state.find(who)
    attacks = [*map(str, member.sheet.attacks), f"{item} {dice}"]
    return edit(state, who, attacks=attacks, gear=[each for each in gear_of(member) if each != item], roller=roller)
