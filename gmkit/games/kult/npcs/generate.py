"""The generator as a notebook calls it."""

from gmkit.core.npcs.lists import OwnLists
from gmkit.files import npcs
from gmkit.files.encounter import Encounter
from gmkit.games.kult.game import GAME


def generate_npcs(
    tier: str | None = None,
    role: str | None = None,
    count: int = 1,
    seed: int | None = None,
    *,
    squad: bool = False,
    describe: str | None = None,
    lists: OwnLists | None = None,
    **options: str,
) -> Encounter:
    """Opponents by threat, or with `tier="pc"` PCs ready to play. One seed always gives one result.

    An opponent's `tier` is minor (the default), serious, hard, monster or legend, and its `role` fighter, stalker,
    manipulator or occultist. A PC's `role` names their +3: scholar, empath, detective, thief, soldier, charmer or
    seer. A role left out is rolled.
    A `squad` is one row of `count` alike, and `language=` picks the names.
    `describe` asks in words, and `lists=table.lists` draws on the campaign's own lists.
    """
    asked = {"tier": tier, "role": role, **options}
    return npcs.generate(GAME, asked, count=count, seed=seed, squad=squad, describe=describe, lists=lists)


def generate_group(kind: str = "gang", seed: int | None = None, *, lists: OwnLists | None = None) -> Encounter:
    """A gang, patrol, cult, pack or bar, with a name, a leader, one look and want, and a breaking point."""
    return npcs.generate_group(GAME, kind, seed=seed, lists=lists)
