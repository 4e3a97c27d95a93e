"""One game's log in the database.

An entry has a row of its own for as long as undo can reach it. After that it moves to the archive, where each row
holds a compressed run of one evening's entries. So years of play stay small, and an evening is read without the rest.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import groupby
from typing import Any

from gmkit.core.outcome import LogEntry, Outcome
from gmkit.core.text.search import plain
from gmkit.table.log.evenings import LogEvening, by_evening

LATEST_ENTRIES = 60
"""What the log's panel shows. They are never archived."""
ARCHIVED_AT_ONCE = 500

_FIELDS = "text, for_players, kind, at, id"
"""In the order of LogEntry's fields, in the archive too."""


class LogRecords:
    """Get one as `ledger.log`, inside a transaction."""

    def __init__(self, db: sqlite3.Connection, game_id: str) -> None:
        self._db = db
        self._game = game_id

    def add(self, step: int, outcome: Outcome[Any]) -> None:
        at = datetime.now().astimezone().isoformat(timespec="seconds")
        self._db.executemany(
            "INSERT INTO log (game, step, at, kind, text, for_players, event) VALUES (?, ?, ?, ?, ?, ?, ?)",
            [
                (self._game, step, at, entry.style, entry.text, entry.for_players, event.stored())
                for entry, event in zip(outcome.entries, outcome.events, strict=True)
            ],
        )

    def latest(self) -> list[LogEntry]:
        return self._recent(LATEST_ENTRIES)

    def days(self) -> list[date]:
        """Of every evening, oldest first."""
        archived = self._db.execute("SELECT day FROM log_archive WHERE game = ? ORDER BY id", (self._game,))
        days = [*(date.fromisoformat(day) for (day,) in archived), *(each.day for each in self._recent_evenings())]
        return [day for day, _ in groupby(days)]

    def evenings(
        self, day: date | None = None, *, public: bool = False, search: str = "", last: int | None = None
    ) -> list[LogEvening]:
        """Every evening, or that of one day, with only the entries asked for, and none left empty.

        With `public`, those that players were told, in the words that they were told. With `search`, those that hold
        each of its words. With `last`, that many of the newest among them.
        """
        runs, room = [], last
        for run in self._newest_first(day, public, plain(search).split()):
            if room == 0:
                break
            entries = run.entries[-room:] if room else run.entries
            room = room and room - len(entries)
            if entries:
                runs.append((run.day, [replace(e, text=e.for_players) for e in entries] if public else entries))
        joined = groupby(reversed(runs), key=lambda run: run[0])
        return [LogEvening(day, [entry for _, entries in its for entry in entries]) for day, its in joined]

    def with_events(self) -> Iterator[tuple[LogEntry, dict[str, Any]]]:
        """Every entry, oldest first, with the fields of its event. One from before events were stored has none."""
        query = "SELECT entries, events FROM log_archive WHERE game = ? ORDER BY id"
        for entries, events in self._db.execute(query, (self._game,)).fetchall():
            yield from zip(map(LogEntry, *_unpacked(entries)), _unpacked(events), strict=True)
        query = f"SELECT {_FIELDS}, event FROM log WHERE game = ? AND NOT undone ORDER BY id"
        for *fields, event in self._db.execute(query, (self._game,)).fetchall():
            yield LogEntry(*fields), json.loads(event or "{}")

    def archive(self, oldest_step: int) -> None:
        """Archive the entries that undo can no longer reach, once there are enough of them."""
        db, beyond_undo = self._db, "FROM log WHERE step <= ? AND game = ?"
        (count,) = db.execute(f"SELECT count(*) {beyond_undo}", (oldest_step, self._game)).fetchone()
        if count < ARCHIVED_AT_ONCE + LATEST_ENTRIES:
            return
        query = f"SELECT {_FIELDS}, event {beyond_undo} AND NOT undone ORDER BY id"
        rows = db.execute(query, (oldest_step, self._game)).fetchall()[:-LATEST_ENTRIES]
        events = {row[-2]: row[-1] or "{}" for row in rows}
        for evening in by_evening((LogEntry(*row[:-1]) for row in rows), *self._end_of_archive()):
            entries = evening.entries
            columns = zip(*((e.text, e.for_players, e.style, e.at, e.id) for e in entries), strict=True)
            db.execute(
                """INSERT INTO log_archive (game, day, last_at, words, public_words, entries, events)
                VALUES (?, ?, ?, ?, ?, ?, ?)""",
                (
                    self._game,
                    evening.day.isoformat(),
                    entries[-1].at,
                    _packed("\n".join(_searchable(entries, public=False))),
                    _packed("\n".join(_searchable(entries, public=True))),
                    _packed(json.dumps(list(columns))),
                    _packed(f"[{','.join(events[each.id] for each in entries)}]"),
                ),
            )
        db.execute(f"DELETE {beyond_undo} AND (undone OR id <= ?)", (oldest_step, self._game, max(events, default=0)))

    def _recent(self, most: int = -1) -> list[LogEntry]:
        query = f"SELECT {_FIELDS} FROM log WHERE game = ? AND NOT undone ORDER BY id DESC LIMIT ?"
        return [LogEntry(*row) for row in self._db.execute(query, (self._game, most))][::-1]

    def _recent_evenings(self) -> list[LogEvening]:
        return by_evening(self._recent(), *self._end_of_archive())

    def _end_of_archive(self) -> tuple[date | None, str]:
        query = "SELECT day, last_at FROM log_archive WHERE game = ? ORDER BY id DESC LIMIT 1"
        found = self._db.execute(query, (self._game,)).fetchone()
        return (date.fromisoformat(found[0]), found[1]) if found else (None, "")

    def _newest_first(self, day: date | None, public: bool, words: Sequence[str]) -> Iterator[LogEvening]:
        for evening in reversed(self._recent_evenings()):
            if day in (None, evening.day):
                places = _holding(_searchable(evening.entries, public), words)
                yield LogEvening(evening.day, [evening.entries[place] for place in places])
        query = f"""SELECT day, {"public_words" if public else "words"}, entries FROM log_archive
            WHERE game = ?1 AND (?2 IS NULL OR day = ?2) ORDER BY id DESC"""
        for its_day, lines, entries in self._db.execute(query, (self._game, day and day.isoformat())).fetchall():
            if places := _holding(zlib.decompress(lines).decode().split("\n"), words):
                rows = list(zip(*_unpacked(entries), strict=True))
                yield LogEvening(date.fromisoformat(its_day), [LogEntry(*rows[place]) for place in places])


def _searchable(entries: Iterable[LogEntry], public: bool) -> list[str]:
    """A line for each entry, with no case or accents. It is empty for one that this reader may not see."""
    texts = (each.for_players if public else each.text for each in entries)
    return [(plain(text).replace("\n", " ") or " ") if text else "" for text in texts]


def _holding(lines: Sequence[str], words: Sequence[str]) -> list[int]:
    places = [place for place, line in enumerate(lines) if line]
    for word in words:
        places = [place for place in places if word in lines[place]]
    return places


def _packed(text: str) -> bytes:
    return zlib.compress(text.encode())


def _unpacked(data: bytes) -> Any:
    return json.loads(zlib.decompress(data))
