"""Evenings in any game, on days of the test's choosing."""

from contextlib import contextmanager
from datetime import datetime
from unittest.mock import patch

from gmkit.files.encounter import from_values
from gmkit.table.log import records

CLEARING = {"twenty-below": "end_fight", "kult": "new_scene", "greenland": "end_encounter"}
STANDING = {"twenty-below": "set_standing", "kult": "set_status", "greenland": "set_standing"}


@contextmanager
def at(time):
    with patch.object(records, "datetime") as clock:
        clock.now.return_value = datetime.fromisoformat(time)
        yield


def do(table, name, /, *args, **kwargs):
    return table.do(table.game.actions[name].function, *args, **kwargs)


def meet(table, title, *rows, **options):
    rows = [{"name": each} if isinstance(each, str) else each for each in rows]
    return table.load(from_values(table.game, rows, title).under(title), **options)


def clear(table):
    return do(table, CLEARING[table.game.id])


def stand(table, who, standing):
    return do(table, STANDING[table.game.id], who, standing)


def others(table):
    return [each.name for each in table.state.roster if not each.is_pc]
