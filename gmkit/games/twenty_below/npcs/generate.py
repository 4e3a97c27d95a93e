"""The generator as a notebook calls it."""

from gmkit.files.encounter import Encounter
from gmkit.files.npcs import generate
from gmkit.games.twenty_below.game import GAME


def generate_npcs(
    tier: str | None = None,
    role: str | None = None,
    count: int = 1,
    seed: int | None = None,
    *,
    language: str | None = None,
    kind: str | None = None,
    size: str | None = None,
    variant: str | None = None,
    squad: bool = False,
) -> Encounter:
    """`count` different NPCs, or as a `squad` one row of that many alike. The same seed gives the same ones.

    A person has a `tier` (bystander, mook, veteran, peer, boss; a mook if none), a `role` (bruiser, guardian,
    shooter, sneak, face, scholar, mystic) and a `language` for the name. A creature has a `role` (apex,
    predator, fighter, cornered, nuisance), a `size` (tiny to huge) and a `variant` (dire, giant, mutated);
    any of those makes one, as does `kind="creature"`. A role, size or language left out is rolled.
    """
    options = {"tier": tier, "role": role, "language": language, "size": size, "variant": variant}
    return generate(GAME, options, kind=kind, count=count, seed=seed, squad=squad)
