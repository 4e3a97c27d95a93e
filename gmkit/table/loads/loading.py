"""The actions that carry out the plan of a load, and that note an export of the party."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gmkit.core import limits
from gmkit.core.actions import ActionFunction, action_of
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.events import Event, narrate
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster import events
from gmkit.core.roster.differences import Verdict, remembering
from gmkit.core.roster.edits import rewrite
from gmkit.core.roster.secrecy import introduce
from gmkit.core.roster.state import EXPORT, Cast, Cells, Labels, Member, Version
from gmkit.core.scenes.actions import open_scene
from gmkit.core.scenes.notes import parse_notes
from gmkit.core.scenes.state import SceneFile
from gmkit.core.text.markdown import escaped
from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter
from gmkit.files.names import stem_of
from gmkit.table.loads.load_counts import roll_counts
from gmkit.table.loads.load_plan import Arrival, Line, LoadPlan, Match, Recount, arrivals, plan_load


@dataclass(frozen=True)
class _Load:
    """One load as it is carried out."""

    draft: Draft[Any]
    encounter: Encounter
    rules: Any
    roller: Roller

    @property
    def game(self) -> Game[Any]:
        return self.encounter.whole_game

    def run(self, action: ActionFunction, who: str, cells: Cells) -> Sequence[Event]:
        """Go through the game's own action, which keeps its turns and pending rolls in order."""
        supplied = {"rules": self.rules, "roller": self.roller, "game": self.game}
        wanted = {name: value for name, value in supplied.items() if name in action_of(action).parameters}
        outcome = action(self.draft.state, who, **cells, **wanted)
        self.draft.state = outcome.state
        return outcome.events

    def take(self, who: str, cells: Cells) -> None:
        """Put a file's cells on someone, and log every column that moves, be it only in consequence."""
        if not cells:
            return
        draft, rows = self.draft, self.game.rows
        member = draft.state.find(who)
        rewrite(draft, member, rows, {name: text for name, text in cells.items() if name not in rows.by_name})
        followed = self.run(self.game.edit, who, {name: text for name, text in cells.items() if name in rows.by_name})
        old, new = rows.cells(member), rows.cells(draft.state.find(who))
        changes = tuple(
            events.CellChange(column=name, before=old.get(name, ""), after=new.get(name, ""))
            for name in dict.fromkeys([*cells, *old, *new])
            if old.get(name) != new.get(name)
        )
        if changes:
            draft.report(events.Edited(target=member.mention, changes=changes, from_file=True))
        draft.events += [each for each in followed if not isinstance(each, events.Edited)]

    def catch_up(self, match: Match, verdicts: Collection[Verdict]) -> None:
        self.take(match.member.id, {e.column: e.in_file for e in match.differences if e.verdict in verdicts})

    def remember(self, match: Match) -> None:
        self.draft.put(remembering(self.draft.state.find(match.member.id), match.version, self.game.rows))

    def seat(self, coming: Sequence[Arrival], hidden: bool, rested: bool) -> list[Member]:
        state, seated, batches = self.draft.state, [], dict[int, str]()
        for serial, each in enumerate(coming, state.serial + 1):
            member, version = each.line.row.member, each.line.version
            placed = {
                "id": f"#{serial}",
                "batch": batches.setdefault(id(each.line), f"#{serial}"),
                "origin": version.origin,
                "hidden": member.hidden or (hidden and not member.is_pc),
            }
            if each.past:
                past = self.game.rested(each.past.member) if rested else each.past.member
                entrance = {"arrives": member.arrives, "waiting": member.waiting, "alias": member.alias or past.alias}
                was_pc = past.was_pc and not member.is_pc
                seated.append(past.but(side=member.side, was_pc=was_pc, **placed, **entrance))
            else:
                seated.append(member.but(name=each.name, versions=[version], **placed))
        back = {id(each.past.member) for each in coming if each.past}
        self.draft.change(
            roster=[*state.roster, *seated],
            serial=state.serial + len(seated),
            labels=Labels(state.labels, (each.name for each in (*state.roster, *seated))).highest,
            **({"offstage": [each for each in state.offstage if id(each) not in back]} if back else {}),
        )
        introduce(self.draft)
        for each, member in zip(coming, seated, strict=True):
            if each.past:
                self.draft.report(events.Returned(target=member.mention, rested=rested))
            elif each.namesake:
                self.draft.report(events.Namesake(target=member.mention))
        return seated

    def welcome(self, seated: Sequence[Member]) -> None:
        draft, encounter = self.draft, self.encounter
        newcomers = [draft.state.find(each.id) for each in seated]
        draft.report(events.Joined(newcomers=tuple(each.mention for each in newcomers)))
        if any(not each.in_party for each in newcomers) and not encounter.is_scene:
            story = draft.state.story
            notes = _with_notes(draft.state.notes, encounter.notes, encounter.title if story.scene else "")
            if encounter.notes and encounter.scene_path not in ("", *story.sources):
                story = story.but(sources=[*story.sources, encounter.scene_path])
            draft.change(title=draft.state.title or encounter.title, notes=notes, story=story)
        if self.game.welcome:
            self.game.welcome(draft, newcomers, self.rules, self.roller)

    def note_casts(self, lines: Iterable[Line]) -> None:
        counts: dict[str, dict[str, int]] = {}
        for line in lines:
            if not line.row.member.is_pc:
                counts.setdefault(line.version.origin, {})[line.version.entry] = line.row.count
        casts = {origin: Cast(title=self.encounter.title, counts=its) for origin, its in counts.items()}
        self.draft.change(casts=self.draft.state.casts | casts)


def load(
    state: S,
    encounter: Encounter,
    *,
    hidden: bool = False,
    again: bool = False,
    rested: bool = False,
    asking: bool = False,
    same: Mapping[str, bool] | None = None,
    rules: Any,
    roller: Roller,
) -> Outcome[S]:
    """Add an encounter to whoever is there. See `Table.load`.

    When `asking`, it does only what is certain, and leaves the rest to `settle`.
    """
    _refuse_bestiary(encounter)
    encounter, rolls = roll_counts(state, encounter, again, roller)
    plan, draft = plan_load(state, encounter, again, same), Draft(state)
    draft.events += rolls
    job = _Load(draft, encounter, rules, roller)
    if encounter.is_scene:
        open_scene(draft, scene_file(encounter), encounter.notes)
    seated = job.seat(plan.arrivals, hidden, rested) if plan.arrivals else []
    kept: list[Event] = []
    for match in known_people(plan, seated):
        updated = match.version.cells.get("side") == "pc" or match.member in seated
        verdicts: tuple[Verdict, ...] = () if not updated else ("take",) if asking else ("take", "likely")
        job.catch_up(match, verdicts)
        left = [each for each in match.differences if each.verdict not in verdicts]
        unsettled = [each for each in left if each.verdict != "keep"]
        if updated and not (asking and unsettled):
            job.remember(match)
        if not asking and (left := left if match.member.is_pc else unsettled):
            now = job.game.rows.cells(draft.state.find(match.member.id))
            changes = (events.CellChange(column=e.column, before=now.get(e.column, ""), after=e.in_file) for e in left)
            kept.append(events.Kept(target=match.member.mention, changes=tuple(changes)))
    if seated:
        job.welcome(seated)
        origins = {each.origin for each in seated} - (set(state.casts) if again else set())
        job.note_casts(line for line in plan.lines if line.version.origin in origins)
    if plan.recounts and not asking:
        kept.append(_not_recounted(plan.recounts))
    title = encounter.title or listed(row.member.name for row in encounter.rows[:3])
    if draft.events or (kept and draft.state != state):
        for event in kept:
            draft.report(event)
        return draft.done(f"Load {title}")
    if draft.state.notes != state.notes:
        return draft.done(f"Read the notes of {title} again")
    why = "is already on the table" if len(encounter) or encounter.is_scene else "has nobody in it"
    said = [f"{encounter.title or 'That'} {why}: nobody was added.", *(narrate(each).text for each in kept)]
    return draft.done("\n".join(said))


def scene_file(encounter: Encounter) -> SceneFile:
    """A scene goes by the heading that it opens with, or else by its file's name."""
    title = parse_notes(encounter.notes).heading[:120] or encounter.title or "A scene"
    return SceneFile(path=encounter.scene_path or stem_of(title) or "scene", title=title)


def known_people(plan: LoadPlan, seated: Sequence[Member]) -> list[Match]:
    """Those who were there, and those who are back, under the ids that they were `seated` with."""
    pasts = zip((each.past for each in plan.arrivals), seated, strict=True)
    return [*plan.present, *(Match(member, past.version, past.differences) for past, member in pasts if past)]


def _refuse_bestiary(encounter: Encounter) -> None:
    if encounter.bestiary and (many := sum(not row.member.is_pc for row in encounter.rows)) > limits.UNPICKED:
        fix = f'Pick from it, as in gmkit.read_encounter(path).pick("{encounter.rows[-1].member.name}", count=2)'
        raise RuleError(f"{encounter.title or 'That'} is a bestiary of {many}, not one fight. {fix}.")


def _not_recounted(recounts: Sequence[Recount]) -> Event:
    return events.CastKept(
        lacking=tuple(f"{each.line.row.member.name} ×{each.more}" for each in recounts if each.line),
        surplus=tuple(member.mention for each in recounts for member in each.leaving),
    )


def settle(
    state: S,
    encounter: Encounter,
    plan: LoadPlan,
    answered: Sequence[tuple[Match, Cells]],
    recounts: Sequence[Recount],
    hidden: bool,
    *,
    rules: Any,
    roller: Roller,
) -> Outcome[S]:
    """Carry out the GM's answers to a load: the cells that each is to take, and who is to join or leave."""
    job = _Load(draft := Draft(state), encounter, rules, roller)
    for match, cells in answered:
        if state.get(match.member.id):
            job.take(match.member.id, cells)
            job.remember(match)
    for member in (member for each in recounts for member in each.leaving if state.get(member.id)):
        draft.events += job.run(job.game.remove, member.id, {})
    if coming := arrivals(draft.state, encounter, [(each.line, each.more) for each in recounts if each.line]):
        job.welcome(job.seat(coming, hidden, rested=False))
    job.note_casts(line for line in plan.lines if line.version.origin in plan.standing)
    return draft.done(f"{'Update from' if draft.events else 'Keep the table over'} {encounter.title or 'the file'}")


def add_notes(state: S, notes: str) -> Outcome[S]:
    """Add to the notes of the encounter that is on the table."""
    return Outcome(state.but(notes=_with_notes(state.notes, notes)), label="Add the encounter's notes")


def _with_notes(old: str, new: str, title: str = "") -> str:
    """`title` heads the new notes, unless they have a heading of their own."""
    heading = f"## {escaped(title)}\n\n" if title and not new.startswith("#") else ""
    return old if new in old else f"{old}\n\n{heading}{new}".strip()


def note_export(state: S, party: Encounter, origin: str = "party", source: str = EXPORT) -> Outcome[S]:
    """Remember the rows that were exported, so that loading them after more play undoes none of it."""
    rows, members = party.game.rows, []
    for row in party.rows:
        version = Version(origin=origin, source=source, entry=row.member.name.casefold(), cells=rows.cells(row.member))
        members.append(remembering(state.find(row.member.name), version, rows))
    return Outcome(state.with_members(members), label="Export the party")


def follow_file(state: S, old: str, new: str, paths: Mapping[str, str]) -> Outcome[S]:
    """Have those who came from a file know it by its new name, and the scenes by its new `paths`."""

    def moved(members: Iterable[Member]) -> list[Member]:
        return [each.but(origin=new) if each.origin == old else each for each in members]

    casts = {new if origin == old else origin: cast for origin, cast in state.casts.items()}
    story = state.story.following(paths)
    renamed = state.but(roster=moved(state.roster), offstage=moved(state.offstage), casts=casts, story=story)
    return Outcome(renamed, label=f"Know {old} as {new}")
