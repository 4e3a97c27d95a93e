"""From a path, an upload or a DataFrame to an Encounter."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from gmkit.core.errors import FileError, Problem
from gmkit.core.game import Game
from gmkit.files.encounter import Encounter, check_rows, combine

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Upload:
    """A file that arrived through the browser, or rows pasted into it."""

    name: str
    data: bytes


Source: TypeAlias = "str | Path | Upload | pd.DataFrame | Encounter"


def read_sources(sources: Sequence[Source], games: Sequence[Game[Any]]) -> Encounter:
    """Read and join them. Each is for one of `games`: the first, unless its columns say otherwise."""
    return combine([_read(source, games[0]) for source in sources])


def _read(source: Source, game: Game[Any]) -> Encounter:
    if isinstance(source, Encounter):
        return source
    if isinstance(source, str | Path):
        try:
            source = Upload(Path(source).name, Path(source).read_bytes())
        except OSError as error:
            raise FileError(Problem(f"cannot be read: {error.strerror}", source=str(source))) from error
    if not isinstance(source, Upload):
        source = Upload("", source.to_csv(index=False).encode())
    found = csv.DictReader(io.StringIO(source.data.decode("utf-8-sig")))
    encounter = check_rows(game, enumerate(found, 2), source.name)
    stem = Path(source.name).stem
    rows = tuple(replace(row, origin=stem or row.origin) for row in encounter.rows)
    return replace(encounter, rows=rows, title=stem.replace("-", " ").capitalize())
