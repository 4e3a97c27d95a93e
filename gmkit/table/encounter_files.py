"""The encounters and parties that a campaign offers to load, and keeping them in order."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from gmkit.core.errors import FileError, Problem, RuleError, StorageError
from gmkit.files.names import stem_keeping, stem_of
from gmkit.files.scenes import CAST_SUFFIXES, cast_beside, scenes_in
from gmkit.files.shipped import examples
from gmkit.files.writing import write_file
from gmkit.table.loads.loading import follow_file, note_export
from gmkit.table.scene_files import scene_folders
from gmkit.table.table import Table

GIFTED_PARTY = "gifted-party.csv"
"""The second example party. It comes only when it is asked for."""


def encounter_files(table: Table[Any]) -> dict[str, Path]:
    """The campaign's encounter files for this game by name, the party first, and the examples if they are offered."""
    paths = own = own_files(table)
    if _choice(table, False).exists():
        paths = {name: path for name, path in own.items() if not is_example(table, path)}
    elif not own or _choice(table, True).exists():
        has_party = any(map(is_party, own))
        paths = {path.name: path for path in examples(table.game.id) if not (has_party and is_party(path.name))} | own
    return dict(sorted(paths.items(), key=lambda item: (not is_party(item[0]), item[0].lower())))


def own_files(table: Table[Any]) -> dict[str, Path]:
    folders = (table.campaign.encounters, _folder(table))
    return {name: path for folder in folders for name, path in (_files_in(folder) | _castless(folder)).items()}


def preparable(table: Table[Any]) -> dict[str, Path]:
    """`encounter_files`, then the scenes in folders by their path from there: each by its cast, if it has one."""
    nested = ((folder, cast_beside(each) or each) for folder, its in scene_folders(table).items() for each in its)
    return encounter_files(table) | {f"{folder}/{path.name}": path for folder, path in nested}


def parties(table: Table[Any]) -> dict[str, Path]:
    """Those kept besides the one that an encounter brings with it."""
    return _files_in(_folder(table) / "parties")


def is_party(name: str) -> bool:
    return Path(name).stem.lower() == "party"


def is_fight(name: str) -> bool:
    return not is_party(name) and name != GIFTED_PARTY


def is_example(table: Table[Any], path: Path) -> bool:
    """Whether it is one that comes with gmkit, or the campaign's unchanged copy of one."""
    with suppress(OSError):
        return any(
            each.name == path.name and each.read_bytes() == path.read_bytes() for each in examples(table.game.id)
        )
    return False


def shows_examples(table: Table[Any]) -> bool:
    return any(is_example(table, path) for path in encounter_files(table).values())


def show_examples(table: Table[Any], shown: bool) -> None:
    """Offer them beside the campaign's own files, or put them away. No file is moved."""
    with _changing(table, _choice(table, shown)) as path:
        _choice(table, not shown).unlink(missing_ok=True)
        if not (shown and any(is_example(table, each) for each in own_files(table).values())):
            path.touch()


def keep_party(table: Table[Any], name: str | None = None) -> Path:
    """Write the PCs as they stand: as the party, or with a name as another. One that they replace joins the others."""
    party, others = table.party(), _folder(table) / "parties"
    if not party.rows:
        raise RuleError("There is no PC on the table.")
    path = _folder(table) / "party.csv" if name is None else others / f"{_stem(name)}.csv"
    replaced = [each for each in own_files(table).values() if is_party(each.name)] if name is None else [path]
    if name is None and shows_examples(table):
        show_examples(table, True)
    with _changing(table, path):
        for old in replaced:
            if old.exists() and (old != path or not (old.read_bytes() == party.csv() or is_example(table, old))):
                _move(old, _unused(others / f"earlier-{old.name}"))
        write_file(path, party.csv())
    table.do(note_export, party, path.stem, str(path.resolve()))
    return path


def rename(table: Table[Any], path: Path, title: str) -> Path:
    """With its notes. Whoever came from it still counts as from it, and a scene keeps its place and its ticks."""
    if title.strip() == path.stem or (new := path.with_stem(_stem(title))) == path:
        return path
    with _changing(table, new):
        own = list(own_files(table).values())
        neighbours = [*path.parent.glob("*"), *(own if path in own else ())]
        if any(each.stem != path.stem and each.stem.casefold() == new.stem.casefold() for each in neighbours):
            raise RuleError(f"There is a {new.stem} already. Pick another name.")
        _move(path, new)
    known_as, moves = table.campaign.known_as, [(path, new), (path.with_suffix(".md"), new.with_suffix(".md"))]
    table.do(follow_file, path.stem, new.stem, {known_as(str(old)): known_as(str(to)) for old, to in moves})
    return new


def delete(table: Table[Any], path: Path) -> Path:
    """Move it to the campaign's `deleted` folder, since undo does not reach files."""
    with _changing(table, table.folder / "deleted" / path.name) as wanted:
        return _move(path, _unused(wanted))


def _folder(table: Table[Any]) -> Path:
    return table.campaign.encounters / table.game.id


def _choice(table: Table[Any], shown: bool) -> Path:
    return _folder(table) / (".examples" if shown else ".no-examples")


def _files_in(folder: Path) -> dict[str, Path]:
    found = (path for path in sorted(folder.glob("*")) if path.suffix.lower() in CAST_SUFFIXES)
    return {path.name: path for path in found if path.name[0] not in ".~"}


def _castless(folder: Path) -> dict[str, Path]:
    casts = {path.stem for path in _files_in(folder).values()}
    return {path.name: path for path in scenes_in(folder) if path.stem not in casts}


def _stem(title: str) -> str:
    if not stem_of(title):
        raise RuleError("Give it a name.")
    return stem_keeping(title)


def _unused(path: Path) -> Path:
    paths = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(each for each in paths if not (each.exists() or each.with_suffix(".md").exists()))


def _move(path: Path, to: Path) -> Path:
    """Its notes go with it, and stay too if a workbook or the like of the same name shares them."""
    to.parent.mkdir(parents=True, exist_ok=True)
    path.rename(to)
    if (notes := path.with_suffix(".md")).is_file():
        if any(each.stem == path.stem for each in _files_in(path.parent).values()):
            write_file(to.with_suffix(".md"), notes.read_bytes())
        else:
            notes.rename(to.with_suffix(".md"))
    return to


@contextmanager
def _changing(table: Table[Any], path: Path) -> Iterator[Path]:
    if table.read_only:
        raise StorageError("This table is read-only. Nothing was changed.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield path
    except OSError as error:
        raise FileError(Problem(f"cannot be written: {error.strerror}", source=str(path))) from error
