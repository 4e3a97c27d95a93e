"""How a fighter's Levels make up their rank and their status.

A *rank* is the Levels at stake above the fighter's place, so the least is the weakest. Higher bits say `LATE` or `OUT`.
A *status* is a slot above the bits of the conditions. A fighter whose Health changes what they do has several slots.
"""

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import VITALS
from gmkit.games.twenty_below.forecasts.numpy_engine.coverage import changing
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.statuses import OVERWHELMED, Statuses
from gmkit.games.twenty_below.tables import Vital

PLACE_BITS = 9
PLACE = (1 << PLACE_BITS) - 1
UNREACHED, LATE, OUT = 1 << 26, 1 << 27, 1 << 28


class LevelTables:
    """Each Vital adds a part to both. The `parts` of so many Levels are at `zero[track, who] + levels`."""

    def __init__(self, statuses: Statuses) -> None:
        self._statuses, lineup = statuses, statuses.lineup
        self.slots: list[tuple[int, int | None]] = []
        """Whose each is, and at what Health if that matters."""
        self.zero = np.zeros((len(VITALS), lineup.size), np.intp)
        ranks: list[int] = []
        parts: list[int] = []
        for who, member in enumerate(statuses.bare):
            slots = self._slots_of(who)
            for track, vital in enumerate(VITALS):
                most = member.figures.vitals.get(vital, 0)
                self.zero[track, who], levels = len(ranks) + most + 1, range(-most - 1, most + 1)
                ranks += [_rank_part(vital, each, vital == lineup.vitals[who]) for each in levels]
                if vital == "health":
                    parts += [slots[max(each, 0)] << statuses.bits for each in levels]
                else:
                    parts += [OVERWHELMED * (vital == "sanity" and each == 0) for each in levels]
        self.parts = np.array([ranks, parts], np.int32).T.copy()

    def _slots_of(self, who: int) -> list[int]:
        """Their slot at each Level of Health. Levels at which their abilities are the same share one."""
        member, hurt_watched = self._statuses.bare[who], self._statuses.lineup.policy.matchups.hurt_watched
        most = member.figures.vitals["health"]
        if not (hurt_watched or any(map(changing, member.abilities.values()))):
            self.slots.append((who, None))
            return [len(self.slots) - 1] * (most + 1)
        found, last = [], None
        for level in range(most + 1):
            now = self._statuses.member(who, 0, level).abilities, hurt_watched and level == most
            if now != last:
                self.slots.append((who, level))
            found.append(len(self.slots) - 1)
            last = now
        return found


def _rank_part(vital: Vital, levels: int, at_stake: bool) -> int:
    if at_stake:
        return levels << PLACE_BITS if levels > 0 else OUT
    return OUT * ((vital == "health" and levels <= 0) or (vital == "sanity" and levels < 0))
