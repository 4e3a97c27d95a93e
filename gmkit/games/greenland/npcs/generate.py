"""The generator as a notebook calls it."""

from gmkit.core.npcs.lists import OwnLists
from gmkit.files import npcs
from gmkit.files.encounter import Encounter
from gmkit.games.greenland.game import GAME


def generate_npcs(
    tier: str | None = None,
    role: str | None = None,
    count: int = 1,
    seed: int | None = None,
    *,
    stage: str | None = None,
    size: str | None = None,
    kind: str | None = None,
    language: str | None = None,
    squad: bool = False,
    describe: str | None = None,
    lists: OwnLists | None = None,
) -> Encounter:
    """`count` different NPCs, or as a `squad` one row of that many alike. The same seed gives the same ones.

    A person has a `tier` (common, seasoned, renowned; common if none), a `role` (warrior, hunter, sailor,
    crafter, trader, healer, thief, seer), a life `stage` (child, youth, adult, elder, ancient) and a `language`
    for the name. A beast has a `size` (tiny, small, medium, large, huge, vast); that, or `kind="beast"`, makes one.
    `describe` asks in words, and `lists=table.lists` draws on the campaign's own lists.
    """
    asked = {"tier": tier, "role": role, "stage": stage, "size": size, "language": language}
    return npcs.generate(GAME, asked, kind=kind, count=count, seed=seed, squad=squad, describe=describe, lists=lists)


def generate_group(kind: str = "gang", seed: int | None = None, *, lists: OwnLists | None = None) -> Encounter:
    """A gang, patrol, cult, pack or hall, with a name, a leader, one look and want, and a breaking point."""
    return npcs.generate_group(GAME, kind, seed=seed, lists=lists)
