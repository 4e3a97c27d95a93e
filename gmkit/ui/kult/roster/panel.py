"""The roster: a card for each PC, a row for each opponent, and the buttons that move the story on."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.kult import tables
from gmkit.games.kult.advantages.lines import advantages
from gmkit.games.kult.character.harm import attack
from gmkit.games.kult.character.stability import stability_from
from gmkit.games.kult.moves.options import MENUS
from gmkit.games.kult.scenes.changes import recuperate
from gmkit.games.kult.scenes.spotlight import longest_waiting
from gmkit.games.kult.state import Kult
from gmkit.ui.kult.part import KultPart
from gmkit.ui.kult.roster.card import Card
from gmkit.ui.kult.roster.several import Several
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.loading.loader import Loader
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.roster.intents import PartyExport, RosterIntents, neighbour
from gmkit.ui.parts.roster.several import KEYS
from gmkit.ui.parts.scenes.panel import ScenePanel


class Roster(KultPart, RosterIntents, PartyExport):
    template = "panel.html"
    keys = {"N": "Spotlight on whoever has waited longest", "↑ ↓": "Pick someone"} | Loader.keys | Card.keys
    keys |= KEYS

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.editor = Editor(window)
        self.loader = Loader(window, self.editor)
        self.scene = ScenePanel(window, self.loader, self.pick)
        self.card = Card(window, self.editor)
        self.several = Several(window, self.editor)

    def context(self, state: Kult) -> dict[str, Any]:
        setup = self.current_setup(state)
        pc, picked, longest = setup.roller(state), setup.on_card(state), longest_waiting(state)
        singled_out = {
            "spotlight": state.get(state.spotlight),
            "rolling": pc,
            "picked": picked,
            "target": pc and setup.target(state, pc),
            "longest": longest,
        }
        ticked = {each.id for each in self.several.picked(state)}
        return {
            "ticked": ticked,
            "pc": pc,
            "longest": longest,
            "marks": lambda who: (
                [mark for mark, one in singled_out.items() if one and one.id == who.id]
                + ["ticked"] * (who.id in ticked)
            ),
            "tables": tables,
            "strengths": {strength: strength for strength in range(tables.MOST_RELATION + 1)},
            "stability_from": stability_from,
            "menus": MENUS,
            "advantages": advantages,
        }

    @intent
    def pick(self, who: str, several: bool = False) -> None:
        state = self.table.state
        if not self.several.takes_click([who], several, self.current_setup(state).on_card(state)):
            super().pick(who)

    @intent
    def step(self, by: int) -> None:
        state = self.table.state
        picked = self.current_setup(state).on_card(state) or next(iter(state.roster), None)
        if who := neighbour((*state.pcs, *state.opponents), picked, by):
            super().pick(who)

    @intent
    def recuperate_all(self) -> None:
        outcome = self.act(recuperate)
        if not outcome.events:
            self.window.say(outcome.label)

    @intent
    def attack_pc(self, who: str, using: str) -> None:
        state = self.table.state
        if not (pc := self.current_setup(state).roller(state)):
            raise RuleError("There is no PC to attack. Add the party first.")
        self.act(attack, who, pc.id, using)
