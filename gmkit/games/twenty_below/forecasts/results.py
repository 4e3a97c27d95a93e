"""What a forecast found."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from math import sqrt
from typing import TYPE_CHECKING

from gmkit.core.displayable import Displayable
from gmkit.core.errors import printable
from gmkit.core.text.words import counted, one_of, percent
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.forecasts.bands import (
    BANDS,
    VERDICTS,
    along_the_verdicts,
    band_of_share,
    verdict_on,
)
from gmkit.games.twenty_below.forecasts.costs import Costs
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS, ki_in_words
from gmkit.games.twenty_below.tables import Kind, Vital

if TYPE_CHECKING:
    import pandas as pd

_Z = 1.96
_MANY = 300
"""What never happened in this many fights is less than 1% likely, 19 times in 20."""


def margin_of(share: float, fights: int) -> float:
    """How far off a share may be, 19 times in 20: the wider side of Wilson's interval, which is never 0."""
    pull = _Z**2 / fights
    return (abs(0.5 - share) * pull + sqrt(pull * share * (1 - share) + pull**2 / 4)) / (1 + pull)


@dataclass(frozen=True)
class Fighter:
    """One combatant's fight, on average. `stands` and `drops` are shares: up at its start, and dropped in it."""

    name: str
    side: str
    stands: float
    drops: float
    health_left: float
    ki: float
    ki_spent: float
    levels: float
    """What they start with of the `vital` at stake. `lost` and `health_left` are of that Vital too."""
    lost: float
    rested: int
    """Their Levels and Ki together, with full tracks."""
    vital: Vital
    attack: str
    """The one that they make most."""
    also: tuple[tuple[str, float], ...]
    """All else that they use, and how many times a fight."""

    @property
    def cost(self) -> float:
        return (self.lost + self.ki_spent) / (self.levels + self.ki)

    @property
    def also_in_words(self) -> str:
        return ", ".join(f"{name} ×{times:.1f}" if times >= 0.05 else f"{name} (rarely)" for name, times in self.also)


@dataclass(frozen=True)
class Omission:
    """Something left out. If it has a `name`, teaching it for its `holder` may bring it in."""

    text: str
    name: str = ""
    holder: Combatant | None = field(default=None, compare=False)
    unplayed: bool = False
    """The rules would play it, and NumPy cannot."""
    untaught: bool = False


@dataclass(frozen=True, repr=False)
class Forecast(Displayable):
    """The party includes its allies. Shares run from 0 to 1."""

    title: str
    fights: int
    seed: int
    ki: str | int
    attacks: int
    outcomes: dict[tuple[bool, int, int], int]
    """How many fights ended each way: whether the party won, after how many rounds, with how many of it dropped."""
    fighters: tuple[Fighter, ...]
    leaves_out: tuple[str, ...]
    spent: dict[tuple[int, int], int]
    """How many fights cost the party so much Ki and so many Levels."""
    focus: bool
    kind: Kind
    engine: str
    omissions: tuple[Omission, ...]
    with_ki: Callable[[], "Forecast"] | None = field(default=None, compare=False)
    """Plays it again with Ki spent, where no `ki` was given and the figures above are without it."""

    bands, verdicts = BANDS, VERDICTS
    not_covered = ""
    """Every kind of fight is covered."""

    @property
    def not_counted(self) -> list[str]:
        return [each.text for each in self.omissions]

    @cached_property
    def _with_ki(self) -> "Forecast | None":
        return self.with_ki() if self.with_ki else None

    @property
    def costed(self) -> "Forecast":
        """The forecast that the cost and the headline come from."""
        return self._with_ki or self

    @cached_property
    def costs(self) -> Costs:
        it = self.costed
        had, rested = sum(e.levels + e.ki for e in it.party), sum(e.rested for e in it.party)
        return Costs(it.spent, had, rested, it.party[0].vital if it.party else "health")

    @property
    def cost(self) -> float:
        """The mean share of the party's Health and Ki that is used up."""
        return self.costs.share

    @property
    def cost_margin(self) -> float:
        """The margin of error of `cost`, at 95% confidence. It widens as Student's t does when fights are few."""
        return min(1.0, (_Z + 3 / max(1, self.fights - 1)) * self.costs.error)

    @property
    def usual_cost(self) -> tuple[float, float]:
        return self.costs.usual

    @property
    def bad_night(self) -> float:
        return self.costs.bad_night

    @property
    def verdict(self) -> str:
        return verdict_on(self.cost, self.costed.party_wins)

    @property
    def along_the_verdicts(self) -> float:
        return along_the_verdicts(self.cost, self.verdict)

    @property
    def someone_drops(self) -> float:
        return sum(count for (_, _, down), count in self.outcomes.items() if down) / self.fights

    @property
    def headline(self) -> str:
        it = self.costed
        nobody = "Nobody drops." if it.fights >= _MANY else f"Nobody dropped in {counted(it.fights, 'fight')}."
        drops = f"Someone drops {percent(it.someone_drops)} of the time." if it.someone_drops else nobody
        ending = [f"The party wins {percent(it.party_wins)} of the time."] if it.party_wins < 0.995 else []
        ending += [it.costs.how_many] if it.party_wins >= 0.9 else []
        return " ".join([it.costs.in_words, f"{counted(round(it.mean_rounds), 'round')}.", drops, *ending])

    @property
    def party(self) -> list[Fighter]:
        return [each for each in self.fighters if each.side != "foe"]

    @property
    def party_wins(self) -> float:
        return self._shares(0).get(True, 0.0)

    @property
    def margin(self) -> float:
        """The margin of error of `party_wins`, at 95% confidence."""
        return margin_of(self.party_wins, self.fights)

    @property
    def margin_in_words(self) -> str:
        return f"{max(self.margin, 0.001):.1%}"

    @property
    def rounds(self) -> dict[int, float]:
        """The share of the fights that ended in each round."""
        return self._shares(1)

    @property
    def down(self) -> dict[int, float]:
        """The share of the fights in which each number of the party dropped."""
        return self._shares(2)

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for (_, rounds, _), count in self.outcomes.items()) / self.fights

    @property
    def mean_down(self) -> float:
        return sum(down * count for (_, _, down), count in self.outcomes.items()) / self.fights

    @property
    def share_down(self) -> float:
        return self.mean_down / (sum(each.stands for each in self.party) or 1)

    @property
    def ki_used(self) -> float:
        """Of the Ki that the party had at the start."""
        return sum(each.ki_spent for each in self.party) / (sum(each.ki for each in self.party) or 1)

    @property
    def plays_like(self) -> str:
        return band_of_share(self.share_down)

    @staticmethod
    def binned(shares: dict[int, float], most: int = 11) -> dict[str, float]:
        """Shares as a chart's columns: so many round the likeliest, with each tail gathered into the end one."""
        first = max(min(shares), min(max(shares, key=shares.__getitem__) - most // 3, max(shares) - most + 1))
        last = min(max(shares), first + most - 1)
        labels = {value: str(value) for value in range(first, last + 1)}
        labels |= {first: f"≤{first}"} if first > min(shares) else {}
        labels |= {last: f"{last}+"} if last < max(shares) else {}
        columns = dict.fromkeys(labels.values(), 0.0)
        for value, share in shares.items():
            columns[labels[max(first, min(value, last))]] += share
        return columns

    @property
    def as_usual(self) -> bool:
        return (self.ki, self.attacks, self.focus) == ("spend", 1, False)

    @property
    def assuming(self) -> str:
        """The Ki that it assumes, in words."""
        more = [" and two attacks a turn"] * (self.attacks == 2) + [", the foes ganging up"] * self.focus
        return "".join([ki_in_words(self.ki), *more])

    @property
    def remarks(self) -> list[str]:
        stalled = self.rounds.get(MOST_ROUNDS, 0)
        lasting = [f"{percent(stalled)} of the fights last {MOST_ROUNDS} rounds; one left unfinished is not a win."]
        return [*(lasting if stalled else []), *self.leaves_out]

    @property
    def summary(self) -> str:
        cost = f" It costs {percent(self.ki_used)} of their Ki." if self.ki != "none" else ""
        if (stalled := self.rounds.get(MOST_ROUNDS, 0)) >= 0.05:
            cost += f" {percent(stalled)} of the fights run to the limit of {MOST_ROUNDS} rounds."
        return (
            f"Plays like {self.plays_like} {self.assuming}: the party wins {percent(self.party_wins)} "
            f"± {self.margin_in_words} in {self.mean_rounds:.1f} rounds, and {self.mean_down:.1f} of "
            f"{len(self.party)} drop.{cost}"
        )

    def figures(self) -> dict[str, object]:
        """The headline figures by name."""
        names = ("plays_like", "party_wins", "margin", "mean_rounds", "mean_down", "ki_used")
        return {name: getattr(self, name) for name in names}

    def cost_figures(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("verdict", "cost", "bad_night")}

    def frame(self, of: str = "combatants") -> "pd.DataFrame":
        """A row for each of the "combatants", for each of the "outcomes", or for each who bears the "costs"."""
        import pandas as pd

        of = one_of(of, ("combatants", "outcomes", "costs"), "something that a forecast lists")
        if of == "combatants":
            columns = ["name", "side", "drops", "health_left", "ki", "ki_spent"]
            return pd.DataFrame(map(asdict, self.fighters), columns=columns)
        if of == "costs":
            columns = ["name", "cost", "vital", "lost", "ki_spent", "drops"]
            return pd.DataFrame((asdict(each) | {"cost": each.cost} for each in self.costed.party), columns=columns)
        rows = [(*outcome, count, count / self.fights) for outcome, count in self.outcomes.items()]
        return pd.DataFrame(rows, columns=["won", "rounds", "down", "fights", "share"])

    def plan(self) -> "pd.DataFrame":
        """A row for each combatant, with the attack that they mostly make and what else they use."""
        import pandas as pd

        rows = [(e.name, e.side, e.attack, e.also_in_words, e.ki_spent) for e in self.costed.fighters]
        return pd.DataFrame(rows, columns=["name", "side", "attack", "also", "ki_spent"])

    def _shares(self, part: int) -> dict[int, float]:
        counts: Counter[int] = Counter()
        for outcome, count in self.outcomes.items():
            counts[outcome[part]] += count
        return {value: count / self.fights for value, count in sorted(counts.items())}

    def __repr__(self) -> str:
        lines = [f"{self.verdict}. {self.headline}", f"{self.summary} ({self.fights:,} played, seed {self.seed})"]
        return printable("\n".join(lines + [f"Not counted: {each}" for each in self.not_counted]))
