"""Lining up tonight's scenes, from the campaign's files or from any folder."""

from pathlib import Path
from typing import Any, Literal

from gmkit.core.errors import RuleError
from gmkit.core.scenes.actions import line_up
from gmkit.files.names import title_of
from gmkit.table.encounter_files import encounter_files, is_fight
from gmkit.table.scene_files import line_up_from, scene_folders
from gmkit.ui.part import Part, intent


class LineUp(Part):
    template = "line_up.html"

    def context(self, state: Any) -> dict[str, Any]:
        loose = [path for name, path in encounter_files(self.table).items() if is_fight(name)]
        known_as, taken = self.table.campaign.known_as, {each.path for each in state.story.tonight}

        def offered(paths: list[Path]) -> dict[str, str]:
            left = (each for each in paths if not taken & {known_as(str(e)) for e in (each, each.with_suffix(".md"))})
            return {str(each): title_of(each.name) for each in left}

        folders = scene_folders(self.table) | {"": loose}
        return {"folders": {name: offered(paths) for name, paths in folders.items()}}

    @intent
    def add(self, path: str) -> None:
        """A file, or every scene in a folder. Windows copies a path with quotation marks round it."""
        if not (typed := path.strip().strip("\"'")):
            raise RuleError("Give the path of a Markdown file, or of a folder of them.")
        self.act(line_up, [*self.table.state.story.tonight, *line_up_from(self.table, typed)])

    @intent
    def move(self, path: str, to: Literal["earlier", "later", "out"]) -> None:
        tonight = list(self.table.state.story.tonight)
        if (place := next((at for at, each in enumerate(tonight) if each.path == path), None)) is not None:
            scene = tonight.pop(place)
            if to != "out":
                tonight.insert(place + 1 if to == "later" else max(0, place - 1), scene)
            self.act(line_up, tonight)

    @intent
    def clear(self) -> None:
        self.act(line_up, [])
