"""The GM's own books: the Markdown files in a campaign's `books/`."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from gmkit.core.errors import FileError, Problem
from gmkit.effects.books import NO_BOOK, Book, Entry, read_book
from gmkit.files.names import safe_name
from gmkit.files.opening import as_path, decoded, edition_of, read_file
from gmkit.files.reading import Upload
from gmkit.files.writing import keep_copy, write_file

MOST_BYTES = 2_000_000
SUFFIXES = (".md", ".markdown", ".txt")
_OF_GIFTS = re.compile(
    rb'(?im)^(?:\xef\xbb\xbf)?(?:# |title: "?)(?:gift|boon|flaw)s"?\s*$'
    rb'|class="(?:gift|boon|flaw)-name|^\| *level *\| *effect'
)


class Books:
    """Get one as `table.books`."""

    def __init__(
        self, folder: Path, lock: Callable[[], AbstractContextManager[object]], changed: Callable[[], None]
    ) -> None:
        self.folder = folder / "books"
        self._lock, self._changed = lock, changed
        self._cached: tuple[object, Book, list[str]] = ([], NO_BOOK, [])

    @property
    def book(self) -> Book:
        """All the files as one, as they are now. It is the same object until one changes."""
        return self._current()[1]

    @property
    def warnings(self) -> list[str]:
        """Each file that was left out, and why."""
        return list(self._current()[2])

    def version(self) -> object:
        return [(path.name, edition) for path in self._paths() if (edition := edition_of(path))]

    def add(self, source: str | Path | Upload) -> int:
        """Copy a Markdown file into `books/`, and say how many entries it has. One of that name is kept as `.bak`."""
        upload = source if isinstance(source, Upload) else Upload((given := as_path(source)).name, read_file(given))
        entries = entries_of(upload)[0]
        path = self.folder / safe_name(upload.name)
        with self._lock():
            try:
                self.folder.mkdir(exist_ok=True)
            except OSError as error:
                raise FileError(Problem(f"cannot be written: {error.strerror}", source=str(self.folder))) from error
            keep_copy(path, upload.data, {})
            write_file(path, upload.data)
        self._changed()
        return len(entries)

    def __repr__(self) -> str:
        return f"<Books: {len(self.book)} entries in {str(self.folder)!r}>"

    def _paths(self) -> list[Path]:
        return sorted(path for path in self.folder.glob("*") if path.name[0] not in ".~" and path.suffix != ".bak")

    def _current(self) -> tuple[object, Book, list[str]]:
        if (version := self.version()) != self._cached[0]:
            entries: list[Entry] = []
            problems: list[Problem] = []
            for path in self._paths():
                try:
                    read, assumed = entries_of(Upload(path.name, read_file(path)))
                except FileError as error:
                    read, assumed = [], error.problems
                entries += read
                problems += assumed
            self._cached = (version, Book(tuple(entries)), list(map(str, problems)))
        return self._cached


def entries_of(upload: Upload) -> tuple[list[Entry], tuple[Problem, ...]]:
    """A book's entries and any warning, or a refusal that says why it is not a book."""
    if Path(upload.name).suffix.lower() not in SUFFIXES:
        raise FileError(Problem("is not Markdown. A book is a .md file", source=upload.name))
    if len(upload.data) > MOST_BYTES:
        raise FileError(Problem(f"is over the limit of {MOST_BYTES // 10**6} MB a book", source=upload.name))
    text, assumed = decoded(upload.name, upload.data)
    if not (entries := read_book(upload.name, text)):
        fix = "Put a line such as “## Hammerhand” above the text of each name"
        raise FileError(Problem(f"has no heading with text under it. {fix}", source=upload.name))
    return entries, assumed


def is_book(upload: Upload) -> bool:
    """Whether an upload is rules and not a scene: it says that it is about Gifts, Boons or Flaws, or has Adders."""
    with suppress(FileError):
        entries = entries_of(upload)[0]
        return bool(_OF_GIFTS.search(upload.data)) or any(it.option for entry in entries for it in entry.passages)
    return False
