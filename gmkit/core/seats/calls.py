"""The GM's call for a roll. Each game has an action `answer_call(who, ticket, dice)` that rolls one answer."""

from collections.abc import Iterator, Sequence
from typing import Any

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster.state import M, Member, State
from gmkit.core.seats.events import Called
from gmkit.core.seats.stored import Answer, Call
from gmkit.core.seats.view import Dice, Option, Prompt, across
from gmkit.core.text.words import one_of

MOST_CALLS = 5


@action
def call_for(
    state: S,
    what: str,
    difficulty: str | int = "",
    who: Sequence[str] = (),
    *,
    game: Game[Any],
    rules: Any,
    roller: Roller,
) -> Outcome[S]:
    """Ask these PCs, or all, for a roll. It takes the place of any call that everyone has answered."""
    assert game.seating
    draft, seating = Draft(state), game.seating
    what = one_of(what, seating.rollable(state, rules), "a roll to call for")
    level = ""
    if seating.difficulties and what not in seating.plain:
        level = one_of(str(difficulty) or seating.usual_difficulty, seating.difficulties, "a difficulty")
    pcs = [state.find(each) for each in who] or [each for each in state.roster if each.is_pc and not each.waiting]
    if not pcs or not all(each.is_pc for each in pcs):
        raise RuleError("A roll is called for from one PC or more, and from nobody else.")
    title, ids = f"{what}, {seating.difficulties[level]}" if level else what, tuple({each.id: 0 for each in pcs})
    waiting = [call for call in state.calls if unanswered(state, call)]
    if any((call.title, call.who) == (title, ids) for call in waiting):
        return draft.done("That roll has been called for already.")
    if len(waiting) >= MOST_CALLS:
        raise RuleError(f"{MOST_CALLS} calls are waiting for answers. Close one first.")
    draft.change(calls=[*waiting, Call(ticket=roller.ticket(), what=what, difficulty=level, title=title, who=ids)])
    draft.report(Called(using=title, targets=tuple(state.find(each).mention for each in ids)))
    return draft.done()


@action
def close_call(state: S, ticket: str) -> Outcome[S]:
    """Take a call off the GM's list and the phones."""
    return Outcome(state.but(calls=[each for each in state.calls if each.ticket != ticket]), label="Close the call")


@action
def answer_for_the_rest(state: S, ticket: str, *, game: Game[Any], rules: Any, roller: Roller) -> Outcome[S]:
    """Roll for all who have not answered."""
    draft, answer = Draft(state), game.actions["answer_call"].function
    for pc in (pc for call in state.calls if call.ticket == ticket for pc in unanswered(state, call)):
        draft.follow(answer(draft.state, pc.id, ticket, rules=rules, roller=roller))
    return draft.done()


def unanswered(state: State[M], call: Call) -> list[M]:
    return [pc for who in call.who if who not in call.answers and (pc := state.get(who))]


def owed(state: State[Any], who: Member, ticket: str) -> Call | None:
    """None for a stale ticket, and for a second answer."""
    asked = (call for call in state.calls if call.ticket == ticket and who.id in call.who)
    return next((call for call in asked if who.id not in call.answers), None)


def record(draft: Draft[Any], call: Call, who: Member, answer: Answer) -> Call:
    return revise(draft, call.but(answers=call.answers | {who.id: answer}))


def revise(draft: Draft[Any], call: Call) -> Call:
    draft.change(calls=[call if each.ticket == call.ticket else each for each in draft.state.calls])
    return call


def calls_to(state: State[Any], who: Member) -> Iterator[Call]:
    return (call for call in state.calls if who.id in call.who)


def asking(call: Call, lines: Sequence[str], chance: str, dice: Dice | None) -> Prompt:
    """A call on the phone of someone who has yet to answer it."""
    rolled = (dice,) if dice else ()
    roll = Option(label="Roll", action="answer_call", arguments={"ticket": call.ticket}, primary=True, dice=rolled)
    return Prompt(
        key=f"call {call.ticket}",
        banner="The GM asks for a roll",
        heading=call.title,
        lines=tuple(filter(None, lines)),
        chance=chance,
        groups=(across(roll),),
    )


def answered(call: Call, who: Member) -> Prompt:
    return Prompt(key=f"call {call.ticket}", heading=call.title, lines=(call.answers[who.id].text,))
