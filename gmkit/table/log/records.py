"""One game's log in the database.

An entry has a row of its own for as long as undo can reach it. After that it moves to the archive, where each row
holds a compressed run of one evening's entries. So years of play stay small, and an evening is read without the rest.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import groupby
from typing import Any, Literal

from gmkit.core.campaign.events import RecapWritten
from gmkit.core.outcome import LogEntry, Outcome
from gmkit.core.text.search import plain
from gmkit.table.log import entrances
from gmkit.table.log.evenings import LogEvening, by_evening

LATEST_ENTRIES = 60
"""What the log's panel shows. They are never archived."""
ARCHIVED_AT_ONCE = 500
NoteChange = Literal["public", "private", "deleted"]

_FIELDS = "text, for_players, kind, at, id"
"""In the order of LogEntry's fields, in the archive too."""
_EVENT = "CASE WHEN shown IS NULL THEN event ELSE json_set(event, '$.shown', json(shown)) END"
"""An entrance comes with the names that players now have for those in it."""


class LogRecords:
    """Get one as `ledger.log`, inside a transaction."""

    def __init__(self, db: sqlite3.Connection, game_id: str) -> None:
        self._db = db
        self._game = game_id

    def add(self, step: int, outcome: Outcome[Any], blanked: bool) -> None:
        """What happens behind a blank screen is for the GM alone, but for notes and headings that name nobody."""
        at = _now()
        for entry, event in zip(outcome.entries, outcome.events, strict=True):
            stored, shown = event.stored(), None
            held = blanked and (entry.style == "event" or bool(entrances.mentions(stored)))
            if type(event) in entrances.ENTRANCES.values():
                shown = json.dumps({} if held else {e["id"]: e["known_as"] for e in entrances.mentions(stored)})
            elif type(event) is RecapWritten:
                recap = step, self._game, event.day.isoformat(), event.text
                self._db.execute("INSERT OR REPLACE INTO recaps VALUES (?, ?, ?, ?, 0)", recap)
            self._db.execute(
                "INSERT INTO log (game, step, at, kind, text, for_players, event, shown) VALUES (?,?,?,?,?,?,?,?)",
                (self._game, step, at, entry.style, entry.text, "" if held else entry.for_players, stored, shown),
            )

    def reword(self, names: entrances.Names, blanked: bool) -> None:
        entrances.reword(self._db, self._game, names, blanked)

    def mark(self, step: int, undone: bool) -> None:
        for table in ("log", "note_changes", "recaps"):
            self._db.execute(f"UPDATE {table} SET undone = ? WHERE step = ?", (undone, step))

    def note(self, entry_id: int) -> LogEntry | None:
        """The note with this id as it now stands, however old."""
        query = f"SELECT {_FIELDS} FROM log WHERE game = ? AND id = ? AND NOT undone"
        entries = [LogEntry(*row) for row in self._db.execute(query, (self._game, entry_id))]
        query = "SELECT entries FROM log_archive WHERE game = ? AND ? BETWEEN first_id AND last_id"
        for (archived,) in self._db.execute(query, (self._game, entry_id)).fetchall():
            entries += _entries(archived)
        return next((e for e in _changed(entries, self._changes()) if (e.id, e.style) == (entry_id, "note")), None)

    def change_note(self, step: int, entry_id: int, change: NoteChange) -> None:
        """The entry stays as it was written, and is changed as it is read."""
        self._db.execute("INSERT INTO note_changes VALUES (?, ?, ?, ?, 0)", (step, self._game, entry_id, change))

    def latest(self) -> list[LogEntry]:
        return self._recent(LATEST_ENTRIES)

    def days(self) -> list[date]:
        """Of every evening, oldest first."""
        archived = self._db.execute("SELECT day FROM log_archive WHERE game = ? ORDER BY id", (self._game,))
        days = [*(date.fromisoformat(day) for (day,) in archived), *(each.day for each in self._recent_evenings())]
        return [day for day, _ in groupby(days)]

    def tonight(self) -> date:
        """The evening that an entry made now would belong to."""
        return by_evening([*self._recent(), LogEntry("", at=_now())], *self._end_of_archive())[-1].day

    def recaps(self) -> dict[date, str]:
        """What the GM last wrote for each evening that is closed, oldest first."""
        query = "SELECT day, text FROM recaps WHERE game = ? AND NOT undone ORDER BY day, step"
        return {date.fromisoformat(day): text for day, text in self._db.execute(query, (self._game,))}

    def events_of(self, day: date) -> Iterator[tuple[LogEntry, dict[str, Any]]]:
        """One evening's entries as they were written, each with the fields of its event."""
        query = "SELECT entries, events FROM log_archive WHERE game = ? AND day = ? ORDER BY id"
        for entries, events in self._db.execute(query, (self._game, day.isoformat())).fetchall():
            yield from zip(_entries(entries), json.loads(zlib.decompress(events)), strict=True)
        query = f"SELECT id, {_EVENT} FROM log WHERE game = ? AND NOT undone"
        stored = dict(self._db.execute(query, (self._game,)))
        for evening in self._recent_evenings():
            if evening.day == day:
                yield from ((each, json.loads(stored[each.id] or "{}")) for each in evening.entries)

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
        changes = self._changes()
        for entry, event in self._as_written():
            yield from ((each, event) for each in _changed([entry], changes))

    def _as_written(self) -> Iterator[tuple[LogEntry, dict[str, Any]]]:
        query = "SELECT entries, events FROM log_archive WHERE game = ? ORDER BY id"
        for entries, events in self._db.execute(query, (self._game,)).fetchall():
            yield from zip(_entries(entries), json.loads(zlib.decompress(events)), strict=True)
        query = f"SELECT {_FIELDS}, event FROM log WHERE game = ? AND NOT undone ORDER BY id"
        for *fields, event in self._db.execute(query, (self._game,)).fetchall():
            yield LogEntry(*fields), json.loads(event or "{}")

    def last_event(self, kinds: Iterable[str]) -> dict[str, Any] | None:
        """The fields of the newest event of one of these kinds, among those not yet archived."""
        query = """SELECT event FROM log WHERE game = ? AND NOT undone AND json_valid(event)
            AND json_extract(event, '$.kind') IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT 1"""
        found = self._db.execute(query, (self._game, json.dumps(list(kinds)))).fetchone()
        return dict(json.loads(found[0])) if found else None

    def archive(self, oldest_step: int) -> None:
        """Archive the entries that undo can no longer reach, once there are enough of them."""
        db, beyond_undo = self._db, "FROM log WHERE step <= ? AND game = ?"
        (count,) = db.execute(f"SELECT count(*) {beyond_undo}", (oldest_step, self._game)).fetchone()
        if count < ARCHIVED_AT_ONCE + LATEST_ENTRIES:
            return
        query = f"SELECT {_FIELDS}, {_EVENT} {beyond_undo} AND NOT undone ORDER BY id"
        rows = db.execute(query, (oldest_step, self._game)).fetchall()[:-LATEST_ENTRIES]
        events = {row[-2]: row[-1] or "{}" for row in rows}
        for evening in by_evening((LogEntry(*row[:-1]) for row in rows), *self._end_of_archive()):
            entries = evening.entries
            lines = (json.dumps((e.text, e.for_players, e.style, e.at, e.id)) for e in entries)
            db.execute(
                """INSERT INTO log_archive (game, day, last_at, words, public_words, entries, events, first_id, last_id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                (
                    self._game,
                    evening.day.isoformat(),
                    entries[-1].at,
                    _packed("\n".join(_searchable(entries, public=False))),
                    _packed("\n".join(_searchable(entries, public=True))),
                    _packed("\n".join(lines)),
                    _packed(f"[{','.join(events[each.id] for each in entries)}]"),
                    entries[0].id,
                    entries[-1].id,
                ),
            )
        db.execute(f"DELETE {beyond_undo} AND (undone OR id <= ?)", (oldest_step, self._game, max(events, default=0)))

    def _changes(self) -> dict[int, NoteChange]:
        query = "SELECT entry, change FROM note_changes WHERE game = ? AND NOT undone ORDER BY step"
        return dict(self._db.execute(query, (self._game,)))

    def _recent(self, most: int = -1) -> list[LogEntry]:
        query = f"""SELECT {_FIELDS} FROM log WHERE game = ?1 AND NOT undone
            AND id NOT IN (SELECT entry FROM note_changes WHERE game = ?1 AND change = 'deleted' AND NOT undone)
            ORDER BY id DESC LIMIT ?2"""
        return _changed([LogEntry(*row) for row in self._db.execute(query, (self._game, most))][::-1], self._changes())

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
        query = f"""SELECT day, {"public_words" if public else "words"}, entries, first_id, last_id FROM log_archive
            WHERE game = ?1 AND (?2 IS NULL OR day = ?2) ORDER BY id DESC"""
        changes, runs = self._changes(), self._db.execute(query, (self._game, day and day.isoformat())).fetchall()
        for its_day, lines, entries, first_id, last_id in runs:
            if any(first_id <= each <= last_id for each in changes):
                run = _changed(_entries(entries), changes)
                places = _holding(_searchable(run, public), words)
                yield LogEvening(date.fromisoformat(its_day), [run[place] for place in places])
            elif places := _holding(zlib.decompress(lines).decode().split("\n"), words):
                yield LogEvening(date.fromisoformat(its_day), _entries(entries, places))


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _changed(entries: list[LogEntry], changes: Mapping[int, NoteChange]) -> list[LogEntry]:
    if not changes:
        return entries
    return [
        replace(each, for_players=each.text if changes[each.id] == "public" else "") if each.id in changes else each
        for each in entries
        if changes.get(each.id) != "deleted"
    ]


def _searchable(entries: Iterable[LogEntry], public: bool) -> list[str]:
    """A line for each entry, with no case or accents. It is empty for one that this reader may not see."""
    texts = (each.for_players if public else each.text for each in entries)
    return [(plain(text).replace("\n", " ") or " ") if text else "" for text in texts]


def _holding(lines: Sequence[str], words: Sequence[str]) -> list[int]:
    first, *others = words or [""]
    places = [place for place, line in enumerate(lines) if first in line and line]
    for word in others:
        places = [place for place in places if word in lines[place]]
    return places


def _packed(text: str) -> bytes:
    return zlib.compress(text.encode())


def _entries(archived: bytes, places: Sequence[int] | None = None) -> list[LogEntry]:
    """An archived run has a line of JSON for each entry, so that a search parses only those that it finds."""
    lines = zlib.decompress(archived).split(b"\n")
    wanted = lines if places is None else [lines[place] for place in places]
    return [LogEntry(*fields) for fields in json.loads(b"[%b]" % b",".join(wanted))]
