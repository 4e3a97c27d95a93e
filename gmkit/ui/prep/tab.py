"""The Prep tab: open an encounter or start one, edit it, save it, print it, and send it to the table."""

from typing import Any, ClassVar

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.scenes.actions import line_up
from gmkit.display.sheet import sheet
from gmkit.files.encounter import Encounter, combine
from gmkit.files.names import titles_of
from gmkit.files.reading import Upload
from gmkit.table.encounter_files import encounter_files, preparable
from gmkit.table.loads.load_plan import as_sent
from gmkit.table.scene_files import line_up_from
from gmkit.table.scenes import as_scene
from gmkit.ui.dashboard import tabs_of
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.loading.notice import LoadNotice
from gmkit.ui.prep.analysis import Analysis
from gmkit.ui.prep.grid import Grid
from gmkit.ui.prep.planner import Planner
from gmkit.ui.prep.sources import BESTIARY, NotesAndSources


class PrepTab(Part):
    """A game subclasses it to set `analysis` and `columns`, and lists it as "Prep" in its `TABS`."""

    template = "tab.html"
    keys = {"O": "Open an encounter", "S": "In Prep: save"}
    own_undo = True
    analysis: ClassVar[type[Analysis] | None] = None
    columns: ClassVar[tuple[str, ...]] = ()
    """What the grid shows first, after the name, the side and the count. With none, the file's own columns."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.planner = Planner(self.table)
        self.grid = Grid(window, self.planner, self.columns, self.open)
        self.sources = NotesAndSources(window, self.planner)
        self.aside = self.analysis(window, self.planner) if self.analysis else None
        self.notice = LoadNotice(window)
        self._clash: tuple[object, str] = (None, "")

    def context(self, state: Any) -> dict[str, Any]:
        file_changed, plan = self.planner.follow_file(), self.planner.plan
        files = titles_of(preparable(self.table))
        unsaved = {each.id: each.title or "No name yet" for each in self.planner.autosave.all() if each.unsaved}
        return {
            "plan": plan,
            "files": files,
            "file_changed": file_changed,
            "openable": unsaved | files,
            "unsaved": unsaved,
            "clash": self._clash[1] if self._clash[0] == plan else "",
            "limit": limits.FILE_BYTES,
        }

    def _warn(self, warnings: list[str]) -> None:
        """Show what reading a file found, but for what the grid says of each row anyway."""
        in_grid = {each.rpartition(": ")[2] for each in self.planner.without_party.warnings}
        self.notice.dismiss()
        self.notice.lines = [each for each in warnings if each.rpartition(": ")[2] not in in_grid]

    @intent
    def open(self, name: str) -> None:
        path = encounter_files(self.table).get(name)
        entries = self.planner.read(path) if path and path.suffix.lower() == ".json" else None
        if isinstance(entries, Encounter) and entries.bestiary:
            self.sources.bestiary.show(entries)
            self.sources.open = BESTIARY
            return
        self._warn(self.planner.open(name))

    @intent
    def start(self) -> None:
        self.planner.start()
        self.notice.dismiss()

    @intent
    def upload(self, value: Upload) -> None:
        encounter = self.planner.read(value)
        if isinstance(encounter, Encounter) and encounter.bestiary:
            self.sources.bestiary.receive(value, encounter)
            self.sources.open = BESTIARY
            return
        self.planner.start(encounter)
        self._warn(encounter.warnings)

    @intent
    def rename(self, value: str) -> None:
        self.planner.change("Rename", self.planner.plan.but(title=value), typing="title")

    @intent
    def undo(self) -> None:
        what = self.planner.undo()
        self.window.say(f"Undid in Prep: {what}" if what else "There is nothing to undo in Prep.")

    @intent
    def revert(self) -> None:
        self.planner.revert()
        self.window.say("The changes are dropped. Undo brings them back.")

    @intent
    def save(self, anyway: bool = False) -> None:
        self._clash = (self.planner.plan, "" if anyway else self.planner.clash())
        if not self._clash[1]:
            path, remarks = self.planner.save()
            self.window.say(" ".join([f"Saved {path.relative_to(self.table.folder).as_posix()}.", *remarks]))

    @intent
    def add_to_tonight(self) -> None:
        """It is played from its file, so it is saved first."""
        if self.planner.plan.unsaved or not self.planner.path:
            self.save()
        if (path := self.planner.path) and not self.planner.plan.unsaved:
            outcome = self.act(line_up, [*self.table.state.story.tonight, *line_up_from(self.table, path)])
            self.window.say(f"Tonight: {', '.join(each.title for each in outcome.state.story.tonight)}.")

    @intent
    def download(self) -> None:
        self.window.download(f"{self.planner.plan.stem or 'encounter'}.csv", self.planner.checked().csv())

    @intent
    def print(self) -> None:
        self.planner.checked()
        page = sheet(
            self.table.read(self.planner.encounter), self.table.rules, self.aside.for_sheet() if self.aside else ()
        )
        self.window.download(f"{self.planner.plan.stem or 'encounter'}.html", page.encode())

    @intent
    def send(self, hidden: bool = False) -> None:
        planned = as_sent(self.table.state, self.planner.to_send())
        if not (len(planned) or planned.notes):
            raise RuleError("There is nobody in this encounter yet, and it has no notes.")
        party = [] if self.planner.has_own_party else self.planner.party.to_bring()
        if not self.notice.asks(self.notice.load(as_scene(self.table.state, combine([*party, planned])), hidden)):
            self.notice.dismiss()
            self.window.say(f"{planned.title or 'The encounter'} is on the table{', hidden' if hidden else ''}.")
            self.window.tab = next(iter(tabs_of(self.table)))
