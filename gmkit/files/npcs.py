"""NPCs of any game, rolled into an Encounter."""

from collections.abc import Iterable, Mapping
from typing import Any

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.game import Game
from gmkit.core.npcs.kinds import NpcKind, Order
from gmkit.core.roster.columns import cell_text
from gmkit.core.roster.state import Cells
from gmkit.core.text.words import whole
from gmkit.files.encounter import Encounter, from_values

MOST_SEED = 2**63 - 1


def generate(
    game: Game[Any],
    options: Mapping[str, object],
    *,
    kind: str | None = None,
    count: int = 1,
    seed: int | None = None,
    squad: bool = False,
) -> Encounter:
    """`count` different NPCs, or as a `squad` one row of that many alike. An option that is None is left out."""
    if not game.npcs.kinds:
        raise RuleError(f"{game.title} has no NPC generator.")
    given = {name: value for name, value in options.items() if value is not None}
    chosen = game.npcs.kind_for(given, kind)
    count = whole(count, "The count", 1, limits.COUNT)
    roller = Roller(None if seed is None else whole(seed, "The seed", -MOST_SEED, MOST_SEED))
    order = Order(chosen.settle(given), roller, squad)
    if squad:
        return from_values(game, [_in_order(game, _rolled(chosen, order) | {"count": str(count)})])
    rows = [_rolled(chosen, order) for _ in range(count)]
    return from_values(game, (_in_order(game, row) for row in rows))


def reroll(
    game: Game[Any], kind: NpcKind, options: Mapping[str, object], cells: Cells, locks: Iterable[str], roller: Roller
) -> Cells:
    """The row with its locked parts as they are and the others rolled again. Columns of no part stay too."""
    free = {column for part in kind.parts.keys() - set(locks) for column in kind.parts[part]}
    held = [*(column for columns in kind.parts.values() for column in columns), *cells]
    kept = {column: cells.get(column, "") for column in held if column not in free}
    order = Order(kind.settle(options), roller, cells.get("count", "1") != "1", game.rows.new(cells), kept)
    return _in_order(game, _rolled(kind, order) | kept)


def _rolled(kind: NpcKind, order: Order) -> Cells:
    return {name: cell_text(value) for name, value in kind.roll(order).items()}


def _in_order(game: Game[Any], cells: Cells) -> Cells:
    """The cells that are filled, the game's own columns first."""
    return {name: cells[name] for name in (*game.rows.by_name, *cells) if cells.get(name)}
