"""Time passing: a new Scene, rests, sunrise, a Milestone and a Month."""

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.pictures.showing import clear_old_news
from gmkit.core.text.words import one_of
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.book import condition_effect
from gmkit.games.twenty_below.events.character import (
    AlreadyRested,
    ExhaustionEased,
    ResourcesRestored,
    SceneStarted,
    Span,
    TimePassed,
)
from gmkit.games.twenty_below.fate import tokens
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import VITAL_SUB_STAT, Vital


@action
def new_scene(state: TwentyBelow) -> Outcome[TwentyBelow]:
    """Reset counted spends and Hardening, and end what lasts a Scene."""
    draft = Draft(state)
    _begin_scene(draft)
    return draft.done("New Scene")


def _begin_scene(draft: Draft[TwentyBelow]) -> None:
    state = draft.state
    lasting = ("cleared", "turn start", "turn", "round", "fight") if state.round else ("cleared",)
    draft.report(SceneStarted(number=state.scene + 1))
    clear_old_news(draft)
    conditions.end(
        draft, lambda who, each: each.ends not in lasting and not (who.waiting and each is who.has_from("ambush"))
    )
    conditions.tidy_up(draft)
    draft.change(offers=draft.state.offers if state.round else ())
    draft.put(*(each.but(spends=0) for each in draft.state.roster if each.spends))
    draft.change(
        scene=state.scene + 1, hardening=0, items=(), offstage=[_between_scenes(each) for each in state.offstage]
    )


def _between_scenes(who: Combatant) -> Combatant:
    return who.but(spends=0, conditions=[each for each in who.conditions if each.ends == "cleared"])


def regained(who: Combatant, vital: Vital, night: bool) -> int:
    """Below 0, Health gains 1 from a night and nothing from a Short Rest; Poise and Sanity go to 1."""
    now = who.now(vital)
    if now < 0:
        return int(night) if vital == "health" else 1 - now
    return who.lost.get(vital, 0) if night else max(1, -(-who.figures[VITAL_SUB_STAT[vital]] // 2))


@action
def rest(state: TwentyBelow, length: str, *who: str) -> Outcome[TwentyBelow]:
    """A "short" rest or a full "night", for the party and its allies or for those named. It starts a new Scene.

    Only one Short Rest between full nights does any good.
    """
    draft, night = Draft(state), one_of(length, ("short", "night"), "a rest") == "night"
    resting = [
        each for each in (state.find_all(who) if who else state.roster) if (who or each.in_party) and not each.dead
    ]
    if not resting:
        raise RuleError("Nobody is here to rest.")
    if not night and all(each.short_rested for each in resting):
        raise RuleError("They have had their Short Rest. The next one comes after a full night.")
    draft.report(TimePassed(span="night" if night else "short rest"))
    for each in resting:
        if each.short_rested and not night:
            draft.report(AlreadyRested(target=each.mention))
            continue
        for vital in each.lost:
            vitals.shift(draft, each, vital, regained(each, vital, night))
        vitals.shift_ki(draft, each, each.ki_spent if night else max(1, each.figures["klotho"]))
        exhausted = 0 if night else max(0, each.exhausted - 1)
        draft.update(each, exhausted=exhausted, short_rested=not night, uses={} if night else each.uses)
        if exhausted != each.exhausted:
            draft.report(ExhaustionEased(target=each.mention, before=each.exhausted, amount=each.exhausted - exhausted))
    _begin_scene(draft)
    return draft.done()


def rested(who: Combatant) -> Combatant:
    """Someone after as much rest as they need.

    Scars, Corruption, Tokens, worn armor and death remain, as do the conditions that no rest ends.
    """
    kept = [each for each in who.conditions if each.ends == "cleared" and condition_effect(each.name).outlasts_rest]
    whole = who.but(lost={}, ki_spent=0, exhausted=0, spends=0, short_rested=False, uses={})
    return who if who.dead else whole.but(conditions=[each for each in kept if not each.running])


def _tokens_all_round(state: TwentyBelow, span: Span, reason: str) -> Outcome[TwentyBelow]:
    draft = Draft(state)
    draft.report(TimePassed(span=span))
    for each in state.roster:
        if each.is_pc and not each.dead:
            tokens.earn(draft, each, reason)
    return draft.done()


@action
def sunrise(state: TwentyBelow) -> Outcome[TwentyBelow]:
    """A Fate Token for every PC."""
    return _tokens_all_round(state, "sunrise", "the new day")


@action
def milestone(state: TwentyBelow) -> Outcome[TwentyBelow]:
    """A Fate Token for every PC."""
    return _tokens_all_round(state, "milestone", "the Milestone")


@action
def month_passes(state: TwentyBelow) -> Outcome[TwentyBelow]:
    """Every lowered Resource is back at its Level."""
    draft = Draft(state)
    draft.report(TimePassed(span="month"))
    for each in state.roster:
        if each.lowered:
            draft.update(each, lowered={}, zeroed=())
            draft.report(ResourcesRestored(target=each.mention))
    draft.change(offstage=[each.but(lowered={}, zeroed=()) for each in state.offstage])
    return draft.done()
