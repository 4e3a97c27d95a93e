"""Ticking clues and setting clocks, and taking up the notes that a load brings."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from gmkit.core import limits
from gmkit.core.actions import action
from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster.state import State
from gmkit.core.scenes import events
from gmkit.core.scenes.notes import Block, clue_words, parse_notes
from gmkit.core.scenes.state import Clock, SceneFile, Segments
from gmkit.core.text.search import finds, plain


def open_scene(draft: Draft[Any], scene: SceneFile, notes: str) -> None:
    """Put these notes in place of the last. The scene that is open already only takes its file's changes."""
    story = draft.state.story
    if story.scene != scene.path:
        draft.report(events.SceneOpened(title=scene.title, headed=bool(parse_notes(notes).heading)))
    played = [each for each in story.played if each != scene.path]
    played += [each.path for each in story.tonight if each.path == scene.path]
    ticks = {path: its for path, its in story.ticks.items() if path}
    story = story.but(scene=scene.path, sources=[scene.path], played=played, ticks=ticks)
    draft.change(title=scene.title, notes=notes, story=story)


def line_up(state: S, scenes: Sequence[SceneFile], afresh: bool = False) -> Outcome[S]:
    """Make these tonight's scenes. Those that were played still are, unless `afresh`."""
    story, tonight = state.story, {each.path: each for each in scenes}
    if len(tonight) > limits.LINE_UP:
        raise RuleError(f"An evening holds at most {limits.LINE_UP} scenes, not {len(tonight)}.")
    earlier = [] if afresh else [each for each in story.played if each != story.scene]
    played = [each for each in (*earlier, story.scene) if each in tonight]
    lined_up = state.but(story=story.but(tonight=list(tonight.values()), played=played))
    return Outcome(lined_up, label="Line up tonight's scenes" if tonight else "Clear tonight's line-up")


def is_ticked(state: State[Any], clue: Block) -> bool:
    return state.story.ticks.get(state.story.scene, {}).get(clue.key, clue.ticked)


@action
def tick_clue(state: S, clue: str, found: bool = True, *, game: Game[S], rules: Any) -> Outcome[S]:
    """Tick the clue that has these words, or this key, in the notes; or take its tick away."""
    draft, story = Draft(state), state.story
    it = _clue(parse_notes(state.notes).clues, clue)
    if is_ticked(state, it) == found:
        return draft.done(f"That clue is {'ticked already' if found else 'not ticked'}.")
    ticks = {key: ticked for key, ticked in story.ticks.get(story.scene, {}).items() if key != it.key}
    ticks |= {it.key: found} if found != it.ticked else {}
    draft.change(
        story=story.but(ticks={path: its for path, its in (story.ticks | {story.scene: ticks}).items() if its})
    )
    words = clue_words(it, lambda text: game.scenes.rolls_in(text, rules))
    draft.report(events.ClueTicked(text=words, scene=state.title, found=found))
    return draft.done()


def _clue(clues: Sequence[Block], wanted: str) -> Block:
    words = {each.key: each.own_text for each in clues}
    exact = [each for each in clues if wanted == each.key or plain(wanted.strip()) == plain(words[each.key])]
    found = exact[:1] or [each for each in clues if wanted.strip() and finds(wanted, words[each.key])]
    if not found:
        raise RuleError(f"The notes have no clue with the words “{wanted}”.{did_you_mean(wanted, words.values())}")
    if len(found) > 1:
        raise RuleError(f"{len(found)} clues have the words “{wanted}”. Give more of the one that you mean.")
    return found[0]


@action
def set_clock(
    state: S, name: str, value: int | None = 0, of: Segments | None = None, public: bool | None = None
) -> Outcome[S]:
    """Set a clock, or start one. None takes it away. What is not given stays as it is, or as the notes have it."""
    draft, story, name = Draft(state), state.story, " ".join(name.split())
    if not 0 < len(name) <= 60:
        raise RuleError("Give the clock a name of at most 60 letters.")
    old = story.clock(name)
    if value is None:
        if old:
            draft.change(story=story.but(clocks=[each for each in story.clocks if each is not old]))
            draft.report(events.ClockSet(using=old.name, before=old.value, of=old.of, secret=not old.public))
        return draft.done("" if old else f"No clock is called {name}.")
    known = old or _written(state, name) or Clock(name=name, of=6)
    of, public = of or known.of, known.public if public is None else public
    if not 0 <= value <= of:
        raise RuleError(f"{known.name} runs from 0 to {of}, so it cannot be at {value}.")
    if not old and len(story.clocks) >= limits.CLOCKS:
        raise RuleError(f"A table holds at most {limits.CLOCKS} clocks. Take one away first.")
    if (new := Clock(name=known.name, value=value, of=of, public=public)) == old:
        return draft.done(f"{new.name} is at {value} of {of} already.")
    draft.change(story=story.but(clocks=[new if e is old else e for e in story.clocks] + ([] if old else [new])))
    before = old.value if old and (old.public or not public) else None  # Where a secret clock stood stays secret.
    draft.report(events.ClockSet(using=new.name, before=before, amount=value, of=of, secret=not public))
    return draft.done()


@action
def start_clock(state: S, name: str, of: Segments = 6, public: bool = False) -> Outcome[S]:
    if running := state.story.clock(name):
        raise RuleError(f"{running.name} is running already. Give the new clock another name.")
    return set_clock(state, name, 0, of, public)


@action
def step_clock(state: S, name: str, by: Annotated[int, Field(ge=-1, le=1)]) -> Outcome[S]:
    """Fill or empty one segment. A clock that is only in the notes starts."""
    if not (clock := state.story.clock(name) or _written(state, name)):
        raise RuleError(f"No clock is called {name}.")
    return set_clock(state, name, max(0, min(clock.of, clock.value + by)))


def _written(state: State[Any], name: str) -> Clock | None:
    clocks = (each.clock for each in reversed(parse_notes(state.notes).spans("clock"))) if state.notes else ()
    return next((each for each in clocks if each and each.name.casefold() == name.casefold()), None)
