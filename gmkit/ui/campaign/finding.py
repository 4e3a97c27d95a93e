"""One search over people, scenes, effects, rules and the log."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, islice
from typing import Any, Literal

from gmkit.core import limits
from gmkit.core.errors import GmkitError
from gmkit.core.roster.state import Member, State
from gmkit.core.text.search import finds, plain
from gmkit.core.text.topics import look_up, spellings
from gmkit.core.text.words import listed
from gmkit.effects.lessons import UNTAUGHT
from gmkit.effects.lines import NamedLine
from gmkit.files.names import title_of
from gmkit.files.opening import decode, is_file, read_file
from gmkit.files.scenes import scenes_in
from gmkit.table.encounter_files import encounter_files, shows_examples
from gmkit.table.scene_files import adventures, scene_folders
from gmkit.table.shelf import matching
from gmkit.table.table import Table
from gmkit.ui.campaign.people import whereabouts, words_of

MOST_LINES = 200
Subject = Literal["person", "shelved", "scene", "effect", "rule"]
_EXCERPT = 220
_MOST_SCENES = 2000


@dataclass(frozen=True)
class Hit:
    """A click on it `opens` its `subject`. One that opens nothing says all that there is to say."""

    title: str
    where: str = ""
    text: str = ""
    opens: Subject | None = None
    subject: str = ""


def read_scenes(table: Table[Any]) -> list[Hit]:
    """Tonight's scenes, then all that the campaign offers, each with the whole of its notes."""
    story = table.state.story
    tonight = [table.folder / path for path in (story.scene, *(each.path for each in story.tonight)) if path]
    folders = [table.campaign.encounters / table.game.id, table.campaign.encounters]
    paths = chain(
        tonight,
        (each.with_suffix(".md") for each in encounter_files(table).values()),
        *map(scenes_in, [*folders, *adventures(table, shows_examples(table)).values()]),
        *scene_folders(table).values(),
    )
    found = []
    for path in islice(filter(is_file, dict.fromkeys(paths)), _MOST_SCENES):
        with suppress(GmkitError):  # Opening it says what is wrong with it.
            notes = decode(read_file(path))[: limits.NOTES]
            heading = re.search(r"^# +(.+)", notes, re.MULTILINE)
            where = "Tonight" if path in tonight else path.name
            found.append(Hit(heading[1].strip() if heading else title_of(path.name), where, notes, "scene", str(path)))
    return found


def search(table: Table[Any], state: State[Any], rules: Any, scenes: Iterable[Hit], query: str) -> dict[str, list[Hit]]:
    """The hits of each kind. A kind with the words in a title comes before one with them only in a text."""
    found = {
        "People": _by_title(_people(table, state, query), query),
        "Scenes": _by_title(_scenes(scenes, query), query),
        "Effects": _by_title(_effects(table, state, query), query),
        "Rules": list(_rules(table, rules, query)),
        "Log": list(_log(table, query)),
    }
    ranked = sorted((kind for kind in found if found[kind]), key=lambda kind: not finds(query, found[kind][0].title))
    return {kind: found[kind] for kind in ranked}


def _by_title(hits: Iterable[Hit], query: str) -> list[Hit]:
    return sorted(hits, key=lambda hit: not finds(query, hit.title))


def excerpt(texts: Iterable[str], query: str) -> str:
    """The line that holds most of the words, cut to length round the first of them."""
    lines = [line.strip() for text in texts for line in text.splitlines() if line.strip()]
    words = [each for word in plain(query).split() for each in spellings(word)]
    best = max(lines, key=lambda line: sum(word in plain(line) for word in words), default="")
    first = re.search("|".join(map(re.escape, words)), plain(best))
    start = best.rfind(" ", 0, first.start() - 60) + 1 if first and first.end() > _EXCERPT else 0
    return f"{'…' * (start > 0)}{best[start : start + _EXCERPT]}{'…' * (len(best) > start + _EXCERPT)}"


def _people(table: Table[Any], state: State[Any], query: str) -> Iterator[Hit]:
    everyone: list[Member] = [*state.roster, *reversed(state.offstage)]
    for each in everyone:
        if finds(query, *words_of(each)):
            text = excerpt([each.notes, *each.extra.values()], query)
            yield Hit(each.name, whereabouts(each, state), text, "person", each.id)
    with suppress(GmkitError):  # The NPCs tab says what is wrong with the shelf's file.
        for where, rows in (("On the shelf", table.shelf.kept.rows), ("Stock", table.shelf.stock.rows)):
            for row in matching(table.game, rows, query):
                texts = [text for column, text in row.cells.items() if column != "name" and finds(query, text)]
                yield Hit(
                    row.member.name, where, excerpt(texts or [row.member.notes], query), "shelved", row.member.name
                )


def _scenes(scenes: Iterable[Hit], query: str) -> Iterator[Hit]:
    for each in scenes:
        if finds(query, each.title, each.where, each.text):
            prose = re.sub(r"^#.*|^[ \t>*+-]+(?:\[[ xX]\] )?|!?\[\[|\]\]|\*+", "", each.text, flags=re.MULTILINE)
            yield replace(each, text=excerpt([prose], query))


def _effects(table: Table[Any], state: State[Any], query: str) -> Iterator[Hit]:
    """The campaign's lines, and what those on the table hold that has a line of their own or wants one."""
    lines: dict[str, NamedLine | None] = {each.name: each for each in table.effects.lines}
    holders: dict[str, list[str]] = {}
    for member in state.roster:
        for lesson in table.effects.lessons(member):
            if lesson.line or lesson.untaught:
                name = lesson.line.name if lesson.line else lesson.name
                lines.setdefault(name, lesson.line)
                holders.setdefault(name, []).append(member.row or member.name)
    for name, line in lines.items():
        text = " · ".join(filter(None, [line.text, line.note])) if line else UNTAUGHT
        if finds(query, name, text if line else ""):
            yield Hit(name, listed(dict.fromkeys(holders.get(name, ()))), excerpt([text], query), "effect", name)


def _rules(table: Table[Any], rules: Any, query: str) -> Iterator[Hit]:
    for topic in look_up([*table.game.topics(rules), *table.books.book.topics], query):
        rows = (" · ".join(map(str, row)) for row in topic.table[1:])
        yield Hit(topic.title, topic.section, excerpt([topic.text, *rows], query), "rule", topic.title)


def _log(table: Table[Any], query: str) -> Iterator[Hit]:
    for entry in reversed(table.log(search=query, last=MOST_LINES)):
        at = datetime.fromisoformat(entry.at)
        yield Hit("", f"{at.day} {at:%b %Y, %H:%M}", excerpt([entry.text], query))
