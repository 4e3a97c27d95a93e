"""The lines that tell of coming and going, which players read as their screen has those people now.

Until someone takes part in something, the GM may still mask them. So such a line is worded again whenever a public
name changes. The wording follows from the state, so undo needs no record of its own.
"""

import json
import sqlite3
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

from gmkit.core.events import Event, Mention, narrate
from gmkit.core.roster import events
from gmkit.core.roster.state import State

ENTRANCES: dict[str, type[Event]] = {
    each.kind: each for each in (events.Joined, events.Arrived, events.Revealed, events.Removed)
}
Names = Mapping[str, str]
"""Public names by id. That of someone unseen is empty."""


def public_names(state: State[Any]) -> Names:
    return {each.id: each.known_as if each.seen else "" for each in state.roster}


def mentions(stored: str) -> list[dict[str, Any]]:
    """The fields of each Mention in a stored event."""
    found: list[dict[str, Any]] = []
    json.loads(stored, object_hook=found.append)
    return [each for each in found if each.keys() == Mention.model_fields.keys()]


def reword(db: sqlite3.Connection, game_id: str, names: Names, blanked: bool) -> None:
    """Bring the lines into step with `names`. While the screen is blank a name can leave them, but none can enter."""
    query = "SELECT id, event, shown, for_players FROM log WHERE game = ? AND shown IS NOT NULL AND NOT undone"
    lines = db.execute(query, (game_id,)).fetchall()
    removals = (event for _, event, *_ in lines if json.loads(event)["kind"] == events.Removed.kind)
    names = {each["id"]: "" for event in removals for each in mentions(event)} | dict(names)
    took_part = cache(partial(_took_part, db, game_id))
    for line, event, stored, wording in lines:
        before = json.loads(stored)
        now = {e["id"]: _name(e["id"], before, names, took_part) for e in mentions(event) if e["known_as"]}
        told = {who: name for who, name in now.items() if not blanked or name == before.get(who)}
        after = stored if blanked else json.dumps(now), _for_players(event, told)
        if after != (stored, wording):
            db.execute("UPDATE log SET shown = ?, for_players = ? WHERE id = ?", (*after, line))


def _name(who: str, before: Names, names: Names, took_part: Callable[[str], bool]) -> str:
    old = before.get(who, "")
    new = names.get(who, old)
    return old if new == old or took_part(who) else new


def _took_part(db: sqlite3.Connection, game_id: str, who: str) -> bool:
    query = """SELECT event FROM log
        WHERE game = ? AND shown IS NULL AND for_players != '' AND NOT undone AND instr(event, ?)"""
    found = db.execute(query, (game_id, json.dumps(who))).fetchall()
    return any(each["id"] == who and each["known_as"] for (event,) in found for each in mentions(event))


def _for_players(stored: str, names: Names) -> str:
    def renamed(fields: dict[str, Any]) -> dict[str, Any]:
        return fields | {"known_as": names.get(fields["id"], "")} if "known_as" in fields else fields

    fields = json.loads(stored, object_hook=renamed)
    return narrate(ENTRANCES[fields.pop("kind")].model_validate(fields)).for_players
