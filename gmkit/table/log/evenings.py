"""The log by evening."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from gmkit.core.outcome import LogEntry

BREAK = timedelta(hours=5)
"""Play that goes on after midnight belongs to the evening before, until a pause this long."""


@dataclass(frozen=True)
class LogEvening:
    """The entries of one sitting, under the day on which it began."""

    day: date
    entries: list[LogEntry]

    @property
    def title(self) -> str:
        return title_of(self.day)


def title_of(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def by_evening(entries: Iterable[LogEntry], day: date | None = None, last_at: str = "") -> list[LogEvening]:
    """Entries in order, by evening. They may go on from the evening of `day`, whose last entry was made `last_at`.

    A clock that is set back begins a new evening too, or one played under a wrong date would swallow all the rest.
    """
    evenings: list[LogEvening] = []
    last = datetime.fromisoformat(last_at) if last_at else None
    for entry in entries:
        at = datetime.fromisoformat(entry.at)
        if day is None or last is None or (at.date() != day and abs(at - last) >= BREAK):
            day = at.date()
        if not evenings or evenings[-1].day != day:
            evenings.append(LogEvening(day, []))
        evenings[-1].entries.append(entry)
        last = at
    return evenings
