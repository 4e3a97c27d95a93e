"""The entry points, which bring the games and the table together."""

import shutil
import tempfile
import weakref
from pathlib import Path
from typing import Any

from gmkit.core.errors import RuleError, StorageError
from gmkit.core.game import DEFAULT_GAME as DEFAULT_GAME
from gmkit.core.game import Game
from gmkit.files.encounter import Encounter
from gmkit.files.reading import Source, read_sources
from gmkit.files.shipped import SHIPPED
from gmkit.games import GAME_TITLES as GAME_TITLES
from gmkit.games import find_game as find_game
from gmkit.table.campaign import Campaign
from gmkit.table.storage import snapshots
from gmkit.table.storage.store import Store
from gmkit.table.table import Table


def _games_but(game: Game[Any]) -> list[Game[Any]]:
    return [find_game(game_id) for game_id in GAME_TITLES if game_id != game.id]


def read_encounter(*sources: Source, game: str | None = None) -> Encounter:
    """Read paths, DataFrames or Encounters as one encounter, or raise with every problem in them.

    Without `game`, a file's `game` column or its other columns tell; failing those, it is 20 Below.
    """
    first = find_game(game or DEFAULT_GAME)
    if not sources:
        return Encounter(first)
    encounter = read_sources(sources, [first] if game else [first, *_games_but(first)])
    if game and encounter.game is not first:
        raise RuleError(f"That encounter is for {encounter.game.title}, not {first.title}.")
    return encounter


def open_table(
    folder: str | Path | None = None, game: str | None = None, *, seed: int | None = None, read_only: bool = False
) -> Table[Any]:
    """Open a campaign's table, making the campaign if it is missing.

    With no folder, it is the nearest with a `gmkit.toml` at or above the working folder, else one in the
    user's documents. With no game, it is the one last played there, else 20 Below.
    """
    campaign = Campaign.at(folder)
    chosen = find_game(game or campaign.last_played() or DEFAULT_GAME)
    if not read_only:
        campaign.prepare(find_game(DEFAULT_GAME), chosen)
    elif not campaign.store.path.is_file():
        raise StorageError(f"There is no campaign in {campaign.folder} to open read-only.")
    return Table(campaign, chosen, seed=seed, read_only=read_only, other_games=lambda: _games_but(chosen))


def scratch_table(game: str = DEFAULT_GAME, seed: int | None = None) -> Table[Any]:
    """A table to practise on, with the example encounters, in a temporary folder that goes when the table does."""
    game_id = find_game(game).id
    table = open_table(tempfile.mkdtemp(prefix="gmkit-scratch-"), game_id, seed=seed)
    shutil.copytree(
        SHIPPED / "encounters" / game_id, table.campaign.encounters / game_id, copy_function=shutil.copyfile
    )
    weakref.finalize(table, shutil.rmtree, table.folder, ignore_errors=True)
    return table


def reopen_table(campaign: Campaign, game: str | None = None, *, read_only: bool = False) -> Table[Any]:
    """For a page of a campaign in play: it opens the GM's chosen game, and never makes a campaign afresh."""
    if not campaign.store.path.is_file():
        raise StorageError(
            f"{campaign.store.path} is missing. If the campaign has moved, move it back, or serve it where it is now."
        )
    return open_table(campaign.folder, game or campaign.chosen(), read_only=read_only)


def switch_game(table: Table[Any], game: str) -> Table[Any]:
    """The same campaign's table for another game, which the players' screen then shows."""
    other = reopen_table(table.campaign, game, read_only=table.read_only)
    if not table.read_only:
        other.make_current()
    return other


def check_games(store: Store) -> None:
    """Raise an UnreadableError if the database, or a game in it, is damaged or from a newer gmkit."""
    store.check()
    with store.reading() as ledger:
        for game_id, head in ledger.heads().items():
            if game_id in GAME_TITLES:
                snapshots.Packer(find_game(game_id)).unpack(ledger.snapshot(head), ledger.objects)


def restore_backup(campaign: Campaign, name: str) -> str:
    """Restore a backup by its name or number, and say what became of what it replaced."""
    return campaign.backups.restore(name, check_games)
