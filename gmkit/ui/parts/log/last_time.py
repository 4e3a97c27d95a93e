"""Putting a recap on the players' screen, and offering the last one as the next evening starts."""

from datetime import date
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.setups import Setup
from gmkit.core.text.markdown import escaped
from gmkit.table.table import Table


class RecapShown(Setup):
    key = "recap shown"
    day: date | None = None


def show_recap(table: Table[Any], day: date, recap: str) -> None:
    if not recap.strip():
        raise RuleError("The recap is empty.")
    table.show(text="\n\n".join(escaped(line) for line in recap.splitlines() if line.strip()))
    if day != table.recaps.tonight():
        table.setups.put(RecapShown(day=day))


def recap_due(table: Table[Any]) -> date | None:
    """The last evening that was closed, until tonight is closed too or its recap has been shown."""
    day, recap = max(table.recaps.written().items(), default=(None, ""))
    return day if recap and day != table.setups.get(RecapShown).day and day != table.recaps.tonight() else None
