"""An evening in a dozen lines, drafted from its events."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from gmkit.core.outcome import LogEntry
from gmkit.core.roster.state import split_label
from gmkit.core.text.words import listed

LINES = 12
Fields = Mapping[str, Any]
"""An event as the log stores it."""


@dataclass(frozen=True)
class Moment:
    """What an event adds to a recap. `words` follow the name of `who`, if there is one.

    Of someone's `fate`s only the last is told, and one with no words takes the earlier ones back.
    """

    sort: Literal["deed", "scar", "fate"]
    words: str = ""
    who: Fields | None = None


Moments = Callable[[Fields], Moment | None]


@dataclass
class _Scene:
    title: str = ""
    met: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    deeds: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        met = f"You met {listed(self.met)}." if self.met else ""
        learned = f"You learned: {' '.join(map(_sentence, self.clues))}" if self.clues else ""
        first, *rest = list(filter(None, [met, learned, *self.deeds])) or [""]
        return [f"{_sentence(self.title)} {first}".strip(), *rest]


def draft_recap(
    logged: Iterable[tuple[LogEntry, Fields]], moments: Moments, people: Container[str], public: bool
) -> list[str]:
    """`people` are the true names of those who count as someone. With `public`, it has only what players were told,
    the clues that were ticked, and the headings of the scenes.
    """
    scenes, met = [_Scene()], set[str]()
    scars: dict[str, list[str]] = {}
    fates: dict[str, tuple[str, str]] = {}

    def called(who: Fields) -> str:
        return str(who.get("known_as", "") if public else who["name"])

    for entry, event in logged:
        if event.get("kind") == "scene opened":  # A title that is only a file's name is not for players.
            scenes.append(_Scene(event["title"] if event.get("headed") or not public else ""))
        elif event.get("kind") == "clue":
            _tick(scenes, event["text"], event["found"])
        if public and not entry.for_players:
            continue
        for who in _entering(event):
            if who["name"] in people and who.get("known_as") and who["name"] not in met:
                met.add(who["name"])
                scenes[-1].met.append(called(who))
        if (moment := moments(event)) is None:
            continue
        if moment.who is not None:
            if not (name := called(moment.who)):
                continue
            if moment.sort == "fate":
                fates[moment.who["id"]] = name, moment.words
            else:
                scars.setdefault(name, []).append(moment.words)
        else:
            scenes[-1].deeds.append(moment.words)
    marked = " ".join(f"{name} took {listed(_tallied(its))}." for name, its in scars.items())
    return _within(LINES, [*(line for each in scenes for line in each.lines()), marked, _fallen(fates.values())])


def _tick(scenes: list[_Scene], clue: str, found: bool) -> None:
    for each in scenes:
        each.clues = [other for other in each.clues if other != clue]
    scenes[-1].clues += [clue] if found else []


def _entering(event: Fields) -> list[Fields]:
    """Those who came into sight, under the names that the players' log now has for them."""
    field_of = {"join": "newcomers", "arrival": "actor", "reveal": "target"}
    found = event.get(field_of.get(event.get("kind", ""), ""), [])
    shown = event.get("shown") or {}
    return [{**each, "known_as": shown.get(each["id"], "")} for each in (found if isinstance(found, list) else [found])]


def _fallen(fates: Iterable[tuple[str, str]]) -> str:
    names: dict[str, list[str]] = {}
    for name, words in fates:
        names.setdefault(words, []).append(name)
    return " ".join(f"{listed(_tallied(_unnumbered(its)))} {words}." for words, its in names.items() if words)


def _unnumbered(names: list[str]) -> list[str]:
    """`Wolf 1` and `Wolf 3` are two of a kind. A lone `Subject 13` keeps the number."""
    stems = [split_label(name)[0] for name in names]
    return [stem if stems.count(stem) > 1 else name for name, stem in zip(names, stems, strict=True)]


def _tallied(words: Iterable[str]) -> list[str]:
    return [each if count == 1 else f"{each} ×{count}" for each, count in Counter(words).items()]


def _sentence(text: str) -> str:
    return text if not text or text.rstrip("”’\"')")[-1:] in ".!?…" else f"{text}."


def _within(most: int, lines: list[str]) -> list[str]:
    """A long evening loses nothing: the shortest neighbours share a line."""
    lines = [" ".join(line.split()) for line in lines if line]
    while len(lines) > most:
        at = min(range(len(lines) - 1), key=lambda place: len(lines[place]) + len(lines[place + 1]))
        lines[at : at + 2] = [f"{lines[at]} {lines[at + 1]}"]
    return lines
