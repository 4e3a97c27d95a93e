"""An evening: several fights in a row, with damage, Ki and worn armor carried from each to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gmkit.core.displayable import Displayable
from gmkit.core.errors import RuleError, printable
from gmkit.core.text.words import match, percent
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.rests import rest
from gmkit.games.twenty_below.forecasts.forecasting import need_a_party
from gmkit.games.twenty_below.forecasts.participants import Fight, as_state, rules_for, state_of
from gmkit.games.twenty_below.forecasts.progress import Progress, reporting
from gmkit.games.twenty_below.forecasts.results import Forecast, margin_of
from gmkit.games.twenty_below.forecasts.tactics import Tactics, checked_fights, checked_seed, ki_in_words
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
            for each in self.bouts
        )

    def __repr__(self) -> str:
        lines = [f"{each.title}: {each.forecast.summary if each.forecast else 'Never reached.'}" for each in self.bouts]
        return printable("\n".join([*lines, f"The party wins them all {percent(self.party_wins)} of the time."]))


def evening(
    party: Fight,
    *steps: Encounter | str,
    fights: int = 10_000,
    seed: int | None = None,
    ki: str | int = "none",
    attacks: int = 1,
    rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Evening:
    """Play the PCs and allies of `party` through these encounters in turn, with "short rest" between any two.

    A number for `ki` is the most that anyone spends in each fight. An encounter's own allies join for that fight.
    """
    tactics = Tactics.checked(ki, attacks, rules_for(party, rules))
    party_members = [_between_fights(each) for each in as_state(party).roster if each.in_party]
    need_a_party(state_of(party_members))
    states, rest_before = _fights_in_order(party_members, steps)
    combatants = sum(len(state.roster) for state in states)
    fights, seed = checked_fights(fights, combatants), checked_seed(seed)
    from gmkit.games.twenty_below.forecasts.numpy_engine.simulation import simulate_evening

    with reporting(progress, fights * combatants) as tell:
        results = simulate_evening(states, party_members, rest_before, tactics, fights, seed, tell)
    bouts = (
        EveningFight(
            state.title or f"Fight {place + 1}", place == rest_before, result.fights / fights if result else 0, result
        )
        for place, (state, result) in enumerate(zip(states, results, strict=True))
    )
    return Evening(tuple(bouts), fights, seed, tactics.ki)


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
    lasting = [each for each in who.conditions if each.ends in ("cleared", "scene") and not each.about]
    return who.but(conditions=lasting, initiative=None, acted=False, bracket="normal", empowered="", waiting=False)
