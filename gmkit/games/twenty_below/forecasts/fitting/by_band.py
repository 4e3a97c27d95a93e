"""Changing the counts of unnamed foes until a fight plays like a band."""

from collections.abc import Callable, Iterator
from math import inf, sqrt

from gmkit.core import limits
from gmkit.core.text.words import percent
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.forecasts.bands import band_of_share, shares_of
from gmkit.games.twenty_below.forecasts.fitting.rows import Counts, countable, in_proportion, recounted, remarked
from gmkit.games.twenty_below.forecasts.results import Forecast

MOST_TRIES = 120
_MOST_MIXES = 200
_GLANCE = 5
"""A first look at some counts plays one fight in this many."""
_CLEAR = 4
"""Standard errors between a fit and the edge of its band, so that another seed agrees."""


def fit_to_band(encounter: Encounter, band: str, play: Callable[[Encounter, int], Forecast]) -> Encounter:
    """`play` forecasts a trial with one fight in so many."""
    rows = countable(encounter)
    given = tuple(encounter.rows[place].count for place in rows)

    def with_counts(counts: Counts) -> Encounter:
        return recounted(encounter, dict(zip(rows, counts, strict=True)))

    room = limits.COMBATANTS - len(encounter) + sum(given)
    search = _Search(lambda counts, closely: play(with_counts(counts), 1 if closely else _GLANCE), band, given, room)
    counts = search.best()
    return remarked(with_counts(counts), [search.remark(counts)])


class _Search:
    """More foes never make a fight easier. So it bisects with the rows in proportion, and if the band falls
    between two steps, it tries every mix that has more of someone than each too easy, and fewer than each too hard."""

    def __init__(self, play: Callable[[Counts, bool], Forecast], band: str, given: Counts, room: int) -> None:
        self.play, self.band, self.given, self.room = play, band, given, room
        self.least, self.most = shares_of(band)
        self.middle = (self.least + self.most) / 2
        self.seen: dict[Counts, Forecast] = {}
        self._close: set[Counts] = set()
        self._exhaustive = True

    @property
    def kind(self) -> str:
        return self.seen[self.given].kind

    def _changes_kind(self, counts: Counts) -> bool:
        return self._has_foes(counts) and self.seen[counts].kind != self.kind

    def best(self) -> Counts:
        if self._holds(self.given):
            return self.given
        self._bisect()
        while True:
            ranked = sorted(self.seen, key=lambda each: (abs(self._share(each) - self.middle), sum(each)))
            if found := next((each for each in ranked if self._has_foes(each) and self._holds(each)), None):
                return found
            if len(self.seen) >= MOST_TRIES or not (untried := self._untried()):
                return self._nearest()
            self._share(untried[0])

    def remark(self, counts: Counts) -> str:
        result = self.seen[counts]
        plays = f"plays like {result.plays_like} {result.assuming}: {percent(result.share_down)} of the party drops"
        if self._changes_kind(counts):
            return f"No count plays like {self.band} with a {self.kind.title()} foe left. The nearest {plays}."
        if band_of_share(result.share_down) == self.band:
            return "" if self._holds(counts) else f"The best count only just {plays}. Another seed may disagree."
        if not self.given:
            return f"No count plays like {self.band}, as there is no unnamed foe to count. As it is, it {plays}."
        which = "No count" if self._exhaustive and not self._untried() else f"None of the {len(self.seen)} counts tried"
        return f"{which} plays like {self.band}. The nearest {plays}."

    def _share(self, counts: Counts, closely: bool = False) -> float:
        if counts not in (self._close if closely else self.seen):
            self.seen[counts] = self.play(counts, closely)
            self._close |= {counts} if closely else set()
        return self.seen[counts].share_down

    def _has_foes(self, counts: Counts) -> bool:
        return any(each.side == "foe" for each in self.seen[counts].fighters)

    def _depth(self, share: float) -> float:
        """How far inside the band a share is, or below 0, how far outside."""
        return min(share - self.least if self.least else inf, self.most - share if self.most < 1 else inf)

    def _holds(self, counts: Counts) -> bool:
        if self._depth(self._share(counts)) < 0:
            return False
        share, result = self._share(counts, closely=True), self.seen[counts]
        spread = sum(chance * (down - result.mean_down) ** 2 for down, chance in result.down.items())
        error = sqrt(spread / result.fights) / len(result.party)
        return not self._changes_kind(counts) and self._depth(share) > _CLEAR * error

    def _bisect(self) -> None:
        path = in_proportion(self.given, self.room)
        low, high = -1, min(max(1, sum(self.given)), len(path) - 1)
        while self._share(path[high]) < self.middle and high < len(path) - 1:
            low, high = high, min(2 * high, len(path) - 1)
        while high - low > 1 and self._share(path[high]) >= self.middle:
            between = (low + high) // 2
            low, high = (between, high) if self._share(path[between]) < self.middle else (low, between)

    def _untried(self) -> list[Counts]:
        """The smallest mixes that no result so far rules out, the most like those given first."""
        easy = [each for each in self.seen if self._share(each) < self.middle]
        hard = [each for each in self.seen if each not in easy]
        mixes = [(0,) * len(self.given)]
        for known in sorted(easy, key=sum, reverse=True):
            beyond = {step for mix in mixes for step in _just_beyond(known, mix)}
            allowed = (each for each in beyond if max(each) <= limits.COUNT and sum(each) <= self.room)
            mixes = sorted((mix for mix in allowed if not any(_within(each, mix) for each in hard)), key=self._change)
            self._exhaustive &= len(mixes) <= _MOST_MIXES
            mixes = mixes[:_MOST_MIXES]
        return [each for each in mixes if each not in self.seen]

    def _change(self, counts: Counts) -> tuple[int, Counts]:
        return sum(abs(new - old) for new, old in zip(counts, self.given, strict=True)), counts

    def _nearest(self) -> Counts:
        """Of those as near as each other, to a hundredth of the party: the fewest foes if it is too hard, else the
        least change."""

        def distance(counts: Counts) -> tuple[bool, float, int, object]:
            depth = self._depth(share := self._share(counts))
            excess = sum(counts) if share > self.middle else 0
            off = -depth if depth >= 0 else round(-depth, 2)
            return self._changes_kind(counts), off, excess, self._change(counts)

        while (nearest := min(self.seen, key=distance)) not in self._close:
            self._share(nearest, closely=True)
        return nearest


def _within(small: Counts, large: Counts) -> bool:
    return all(a <= b for a, b in zip(small, large, strict=True))


def _just_beyond(known: Counts, mix: Counts) -> Iterator[Counts]:
    """The least that `mix` must grow to, in each way, to have more of someone than `known` has."""
    if not _within(mix, known):
        yield mix
        return
    for row, count in enumerate(known):
        yield (*mix[:row], count + 1, *mix[row + 1 :])
