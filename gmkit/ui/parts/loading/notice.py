"""Loading an encounter, telling the GM what came of it, and asking what only they can answer."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.roster import events
from gmkit.core.roster.edits import rest_fully
from gmkit.core.scenes.state import SceneFile
from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter
from gmkit.table import scenes
from gmkit.table.loads import loading
from gmkit.table.loads.load_counts import as_rolled
from gmkit.table.loads.load_plan import plan_load
from gmkit.table.storage.ledger import Step
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.loading.report import Report
from gmkit.ui.parts.teaching.intents import Teaches

_keys = count(1)


class LoadNotice(Teaches):
    """Every load on screen goes through it. It holds the report of the last, or of each file of one upload."""

    template = "notice.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.lines: list[str] = []
        """About files that were not loaded."""
        self.reports: list[Report] = []

    def context(self, state: Any) -> dict[str, Any]:
        if not self.reports:
            return {"shown": [], "lines": self.lines}
        with self.table.store.reading(self.table.game.id) as ledger:
            head, standing = ledger.head(), [e for e in self.reports if e.step is None or ledger.stands(e.step)]
        shown = []
        for report in standing:
            questions, worn = report.questions(state), report.worn(state)
            asked = [each for each in questions if each.open or report.comparing]
            mistakable = report.mistakable() if report.step == head else {}
            untaught = self.table.effects.untaught(filter(None, (state.get(each.id) for each in report.seated)))
            if report.lines or asked or worn or mistakable or untaught:
                comparable = len(asked) < len(questions) and not report.seated
                shown.append((report, asked, comparable, listed(each.name for each in worn), mistakable, untaught))
        return {"shown": shown, "lines": self.lines if standing else []}

    def load(
        self,
        encounter: Encounter,
        hidden: bool = False,
        again: bool = False,
        *,
        adding: bool = False,
        same: Mapping[str, bool] | None = None,
        going: tuple[SceneFile, ...] | None = None,
    ) -> Report:
        """With `adding`, the reports that are in sight stay. With `going`, the open scene ends first."""
        state = self.table.state
        if going is None:
            outcome = self.act(loading.load, encounter, hidden=hidden, again=again, asking=True, same=same)
        else:
            outcome = self.act(scenes.go_to, encounter, tonight=going, hidden=hidden, asking=True, same=same)
            if outcome.events:
                state = scenes.end_scene(state, self.table.game, self.table.rules, Roller(0)).state
            else:  # It is open already, so none of its rows was loaded.
                encounter = replace(encounter, rows=())
        encounter = as_rolled(state, encounter, again, outcome.events)
        plan = plan_load(state, encounter, again, same)
        seated = outcome.state.roster[len(outcome.state.roster) - len(plan.arrivals) :]
        matches = [
            replace(match, differences=[each for each in match.differences if each.verdict != "take"])
            for match in loading.known_people(plan, seated)
        ]
        report = Report(str(next(_keys)), encounter, plan, hidden, again, self._head(), seated, matches, going=going)
        told = zip(outcome.events, outcome.entries, strict=True)
        report.lines = [
            entry.text
            for event, entry in told
            if isinstance(event, events.Edited | events.Namesake | events.CountRolled)
        ]
        if not outcome.events:
            report.lines.append(outcome.label)
        report.lines += [*encounter.warnings, *self.table.effects.warnings]
        if not adding:
            self.dismiss()
        self.reports.append(report)
        return report

    def asks(self, report: Report) -> bool:
        """Whether the GM should see this before going on."""
        state = self.table.state
        unsettled = any(each.open for each in report.questions(state))
        landed = report.seated or report.encounter.is_scene
        return bool(not landed or unsettled or report.worn(state) or report.mistakable())

    def _head(self) -> Step | None:
        with self.table.store.reading(self.table.game.id) as ledger:
            return ledger.head()

    def _report(self, key: str) -> Report:
        if (report := next((each for each in self.reports if each.key == key), None)) is None:
            raise RuleError("That has been answered already.")
        return report

    @intent
    def settle(self, key: str, **ticks: bool) -> None:
        report = self._report(key)
        chosen = [each for each in report.questions(self.table.state) if ticks.get(each.key)]
        recounts = [each.recount for each in chosen if each.recount]
        self.act(loading.settle, report.encounter, report.plan, report.answers(chosen), recounts, report.hidden)
        self.window.say("The table is up to date." if chosen else "The table stays as it was.")
        report.matches, report.plan.recounts, report.lines = [], [], []

    @intent
    def compare(self, key: str) -> None:
        self._report(key).comparing = True

    @intent
    def rest(self, key: str) -> None:
        self.act(rest_fully, *(each.id for each in self._report(key).worn(self.table.state)))

    @intent
    def again(self, key: str) -> None:
        report = self._report(key)
        self.load(report.encounter, report.hidden, again=True, adding=True)
        self.reports.remove(report)

    @intent
    def identify(self, key: str, name: str, same: bool) -> None:
        """Take the load back, and make it again with the GM's word on who this is."""
        report = self._report(key)
        if report.step != self._head():
            raise RuleError("Play has gone on since that load. Undo back to it first.")
        self.table.undo()
        told = report.mistakable() | {name: same}
        self.load(report.encounter, report.hidden, report.again, adding=True, same=told, going=report.going)
        self.reports.remove(report)

    @intent
    def dismiss(self, key: str = "") -> None:
        self.lines = self.lines if key else []
        self.reports = [each for each in self.reports if key and each.key != key]

    @intent
    def dismiss_lines(self) -> None:
        self.lines = []
