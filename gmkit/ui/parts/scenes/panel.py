"""The Scene panel: tonight's line-up, the notes with their clues, pictures, links and rolls, and the clocks."""

from collections.abc import Callable
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import GmkitError, RuleError, did_you_mean
from gmkit.core.roster.state import Member, State
from gmkit.core.scenes.actions import is_ticked
from gmkit.core.scenes.notes import parse_notes, with_rolls
from gmkit.core.text.search import plain
from gmkit.files.names import title_of
from gmkit.files.opening import is_file
from gmkit.table import scenes
from gmkit.table.scene_files import find_beside
from gmkit.ui.campaign.people import open_person
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.loading.loader import Loader
from gmkit.ui.parts.scenes.pages import Pages, Reading

FULL_ROSTER = 9
"""With more rows than this, the scene moves to the next column."""


def read_scene(window: Window, path: str) -> None:
    """Open a scene to read beside the roster, without going there."""
    from gmkit.ui.dashboard import tabs_of

    table = window.table
    known, during = table.read(table.folder / path).scene_path, table.state.story.scene
    table.setups.put(Reading() if known == during else Reading(path=known, during=during))
    window.tab = next(iter(tabs_of(table)))


class ScenePanel(Part):
    template = "panel.html"

    def __init__(self, window: Window, loader: Loader, pick: Callable[[str], None]) -> None:
        super().__init__(window)
        self.loader, self._pick = loader, pick
        self.pc_rows = 0
        """How many rows a PC fills, in a tab that has another place for it when the roster is full."""
        self.full_roster = FULL_ROSTER
        self._pages = Pages(self.table)
        window.before_drawing.append(self._pages.turn)

    def aside(self, state: State[Any]) -> bool:
        rows = sum(self.pc_rows if each.is_pc else 1 for each in state.roster)
        return bool(self.pc_rows) and rows > self.full_roster

    def context(self, state: State[Any]) -> dict[str, Any]:
        page, story = self._pages.in_sight(state), state.story
        names = {"page": page, "story": story, "limits": limits, "notes": None, "clocks": story.clocks}
        if not page.notes:
            return names
        notes = parse_notes(page.notes)
        written = [each.clock for each in notes.spans("clock") if each.clock and not page.scene]
        clocks = {each.name.casefold(): each for each in (*written, *story.clocks)}
        its_state = state.model_copy(update={"story": story.but(scene=page.scene.path)}) if page.scene else state
        return names | {
            "notes": notes,
            "ticked": {each.key for each in notes.clues if is_ticked(its_state, each)},
            "pictures": self._pages.pictures,
            "clocks": list(clocks.values()),
            "with_rolls": self._with_rolls,
        }

    def _with_rolls(self, spans: Any, rules: Any) -> Any:
        return with_rolls(spans, lambda text: self.table.game.scenes.rolls_in(text, rules))

    @intent
    def show_picture(self, written: str) -> None:
        self._pages.look_again()
        self.table.show(find_beside(self.table, self._pages.in_sight(self.table.state).sources, written))

    @intent
    def show_passage(self, text: str) -> None:
        self.table.show(text=text)

    @intent
    def set_up_roll(self, what: str, difficulty: str) -> None:
        self.set_up(*self.table.game.scenes.set_up(self.table.state, self.setup, what, difficulty))

    @intent
    def follow(self, target: str) -> None:
        """Someone on the table, else one of tonight's scenes, else a file, else someone offstage."""
        state, name = self.table.state, target.partition("#")[0].removesuffix(".md").strip()
        key = plain(name.rpartition("/")[2])
        if not key:
            raise RuleError("That heading is in these notes. Scroll to it.")
        if member := _called(state.roster, key):
            return self._pick(member.id)
        for each in state.story.tonight:
            if key in (plain(each.title), plain(title_of(each.path))):
                return self.read(each.path)
        try:
            path = find_beside(self.table, self._pages.in_sight(state).sources, f"{name}.md")
        except GmkitError:
            if member := _called(state.offstage[::-1], key):
                self.window.say(f"{member.name} has left the table, and is among the Campaign tab's people.")
                return open_person(self.window, member.id)
            known = [*(each.name for each in state.roster), *(each.title for each in state.story.tonight)]
            missing = f"Nobody here is called “{name}”, nor is any note in the scene's folder or the campaign."
            raise RuleError(missing + did_you_mean(name, known)) from None
        return self.read(str(path))

    @intent
    def read(self, path: str) -> None:
        read_scene(self.window, path)

    @intent
    def back(self) -> None:
        self.set_up(Reading())

    @intent
    def go_to(self, path: str, hidden: bool = False) -> None:
        self.loader.go_to(self.table.folder / path, hidden)
        self.back()

    @intent
    def read_again(self) -> None:
        if not is_file(path := self.table.folder / self.table.state.story.scene):
            raise RuleError("These notes have no file in the campaign to read.")
        self._pages.look_again()
        self.act(scenes.take_notes, self.table.read(path))
        self.window.say("The notes are as their file has them.")

    @intent
    def close(self) -> None:
        self.act(scenes.close_scene)
        self.back()

    @intent
    def line_up(self) -> None:
        self.loader.open_sheet("scenes")


def _called(members: tuple[Member, ...], key: str) -> Member | None:
    by_name = (each for each in members if plain(each.name) == key)
    return next(by_name, None) or next((e for e in members if key in (plain(e.alias), plain(e.row))), None)
