"""The generator as a notebook calls it."""

from gmkit.files.encounter import Encounter
from gmkit.files.npcs import generate
from gmkit.games.kult.game import GAME


def generate_npcs(
    tier: str | None = None,
    role: str | None = None,
    count: int = 1,
    seed: int | None = None,
    *,
    squad: bool = False,
    **options: str,
) -> Encounter:
    """Opponents by threat, or with `tier="pc"` PCs ready to play. One seed always gives one result.

    An opponent's `tier` is minor (the default), serious, hard, monster or legend, and its `role` fighter, stalker,
    manipulator or occultist. A PC's `role` names their +3: scholar, empath, detective, thief, soldier, charmer or
    seer. A role left out is rolled.
    A `squad` is one row of `count` alike, and `language=` picks the names.
    """
    return generate(GAME, {"tier": tier, "role": role, **options}, count=count, seed=seed, squad=squad)
