"""The cast: a card for each PC, a row for each opponent, and the buttons that move the story on."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.kult import tables
from gmkit.games.kult.character import conditions, edits, harm, stability, wounds
from gmkit.games.kult.moves import choices
from gmkit.games.kult.moves.options import MENUS
from gmkit.games.kult.scenes import actions
from gmkit.games.kult.scenes import spotlight as spotlights
from gmkit.games.kult.state import Kult
from gmkit.ui.kult.controls import Controls
from gmkit.ui.kult.focus import Focused
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.loading.loader import Loader
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.roster.intents import PartyExport, RosterIntents, neighbour


class Cast(Focused, RosterIntents, PartyExport):
    template = "cast.html"
    keys = {"N": "Spotlight on whoever has waited longest", "↑ ↓": "Pick someone"} | Loader.keys | Controls.keys

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.editor = Editor(window)
        self.loader = Loader(window, self.editor)
        self.controls = Controls(window, self.editor)

    def context(self, state: Kult) -> dict[str, Any]:
        pc, picked, longest = self.focus.pc(state), self.focus.picked(state), spotlights.longest_waiting(state)
        singled_out = {
            "lit": state.get(state.spotlight),
            "rolling": pc,
            "picked": picked,
            "target": pc and self.focus.target(state, pc),
            "longest": longest,
        }
        return {
            "pc": pc,
            "longest": longest,
            "marks": lambda who: [mark for mark, one in singled_out.items() if one and one.id == who.id],
            "tables": tables,
            "strengths": {strength: strength for strength in range(tables.MOST_RELATION + 1)},
            "stability_from": stability.stability_from,
            "menus": MENUS,
        }

    @intent
    def pick(self, who: str) -> None:
        self.focus.pick(self.table.state, who)

    @intent
    def step(self, by: int) -> None:
        state = self.table.state
        picked = self.focus.picked(state) or next(iter(state.roster), None)
        if who := neighbour((*state.pcs, *state.opponents), picked, by):
            self.pick(who)

    @intent
    def spotlight(self, who: str | None = None) -> None:
        self.act(spotlights.spotlight, who)

    @intent
    def new_scene(self, keep: bool) -> None:
        self.act(actions.new_scene, keep_opponents=keep)

    @intent
    def recuperate(self) -> None:
        outcome = self.act(actions.recuperate)
        if not outcome.entries:
            self.window.say(outcome.label)

    @intent
    def attack(self, who: str, using: str) -> None:
        if not (pc := self.focus.pc(self.table.state)):
            raise RuleError("There is no PC to attack. Add the party first.")
        self.act(harm.attack, who, pc.id, using)

    @intent
    def bring_in(self, who: str) -> None:
        self.act(actions.bring_in, who)

    @intent
    def rejoin(self, who: str) -> None:
        self.act(edits.set_status, who, "in")

    @intent
    def clear(self, who: str, name: str, modifier: bool = False) -> None:
        self.act(conditions.clear_modifier if modifier else conditions.clear_condition, who, name)

    @intent
    def treat(self, who: str, kind: str, stabilized: bool) -> None:
        self.act(wounds.heal if stabilized else wounds.stabilize, who, kind)

    @intent
    def befall(self, who: str, name: str, event: str) -> None:
        self.act(stability.relation, who, name, event)

    @intent
    def rebind(self, who: str, name: str, value: int | None = None) -> None:
        self.act(stability.set_relation, who, name, value)

    @intent
    def ask(self, who: str, question: str, roll: str) -> None:
        self.act(choices.ask, who, question, roll=roll)
