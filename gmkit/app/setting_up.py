"""Making a campaign ready for an evening."""

import shutil
from pathlib import Path
from typing import Any

from gmkit.api import GAME_TITLES, open_table
from gmkit.core.errors import StorageError
from gmkit.files.shipped import SHIPPED
from gmkit.table.table import Table


def set_up(folder: Path | None, game: str | None = None) -> Table[Any]:
    """Open the table, and give the campaign each folder of examples and tutorials that it lacks."""
    table = open_table(folder, game)
    for part in ("notebooks", *(f"encounters/{game_id}" for game_id in GAME_TITLES)):
        source, target = SHIPPED / part, table.folder / part
        if source.is_dir() and not target.exists():
            try:
                target.mkdir(parents=True)
                for path in filter(Path.is_file, source.iterdir()):
                    shutil.copyfile(path, target / path.name)
            except OSError as error:
                raise StorageError(f"The examples could not be copied to {target}: {error.strerror}.") from error
    return table
