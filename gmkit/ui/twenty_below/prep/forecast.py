"""Beside Prep's grid: what the fight will cost, which follows every edit."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from gmkit.core.errors import RuleError
from gmkit.core.outcome import Outcome
from gmkit.files.encounter import Encounter
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts.bands import BANDS, VERDICTS
from gmkit.games.twenty_below.forecasts.fitting.rows import remarks_on
from gmkit.games.twenty_below.forecasts.forecasting import watch
from gmkit.games.twenty_below.forecasts.ladders import foes_of
from gmkit.games.twenty_below.forecasts.participants import as_state, sides
from gmkit.games.twenty_below.forecasts.progress import Progress
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.tactics import USUAL_FIGHTS, USUAL_KI, Tactics
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Window, intent
from gmkit.ui.prep.analysis import Analysis
from gmkit.ui.prep.planner import Planner
from gmkit.ui.twenty_below.prep import estimates
from gmkit.ui.twenty_below.prep.background import Background
from gmkit.ui.twenty_below.prep.estimates import SEED, Estimates, fights_for, options_of
from gmkit.ui.twenty_below.prep.evening import EveningPlan

MOST_KI = 30
View = Literal["fight", "ladder", "evening", "table"]
Spending = Literal["spend", "some", "none"]
_FITTED = ("count", "health_levels", "health_now", "poise", "poise_now")
"""The cells that a fit may change."""


class ForecastPanel(Analysis):
    template = "forecast.html"

    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window, planner)
        self._view: View = "fight"
        self._spending: Spending | None = None
        self.ki_each = 2
        self.attacks = 1
        self.focus = False
        self._foe = ""
        self.alone = True
        self.evening = EveningPlan(window, planner)
        self.work: Background[tuple[View, Any]] = Background(window.redraw)
        self.fitting: Background[tuple[str, Encounter]] = Background(window.redraw)
        self.watching: Background[Outcome[TwentyBelow]] = Background(window.redraw)
        self._watched: tuple[object, int] = (None, 0)
        self._fitted: tuple[object, list[str]] = (None, [])
        self._asked_for: tuple[object, Forecast | None] = (None, None)
        self._tab = window.tab
        window.before_drawing.append(self._catch_up)

    @property
    def encounter(self) -> Encounter:
        """With the campaign's effects."""
        return replace(self.planner.encounter, effects=self.table.effects.lines)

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
    def spending(self) -> Spending:
        return self._spending or "spend"

    @property
    def ki_settings(self) -> dict[str, str | int]:
        return {"spend": "spend", "some": self.ki_each, "none": "none"}

    @property
    def tactics(self) -> Tactics:
        return Tactics(self.ki_settings[self.spending], self.attacks, self.table.rules, self.focus)

    @property
    def _answer(self) -> Any:
        answered, answer = self.work.answer or (None, None)
        return answer if answered == self.view else None

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        views = {"fight": "Fight", "ladder": "Ladder", "evening": "Evening"}
        views |= {"table": "Table now"} if sides(state)[1] else {}
        view, foes = self.view, list(foes_of(self.encounter))
        return {
            "views": views,
            "foes": foes,
            "targets": VERDICTS if self.spending == "spend" else BANDS,
            "idle": view in ("fight", "ladder") and not foes,
            "answer": self._answer,
            "watching": self.watching.question is not None,
            "fitted": self._fitted[1] if self._fitted[0] == self._to_fit() else [],
            "incomplete": view != "table" and len(self.planner.without_party.rows) < len(self.planner.plan.rows),
        }

    def forecast(self) -> Forecast | None:
        """The Fight view, worked out here and now. Until the Ki is chosen, it is as `tb.forecast` with none given."""
        encounter, options = self.encounter, options_of(self.tactics)
        options["ki"] = options["ki"] if self._spending else USUAL_KI
        if (asked := (encounter, encounter.effects, options, self._spending)) != self._asked_for[0]:
            try:
                found = tb.forecast(encounter, _usual_or_fewer(encounter), **options) if foes_of(encounter) else None
            except RuleError:
                found = None
            self._asked_for = (asked, found)
        return self._asked_for[1]

    def _catch_up(self, state: TwentyBelow) -> None:
        """While it is in sight: take up a finished fit, and start on whatever the view now asks."""
        if self.window.tab != self._tab:
            if self.work.busy:
                self.work.stop()
            return
        self._apply_fit()
        encounter, view = self.encounter, self.view
        question, work = self._question(encounter, state)
        if question != self._watched[0]:
            self.watching.stop()
        if view not in ("fight", "ladder") or foes_of(encounter):
            self.work.ask_in_steps(question, lambda progress: ((view, each) for each in work(progress)))

    def _question(self, encounter: Encounter, state: TwentyBelow) -> tuple[object, Callable[[Progress], Iterable[Any]]]:
        """All that the answer turns on, and the work of finding it."""
        tactics = self.tactics
        common = self.view, tactics, encounter.effects
        if self.view == "ladder":
            climb = partial(tb.ladder, encounter, self.foe, alone=self.alone)
            fights = fights_for(10 * (len(encounter) + 12))
            return (common, encounter, self.foe, self.alone), partial(estimates.series, climb, fights, tactics)
        if self.view == "evening":
            party, steps = self.evening.party(), self.evening.steps()
            fights = fights_for(2 * sum(len(party) + len(each) for each in steps if isinstance(each, Encounter)))
            play = partial(tb.evening, party, *steps)
            return (common, party, steps, encounter.title), partial(estimates.series, play, fights, tactics)
        fight, settings = state if self.view == "table" else encounter, list(self.ki_settings.values())
        return (common, fight, settings), partial(estimates.fight, fight, tactics, settings)

    def _to_fit(self) -> object:
        encounter = self.encounter
        return self.planner.plan.id, self.planner.plan.rows, encounter, encounter.effects, self.tactics

    def _apply_fit(self) -> None:
        """Put a finished fit into the plan. An edit made in the meantime outranks it."""
        fitting = self.fitting
        if fitting.question is None:
            return
        if fitting.question != self._to_fit():
            fitting.stop()
        elif not fitting.busy:
            fitting.stop()
            remarks = self._take_up(*fitting.answer) if fitting.answer else [fitting.trouble]
            self._fitted = (self._to_fit(), remarks)

    def _take_up(self, target: str, fitted: Encounter) -> list[str]:
        plan, before = self.planner.plan, self.planner.without_party.rows
        after = fitted.rows[len(fitted.rows) - len(before) :]
        for key, old, new in zip(list(plan.rows), before, after, strict=True):
            for column in (each for each in _FITTED if old.cells.get(each) != new.cells.get(each)):
                plan = plan.setting(key, column, new.cells.get(column, ""))
        self.planner.change(f"Fit to {target}", plan)
        pairs = zip(before, after, strict=True)
        changes = [f"{old.member.name} {old.count} → {new.count}" for old, new in pairs if old.count != new.count]
        return remarks_on(fitted) + [f"{', '.join(changes)}."] * bool(changes) or [f"It is {target} already."]

    def for_sheet(self) -> list[str]:
        encounter = self.encounter
        if self.view == "fight" and self.work.fresh and self._answer and foes_of(encounter):
            known: Estimates = self._answer
            return known.for_sheet()
        try:
            return estimates.at_once(encounter, self.tactics).for_sheet() if foes_of(encounter) else []
        except RuleError:
            return []

    @intent
    def show(self, value: View) -> None:
        self._view = value

    @intent
    def spend(self, value: Spending) -> None:
        self._spending = value

    @intent
    def allow(self, by: int) -> None:
        self._spending, self.ki_each = "some", max(1, min(MOST_KI, self.ki_each + by))

    @intent
    def set_attacks(self, value: Literal[1, 2]) -> None:
        self.attacks = value

    @intent
    def set_focus(self, value: bool) -> None:
        self.focus = value

    @intent
    def set_foe(self, value: str) -> None:
        self._foe = value

    @intent
    def set_alone(self, value: bool) -> None:
        self.alone = value

    @intent
    def teach(self, name: str) -> None:
        answer = self._answer
        omissions = (answer.forecast if isinstance(answer, Estimates) else answer).omissions if answer else ()
        self.window.teach(name, next((each.holder for each in omissions if each.name == name), None))

    @intent
    def watch(self) -> None:
        """Each click plays another."""
        state, tactics, number = self.table.state, self.tactics, self._watched[1] + 1
        fight = state if self.view == "table" else as_state(self.encounter)
        self._watched = self._question(self.encounter, state)[0], number
        self.watching.ask(number, lambda progress: watch(fight, tactics, SEED + number, progress))

    @intent
    def stop_watching(self) -> None:
        self.watching.stop()

    @intent
    def fit(self, band: str) -> None:
        """To a verdict's usual cost, or to a band."""
        self.planner.checked()
        encounter = self.encounter
        target: dict[str, Any] = (
            {"cost": band} if band in VERDICTS else {"band": band, "fights": _usual_or_fewer(encounter)}
        )
        work = partial(tb.fit, encounter, **target, **options_of(self.tactics))
        self.fitting.stop()
        self.fitting.ask(self._to_fit(), lambda progress: (band, work(progress=progress)))

    @intent
    def stop_fit(self) -> None:
        self.fitting.stop()


def _usual_or_fewer(encounter: Encounter) -> int:
    return min(USUAL_FIGHTS, fights_for(len(encounter)))
