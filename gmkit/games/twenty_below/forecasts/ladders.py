"""The ladder: how a fight goes against 1, 2, 3 and more of one foe."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gmkit.core import limits
from gmkit.core.displayable import Displayable
from gmkit.core.errors import RuleError, printable
from gmkit.core.text.words import listed, one_of, whole
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.forecasts.bands import BANDS
from gmkit.games.twenty_below.forecasts.fitting.rows import recounted
from gmkit.games.twenty_below.forecasts.forecasting import engine_for, forecast, ki_for
from gmkit.games.twenty_below.forecasts.participants import as_state, own_encounter, rules_for, takes_part
from gmkit.games.twenty_below.forecasts.progress import Progress, reporting
from gmkit.games.twenty_below.forecasts.results import Forecast, Omission
from gmkit.games.twenty_below.forecasts.tactics import (
    USUAL_FIGHTS,
    USUAL_KI,
    Tactics,
    checked_fights,
    checked_seed,
    work_of,
)
from gmkit.games.twenty_below.forecasts.weighing import Weight, weigh
from gmkit.games.twenty_below.house_rules import HouseRules

if TYPE_CHECKING:
    import pandas as pd

_FEWEST_RUNGS, _USUAL_RUNGS = 3, 12
_BY_THE_RULES = 30
"""Fights to a rung, where the rules play them and no number is given."""


@dataclass(frozen=True)
class Rung:
    count: int
    weight: Weight
    forecast: Forecast


@dataclass(frozen=True, repr=False)
class Ladder(Displayable):
    foe: str
    alone: bool
    rungs: tuple[Rung, ...]

    @property
    def omissions(self) -> tuple[Omission, ...]:
        return self.rungs[0].forecast.omissions

    def frame(self) -> "pd.DataFrame":
        """A row for each count."""
        import pandas as pd

        return pd.DataFrame(
            {"count": each.count, "ratio": each.weight.ratio, "band": each.weight.band}
            | each.forecast.figures()
            | each.forecast.cost_figures()
            for each in self.rungs
        )

    def __repr__(self) -> str:
        lines = (f"{self.foe} ×{e.count}: {e.forecast.verdict}. {e.forecast.headline}" for e in self.rungs)
        return printable("\n".join(lines))


def foes_of(encounter: Encounter) -> dict[str, int]:
    """The place of the first row of each foe that can fight, by name."""
    members = [row.member for row in encounter.rows]
    names = {place: each.name for place, each in enumerate(members) if each.side == "foe" and takes_part(each)}
    places: dict[str, int] = {}
    for place, name in names.items():
        places.setdefault(name, place)
    return places


def ladder(
    encounter: Encounter,
    foe: str | None = None,
    *,
    up_to: int | None = None,
    alone: bool = True,
    fights: int = USUAL_FIGHTS,
    seed: int | None = None,
    ki: str | int = USUAL_KI,
    attacks: int = 1,
    focus: bool = False,
    engine: str | None = None,
    rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Ladder:
    """The encounter's party against more and more of one of its foes: `alone`, or beside the other foes.

    Without `up_to`, it climbs until the fight plays like Overwhelming, or to 12.
    """
    foes, seed = foes_of(own_encounter(encounter)), checked_seed(seed)
    if not foes or (foe is None and len(foes) > 1):
        raise RuleError(f"Name the foe: {listed(list(foes)[:12], 'or')}." if foes else "There is no foe to count.")
    name = next(iter(foes)) if foe is None else one_of(foe, foes, "a foe in this encounter")
    top = _USUAL_RUNGS if up_to is None else whole(up_to, "The top of the ladder", 1, limits.COUNT)
    others = {place: 0 for place, row in enumerate(encounter.rows) if alone and row.member.side == "foe"}
    casts = [recounted(encounter, others | {foes[name]: count}) for count in range(1, top + 1)]
    first, most = as_state(casts[0]), checked_fights(fights, len(as_state(casts[-1]).roster))
    chosen = engine_for(first, Tactics.checked(ki_for(ki, first), attacks, rules_for(first, rules), focus, engine)).name
    fights = _BY_THE_RULES if fights is USUAL_FIGHTS and chosen == "rules" else most
    rungs: list[Rung] = []
    with reporting(progress, work_of(chosen, fights * sum(map(len, casts)))) as tell:

        def climbing(done: int, _: int) -> None:
            tell(len(rungs) * fights + done, top * fights)

        for count, cast in enumerate(casts, 1):
            result = forecast(
                cast, fights, seed, ki, attacks, focus=focus, engine=engine, rules=rules, progress=climbing
            )
            rungs.append(Rung(count, weigh(cast, rules=rules), result))
            if up_to is None and count >= _FEWEST_RUNGS and result.plays_like == BANDS[-1]:
                break
    return Ladder(name, alone, tuple(rungs))
