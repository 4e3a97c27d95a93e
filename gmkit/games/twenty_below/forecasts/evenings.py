"""An evening: several fights in a row, with damage, Ki and worn armor carried from each to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from gmkit.core.displayable import Displayable
from gmkit.core.errors import RuleError, printable
from gmkit.core.text.words import match, percent
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.rests import rest
from gmkit.games.twenty_below.effects.costs import DAY
from gmkit.games.twenty_below.forecasts.forecasting import ki_for, need_a_party
from gmkit.games.twenty_below.forecasts.participants import Fight, as_state, rules_for, state_of
from gmkit.games.twenty_below.forecasts.progress import Progress, reporting
from gmkit.games.twenty_below.forecasts.results import Forecast, Omission, margin_of
from gmkit.games.twenty_below.forecasts.tactics import (
    USUAL_FIGHTS,
    USUAL_KI,
    Tactics,
    checked_fights,
    checked_seed,
    ki_in_words,
    usual_for,
    work_of,
)
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.state import TwentyBelow

if TYPE_CHECKING:
    import pandas as pd

SHORT_REST = "short rest"


@dataclass(frozen=True)
class EveningFight:
    """One fight of an evening. Its `forecast` is of the evenings that `reached` it, and None if none did."""

    title: str
    after_rest: bool
    reached: float
    forecast: Forecast | None

    @property
    def still_going(self) -> float:
        """The share of the evenings in which the party has won this fight and all before it."""
        return self.reached * self.forecast.party_wins if self.forecast else 0.0


@dataclass(frozen=True, repr=False)
class Evening(Displayable):
    """An evening ends at the first fight that the party does not win."""

    bouts: tuple[EveningFight, ...]
    fights: int
    seed: int
    ki: str | int
    with_ki: Callable[[], "Evening"] | None = field(default=None, compare=False)
    """Plays it again with Ki spent, where no `ki` was given and the figures above are without it."""

    @cached_property
    def _with_ki(self) -> "Evening | None":
        return self.with_ki() if self.with_ki else None

    @property
    def costed(self) -> "Evening":
        """The evening that the costs come from."""
        return self._with_ki or self

    @property
    def omissions(self) -> list[Omission]:
        return list(dict.fromkeys(each for bout in self.bouts if bout.forecast for each in bout.forecast.omissions))

    @property
    def engine(self) -> str:
        return "rules" if any(each.forecast and each.forecast.engine == "rules" for each in self.bouts) else "numpy"

    @property
    def party_wins(self) -> float:
        """The share of the evenings in which it wins every fight."""
        return self.bouts[-1].still_going

    @property
    def margin(self) -> float:
        return margin_of(self.party_wins, self.fights)

    @property
    def assuming(self) -> str:
        return ki_in_words(self.ki) + (" a fight" if isinstance(self.ki, int) else "")

    def frame(self) -> "pd.DataFrame":
        """A row for each fight."""
        import pandas as pd

        return pd.DataFrame(
            {"title": each.title, "after_rest": each.after_rest, "reached": each.reached}
            | (each.forecast.figures() if each.forecast else {})
            | {"still_going": each.still_going}
            | (costed.forecast.cost_figures() if costed.forecast else {})
            for each, costed in zip(self.bouts, self.costed.bouts, strict=True)
        )

    def __repr__(self) -> str:
        it = self.costed
        lines = [f"{e.title}: {e.forecast.costs.in_words if e.forecast else 'Never reached.'}" for e in it.bouts]
        lines.append(f"The party wins them all {percent(it.party_wins)} of the time, {it.assuming}.")
        return printable("\n".join(lines))


def evening(
    party: Fight,
    *steps: Encounter | str,
    fights: int = USUAL_FIGHTS,
    seed: int | None = None,
    ki: str | int = USUAL_KI,
    attacks: int = 1,
    focus: bool = False,
    engine: str | None = None,
    rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Evening:
    """Play the PCs and allies of `party` through these encounters in turn, with "short rest" between any two.

    A number for `ki` is the most that anyone spends in each fight. An encounter's own allies join for that fight.
    """
    party_members = [_between_fights(each) for each in as_state(party).roster if each.in_party and not each.summoner]
    need_a_party(state_of(party_members))
    states, rest_before = _fights_in_order(party_members, steps)
    combatants = sum(len(state.roster) for state in states)
    ki = ki_for(ki, *states)
    tactics = Tactics.checked(ki, attacks, rules_for(party, rules), focus, engine)
    most, seed = checked_fights(fights, combatants), checked_seed(seed)
    from gmkit.games.twenty_below.forecasts.simulation import engines_for, simulate_evening

    engines = engines_for(states, tactics)
    slowest = "rules" if any(each.name == "rules" for each in engines) else "numpy"
    fights = -(-usual_for(slowest) // len(states)) if fights is USUAL_FIGHTS and slowest == "rules" else most
    with reporting(progress, work_of(slowest, fights * combatants)) as tell:
        results = simulate_evening(engines, party_members, rest_before, fights, seed, tell)
    bouts = (
        EveningFight(
            state.title or f"Fight {place + 1}", place == rest_before, result.fights / fights if result else 0, result
        )
        for place, (state, result) in enumerate(zip(states, results, strict=True))
    )
    options: dict[str, Any] = {"attacks": attacks, "focus": focus, "engine": engine, "rules": tactics.rules}
    again = partial(evening, as_state(party), *steps, fights=fights, seed=seed, ki="spend", **options)
    return Evening(tuple(bouts), fights, seed, tactics.ki, again if ki is USUAL_KI else None)


def _fights_in_order(
    party_members: list[Combatant], steps: Sequence[Encounter | str]
) -> tuple[list[TwentyBelow], int | None]:
    """Each fight with the party at the head of its roster, and the place of the one that follows the rest."""
    states: list[TwentyBelow] = []
    rest_before, names = None, {each.name for each in party_members}
    for step in steps:
        if not isinstance(step, str):
            fight = as_state(step)
            newcomers = [each for each in fight.roster if not (each.in_party and each.name in names)]
            states.append(state_of([*party_members, *newcomers], fight.title))
        elif not match(step, (SHORT_REST, "short")):
            raise RuleError(
                f"“{step}” is neither an encounter nor “{SHORT_REST}”. Read files with gmkit.read_encounter."
            )
        elif rest_before is not None:
            raise RuleError("Only one Short Rest between full nights does any good.")
        else:
            rest_before, party_members = len(states), list(rest(state_of(party_members), "short").state.roster)
    if not states:
        raise RuleError("An evening needs at least one fight after the party.")
    return states, rest_before


def _between_fights(who: Combatant) -> Combatant:
    lasting = [
        each
        for each in who.conditions
        if each.ends in ("cleared", "scene") and not (each.about or each.by or each.running)
    ]
    today = {name: used for name, used in who.uses.items() if used[0] == DAY}
    return who.but(
        conditions=lasting, uses=today, initiative=None, acted=False, bracket="normal", empowered="", waiting=False
    )
