"""The log as a story: evening by evening, searched, and written out as Markdown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from gmkit.core.errors import RuleError
from gmkit.core.outcome import LogEntry
from gmkit.core.text.markdown import escaped
from gmkit.core.text.search import finds
from gmkit.core.text.words import listed

BREAK = timedelta(hours=5)
"""Play that goes on after midnight belongs to the evening before, until a pause this long."""


@dataclass(frozen=True)
class LogEvening:
    """The entries of one sitting, under the day on which it began."""

    day: date
    entries: list[LogEntry]

    @property
    def title(self) -> str:
        return f"{self.day:%A} {self.day.day} {self.day:%B %Y}"


def by_evening(entries: Iterable[LogEntry]) -> list[LogEvening]:
    evenings: list[LogEvening] = []
    last = None
    for entry in entries:
        at = datetime.fromisoformat(entry.at)
        if last is None or (at.date() > evenings[-1].day and at - last >= BREAK):
            evenings.append(LogEvening(at.date(), []))
        evenings[-1].entries.append(entry)
        last = at
    return evenings


def sifted(entries: list[LogEntry], public: bool, search: str) -> list[LogEntry]:
    """With `public`, only what players were told, in the words that they were told it; and what `search` finds."""
    if public:
        entries = [replace(entry, text=entry.for_players) for entry in entries if entry.for_players]
    return [entry for entry in entries if finds(search, entry.text)] if search.strip() else entries


def select(
    evenings: Sequence[LogEvening], evening: date | str | None = None, public: bool = False, search: str = ""
) -> list[LogEvening]:
    """One evening, by its date or as "last", or all; with only the entries asked for, and none left empty."""
    if evening == "last":
        evenings = evenings[-1:]
    elif evening is not None:
        days = [str(each.day) for each in evenings]
        if (day := str(evening)[:10]) not in days:
            raise RuleError(f"The log has no evening of {evening}. Use {listed([*days[-5:], '“last”'], 'or')}.")
        evenings = [evenings[days.index(day)]]
    return [LogEvening(each.day, found) for each in evenings if (found := sifted(each.entries, public, search))]


def markdown(title: str, evenings: Iterable[LogEvening]) -> str:
    lines = [f"# {escaped(title)}"]
    for evening in evenings:
        lines += ["", f"## {evening.title}"]
        for entry in evening.entries:
            heading = entry.style == "heading"
            if heading or lines[-1].startswith("#"):
                lines.append("")
            marks = ("*(GM only)* " if not entry.for_players else "") + ("**Note:** " if entry.style == "note" else "")
            lines.append(f"{'###' if heading else '- ' + entry.at[11:16]} {marks}{escaped(entry.text)}")
    return "\n".join(lines) + "\n"
