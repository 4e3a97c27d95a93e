"""Giving a campaign the examples and tutorials that it has never had."""

import shutil
from pathlib import Path

from gmkit.core.errors import StorageError

RECORD = ".given"
"""Names what a folder has been given, so that what the GM then deletes or renames stays gone."""
_GIVEN_UNRECORDED = {
    "notebooks": "dashboard explore-the-odds make-npcs prepare-a-fight run-a-fight run-greenland run-kult",
    "twenty-below": "party archive-rats choir-in-the-walls dock-ambush last-tram reservoir-thing the-inquest "
    "toll-bridge",
    "kult": "party last-tram night-ward open-house",
    "greenland": "party ice-bridge the-stranded-whale wolves-at-the-fold",
}
"""What gmkit 0.1.0 gave, which kept no record."""


def furnish(source: Path, target: Path, deleted: Path) -> None:
    """An example is a folder, or the files of one stem. A GM who has put the examples away gets no new ones."""
    try:
        given = _given(source, target, deleted)
        examples = sorted(each for each in source.iterdir() if each.name[0] != ".") if source.is_dir() else []
        if not (new := [each for each in examples if each.stem not in given]):
            return
        present = {each.stem for each in target.glob("*")}
        if (target / ".no-examples").exists() or (given and not given & present):
            return
        target.mkdir(parents=True, exist_ok=True)
        _copy([each for each in new if each.stem not in present], target)
        (target / RECORD).write_text("\n".join(sorted(given | {each.stem for each in new})) + "\n", "utf-8")
    except OSError as error:
        raise StorageError(f"{target} cannot be written: {error.strerror}.") from error


def _given(source: Path, target: Path, deleted: Path) -> set[str]:
    if (target / RECORD).is_file():
        return set((target / RECORD).read_text("utf-8", "replace").split())
    if not target.exists():
        return set()
    return {*_GIVEN_UNRECORDED.get(source.name, "").split(), *(each.stem for each in deleted.glob("*"))}


def _copy(examples: list[Path], target: Path) -> None:
    """All or none, so that the next launch tries again."""
    try:
        for each in examples:
            if each.is_dir():
                (target / each.name).mkdir()
                _copy(sorted(each.glob("[!.]*")), target / each.name)
            else:
                shutil.copyfile(each, target / each.name)
    except OSError:
        for each in examples:
            if each.is_dir():
                shutil.rmtree(target / each.name, ignore_errors=True)
            else:
                (target / each.name).unlink(missing_ok=True)
        if not any(target.iterdir()):
            target.rmdir()
        raise
