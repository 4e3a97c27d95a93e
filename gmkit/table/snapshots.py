"""A state as stored bytes, and back."""

import json
import zlib

from pydantic import ValidationError

from gmkit.core.errors import RuleError, explain
from gmkit.core.game import Game
from gmkit.core.outcome import S
from gmkit.table.store import OFFER, UnreadableError


def pack(game: Game[S], state: S) -> bytes:
    """The state as a snapshot, once it is certain to read back: one that did not would lock the table."""
    try:
        text = state.model_dump_json(exclude_defaults=True, warnings=False)
        game.state.model_validate_json(text)
    except ValidationError as error:
        raise RuleError(explain(error)) from error
    except ValueError as error:
        raise RuleError(f"That cannot be saved: {error}") from error
    return zlib.compress(text.encode(), 1)


def unpack(game: Game[S], version: int, snapshot: bytes) -> S:
    """The state in a snapshot of any format up to the game's own."""
    if version > game.format:
        raise UnreadableError(f"This {game.title} table was saved by a newer gmkit. Upgrade gmkit to open it.")
    try:
        text = zlib.decompress(snapshot)
        for migrate in game.migrations[version - 1 :]:
            text = json.dumps(migrate(json.loads(text))).encode()
        return game.state.model_validate_json(text)
    except (zlib.error, ValueError, TypeError, LookupError) as error:
        raise UnreadableError(f"The saved {game.title} table is damaged. {OFFER}") from error
