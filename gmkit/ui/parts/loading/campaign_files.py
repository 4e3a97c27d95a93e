"""Keeping parties, and renaming and deleting what the Add menu offers."""

from pathlib import Path
from typing import Any, Literal

from gmkit.core.errors import RuleError
from gmkit.table import encounter_files as files
from gmkit.table.bestiaries import bestiaries
from gmkit.ui.part import Part, intent

Kind = Literal["Parties", "Encounters", "Bestiaries"]


class CampaignFiles(Part):
    template = "campaign_files.html"

    def context(self, state: Any) -> dict[str, Any]:
        return {"kinds": self._kinds(), "examples": files.shows_examples(self.table)}

    def _kinds(self) -> dict[Kind, dict[str, Path]]:
        offered = files.encounter_files(self.table)
        own = {name: path for name, path in files.own_files(self.table).items() if name in offered}
        return {"Encounters": own, "Parties": files.parties(self.table), "Bestiaries": bestiaries(self.table)}

    def _path(self, kind: Kind, name: str) -> Path:
        if (path := self._kinds()[kind].get(name)) is None:
            raise RuleError(f"{name} is no longer in the campaign.")
        return path

    @intent
    def keep_party(self, name: str) -> None:
        self.window.say(f"These PCs are kept as {files.keep_party(self.table, name).name}.")

    @intent
    def rename(self, kind: Kind, name: str, title: str) -> None:
        self.window.say(f"{name} is now {files.rename(self.table, self._path(kind, name), title).name}.")

    @intent
    def delete(self, kind: Kind, name: str) -> None:
        moved = files.delete(self.table, self._path(kind, name))
        self.window.say(f"{name} is moved to {moved.relative_to(self.table.folder).as_posix()}.")

    @intent
    def examples(self, value: bool) -> None:
        files.show_examples(self.table, value)
