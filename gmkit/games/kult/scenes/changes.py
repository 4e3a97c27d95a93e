"""Scenes: who comes into one, what ends with it, and the time to recuperate between them."""

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.pictures.showing import clear_old_news
from gmkit.core.roster.arrivals import admit
from gmkit.core.roster.edits import clear_stage, spared
from gmkit.games.kult import events
from gmkit.games.kult.advantages.actions import daily_uses
from gmkit.games.kult.character.conditions import end_conditions
from gmkit.games.kult.character.edits import change_status, drop_loose_ends
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves.choices import holding_up
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import CONDITIONS


@action
def bring_in(state: Kult, *who: str) -> Outcome[Kult]:
    """Bring in these late arrivals, or all of them. With no rounds, the GM says when."""
    draft = Draft(state)
    admit(draft, [each for each in (map(state.find, who) if who else state.roster) if each.waiting])
    if not draft.events:
        raise RuleError("Nobody there is waiting in the wings.")
    return draft.done()


def _come_back(draft: Draft[Kult], who: Character) -> None:
    if who.status == "knocked out":
        draft.report(events.CameRound(target=draft.update(who, status="in").mention))
    else:
        change_status(draft, who, "in")


def goes_offstage(who: Character) -> bool:
    """Whether an opponent who leaves with a scene is kept for a later one."""
    return who.one_of_a_kind and not who.out


@action
def new_scene(state: Kult, *, keep_opponents: bool = False) -> Outcome[Kult]:
    """End the scene, with its questions and Edges, its conditions and modifiers, and any Harm still on its way.

    Opponents leave, unless kept. One who had a row to themself and is not finished or dead goes offstage as they are.
    Neutrals stay, until only they are left to clear.
    """
    for pc in state.pcs:
        if waiting := holding_up(state, pc.id):
            raise RuleError(f"{pc.name}'s {waiting.roll.lineup.title} waits for a choice. Make it first.")
    draft, spare = Draft(state), spared(state)
    draft.report(events.SceneBegan(number=state.scene + 1))
    for each in state.roster:
        stays = keep_opponents or each.in_party or each.id in spare
        if stays:
            end_conditions(draft, each, [condition for condition in each.conditions if condition.scene])
        draft.update(
            each,
            questions=(),
            edges=(),
            uses=daily_uses(each),
            conditions=[condition for condition in each.conditions if not condition.scene],
            modifiers=[modifier for modifier in each.modifiers if modifier.kind != "scene"],
        )
        if each.status not in ("in", "dead"):
            if each.in_party:
                _come_back(draft, each)
            elif not stays:
                draft.update(each, status="in")
    draft.change(scene=state.scene + 1, rolls=(), threats=())
    clear_old_news(draft)
    if not keep_opponents:
        clear_stage(draft, goes_offstage, spare)
        drop_loose_ends(draft)
    return draft.done("New scene")


@action
def recuperate(state: Kult, *who: str) -> Outcome[Kult]:
    """These PCs, or all, have had time to recover: their open conditions go, and the knocked out wake.

    Stability and Wounds stay, as do the GM's secret reminders.
    """
    draft = Draft(state)
    for member in [state.find(name) for name in who] or state.pcs:
        each = draft.state.find(member.id)
        end_conditions(draft, each, [condition for condition in each.conditions if not condition.secret])
        if each.status == "knocked out":
            _come_back(draft, each)
    return draft.done("Recuperate" if draft.events else "Nobody has a condition to clear.")


def rested(who: Character) -> Character:
    """As after a long time off: Composed and whole.

    Keep it Together's conditions and the scene's go. Other conditions stay, as does Hold, and the dead stay dead.
    """
    fresh = ("stability", "serious_wounds", "stabilized_wounds", "critical_wound", "critical_stabilized")
    return who.but(
        **{
            name: Character.model_fields[name].default
            for name in (*fresh, "wounds_marked", "questions", "edges", "uses")
        },
        conditions=[each for each in who.conditions if each.secret or not (each.scene or each.name in CONDITIONS)],
        modifiers=[each for each in who.modifiers if each.kind == "ongoing"],
        status="dead" if who.status == "dead" else "in",
    )
