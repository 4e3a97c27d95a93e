"""Going from one scene to another."""

from dataclasses import replace
from typing import Any

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster.edits import clear_stage
from gmkit.core.roster.showing import clear_old_news
from gmkit.core.scenes.actions import line_up
from gmkit.core.scenes.state import SceneFile
from gmkit.files.encounter import Encounter
from gmkit.table import loading


def end_scene(state: S, game: Game[S], rules: Any) -> Draft[S]:
    """End any fight, and send off all but the party. What was on the players' screen goes too."""
    draft = Draft(state)
    if state.story.scene or state.under_way or any(not each.stays for each in state.roster):
        game.scenes.end(draft, rules)
        clear_stage(draft, game.scenes.remembered)
    clear_old_news(draft)
    draft.change(title="", notes="", showing=None, story=draft.state.story.but(scene="", sources=()))
    return draft


def close_scene(state: S, *, game: Game[S], rules: Any) -> Outcome[S]:
    if not state.story.scene:
        raise RuleError("No scene is open.")
    return end_scene(state, game, rules).done(f"End the scene {state.title}")


def go_to(
    state: S, scene: Encounter, *, tonight: tuple[SceneFile, ...] = (), hidden: bool = False, rules: Any, roller: Roller
) -> Outcome[S]:
    """End the scene that is open and load this one, in one step. With `tonight`, line those up first."""
    if scene.scene_path == state.story.scene and not tonight:
        return Outcome(state, label=f"{state.title} is open already.")
    draft = end_scene(state, scene.game, rules)
    ready = line_up(draft.state, tonight, afresh=True).state if tonight else draft.state
    loaded = loading.load(ready, replace(scene, is_scene=True), hidden=hidden, rules=rules, roller=roller)
    return Outcome(loaded.state, (*draft.events, *loaded.events), f"Go to {loaded.state.title}")
