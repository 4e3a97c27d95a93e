"""The book's estimate of an encounter: Threat against Budget."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from gmkit.core.displayable import Displayable
from gmkit.core.errors import printable
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.forecasts.bands import band_of_ratio
from gmkit.games.twenty_below.forecasts.participants import (
    Fight,
    as_state,
    best_attack,
    left_out,
    not_covered,
    rules_for,
    sides,
    some_names,
)
from gmkit.games.twenty_below.house_rules import HouseRules

FACES = 10
"""Of a damage die, so that `FACES` − Soak of them get through."""
BUDGET_FACTOR = Fraction("0.7")

_BLIND_SPOTS = (
    "The estimate ignores Ki, armor and the roll to hit.",
    "It underrates mixed groups: a better weapon for one of four thugs lowers it.",
)
Part = tuple[Fraction | None, list[str]]
"""One side of the ratio, or None if its divisor is 0, with its working."""


@dataclass(frozen=True, repr=False)
class Weight(Displayable):
    """Where there is no ratio there is no band, and `why` gives the reason."""

    threat: float | None
    budget: float | None
    ratio: float | None
    band: str | None
    why: str
    working: tuple[str, ...]
    leaves_out: tuple[str, ...]

    @property
    def verdict(self) -> str:
        return self.why or f"{self.band}, {self.ratio:.2f}"

    def __repr__(self) -> str:
        return printable("\n  ".join([f"By the book: {self.verdict}", *self.working, *self.leaves_out]))


def weigh(encounter: Fight, *, rules: HouseRules | None = None) -> Weight:
    """The book's Threat, Budget and band for an encounter or a table, with the working and what it leaves out."""
    state, rules = as_state(encounter), rules_for(encounter, rules)
    if why := not_covered(state):
        return Weight(None, None, None, None, why, (), ())
    party, foes = sides(state)
    threat, of_threat = _threat(foes, rules)
    budget, of_budget = _budget(party, foes, rules)
    working, leaves_out = (*of_threat, *of_budget), (*_BLIND_SPOTS, *_not_physical([*party, *foes]), *left_out(state))
    if threat is not None and budget is not None:
        ratio = threat / budget
        working += (f"Threat {_figure(threat)} ÷ Budget {_figure(budget)} = {float(ratio):.2f}",)
        return Weight(float(threat), float(budget), float(ratio), band_of_ratio(ratio), "", working, leaves_out)
    if not party:
        why = "There is no ratio: no PC or ally is standing to weigh the foes against."
    elif threat is None:
        walled = some_names([each for each in foes if each.figures["soak"] == FACES])
        why = f"There is no ratio: no plain die gets through the Soak {FACES} of {walled}."
    else:
        why = f"There is no ratio: no plain die gets through the party's Soak {FACES}."
    figures = (None if each is None else float(each) for each in (threat, budget))
    return Weight(next(figures), next(figures), None, None, why, working, leaves_out)


def _not_physical(fighters: Sequence[Combatant]) -> list[str]:
    who = [each for each in fighters if any(attack.kind != "physical" for attack in each.sheet.attacks)]
    return [f"Social and Mental attacks are not counted: {some_names(who)}."] if who else []


def _threat(foes: Sequence[Combatant], rules: HouseRules) -> Part:
    """Foes with the same dice, Health Levels and Soak are one kind, and n of a kind count n² times."""
    kinds = defaultdict(list)
    for foe in foes:
        kinds[foe.sheet.dice(best_attack(foe), rules), foe.figures.vitals["health"], foe.figures["soak"]].append(foe)
    threats, working = [], []
    for (dice, health, soak), alike in kinds.items():
        many = f"{len(alike)}² × " if len(alike) > 1 else ""
        line = f"{some_names(alike)}: {many}dice {dice} × Health {health} ÷ ({FACES} − Soak {soak})"
        if soak < FACES:
            threats.append(Fraction(len(alike) ** 2 * dice * health, FACES - soak))
        working.append(f"{line} = {_figure(threats[-1])}" if soak < FACES else f"{line} has no value")
    return sum(threats, Fraction(0)) if len(threats) == len(kinds) else None, working


def _budget(party: Sequence[Combatant], foes: Sequence[Combatant], rules: HouseRules) -> Part:
    if not party:
        return None, []
    dice = sum(each.sheet.dice(best_attack(each), rules) for each in party)
    health = sum(each.figures.vitals["health"] for each in party)
    soak = Fraction(sum(each.figures["soak"] for each in party), len(party))
    clawed = (foe for foe in foes if any(each.natural and each.kind == "physical" for each in foe.sheet.attacks))
    ferocity = max((foe.figures["ferocity"] for foe in clawed), default=0)
    line = f"Party: {_figure(BUDGET_FACTOR)} × dice {dice} × Health {health}"
    line += f" ÷ min({FACES}, {FACES} + Ferocity {ferocity} − Soak {_figure(soak)})"
    if not (divisor := min(Fraction(FACES), FACES + ferocity - soak)):
        return None, [f"{line} has no value"]
    budget = BUDGET_FACTOR * dice * health / divisor
    return budget, [f"{line} = {_figure(budget)}"]


def _figure(number: Fraction) -> str:
    return f"{float(number):.2f}".rstrip("0").rstrip(".")
