"""The Move panel: pick a Move, see its modifier and its odds, and roll or type the dice."""

from typing import Any

from gmkit.core.dice import read_dice
from gmkit.core.errors import RuleError
from gmkit.core.text.words import match, one_of
from gmkit.games.kult.character import harm as harms
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves import actions
from gmkit.games.kult.moves.catalog import BY_KEY, MOVES, OWN_MOVE, SPELLINGS
from gmkit.games.kult.moves.setup import NO_ATTRIBUTE, line_up
from gmkit.games.kult.state import Kult, Lineup
from gmkit.games.kult.tables import ATTRIBUTES, MOST_HARM, MOST_MODIFIER, TIERS
from gmkit.ui.kult.focus import Focused
from gmkit.ui.kult.tray import Tray
from gmkit.ui.part import Window, intent


class MovePanel(Focused):
    template = "move_panel.html"
    keys = {"R": "Roll the Move", "0–9, T": "Type real dice: 6 7, or their total"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.tray = Tray(window)

    def context(self, state: Kult) -> dict[str, Any]:
        pc, lineup, trouble = self.focus.pc(state), None, ""
        if pc and self.focus.plan.move:
            try:
                lineup, trouble = self._lineup(state, pc), actions.why_not(state, pc)
            except RuleError as error:
                trouble = str(error)
        return {
            "pc": pc,
            "plan": self.focus.plan,
            "moves": MOVES,
            "lineup": lineup,
            "move": BY_KEY[lineup.move] if lineup else None,
            "trouble": trouble,
            "tiers": TIERS,
            "attributes": {name: name.title() for name in (*ATTRIBUTES, NO_ATTRIBUTE)},
        }

    def _lineup(self, state: Kult, pc: Character) -> Lineup:
        return line_up(state, **self.focus.options(state, pc))

    def _roller(self) -> Character:
        pc = self.focus.pc(self.table.state)
        if pc is None or not self.focus.plan.move:
            raise RuleError("Pick a PC and a Move first.")
        return pc

    @intent
    def pick(self, value: str) -> None:
        self.focus.pick(self.table.state, value)

    @intent
    def start(self, move: str) -> None:
        self.focus.start(self.table.state, one_of(move, MOVES, "a Move"))

    @intent
    def answer(self, ticket: str, move: str) -> None:
        for threat in self.table.state.threats:
            if threat.ticket == ticket:
                self.focus.answer(threat, one_of(move, MOVES, "a Move"))

    @intent
    def call_off(self, ticket: str) -> None:
        self.act(harms.call_off, ticket)

    @intent
    def aim(self, value: str) -> None:
        self.focus.aim(self.table.state, self._roller(), value)

    @intent
    def wield(self, value: str) -> None:
        self.focus.weapons[self._roller().id], self.focus.plan.harm = value, None

    @intent
    def set_attribute(self, value: str) -> None:
        self.focus.plan.attribute = value

    @intent
    def set_disadvantage(self, value: str) -> None:
        self.focus.plan.disadvantage = value

    @intent
    def set_title(self, value: str) -> None:
        self.focus.plan.title = value

    @intent
    def step_harm(self, by: int) -> None:
        harm = self._lineup(self.table.state, self._roller()).harm or 0
        self.focus.plan.harm = max(0, min(MOST_HARM, harm + by))

    @intent
    def step_modifier(self, by: int) -> None:
        self.focus.plan.modifier = max(-MOST_MODIFIER, min(MOST_MODIFIER, self.focus.plan.modifier + by))

    @intent
    def switch(self, name: str, on: bool) -> None:
        self.focus.plan.switched[name] = on

    @intent
    def roll(self, line: str) -> None:
        """The plan goes with the roll, so the second half of a double click finds nothing to roll."""
        if not self.focus.plan.move:
            return
        state, pc, plan = self.table.state, self._roller(), self.focus.plan
        options, typed, title = self.focus.options(state, pc), read_dice(line), plan.title.strip()
        if options["name"] == OWN_MOVE.name and title:
            if match(title, SPELLINGS):
                raise RuleError(f"{title} is one of the Moves above. Pick it there, or give yours another name.")
            options["name"] = title
        dice = {"total": typed[0]} if len(typed) == 1 else {"dice": typed or None}
        self.act(actions.move, **options, **dice)
        self.focus.rolled(state, pc, plan)
