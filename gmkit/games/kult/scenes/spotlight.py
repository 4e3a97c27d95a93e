"""The spotlight: who has it, and who has waited longest."""

from collections.abc import Iterator, Sequence

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.games.kult import events
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.state import Kult


def find_pc(state: Kult, who: str, why: str) -> Character:
    """The PC with this name or id. `why` ends the refusal for anyone else."""
    found = state.find(who)
    if not found.is_pc:
        raise RuleError(f"{found.name} is not a PC, and {why}.")
    return found


def longest_waiting(state: Kult) -> Character | None:
    """Of the PCs who could have the spotlight and do not. A tie goes to the first on the roster."""
    others = [each for each in state.pcs if each.present and each.id != state.spotlight]
    return max(others, key=state.waited, default=None)


def give_spotlight(draft: Draft[Kult], pc: Character) -> None:
    if draft.state.spotlight != pc.id:
        moves = draft.state.spotlight_moves + 1
        draft.update(pc, lit=moves)
        draft.change(spotlight=pc.id, spotlight_moves=moves)


@action
def spotlight(state: Kult, who: str | None = None) -> Outcome[Kult]:
    """Move the spotlight to this PC, or to the one who has waited longest."""
    pc = longest_waiting(state) if who is None else find_pc(state, who, "only PCs get the spotlight")
    if pc is None:
        raise RuleError(f"No {'other ' if state.spotlight else ''}PC is in the scene to take the spotlight.")
    draft = Draft(state)
    if pc.id != state.spotlight:
        give_spotlight(draft, pc)
        draft.report(events.SpotlightMoved(actor=pc.mention))
    return draft.done()


def welcome(draft: Draft[Kult], newcomers: Sequence[Character], _rules: object, _roller: Roller) -> None:
    """A newcomer's wait starts now."""
    draft.put(*(each.but(lit=draft.state.spotlight_moves) for each in newcomers))


def standings(state: Kult) -> Iterator[tuple[Character, dict[str, object]]]:
    for each in (*state.pcs, *state.opponents):
        more = {"waited": state.waited(each), "questions": each.questions_left}
        yield each, {"active": each.id == state.spotlight, **(more if each.is_pc else dict.fromkeys(more))}
