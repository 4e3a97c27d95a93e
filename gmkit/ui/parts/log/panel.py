"""The log: its last lines with a place for the GM's notes, and the whole of it to search and export."""

from datetime import date
from typing import Any

from gmkit.table.log.evenings import LogEvening, by_evening, title_of
from gmkit.table.log.records import LATEST_ENTRIES, NoteChange
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.log.last_time import RecapShown, recap_due, show_recap

PAGE = 500


class Lines(Part):
    """A part that draws `lines.html`."""

    @intent
    def change_note(self, entry: int, change: NoteChange) -> None:
        self.table.change_note(entry, change)


class Log(Lines):
    template = "panel.html"
    keys = {"J": "Jot a note in the log", "/": "Search the log"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.whole = WholeLog(window)
        self._due: tuple[date | None, date | None] = None, None

    def context(self, state: Any) -> dict[str, Any]:
        # Asked once a day and while the offer is in sight, or every turn would pay for the question.
        if self._due[0] != (today := date.today()) or (self._due[1] and not state.round_now):
            self._due = today, recap_due(self.table)
        return {"by_evening": by_evening, "most": LATEST_ENTRIES, "recap_due": self._due[1]}

    @intent
    def last_time(self, show: bool) -> None:
        if day := recap_due(self.table):
            if show:
                show_recap(self.table, day, self.table.recaps.written()[day])
            else:
                self.set_up(RecapShown(day=day))
        self._due = date.today(), None

    @intent
    def browse(self) -> None:
        self.whole.open()


class WholeLog(Lines):
    """It covers the dashboard while it is open."""

    template = "whole_log.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.is_open = False
        self.public = False
        self.query = ""
        self.day = ""
        self.shown = PAGE

    def open(self) -> None:
        self.is_open, self.query, self.day, self.shown = True, "", "", PAGE

    def context(self, state: Any) -> dict[str, Any] | None:
        if not self.is_open:
            return None
        days = self.table.log_days()
        chosen = next((day for day in days if str(day) == self.day), days[-1] if days else None)
        searching = bool(self.query.strip())
        found = self.table.evenings(None if searching else chosen, public=self.public, search=self.query)
        total, room, page = sum(len(each.entries) for each in found), self.shown, []
        for each in found:
            if room > 0:
                page.append(LogEvening(each.day, each.entries[:room]))
            room -= len(each.entries)
        return {
            "days": {day: title_of(day) for day in days},
            "chosen": chosen,
            "searching": searching,
            "page": page,
            "total": total,
        }

    @intent
    def search(self, value: str) -> None:
        self.query, self.shown = value, PAGE

    @intent
    def turn_to(self, day: str) -> None:
        self.day, self.query, self.shown = day, "", PAGE

    @intent
    def only_public(self, value: bool) -> None:
        self.public = value

    @intent
    def more(self) -> None:
        self.shown += PAGE

    @intent
    def export(self, day: str | None = None) -> None:
        name = "-".join(filter(None, [self.table.game.id, "log", day, "public" if self.public else ""]))
        self.window.download(f"{name}.md", self.table.log_markdown(day, public=self.public).encode())

    @intent
    def close(self) -> None:
        self.is_open = False
