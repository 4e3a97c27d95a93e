"""A state as stored bytes, and back."""

import json
import zlib
from typing import Generic

from pydantic import ValidationError

from gmkit.core.errors import RuleError, explain
from gmkit.core.game import Game
from gmkit.core.outcome import S
from gmkit.core.roster.state import Member
from gmkit.table.store import OFFER, UnreadableError

_CASTS = ("roster", "offstage")


class Packer(Generic[S]):
    """Turns states into snapshots. Most actions touch few combatants, so it remembers the JSON of the others."""

    def __init__(self, game: Game[S]) -> None:
        self._game = game
        self._known: dict[int, tuple[Member, str]] = {}

    def pack(self, state: S) -> tuple[S, bytes]:
        """The state as it reads back, and its snapshot. One that would not read back would lock the table."""
        try:
            casts = {name: [self._member(each) for each in getattr(state, name)] for name in _CASTS}
            rest = json.loads(state.model_dump_json(exclude=set(_CASTS), exclude_defaults=True, warnings=False))
            members = {name: [member for member, _ in cast] for name, cast in casts.items()}
            checked = self._game.state.model_validate(rest | members)
        except ValidationError as error:
            raise RuleError(explain(error)) from error
        except ValueError as error:
            raise RuleError(f"That cannot be saved: {error}") from error
        self._known = {id(pair[0]): pair for cast in casts.values() for pair in cast}
        fields = [f'"{name}":[{",".join(text for _, text in cast)}]' for name, cast in casts.items()]
        fields += [f'"{name}":{json.dumps(value)}' for name, value in rest.items()]
        return checked, zlib.compress(f"{{{','.join(fields)}}}".encode(), 1)

    def _member(self, member: Member) -> tuple[Member, str]:
        if known := self._known.get(id(member)):
            return known
        text = member.model_dump_json(exclude_defaults=True, warnings=False)
        return self._game.rows.member.model_validate_json(text), text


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
