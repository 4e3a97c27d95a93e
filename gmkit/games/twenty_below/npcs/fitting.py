"""Fitting a group to a cost: first by how many follow the leader, then by how strong they all are."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from gmkit.core.text.words import percent
from gmkit.files.encounter import Encounter

if TYPE_CHECKING:
    from gmkit.core.npcs.groups import Group
    from gmkit.files.npcs import Target

_CLOSE = 0.05
"""So near to the cost asked for, the search stops."""
_NEAR = 0.08
"""So near, another seed will find it within 0.1. No other strength is tried, and nothing is said."""
_FAR = 0.12
"""If the most followers look like falling so far short, stronger ones are tried first."""
_GROWTH = 1.55
"""A group's cost is about as its number to this power."""
_FIGHTS = 200
"""They place a cost within about a hundredth."""
_SIZES = (2, 8)
"""The fewest and the most followers."""
_FIRST_SIZES = (6, 3)
"""The followers first tried at each step stronger."""

Strength = tuple[dict[str, str], dict[str, str]]
"""Options for the leader, and for the followers."""


def _steps(option: str, *pairs: str) -> list[Strength]:
    return [({option: leader}, {option: followers}) for leader, followers in map(str.split, pairs)]


_WEAKER = {
    "person": _steps("tier", "mook mook", "mook bystander", "bystander bystander"),
    "creature": _steps("role", "cornered nuisance", "nuisance nuisance"),
    "uncanny": _steps("tier", "mook mook"),
}
_STRONGER = {
    "person": _steps("tier", "peer veteran", "boss peer"),
    "creature": _steps("variant", "dire dire", "giant giant"),
    "uncanny": _steps("tier", "peer veteran", "boss peer"),
}


def fit_group(
    group: "Group", cast: Callable[["Group"], Encounter], target: "Target", keep_size: bool
) -> tuple["Group", str, bool]:
    """The group as near to the target as it comes, a sentence on its cost, and whether that is near enough."""
    search = _Search(cast, target, keep_size)
    too_weak = search.by_size(group, _SIZES[0])
    steps = [] if group.tier_asked else (_STRONGER if too_weak else _WEAKER)[group.leader.kind]
    for place, step in enumerate(steps):
        if search.miss > _NEAR:
            size = group.size if keep_size else _FIRST_SIZES[place] if too_weak else search.best[1].size
            search.by_size(replace(group.at(*step), size=size), 1 if step is steps[-1] else _SIZES[0])
    for estimate, each in search.put_off:
        if search.miss > max(_NEAR, target.cost - estimate - _FAR):
            search.cost(each)
    cost, best = search.best
    costs = f"about {percent(cost)} of the party's Health and Ki"
    if search.miss <= _NEAR:
        return best, f"Costs {costs}.", True
    return (
        best,
        f"No such group comes reliably near a cost of {percent(target.cost)}. This, the nearest, costs {costs}.",
        False,
    )


@dataclass
class _Search:
    cast: Callable[["Group"], Encounter]
    target: "Target"
    keep_size: bool
    tried: list[tuple[float, "Group"]] = field(default_factory=list)
    put_off: list[tuple[float, "Group"]] = field(default_factory=list)
    """Those not tried, as they looked too weak, each with an estimate of its cost."""

    @property
    def best(self) -> tuple[float, "Group"]:
        return min(self.tried, key=lambda each: abs(each[0] - self.target.cost))

    @property
    def miss(self) -> float:
        return abs(self.best[0] - self.target.cost)

    def by_size(self, group: "Group", fewest: int) -> bool:
        """Try sizes until one is close or none is left, and say whether even the largest would cost too little."""
        low, high = (group.size, group.size) if self.keep_size else (fewest, _SIZES[1])
        size, most = min(max(group.size, low), high), high
        while low <= high:
            cost = self.cost(replace(group, size=size))
            if self.miss <= _CLOSE:
                break
            low, high = (size + 1, high) if cost < self.target.cost else (low, size - 1)
            at_most = cost * ((most + 1) / (size + 1)) ** _GROWTH
            if size < most and at_most < self.target.cost - _FAR and not (group.tier_asked or fewest == 1):
                self.put_off.append((at_most, replace(group, size=most)))
                return True
            guess = round((size + 1) * (self.target.cost / max(cost, 0.001)) ** (1 / _GROWTH)) - 1
            size = min(max(guess, low), high)
        return low > most

    def cost(self, group: "Group") -> float:
        from gmkit.games.twenty_below.forecasts.forecasting import forecast

        fight = self.target.party + self.cast(group)
        cost = forecast(fight, _FIGHTS, group.seed, "spend", engine="numpy", rules=self.target.rules).cost
        self.tried.append((cost, group))
        return cost
