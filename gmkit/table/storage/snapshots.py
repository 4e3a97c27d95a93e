"""A state as stored bytes, and back.

Those who are offstage only grow in number, so a snapshot leaves them out. Each is stored once, under the digest of
their JSON, as is the list of their digests, and a step names the list.
"""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Generic

from pydantic import ValidationError

from gmkit.core.errors import RuleError, explain
from gmkit.core.game import Game
from gmkit.core.outcome import S
from gmkit.core.roster.state import Member
from gmkit.effects.lines import NO_LINES
from gmkit.effects.taught import teach
from gmkit.table.storage.ledger import Snapshot
from gmkit.table.storage.store import OFFER, UnreadableError

Fetch = Callable[[Iterable[int]], Mapping[int, str]]
"""Gives the stored JSON of each of these digests."""


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


@dataclass(frozen=True)
class _Offstage:
    members: tuple[Member, ...] = ()
    digest: int | None = None
    objects: Mapping[int, str] = field(default_factory=dict)


class Packer(Generic[S]):
    """Turns states into snapshots and back. Most actions touch few combatants, so it remembers the others."""

    def __init__(self, game: Game[S]) -> None:
        self._game = game
        self._known: dict[str, tuple[Member, str]] = {}
        """The roster that it last packed, by id."""
        self._offstage = _Offstage()
        self.lines = NO_LINES
        """The campaign's effects, which everyone that it gives back is taught."""

    def pack(self, state: S) -> tuple[S, Snapshot]:
        """The state as it reads back, and its snapshot. One that would not read back would lock the table."""
        try:
            roster, offstage = [self._member(each) for each in state.roster], self._packed(state.offstage)
            rest = state.model_dump_json(exclude={"roster", "offstage"}, exclude_defaults=True, warnings=False)
            fields = json.loads(rest)
            checked = self._game.state.model_validate(fields | {"roster": [member for member, _ in roster]})
        except ValidationError as error:
            raise RuleError(explain(error)) from error
        except ValueError as error:
            raise RuleError(f"That cannot be saved: {error}") from error
        self._known, self._offstage = {pair[0].id: pair for pair in roster}, offstage
        text = f'{{"roster":[{",".join(text for _, text in roster)}]{"," if fields else ""}{rest[1:]}'
        snapshot = Snapshot(self._game.format, zlib.compress(text.encode(), 1), offstage.digest, offstage.objects)
        return checked.with_offstage(offstage.members), snapshot

    def unpack(self, snapshot: Snapshot, fetch: Fetch) -> S:
        """The state in a snapshot of any format up to the game's own."""
        game, digest = self._game, snapshot.offstage
        if snapshot.format > game.format:
            raise UnreadableError(f"This {game.title} table was saved by a newer gmkit. Upgrade gmkit to open it.")
        try:
            text = zlib.decompress(snapshot.data)
            if snapshot.format < game.format:
                fields = json.loads(text)
                if digest is not None:
                    fields["offstage"] = list(map(json.loads, _listed(digest, fetch)[0]))
                for migrate in game.migrations[snapshot.format - 1 :]:
                    fields = migrate(fields)
                return self._taught(game.state.model_validate_json(json.dumps(fields)))
            state = self._taught(game.state.model_validate_json(text))
            return state if digest is None else state.with_offstage(self._unpacked(digest, fetch).members)
        except (zlib.error, ValueError, TypeError, LookupError) as error:
            raise UnreadableError(f"The saved {game.title} table is damaged. {OFFER}") from error

    def _taught(self, state: S) -> S:
        return state.model_copy(update={"roster": tuple(teach(each, self.lines) for each in state.roster)})

    def _member(self, member: Member) -> tuple[Member, str]:
        known, text = self._known.get(member.id, (None, ""))
        if known is not member:
            known = known.but(**flags) if known and (flags := _flags_changed(known, member)) else None
            text = (known or member).model_dump_json(exclude_defaults=True, warnings=False)
        return teach(known or self._game.rows.member.model_validate_json(text), self.lines), text

    def _packed(self, members: tuple[Member, ...]) -> _Offstage:
        if not members or members is self._offstage.members:
            return self._offstage if members else _Offstage()
        pairs = [self._member(each) for each in members]
        digests = [_digest(text) for _, text in pairs]
        listing = json.dumps(digests)
        objects = {digest: text for digest, (_, text) in zip(digests, pairs, strict=True)} | {_digest(listing): listing}
        return _Offstage(tuple(member for member, _ in pairs), _digest(listing), objects)

    def _unpacked(self, digest: int, fetch: Fetch) -> _Offstage:
        offstage = self._offstage
        if offstage.digest != digest or any(teach(each, self.lines) is not each for each in offstage.members[:1]):
            texts, objects = _listed(digest, fetch)
            members = tuple(teach(self._game.rows.member.model_validate_json(text), self.lines) for text in texts)
            offstage = self._offstage = _Offstage(members, digest, objects)
        return offstage


def _flags_changed(before: Member, after: Member) -> dict[str, bool]:
    """All that differs, if that is only true or false, as when a turn ends. The rest then needs no reading back."""
    old, new = vars(before), vars(after)
    names = type(before).model_fields if type(before) is type(after) else ()
    changed = {name: new[name] for name in names if new[name] is not old[name] and new[name] != old[name]}
    return changed if all(type(each) is bool for each in changed.values()) else {}


def _listed(digest: int, fetch: Fetch) -> tuple[list[str], dict[int, str]]:
    """The JSON of everyone on a list, in order; and all that is stored for it, by digest."""
    digests = json.loads((listing := fetch([digest]))[digest])
    objects = {**listing, **fetch(digests)}
    return [objects[each] for each in digests], objects
