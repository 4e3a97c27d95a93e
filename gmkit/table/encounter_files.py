"""The encounter files that a campaign offers to load."""

from pathlib import Path
from typing import Any

from gmkit.files.shipped import examples
from gmkit.table.table import Table


def encounter_files(table: Table[Any]) -> dict[str, Path]:
    """The campaign's encounter files for this game by name, the party first; with none, the examples."""
    folder = table.campaign.encounters
    found = [*folder.glob("*"), *(folder / table.game.id).glob("*")]
    own = [
        path
        for path in found
        if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xlsm", ".json") and path.name[0] not in ".~"
    ]
    paths = sorted(own or examples(table.game.id), key=lambda path: (not is_party(path.name), path.name.lower()))
    return {path.name: path for path in paths}


def is_party(name: str) -> bool:
    return Path(name).stem.lower() == "party"
