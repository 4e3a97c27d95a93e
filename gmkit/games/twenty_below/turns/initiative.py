"""Initiative and the Action Brackets: rolling, declaring, bumping and being Distracted."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import one_of
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.vitals import pay_ki
from gmkit.games.twenty_below.crowds.rows import is_folded, row_of
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.book import SLOW_ACTIONS, STUDYING
from gmkit.games.twenty_below.events.turns import (
    Declared,
    InitiativeRoll,
    InitiativeRolled,
    InitiativeSet,
    SlowActionChanged,
    Studied,
    TieSwapped,
)
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BRACKETS, SLOWED_FROM, Bracket
from gmkit.games.twenty_below.turns.order import by_initiative, in_order

MOST_INITIATIVE = 99
FOR_A_FIGHT = "Initiative for a fight"
"""The call that asks the seats for it."""
InitiativeTotal = Annotated[int, Field(ge=-MOST_INITIATIVE, le=MOST_INITIATIVE)]


def roll_initiative(
    draft: Draft[TwentyBelow], who: Iterable[Combatant], roller: Roller, typed: Mapping[str, int] | None = None
) -> None:
    """1d10 + Initiative each, or the `typed` total by id. Foes of one row may share one."""
    typed, rolled, rolls = typed or {}, [], []
    shared = {each.batch: typed[each.id] for each in draft.state.roster if each.id in typed}
    for each in who:
        total = typed.get(each.id, shared.get(each.batch) if _shares(draft.state, each) else None)
        die = None
        if total is None:
            die = initiative_die(each, roller)
            total = shared[each.batch] = die + each.score("initiative")
        rolled.append(draft.altered(draft.state.find(each.id), initiative=total, tie_rank=0))
        if draft.reports:
            rolls.append(InitiativeRoll(actor=rolled[-1].mention, total=total, die=die))
    draft.put(*rolled)
    if rolls:
        draft.report(InitiativeRolled(rolls=tuple(rolls)))


def initiative_edge(who: Combatant) -> int:
    """Only an edge that names Initiative touches it."""
    clauses = (each for held in who.effects for each in held.effect.rolls if ("initiative",) in each.subjects)
    return sum(each.value for each in clauses if each.to == "edge" and not (each.waits_for or each.versus))


def initiative_die(who: Combatant, roller: Roller, typed: Iterable[int] | None = None) -> int:
    """With an edge, roll two dice, and keep the better or the worse."""
    edge = initiative_edge(who)
    return (max if edge > 0 else min)(roller.roll(2 if edge else 1, 10, typed, "Initiative"))


def called_totals(state: TwentyBelow) -> dict[str, int]:
    """What the seats have rolled for the fight to come, by id."""
    answers = (each for call in state.calls if call.what == FOR_A_FIGHT for each in call.answers.items())
    return {who: each.total for who, each in answers if each.total is not None and state.get(who)}


def _lead_the_summoned(draft: Draft[TwentyBelow], leaders: Iterable[Combatant], bracket: Bracket) -> None:
    ids = {each.id for each in leaders}
    following = (each for each in draft.state.roster if each.summoner in ids and not each.acted)
    draft.put(*(each.but(bracket=bracket, empowered="", bumped=False) for each in following))


def _shares(state: TwentyBelow, who: Combatant) -> bool:
    return (state.by_row and not who.is_pc) or is_folded(state, who)


def _in_a_fight(state: TwentyBelow, who: str) -> Combatant:
    member = state.find(who)
    if not state.round:
        raise RuleError("There is no fight. Start one first.")
    return member


@action
def set_initiative(state: TwentyBelow, who: str, total: InitiativeTotal) -> Outcome[TwentyBelow]:
    """Set someone's Initiative total by hand, and that of their row if it is folded. Whoever is active stays active."""
    draft, member = Draft(state), _in_a_fight(state, who)
    for each in row_of(state, member) if is_folded(state, member) else [member]:
        if total != each.initiative:
            draft.update(each, initiative=total, tie_rank=0)
            draft.report(InitiativeSet(target=each.mention, before=each.initiative, total=total))
    return draft.done()


def tied_above(state: TwentyBelow) -> dict[str, str]:
    """For each who follows another on the same Initiative, the id of that other. They can swap."""
    order = in_order(state) if state.active else [each for each in by_initiative(state) if each.takes_turns]
    together = (pair for pair in pairwise(order) if not state.active or pair[0].acts_in == pair[1].acts_in)
    return {
        low.id: high.id
        for high, low in together
        if state.round and high.initiative == low.initiative and not (low.summoner or high.summoner)
    }


@action
def swap_tie(state: TwentyBelow, who: str) -> Outcome[TwentyBelow]:
    """Move someone ahead of the one before them on the same Initiative."""
    draft, member = Draft(state), _in_a_fight(state, who)
    if (ahead := state.get(tied_above(state).get(member.id))) is None:
        raise RuleError(f"Nobody is ahead of {member.name} on the same Initiative.")
    tied = [each for each in by_initiative(state) if each.initiative == member.initiative]
    swapped = [{member.id: ahead, ahead.id: member}.get(each.id, each) for each in tied]
    draft.put(*(each.but(tie_rank=rank) for rank, each in enumerate(swapped, 1)))
    draft.report(TieSwapped(actor=member.mention, target=ahead.mention, total=member.initiative))
    return draft.done()


@action(player="who")
def declare(state: TwentyBelow, who: str, bracket: str, action: str | None = None) -> Outcome[TwentyBelow]:
    """Declare "fast", "normal" or "slow" for this round. Slow is Aim unless another `action` is named.

    Whoever is in that bracket already keeps their Slow action, and any bump that they paid for.
    """
    draft, member = Draft(state), _in_a_fight(state, who)
    chosen = one_of(bracket, BRACKETS, "an Action Bracket")
    if action and chosen != "slow":
        raise RuleError(f"{action} takes a Slow action.")
    if chosen == "fast":
        _check_fast(member)
    empowered = one_of(action or "Aim", SLOW_ACTIONS, "a Slow action") if chosen == "slow" else ""
    row = [each for each in state.roster if each.batch == member.batch and each.takes_turns and not each.acted]
    able = [each for each in row if each.side == member.side and (chosen != "fast" or each.exhausted < SLOWED_FROM)]
    declaring = able if _shares(state, member) and member in able else [member]
    declaring = [each for each in declaring if each.bracket != chosen or (action and each.empowered != empowered)]
    if declaring:
        draft.put(*(each.but(bracket=chosen, empowered=empowered, slow_used=False, bumped=False) for each in declaring))
        _lead_the_summoned(draft, declaring, chosen)
        first, *others = (each.mention for each in declaring)
        draft.report(Declared(actor=first, others=tuple(others), bracket=chosen, using=empowered))
    return draft.done()


@action(player="who")
def empower(state: TwentyBelow, who: str, action: str) -> Outcome[TwentyBelow]:
    """Change what a Slow action buys. A bump that was paid for stands."""
    draft, member = Draft(state), _in_a_fight(state, who)
    if not member.bumped:
        return declare(state, who, "slow", action)
    if not member.empowered:
        raise RuleError(f"{member.name} has no Slow action to change.")
    action = one_of(action, SLOW_ACTIONS, "a Slow action")
    draft.update(member, empowered=action)
    draft.report(SlowActionChanged(actor=member.mention, using=action))
    return draft.done()


def _check_fast(who: Combatant) -> None:
    if who.exhausted >= SLOWED_FROM:
        raise RuleError(f"{who.name} is Exhausted {who.exhausted}, and cannot take a Fast action.")


@action(player="who")
def bump(state: TwentyBelow, who: str, steps: Annotated[int, Field(ge=1, le=2)] = 1) -> Outcome[TwentyBelow]:
    """Move up the brackets for 1 Ki a step. A Slow action keeps its benefit."""
    draft, member = Draft(state), _in_a_fight(state, who)
    place = BRACKETS.index(member.bracket) - steps
    if member.acted:
        raise RuleError(f"{member.name} has already acted in this round.")
    if place < 0:
        raise RuleError(f"{member.name} is {member.bracket.title()}, and nothing is quicker than Fast.")
    if place == 0:
        _check_fast(member)
    pay_ki(draft, member, steps, "bump", on=BRACKETS[place])
    draft.update(member, bracket=BRACKETS[place], bumped=True)
    _lead_the_summoned(draft, [member], BRACKETS[place])
    return draft.done()


@action
def study(state: TwentyBelow, who: str, target: str) -> Outcome[TwentyBelow]:
    """Spend a Slow action to Study a Target: next round's first attack against them has Advantage."""
    draft, member, studied = Draft(state), _in_a_fight(state, who), state.find(target)
    if not member.slow_action.studies:
        raise RuleError(f"{member.name} has not declared Slow to Study a Target.")
    draft.update(member, empowered="", slow_used=True)
    draft.report(Studied(actor=member.mention, target=studied.mention))
    secret = not (member.is_pc and studied.seen)
    conditions.start(draft, member, STUDYING, ends="round", left=2, about=studied.id, secret=secret)
    return draft.done()


def distract(draft: Draft[TwentyBelow], who: Combatant) -> None:
    """Someone who is hurt, or caught by a Kotodama, with a Slow action pending must roll to keep it."""
    who = draft.state.find(who.id)
    if who.benefit and who.takes_turns:
        conditions.trigger(draft, who, "interruption", secret=not who.is_pc)
