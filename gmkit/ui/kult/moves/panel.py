"""The Move panel: pick a Move, see its modifier and its odds, and roll or type the dice."""

from typing import Any

from gmkit.core.dice import read_dice
from gmkit.core.errors import RuleError
from gmkit.core.modifiers import switched
from gmkit.core.text.words import match, one_of
from gmkit.games.kult.advantages.lines import advantages
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves import rolling
from gmkit.games.kult.moves.catalog import BY_KEY, MOVES, OWN_MOVE, SPELLINGS
from gmkit.games.kult.moves.lineup import NO_ATTRIBUTE, line_up
from gmkit.games.kult.moves.setup import TableSetup
from gmkit.games.kult.narration import cause
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import ATTRIBUTES, MOST_HARM, MOST_MODIFIER, TIERS
from gmkit.ui.kult.moves.rolls import Rolls
from gmkit.ui.kult.part import KultPart
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.rolling import RollingPart


class MovePanel(KultPart, RollingPart):
    template = "panel.html"
    keys = {"R": "Roll the Move", "0–9, T": "Type real dice: 6 7, or their total"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.rolls = Rolls(window)

    def context(self, state: Kult) -> dict[str, Any]:
        setup = self.current_setup(state)
        pc, lineup, trouble = setup.roller(state), None, ""
        chosen = setup.move_of(state, pc) if pc else None
        if pc and chosen and chosen.move:
            try:
                lineup, trouble = line_up(state, **setup.arguments(state, pc)), rolling.why_not(state, pc)
            except RuleError as error:
                trouble = str(error)
        return {
            "pc": pc,
            "chosen": chosen,
            "secret": self.secret,
            "names_disadvantage": pc and chosen and match(chosen.title, pc.disadvantages),
            "moves": MOVES,
            "advantages": [each for each in advantages(pc) if each.attribute] if pc else [],
            "lineup": lineup,
            "move": BY_KEY[lineup.move] if lineup else None,
            "trouble": trouble,
            "tiers": TIERS,
            "cause": cause,
            "attributes": {name: name.title() for name in (*ATTRIBUTES, NO_ATTRIBUTE)},
        }

    def _roller(self, with_move: bool = True) -> tuple[Kult, TableSetup, Character]:
        state = self.table.state
        setup = self.current_setup(state)
        pc = setup.roller(state)
        if pc is None or (with_move and not setup.move_of(state, pc).move):
            raise RuleError("Pick a PC and a Move first.")
        return state, setup, pc

    def _change(self, **choices: object) -> None:
        state, setup, pc = self._roller()
        self.set_up(setup.changed(state, pc, **choices))

    @intent
    def start(self, move: str) -> None:
        state, setup, pc = self._roller(with_move=False)
        self.set_up(setup.start(state, pc, one_of(move, MOVES, "a Move")))

    @intent
    def start_advantage(self, name: str) -> None:
        state, setup, pc = self._roller(with_move=False)
        self.set_up(setup.start(state, pc, OWN_MOVE.name).changed(state, pc, title=name, attribute=None))

    @intent
    def answer(self, who: str, move: str) -> None:
        state = self.table.state
        self.set_up(self.current_setup(state).start(state, state.find(who), one_of(move, MOVES, "a Move")))

    @intent
    def aim(self, value: str) -> None:
        state, setup, pc = self._roller()
        self.set_up(setup.aim(state, pc, value))

    @intent
    def set_weapon(self, value: str) -> None:
        state, setup, pc = self._roller()
        self.set_up(setup.changed(state, pc, harm=None).but(weapons=setup.weapons | {pc.id: value}))

    @intent
    def set_attribute(self, value: str) -> None:
        self._change(attribute=one_of(value, (*ATTRIBUTES, NO_ATTRIBUTE), "an Attribute"))

    @intent
    def set_disadvantage(self, value: str) -> None:
        self._change(disadvantage=value)

    @intent
    def set_title(self, value: str) -> None:
        self._change(title=value)

    @intent
    def step_harm(self, by: int) -> None:
        state, setup, pc = self._roller()
        harm = line_up(state, **setup.arguments(state, pc)).harm or 0
        self._change(harm=max(0, min(MOST_HARM, harm + by)))

    @intent
    def step_modifier(self, by: int) -> None:
        state, setup, pc = self._roller()
        self._change(modifier=max(-MOST_MODIFIER, min(MOST_MODIFIER, setup.move_of(state, pc).modifier + by)))

    @intent
    def switch(self, name: str) -> None:
        state, setup, pc = self._roller()
        lines = switched(line_up(state, **setup.arguments(state, pc)).items, [name])
        new = {each.name: each.on for each in lines if each.optional and each.name == name}
        self._change(switched=setup.move_of(state, pc).switched | new)

    @intent
    def roll(self, ticket: int, line: str = "") -> None:
        """`ticket` is the table's count when the Move was drawn, so a second click cannot roll whatever comes next."""
        if ticket != self.table.state.tickets:
            if line.strip():
                raise RuleError("The table changed as you typed, and nothing was rolled. Check the Move first.")
            return
        state, setup, pc = self._roller()
        arguments, typed, title = setup.arguments(state, pc), read_dice(line), setup.move_of(state, pc).title.strip()
        if arguments["name"] == OWN_MOVE.name and title:
            if match(title, SPELLINGS):
                raise RuleError(f"{title} is one of the Moves above. Pick it there, or give yours another name.")
            arguments["name"] = title
        dice = {"total": typed[0]} if len(typed) == 1 else {"dice": typed or None}
        self.roll_with(rolling.move, **arguments, **dice, leaving=[setup.after_roll(state, pc)])
