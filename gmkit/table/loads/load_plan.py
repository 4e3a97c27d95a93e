"""What a load would do: who is new, who is already there, and where they differ from their rows. It changes nothing."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.roster.differences import Difference, differences, history, is_nameless
from gmkit.core.roster.state import Labels, Member, State, Version, uncopied
from gmkit.core.sheets import Sheets
from gmkit.files.encounter import Encounter, Row
from gmkit.files.names import stem_of, title_of
from gmkit.files.writing import digest

_ENTRANCE = ("name", "side", "hidden", "alias", "arrives")
"""How someone comes on, which says nothing of who they are."""
_UNSAVED = re.compile(r"prep-[0-9a-f]{12}")


@dataclass(frozen=True)
class Line:
    """A row, and how those who come from it will remember it."""

    row: Row
    version: Version


@dataclass(frozen=True)
class Match:
    """Someone whom the table already knows, and their row."""

    member: Member
    version: Version
    differences: Sequence[Difference]


@dataclass(frozen=True)
class Arrival:
    """One person to seat. With a `past`, they are back from offstage; a `namesake` there is someone else."""

    line: Line
    name: str
    past: Match | None = None
    namesake: Member | None = None


@dataclass(frozen=True)
class Recount:
    """A row of an encounter that is on the table, of which the file has `more`, or lacks those `leaving`."""

    line: Line | None = None
    more: int = 0
    leaving: Sequence[Member] = ()
    likely: bool = True


@dataclass
class LoadPlan:
    lines: list[Line]
    present: list[Match] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    recounts: list[Recount] = field(default_factory=list)
    standing: set[str] = field(default_factory=set)
    """The origins whose foes are still on the table."""


def plan_load(
    state: State[Any], encounter: Encounter, again: bool = False, same: Mapping[str, bool] | None = None
) -> LoadPlan:
    """`same` is the GM's word, by name, on whether a newcomer is the one of that name who is offstage."""
    plan = LoadPlan(_lines(state, encounter))
    pcs = _pcs_present(state, [line for line in plan.lines if line.row.member.is_pc and line.row.count])
    others = [each for each in state.roster if each not in pcs.values()] if not again else []
    casts: dict[tuple[str, str], list[Member]] = {}
    for each in others:
        if not (each.history[0].cells.get("side") == "pc" if each.history else each.is_pc):
            casts.setdefault((each.origin, each.entry), []).append(each)
    theirs = (each for line in plan.lines for each in casts.get(_key(line), ()))
    plan.standing = {each.origin for each in theirs if not (each.stays or _lingers(state, each))}
    fresh = []
    for line in plan.lines:
        if line.row.member.is_pc:
            found = [pcs[line.version.entry]] if line.version.entry in pcs else []
            numbered = line.row.count > 1 and any(e.is_pc and e.entry == line.version.entry for e in state.roster)
            fresh += [] if found or numbered else [line]
        else:
            found = casts.pop(_key(line), [])
            if _key(line)[0] in plan.standing:
                plan.recounts += _recount(state, line, found)
            elif not found:
                fresh.append(line)
        plan.present += [_match(state, encounter, each, line) for each in found if line.row.count]
    plan.recounts += [
        Recount(leaving=members, likely=False)
        for (origin, entry), members in casts.items()
        if origin in plan.standing and (origin not in state.casts or entry in state.casts[origin].counts)
    ]
    plan.arrivals = arrivals(state, encounter, [(line, line.row.count) for line in fresh if line.row.count], same)
    return plan


def _lingers(state: State[Any], member: Member) -> bool:
    """Whether they are here without the rest of their encounter: a neutral who was spared, or someone brought back."""
    return member.origin not in state.casts and (member.side == "neutral" or member.last_seen is not None)


def party_origin(state: State[Any], game: Sheets) -> str:
    """Marks rows as made from the PCs just as they stand, so that a load can tell that nothing has happened since."""
    return f"party {digest(repr([game.rows.cells(each) for each in state.roster if each.is_pc]).encode())[:12]}"


def as_sent(state: State[Any], encounter: Encounter) -> Encounter:
    """Under the name by which this very cast is on the table, if it has been saved under another since."""
    counts = {line.version.entry: line.row.count for line in _lines(state, encounter) if not line.row.member.is_pc}
    rows = [encounter.game.rows.cells(row.member) for row in encounter.rows]
    for origin, cast in state.casts.items():
        there = [each for each in state.roster if each.origin == origin and each.versions and not each.stays]
        if there and cast.counts == counts and all(each.versions[-1].cells in rows for each in there):
            return encounter.under(origin)
    return encounter


def _key(line: Line) -> tuple[str, str]:
    return line.version.origin, line.version.entry


def _lines(state: State[Any], encounter: Encounter) -> list[Line]:
    paths = {
        Path(path).stem: encounter.known_as.get(path, path)
        for path in encounter.read_from
        if not path.lower().endswith(".md")
    }
    copied = {uncopied(each.origin): each.origin for each in state.roster if not each.stays}
    origins = {
        origin: _origin_here(state, encounter, origin if origin in paths else copied.get(uncopied(origin), origin))
        for origin in {row.origin for row in encounter.rows}
    }
    seen, lines = Counter[tuple[str, str, bool]](), []
    for row in encounter.rows:
        name, is_pc = row.member.name.casefold(), row.member.is_pc
        seen[row.origin, name, is_pc] += 1
        place = seen[row.origin, name, is_pc]
        version = Version(
            origin=row.origin if is_pc else origins[row.origin],
            source=paths.get(row.origin, ""),
            entry=name if place == 1 or is_pc else f"{name}\n{place}",
            count=row.count,
            cells=encounter.game.rows.cells(row.member),
        )
        lines.append(Line(row, version))
    return lines


def _origin_here(state: State[Any], encounter: Encounter, origin: str) -> str:
    """An encounter that was sent from Prep before it had a file is known by its title, or with none by its names."""
    if _UNSAVED.fullmatch(origin) or is_nameless(origin):
        return origin
    names = {row.member.name.casefold() for row in encounter.rows if not row.member.is_pc}
    for sent in dict.fromkeys(e.origin for e in state.roster if _UNSAVED.fullmatch(e.origin) and not e.stays):
        title = state.casts[sent].title if sent in state.casts else state.title
        entries = {each.entry.partition("\n")[0] for each in state.roster if each.origin == sent and not each.stays}
        if stem_of(title) == stem_of(title_of(f"{origin}.csv")) if title else entries <= names:
            return str(sent)
    return origin


def _pcs_present(state: State[Any], lines: Sequence[Line]) -> dict[str, Member]:
    """By the name on their row: the one who has it now, else the one who had it before they were renamed."""
    by_name, found = {each.name.casefold(): each for each in state.roster}, dict[str, Member]()
    for name, uses in Counter(line.version.entry for line in lines).items():
        written = next(line.row.member.name for line in lines if line.version.entry == name)
        if uses > 1:
            raise RuleError(f"Two PCs are called {written}. Give each a name of their own.")
        if member := by_name.pop(name, None):
            if not (member.is_pc or member.was_pc or member.one_of_a_kind):
                raise RuleError(f"{written} is on the table and is not a PC. Rename one of the two.")
            found[name] = member
    for line in lines:
        renamed = (key for key, each in by_name.items() if (each.is_pc or each.was_pc) and _was(each, line.version))
        if line.version.entry not in found and line.row.count == 1 and (key := next(renamed, None)):
            found[line.version.entry] = by_name.pop(key)
    return found


def _was(member: Member, version: Version) -> bool:
    """Whether they once had this row's name: in a file of this name, or on a sheet that is mostly this one."""
    for old in member.history:
        if old.count == 1 and old.entry == version.entry:
            alike = sum(old.cells.get(name) == text for name, text in version.cells.items())
            if uncopied(old.origin) == uncopied(version.origin) or 2 * alike > len(version.cells) + 2:
                return True
    return False


def _match(state: State[Any], encounter: Encounter, member: Member, line: Line, back: bool = False) -> Match:
    game, version = encounter.game, line.version
    now, known = game.rows.cells(member), history(member, game.rows)
    if version.origin.startswith("party ") and version.origin == party_origin(state, game):
        known.append(version.but(cells=now))
    found = differences(now, version, known, game.tracks, encounter.headers)
    ignored = set(_ENTRANCE) if back else {"name"} if not line.row.member.is_pc or version.count > 1 else set()
    if not (member.waiting and line.row.member.waiting):
        ignored.add("arrives")
    found = [each for each in found if each.column not in ignored]
    if not (back or line.row.member.is_pc):
        found = [replace(each, verdict="likely") if each.verdict == "take" else each for each in found]
    return Match(member, version, found)


def _recount(state: State[Any], line: Line, found: Sequence[Member]) -> Iterator[Recount]:
    """Only a count that the file changed: whoever the GM removed or added by hand is no difference."""
    origin, entry = _key(line)
    cast = state.casts.get(origin)
    before = cast.counts.get(entry, 0) if cast else len(found)
    if line.row.count > before:
        yield Recount(line, more=line.row.count - before, likely=cast is not None)
    elif line.row.count < min(before, len(found)):
        yield Recount(leaving=found[max(line.row.count, len(found) - before + line.row.count) :], likely=bool(cast))


def arrivals(
    state: State[Any], encounter: Encounter, wanted: Sequence[tuple[Line, int]], same: Mapping[str, bool] | None = None
) -> list[Arrival]:
    """Name so many from each line, and find those of them who are offstage."""
    if (total := len(state.roster) + sum(count for _, count in wanted)) > limits.COMBATANTS:
        raise RuleError(f"That would make {total} combatants. A table holds at most {limits.COMBATANTS}.")
    taken = {each.name.casefold() for each in state.roster}
    pcs = {line.row.member.name for line, count in wanted if line.row.member.is_pc and count == 1}
    labels = Labels(Labels(state.labels, taken).highest, pcs) if pcs else Labels(state.labels, taken)
    named = [
        (line, name)
        for line, count in wanted
        for name in (
            [line.row.member.name] if line.row.member.is_pc and count == 1 else labels.give(line.row.member.name, count)
        )
    ]
    given, found = {name.casefold() for _, name in named}, []
    offstage = [each for each in reversed(state.offstage) if not each.recast_on_load]
    for line, name in named:
        origin = uncopied(line.version.origin)
        theirs = [each for each in offstage if each.name.casefold() == name.casefold()] or [
            each
            for each in offstage
            if uncopied(each.origin) == origin
            and _was(each, line.version)
            and each.name.casefold() not in taken | given
        ]
        if not theirs:
            found.append(Arrival(line, name))
            continue
        matches = [_match(state, encounter, each, line, back=True) for each in theirs]
        best = min(matches, key=lambda each: (not _from(each.member, origin), _contradicts(each, encounter.game)))
        if (same or {}).get(name, _from(best.member, origin) or not _contradicts(best, encounter.game)):
            offstage = [each for each in offstage if each is not best.member]
            given.add(best.member.name.casefold())
            found.append(Arrival(line, name, past=best))
        else:
            found.append(Arrival(line, name, namesake=best.member))
    return found


def _from(member: Member, origin: str) -> bool:
    return origin in {uncopied(member.origin), *(uncopied(each.origin) for each in member.history)}


def _contradicts(match: Match, game: Sheets) -> bool:
    """Whether the row gives a figure or gear that they never had."""
    return any(
        each.in_file and each.verdict != "keep" and each.column not in (*game.tracks, "notes", "named")
        for each in match.differences
        if each.column in game.rows.by_name
    )
