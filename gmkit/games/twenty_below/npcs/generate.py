"""The generator as a notebook calls it."""

from gmkit.core.npcs.lists import OwnLists
from gmkit.files import npcs
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.game import GAME
from gmkit.games.twenty_below.house_rules import HouseRules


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
    form: str | None = None,
    describe: str | None = None,
    lists: OwnLists | None = None,
) -> Encounter:
    """`count` different NPCs, or as a `squad` one row of that many alike. The same seed gives the same ones.

    A person has a `tier` (bystander, mook, veteran, peer, boss; a mook if none), a `role` (bruiser, guardian,
    shooter, sneak, face, scholar, mystic) and a `language` for the name. A creature has a `role` (apex,
    predator, fighter, cornered, nuisance), a `size` (tiny to huge) and a `variant` (dire, giant, mutated);
    any of those makes one, as does `kind="creature"`. A role, size or language left out is rolled.
    `kind="uncanny"` has a `tier` from mook up, and a `form` (ghost, risen, construct, swarm, nameless).

    `describe` asks in words, such as "3 polish dock thugs", and `.warnings` names any that gmkit did not know.
    `lists=table.lists` draws on the campaign's own names, trades, looks and wants.
    """
    options = {"tier": tier, "role": role, "language": language, "size": size, "variant": variant, "form": form}
    return npcs.generate(GAME, options, kind=kind, count=count, seed=seed, squad=squad, describe=describe, lists=lists)


def generate_group(
    kind: str = "gang",
    party: Encounter | None = None,
    cost: float | None = None,
    seed: int | None = None,
    *,
    rules: HouseRules | None = None,
    lists: OwnLists | None = None,
) -> Encounter:
    """A gang, patrol, cult, pack, horde or bar, with a name, a leader, one look and want, and a breaking point.

    `kind` may say more, as in "polish dock gang". With a `party`, foes are fitted to `cost` that share of its Health
    and Ki (0.3 if none), and `.warnings` says so if none come within 0.1. The party is not in the result.
    """
    return npcs.generate_group(GAME, kind, seed=seed, lists=lists, party=party, cost=cost, rules=rules)
