"""Copying into the campaign the portraits that rows name or hold."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gmkit.core.errors import FileError
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.pictures.portrait_cells import picture_cell, portrait_header, stored_as, stored_id
from gmkit.core.pictures.portraits import PortraitMissed
from gmkit.core.roster.state import EXPORT, Member, State
from gmkit.files.encounter import Encounter, Row
from gmkit.files.opening import is_file
from gmkit.files.portraits import read_portrait
from gmkit.files.reading import Upload
from gmkit.table.pictures import Pictures


def follow_cells(before: State[Any], outcome: Outcome[S], pictures: Pictures, folders: Sequence[Path]) -> Outcome[S]:
    """Whichever action brought someone in or changed their `portrait` cell, give them the picture that it names."""
    draft, missed = Draft(outcome.state), set()
    for member in outcome.state.roster:
        old = before.get(member.id)
        if old is member or (cell := picture_cell(member.extra)) == (picture_cell(old.extra) if old else ""):
            continue
        try:
            draft.update(
                member,
                portrait=cell and _copy(cell, pictures, [*own_folders(member, pictures.campaign), *folders]),
            )
        except FileError as error:
            if (old or not member.portrait) and cell not in missed:  # One who comes back keeps the copy that they had.
                missed.add(cell)
                draft.report(PortraitMissed(target=member.mention, cause=str(error)))
    if draft.state is outcome.state and not draft.events:
        return outcome
    return Outcome(draft.state, (*outcome.events, *draft.events), outcome.label)


def own_folders(member: Member, campaign: Path) -> list[Path]:
    """Those of the files that they came from, the latest first."""
    return [
        (campaign / each.source).parent for each in reversed(member.versions) if each.source and each.source != EXPORT
    ]


def unpack(encounter: Encounter, pictures: Pictures) -> Encounter:
    """With the name of a copy in place of each picture that a cell holds, which is too long to keep in a row."""
    warnings = list(encounter.warnings)

    def unpacked(row: Row) -> Row:
        if not (cell := picture_cell(row.member.extra)).startswith("data:"):
            return row
        header = portrait_header(row.member.extra)
        try:
            named = stored_as(_copy(cell, pictures, ()))
        except FileError as error:
            named = ""
            warnings.append(f"{row.member.name}'s portrait was left out. {error}")
        cells = {name: text for name, text in {**row.cells, header: named}.items() if text}
        return replace(row, cells=cells, member=encounter.game.rows.amended(row.member, {header: named}))

    rows, saved = tuple(map(unpacked, encounter.rows)), tuple(unpack(each, pictures) for each in encounter.saved)
    return replace(encounter, rows=rows, saved=saved, warnings=warnings)


def _copy(cell: str, pictures: Pictures, folders: Sequence[Path]) -> str:
    if (picture := stored_id(cell)) and is_file(pictures.path(picture)):
        return picture
    return pictures.add(Upload(*read_portrait(cell, folders)), portrait=True)
