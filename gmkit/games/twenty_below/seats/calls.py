"""Answering the GM's call for a check, or for Initiative."""

from collections.abc import Iterator

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.core.seats import calls
from gmkit.core.seats.seating import Seat
from gmkit.core.seats.stored import Answer, Call
from gmkit.core.seats.view import ROLL, Dice, Option, Prompt, RealDice, across
from gmkit.core.text.words import percent
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks.actions import check
from gmkit.games.twenty_below.checks.prepare import prepare_check
from gmkit.games.twenty_below.checks.resolution import group_rolled
from gmkit.games.twenty_below.checks.results import PreparedCheck
from gmkit.games.twenty_below.checks.setup import USUAL
from gmkit.games.twenty_below.events.turns import InitiativeRoll, InitiativeRolled
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.narration.checks import VERDICTS, group_verdict, tn_working
from gmkit.games.twenty_below.rolls.modifiers import in_force
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import ELEMENTS, MODERATE, SKILLS, SUB_STATS
from gmkit.games.twenty_below.turns.initiative import FOR_A_FIGHT, initiative_die, initiative_edge


def rollable(state: TwentyBelow, _: HouseRules) -> list[str]:
    fight = [] if state.round else [FOR_A_FIGHT]
    return list(dict.fromkeys([USUAL, *fight, *sorted(SKILLS), *map(str.title, (*ELEMENTS, *SUB_STATS))]))


@action(player="who")
def answer_call(
    state: TwentyBelow, who: str, ticket: str, *, dice: RealDice | None = None, rules: HouseRules = BOOK, roller: Roller
) -> Outcome[TwentyBelow]:
    """Roll what the GM called for. A second answer does nothing. One number typed for a check is its total."""
    draft, pc, faces = Draft(state), state.find(who), (dice or {}).get(ROLL)
    if (call := calls.owed(state, pc, ticket)) is None:
        return draft.done()
    if call.what == FOR_A_FIGHT:
        total = (die := initiative_die(pc, roller, faces)) + pc.score("initiative")
        draft.report(InitiativeRolled(rolls=(InitiativeRoll(actor=pc.mention, total=total, die=die),)))
        calls.record(draft, call, pc, Answer(text=f"Initiative {total}", total=total))
        return draft.done()
    typed = faces[0] if faces and len(faces) == 1 else faces
    draft.follow(check(state, pc.id, call.what, int(call.difficulty), dice=typed, rules=rules, roller=roller))
    assert draft.state.checked
    (rolled,) = draft.state.checked.rolls
    verdict, roll = VERDICTS[rolled.verdict], rolled.roll
    answer = Answer(
        text=f"{roll.total}: {verdict}" if roll else verdict.capitalize(),
        total=roll.total if roll else None,
        passed=rolled.passed,
        catastrophic=rolled.catastrophic,
    )
    call = calls.record(draft, call, pc, answer)
    if len(call.answers) > 1 and not calls.unanswered(draft.state, call):
        _as_a_group(draft, call)
    return draft.done()


def _as_a_group(draft: Draft[TwentyBelow], call: Call) -> None:
    answers = [(pc, each) for who, each in call.answers.items() if (pc := draft.state.get(who))]
    event = group_rolled(call.what, [each for _, each in answers], secret=not all(pc.seen for pc, _ in answers))
    draft.report(event)
    calls.revise(draft, call.but(verdict=group_verdict(event)))
    if not event.secret:
        dice = tuple(
            PublicDie(face=str(each.total or "★"), caption=pc.public_name, tone="plain" if each.passed else "stopped")
            for pc, each in answers
        )
        draft.change(shown=PublicRoll(headline=call.what, dice=dice, result=group_verdict(event)))


@action(player="who")
def roll_forced_check(
    state: TwentyBelow, who: str, what: str, *, dice: RealDice | None = None, rules: HouseRules = BOOK, roller: Roller
) -> Outcome[TwentyBelow]:
    """Roll a check that they owe before play moves on, as the Distracted do."""
    return check(state, who, what, MODERATE, dice=(dice or {}).get(ROLL), rules=rules, roller=roller)


def _working(prepared: PreparedCheck) -> tuple[tuple[str, ...], str, Dice | None]:
    lines = (tn_working(prepared), ", ".join(map(str, in_force(prepared.modifiers))))
    dice = None if prepared.automatic else Dice(count=3 if prepared.edge else 2)
    return tuple(filter(None, lines)), percent(prepared.odds.success), dice


def prompts(seat: Seat[TwentyBelow, Combatant]) -> Iterator[Prompt]:
    pc = seat.pc
    for call in calls.calls_to(seat.state, pc):
        if pc.id in call.answers:
            yield calls.answered(call, pc)
        elif call.what == FOR_A_FIGHT:
            dice = Dice(count=2 if initiative_edge(pc) else 1)
            yield calls.asking(call, [f"d10 + Initiative {pc.score('initiative')}"], "", dice)
        else:
            yield calls.asking(call, *_working(prepare_check(pc, call.what, int(call.difficulty), rules=seat.rules)))
    if what := pc.forced_check:
        lines, chance, rolled = _working(prepare_check(pc, what, MODERATE, rules=seat.rules))
        roll = Option(label="Roll", action="roll_forced_check", arguments={"what": what}, primary=True)
        groups = (across(roll.but(dice=[rolled] if rolled else [])),)
        yield Prompt(key="forced", banner="You owe a roll", heading=what, lines=lines, chance=chance, groups=groups)
