"""A seat's Moves and choices. Harm, modifiers and secrecy are the GM's to set, so a seat has no word for them."""

from typing import Any

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.seats import calls
from gmkit.core.seats.events import Proposed, SentBack
from gmkit.core.seats.seating import in_sight, note_rolled, rolled_by
from gmkit.core.seats.stored import Answer
from gmkit.core.seats.view import ROLL, RealDice
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves import choices
from gmkit.games.kult.moves.catalog import ENGAGE_IN_COMBAT, READ_A_PERSON
from gmkit.games.kult.moves.lineup import line_up
from gmkit.games.kult.moves.rolling import move
from gmkit.games.kult.seats.stored import MoveProposal
from gmkit.games.kult.state import Kult, Lineup, Roll
from gmkit.games.kult.tables import TIERS


def occasion(state: Kult) -> str:
    """A seat rolls each Move once until the spotlight moves, unless the GM calls for it."""
    return f"{state.scene}/{state.spotlight_moves}"


def waiting(state: Kult) -> list[MoveProposal]:
    return [each for each in state.proposals if (pc := state.get(each.who)) and pc.is_pc and state.get(each.target)]


def lineup_of(state: Kult, it: MoveProposal) -> Lineup:
    return line_up(state, it.who, it.move, target=it.target, using=it.using, attribute=it.attribute)


def _play(draft: Draft[Kult], pc: Character, name: str, **choices: Any) -> Roll:
    """The spotlight stays, since the GM's dice follow it, and so does every choice that waits on another's roll."""
    before = draft.state
    draft.follow(move(before.but(spotlight=pc.id), pc.id, name, **choices))
    (roll,) = (each for each in draft.state.rolls if before.roll(each.id) is None)
    others = {each.id: each for each in before.rolls if each.menus and each.lineup.who != pc.id}
    kept = {each.id: each for each in draft.state.rolls if each.id != roll.id} | others
    draft.change(spotlight=before.spotlight, rolls=[*kept.values(), roll])
    return roll


@action(player="who")
def seat_move(
    state: Kult,
    who: str,
    name: str,
    at: str | None = None,
    using: str | None = None,
    attribute: str | None = None,
    *,
    dice: RealDice | None = None,
    roller: Roller,
) -> Outcome[Kult]:
    """Roll a Move. One that would change someone else waits, with its dice, for the GM."""
    draft, pc = Draft(state), state.find(who)
    target, rolled = in_sight(state, [at])[0] if at else None, rolled_by(state, pc, occasion(state))
    lineup = line_up(state, pc.id, name, target=target.id if target else None, using=using, attribute=attribute)
    kept = () if lineup.threat else rolled.kept.get(ROLL)
    faces = roller.roll(2, 10, kept or (dice or {}).get(ROLL), "A Move")
    if not lineup.threat:
        note_rolled(draft, pc, rolled.but(names=[*rolled.names, name], kept={}))
    given: dict[str, Any] = {"using": using, "attribute": attribute, "dice": faces}
    if target and (name == ENGAGE_IN_COMBAT.name or (target.is_pc and name != READ_A_PERSON.name)):
        proposal = MoveProposal(ticket=roller.ticket(), who=pc.id, move=name, target=target.id, **given)
        draft.change(proposals=[*waiting(state), proposal])
        draft.report(Proposed(actor=pc.mention, using=name, targets=(target.mention,), dice=faces))
    else:
        _play(draft, pc, name, target=target.id if target else None, **given, roller=roller)
    return draft.done(f"{pc.name}: {name}")


@action(player="who")
def seat_choice(state: Kult, who: str, roll: str, option: str) -> Outcome[Kult]:
    """Make a choice that is their player's. `roll` is from `public_id`."""
    draft, pc = Draft(state), state.find(who)
    for each in choices.open_choices(state):
        if each.decider and each.decider.id == pc.id and public_id(each.roll) == roll and option in each.names:
            choices.take(draft, each, option)
            break
    return draft.done()


def public_id(roll: Roll) -> str:
    """Without its count, which would tell of secret rolls."""
    return roll.id.partition("-")[2]


@action(player="who")
def answer_call(
    state: Kult, who: str, ticket: str, *, dice: RealDice | None = None, rules: Any = None, roller: Roller
) -> Outcome[Kult]:
    """Roll the Move that the GM called for. A second answer does nothing. One number typed is the dice's total."""
    draft, pc, faces = Draft(state), state.find(who), (dice or {}).get(ROLL)
    if call := calls.owed(state, pc, ticket):
        typed = {"total": faces[0]} if faces and len(faces) == 1 else {"dice": faces}
        roll = _play(draft, pc, call.what, **typed, roller=roller)
        calls.record(draft, call, pc, Answer(text=f"{roll.total}: {TIERS[roll.tier]}", passed=roll.tier != "failure"))
    return draft.done()


@action
def apply_proposal(state: Kult, ticket: str, *, roller: Roller) -> Outcome[Kult]:
    """Play a seat's Move with the dice that it rolled. A stale or doubled ticket does nothing."""
    draft = Draft(state)
    for it in (each for each in waiting(state) if each.ticket == ticket):
        draft.change(proposals=[each for each in waiting(state) if each != it])
        given = {"target": it.target, "using": it.using, "attribute": it.attribute, "dice": it.dice}
        _play(draft, state.find(it.who), it.move, **given, roller=roller)
    return draft.done()


@action
def send_back(state: Kult, ticket: str) -> Outcome[Kult]:
    """Let the player pick again. Their next Move keeps these dice, until the spotlight moves."""
    draft = Draft(state)
    for it in (each for each in waiting(state) if each.ticket == ticket):
        pc = state.find(it.who)
        rolled = rolled_by(state, pc, occasion(state))
        draft.change(proposals=[each for each in waiting(state) if each != it])
        note_rolled(draft, pc, rolled.but(names=[e for e in rolled.names if e != it.move], kept={ROLL: it.dice}))
        draft.report(SentBack(actor=pc.mention, using=it.move))
    return draft.done()
