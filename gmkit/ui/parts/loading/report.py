"""What one load has to tell the GM, and to ask."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from gmkit.core.roster.differences import Difference
from gmkit.core.roster.state import Cells, Member, State
from gmkit.core.scenes.state import SceneFile
from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter
from gmkit.table.loads.load_plan import LoadPlan, Match, Recount
from gmkit.table.storage.ledger import Step


@dataclass(frozen=True)
class Question:
    """One line of the comparison: a cell of those who share a row, or a change to who is there."""

    key: str
    who: str
    what: str
    on_table: str
    in_file: str
    ticked: bool
    open: bool
    """Whether the file has something new to say. The rest are shown only on request."""
    cells: Sequence[tuple[Match, Difference]] = ()
    recount: Recount | None = None


@dataclass
class Report:
    key: str
    encounter: Encounter
    plan: LoadPlan
    hidden: bool
    again: bool
    step: Step | None
    """Where the table stood after the load. Undoing that takes the report away."""
    seated: Sequence[Member]
    matches: Sequence[Match]
    """With the differences that the load left."""
    lines: list[str] = field(default_factory=list)
    comparing: bool = False
    going: tuple[SceneFile, ...] | None = None
    """If the load was a change of scene, the line-up that came with it."""

    @property
    def repeatable(self) -> bool:
        return not self.seated and any(row.count and not row.member.is_pc for row in self.encounter.rows)

    def returned(self, state: State[Any]) -> list[Member]:
        """Those who came back from offstage, and are still here."""
        back = (member for each, member in zip(self.plan.arrivals, self.seated, strict=True) if each.past)
        return [here for member in back if (here := state.get(member.id))]

    def worn(self, state: State[Any]) -> list[Member]:
        return [each for each in self.returned(state) if self.encounter.whole_game.rested(each) != each]

    def mistakable(self) -> dict[str, bool]:
        """By name, whether a newcomer was taken for the one offstage, where the file's name did not settle it."""
        return {
            each.name: bool(each.past)
            for each in self.plan.arrivals
            if each.namesake or (each.past and each.past.member.origin != each.line.version.origin)
        }

    def questions(self, state: State[Any]) -> list[Question]:
        return [*self._recounts(state), *self._cells(state)]

    def _recounts(self, state: State[Any]) -> Iterator[Question]:
        if not any(each.origin in self.plan.standing and not each.stays for each in state.roster):
            return
        for place, each in enumerate(self.plan.recounts):
            if each.line:
                who, more = each.line.row.member.name, f"{each.more} more"
                yield Question(f"cast{place}", who, "Add", "", more, each.likely, open=True, recount=each)
            elif who := listed(member.name for member in each.leaving if state.get(member.id)):
                yield Question(f"cast{place}", who, "Remove", "here", "gone", each.likely, open=True, recount=each)

    def _cells(self, state: State[Any]) -> Iterator[Question]:
        """The table's side is read afresh, since play may go on while a question waits."""
        groups: dict[tuple[str, ...], list[tuple[Match, Difference]]] = {}
        for match in self.matches:
            if match.differences and (member := state.get(match.member.id)):
                now = self.encounter.game.rows.cells(member)
                for each in match.differences:
                    if (text := now.get(each.column, "")) != each.in_file:
                        verdict = "doubt" if each.verdict == "likely" and text != each.on_table else each.verdict
                        alike = (member.batch or member.id, each.column, text, each.in_file, verdict)
                        groups.setdefault(alike, []).append((match, each))
        for (_, column, text, in_file, kind), cells in groups.items():
            names = [state.find(match.member.id).name for match, _ in cells]
            who = listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"])
            key, what = f"{cells[0][0].member.id} {column}", column.replace("_", " ").capitalize()
            blank = "full" if column.endswith("_now") else "blank"
            yield Question(key, who, what, text or blank, in_file or blank, kind == "likely", kind != "keep", cells)

    def answers(self, chosen: Sequence[Question]) -> list[tuple[Match, Cells]]:
        cells: dict[str, Cells] = {match.member.id: {} for match in self.matches}
        for match, each in (pair for question in chosen for pair in question.cells):
            cells[match.member.id][each.column] = each.in_file
        return [(match, cells[match.member.id]) for match in self.matches]
