"""Going from one scene to another."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.pictures.showing import clear_old_news
from gmkit.core.roster.edits import clear_stage
from gmkit.core.roster.state import State
from gmkit.core.scenes.actions import line_up, open_scene
from gmkit.core.scenes.notes import parse_notes
from gmkit.core.scenes.state import SceneFile
from gmkit.files.encounter import Encounter
from gmkit.table.loads import loading


def end_scene(state: S, game: Game[S], rules: Any, roller: Roller) -> Draft[S]:
    """End any fight, and send off all but the party. What was on the players' screen goes too."""
    draft = Draft(state)
    if state.story.scene or state.under_way or any(not each.stays for each in state.roster):
        game.scenes.end(draft, rules, roller)
        clear_stage(draft, game.scenes.remembered)
    clear_old_news(draft)
    draft.change(title="", notes="", showing=None, story=draft.state.story.but(scene="", sources=()))
    return draft


def close_scene(state: S, *, game: Game[S], rules: Any, roller: Roller) -> Outcome[S]:
    if not state.story.scene:
        raise RuleError("No scene is open.")
    return end_scene(state, game, rules, roller).done(f"End the scene {state.title}")


def take_notes(state: S, scene: Encounter) -> Outcome[S]:
    """Take up what has changed in the open scene's notes, and leave its cast as it is."""
    draft = Draft(state)
    open_scene(draft, loading.scene_file(scene), scene.notes)
    return draft.done(f"Read the notes of {draft.state.title} again")


def as_scene(state: State[Any], encounter: Encounter) -> Encounter:
    """On screen, an encounter whose notes have something to tick or show opens a scene, if the table has no notes."""
    if state.notes or state.story.scene or not encounter.notes:
        return encounter
    blocks = list(parse_notes(encounter.notes).body.walk())
    kinds = {each.kind for each in blocks} | {span.kind for each in blocks for span in each.spans}
    return replace(encounter, is_scene=True) if kinds & {"clue", "blockquote", "picture", "clock"} else encounter


def go_to(
    state: S,
    scene: Encounter,
    *,
    tonight: tuple[SceneFile, ...] = (),
    hidden: bool = False,
    asking: bool = False,
    same: Mapping[str, bool] | None = None,
    rules: Any,
    roller: Roller,
) -> Outcome[S]:
    """End the scene that is open and load this one, in one step. With `tonight`, line those up first."""
    if scene.scene_path == state.story.scene and not tonight:
        return Outcome(state, label=f"{state.title} is open already.")
    draft = end_scene(state, scene.whole_game, rules, roller)
    ready = line_up(draft.state, tonight, afresh=True).state if tonight else draft.state
    scene = replace(scene, is_scene=True)
    loaded = loading.load(ready, scene, hidden=hidden, asking=asking, same=same, rules=rules, roller=roller)
    return Outcome(loaded.state, (*draft.events, *loaded.events), f"Go to {loaded.state.title}")
