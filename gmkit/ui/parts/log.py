"""The log."""

from typing import Any

from gmkit.ui.part import Part

SHOWN = 60


class Log(Part):
    template = "log.html"

    def context(self, state: Any) -> dict[str, Any]:
        return {"entries": self.table.log(last=SHOWN)}
