"""Beside Prep's grid: the book's band and the forecast, which follow every edit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from gmkit.core.errors import RuleError
from gmkit.files.encounter import Encounter
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts.bands import BANDS
from gmkit.games.twenty_below.forecasts.fitting.rows import remarks_on
from gmkit.games.twenty_below.forecasts.ladders import foes_of
from gmkit.games.twenty_below.forecasts.participants import Fight, sides
from gmkit.games.twenty_below.forecasts.progress import Progress
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.weighing import Weight
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Window, intent
from gmkit.ui.prep.analysis import Analysis
from gmkit.ui.prep.planner import Planner
from gmkit.ui.twenty_below.prep.background import Background
from gmkit.ui.twenty_below.prep.evening import EveningPlan

SEED = 1
"""Always the same, so that the figures move only when the fight does."""
MOST_KI = 30
View = Literal["fight", "ladder", "evening", "table"]
Spending = Literal["none", "some", "spend"]


def fights_for(combatants: int) -> int:
    """Ten thousand, or fewer for a crowd, so that the answer still comes within a second."""
    return max(200, min(10_000, round(200_000 // max(1, combatants), -2)))


@dataclass(frozen=True)
class Estimates:
    """A fight weighed, and forecast for each way of spending Ki."""

    weight: Weight
    forecasts: dict[str, Forecast]


class ForecastPanel(Analysis):
    template = "forecast.html"

    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window, planner)
        self._view: View = "fight"
        self.spending: Spending = "none"
        self.ki_each = 2
        self.attacks = 1
        self._foe = ""
        self.alone = True
        self.evening = EveningPlan(window, planner)
        self.work: Background[tuple[View, Any]] = Background(window.redraw)
        self.fitting: Background[tuple[str, Encounter]] = Background(window.redraw)
        self._fitted: tuple[object, list[str]] = (None, [])
        self._asked_for: tuple[object, Forecast | None] = (None, None)
        self._tab = window.tab
        window.before_drawing.append(self._catch_up)

    @property
    def view(self) -> View:
        """The table has no forecast once its foes are gone."""
        return "fight" if self._view == "table" and not sides(self.table.state)[1] else self._view

    @property
    def foe(self) -> str:
        """The ladder's: the one chosen, while they are in the encounter, else the first."""
        foes = foes_of(self.encounter)
        return self._foe if self._foe in foes else next(iter(foes), "")

    @property
    def ki_settings(self) -> dict[str, str | int]:
        return {"none": "none", "some": self.ki_each, "spend": "spend"}

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        views = {"fight": "Fight", "ladder": "Ladder", "evening": "Evening"}
        views |= {"table": "Table now"} if sides(state)[1] else {}
        view, foes = self.view, list(foes_of(self.encounter))
        answered, answer = self.work.answer or (None, None)
        return {
            "views": views,
            "foes": foes,
            "bands": BANDS,
            "idle": view in ("fight", "ladder") and not foes,
            "answer": answer if answered == view else None,
            "fitted": self._fitted[1] if self._fitted[0] == self._to_fit() else [],
            "incomplete": view != "table" and len(self.planner.without_party.rows) < len(self.planner.plan.rows),
        }

    def forecast(self) -> Forecast | None:
        """The figures of the Fight view, worked out here and now. None if there is no fight to play."""
        encounter, options = self.encounter, self._options()
        if (encounter, options) != self._asked_for[0]:
            try:
                found = tb.forecast(encounter, fights_for(len(encounter)), **options) if foes_of(encounter) else None
            except RuleError:
                found = None
            self._asked_for = ((encounter, options), found)
        return self._asked_for[1]

    def _catch_up(self, state: TwentyBelow) -> None:
        """While it is in sight: take up a finished fit, and start on whatever the view now asks."""
        if self.window.tab != self._tab:
            return
        self._apply_fit()
        encounter, view = self.encounter, self.view
        if view not in ("fight", "ladder") or foes_of(encounter):
            question, work = self._question(encounter, state)
            self.work.ask((view, question), lambda progress: (view, work(progress)))

    def _question(self, encounter: Encounter, state: TwentyBelow) -> tuple[object, Callable[[Progress], object]]:
        """All that the answer turns on, and the work of finding it."""
        options, foe, alone = self._options(), self.foe, self.alone
        if self.view == "ladder":
            fights = fights_for(2 * (len(encounter) + 12)) // 2
            return (encounter, options, foe, alone), lambda progress: tb.ladder(
                encounter, foe, alone=alone, fights=fights, progress=progress, **options
            )
        if self.view == "evening":
            party, steps = self.evening.party(), self.evening.steps()
            fights = fights_for(sum(len(party) + len(each) for each in steps if isinstance(each, Encounter)) // 2)
            return (party, steps, options, encounter.title), lambda progress: tb.evening(
                party, *steps, fights=fights, progress=progress, **options
            )
        fight, size = (state, len(state.roster)) if self.view == "table" else (encounter, len(encounter))
        settings, options = self.ki_settings, options | {"ki": None}
        return (fight, options, settings), lambda progress: _estimates(fight, size, settings, options, progress)

    def _options(self) -> dict[str, Any]:
        return {"seed": SEED, "ki": self.ki_settings[self.spending], "attacks": self.attacks, "rules": self.table.rules}

    def _to_fit(self) -> object:
        return self.planner.plan.id, self.planner.plan.rows, self.encounter, self._options()

    def _apply_fit(self) -> None:
        """Put a finished fit into the plan. An edit made in the meantime outranks it."""
        fitting = self.fitting
        if fitting.question is None:
            return
        if fitting.question != self._to_fit():
            fitting.stop()
        elif not fitting.busy:
            fitting.stop()
            remarks = [fitting.trouble]
            if fitting.answer:
                remarks = self._recount(*fitting.answer)
            self._fitted = (self._to_fit(), remarks)

    def _recount(self, band: str, fitted: Encounter) -> list[str]:
        before = self.planner.without_party.rows
        after = fitted.rows[len(fitted.rows) - len(before) :]
        self.planner.recount(f"Fit to {band}", [row.count for row in after])
        changes = [f"{a.member.name} {a.count} → {b.count}" for a, b in zip(before, after, strict=True) if a != b]
        return remarks_on(fitted) + [f"{', '.join(changes)}."] * bool(changes) or [f"It plays like {band} already."]

    def for_sheet(self) -> list[str]:
        encounter, options = self.encounter, self._options()
        weight = tb.weigh(encounter)
        lines = [weight.why or f"By the book: {weight.verdict}."]
        if self.view == "fight" and foes_of(encounter) and self.work.answer and not self.work.busy:
            estimates = self.work.answer[1]
        else:
            try:  # Few enough fights to play on the handler.
                estimates = _estimates(
                    encounter, 5 * len(encounter), self.ki_settings, options, lambda done, total: None
                )
            except RuleError:
                return lines
        return lines + [each.summary for each in estimates.forecasts.values() if not each.not_covered]

    @intent
    def show(self, value: View) -> None:
        self._view = value

    @intent
    def spend(self, value: Spending) -> None:
        self.spending = value

    @intent
    def allow(self, by: int) -> None:
        self.spending, self.ki_each = "some", max(1, min(MOST_KI, self.ki_each + by))

    @intent
    def set_attacks(self, value: Literal[1, 2]) -> None:
        self.attacks = value

    @intent
    def set_foe(self, value: str) -> None:
        self._foe = value

    @intent
    def set_alone(self, value: bool) -> None:
        self.alone = value

    @intent
    def fit(self, band: str) -> None:
        self.planner.checked()
        encounter, options = self.encounter, self._options()
        fights = fights_for(len(encounter))
        self.fitting.stop()
        self.fitting.ask(
            self._to_fit(),
            lambda progress: (band, tb.fit(encounter, band, fights=fights, progress=progress, **options)),
        )

    @intent
    def stop_fit(self) -> None:
        self.fitting.stop()


def _estimates(
    fight: Fight, size: int, settings: dict[str, str | int], options: dict[str, Any], tell: Progress
) -> Estimates:
    forecasts: dict[str, Forecast] = {}
    attacks, rules = options["attacks"], options["rules"]

    def progress(done: int, total: int) -> None:
        tell(len(forecasts) * total + done, len(settings) * total)

    for name, ki in settings.items():
        forecasts[name] = tb.forecast(fight, fights_for(size), SEED, ki, attacks, rules=rules, progress=progress)
    return Estimates(tb.weigh(fight), forecasts)
