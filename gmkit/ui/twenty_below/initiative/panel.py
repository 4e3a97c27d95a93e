"""The Initiative panel: the roster in acting order, and the buttons that move a fight on."""

from typing import Annotated, Any

from jinja2.runtime import Macro
from markupsafe import Markup
from pydantic import Field

from gmkit.core.roster import arrivals
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.crowds.rows import in_lines, row_name
from gmkit.games.twenty_below.effects import conditions, holding
from gmkit.games.twenty_below.effects.book import SLOW_ACTIONS
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BRACKETS
from gmkit.games.twenty_below.turns import initiative, order, rounds
from gmkit.ui.drawing import piece
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.loading.loader import Loader
from gmkit.ui.parts.rolling import RollingPart
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.roster.intents import RosterIntents, neighbour
from gmkit.ui.parts.roster.several import KEYS
from gmkit.ui.parts.scenes.panel import ScenePanel
from gmkit.ui.twenty_below.crowds.several import Several
from gmkit.ui.twenty_below.initiative.cards import Cards
from gmkit.ui.twenty_below.initiative.forecast_ahead import forecast_ahead
from gmkit.ui.twenty_below.initiative.start import Start
from gmkit.ui.twenty_below.initiative.time_passing import TimePassing
from gmkit.ui.twenty_below.selection import Selecting

_FOR_CELLS = holding.text_of, vitals.steady_options, {name: name for name in SLOW_ACTIONS}


def groups(state: TwentyBelow) -> dict[str, list[Combatant]]:
    """The rows under their headings. While everyone declares, rows keep their places by Initiative."""
    everyone = order.by_initiative(state)
    present = [each for each in everyone if not each.waiting]
    if state.active:
        acting = order.in_order(state)
        found = {bracket.title(): [each for each in acting if each.acts_in == bracket] for bracket in BRACKETS}
    else:
        found = {"Declaring" if state.round else "": [e for e in present if e.takes_turns or not state.round]}
    placed = {each.id for rows in found.values() for each in rows}
    found["Out"] = [each for each in present if each.id not in placed]
    found["Yet to arrive"] = [each for each in everyone if each.waiting]
    return {heading: rows for heading, rows in found.items() if rows}


def _for_row(who: Combatant) -> tuple[Combatant, int | None]:
    """Them as their cells show them, which is the same once they have acted; and the price of a Bump, if they may."""
    return who.model_copy(update={"acted": False}), who.ki_price if who.takes_turns and who.can_bump else None


class Initiative(Selecting, RosterIntents, RollingPart):
    template = "panel.html"
    keys = {"N": "Next turn, or start a fight", "↑ ↓": "Pick the row above or below"} | Loader.keys | Cards.keys
    keys |= KEYS

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.editor = Editor(window)
        self.loader = Loader(window, self.editor)
        self.scene = ScenePanel(window, self.loader, self.pick)
        self.cards = Cards(window, self.editor)
        self.several = Several(window, self.editor)
        self.start = Start(window)
        self.time_passing = TimePassing(window)
        forecast_ahead(window)

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        selection = self.selection(state)
        actor, target, picked = selection.actor(state), selection.target(state), selection.picked(state)
        mode = selection.mode(state)
        aiming = mode == "Attack" or selection.opposed
        marking = mode == "Hazard" or selection.using or (selection.several and mode == "Attack")
        targets = selection.marked if marking else [target.id] if target and aiming else []
        if not selection.using and selection.row(state):
            targets = selection.row_struck(state)
        leader = state.active or (actor and actor.id)
        ticked = {each.id for each in self.several.picked(state)}
        fighting, tied = state.round > 0, initiative.tied_above(state)

        def marks(who: Combatant) -> dict[str, bool]:
            return {
                "up": who.id == state.active,
                "leads": who.id == leader,
                "picked": who is picked,
                "target": who.id in targets,
                "ticked": who.id in ticked,
                "done": bool(who.acted or who.out or who.waiting),
            }

        def draw(line: list[Combatant], row: Macro, cells: Macro, folded: Macro) -> Markup:
            who = line[0]
            if line[1:]:
                return piece(f"{who.id}/row", folded, row_name(line), line, {e.id: marks(e) for e in line}, fighting)
            shown, bump_price = who.once(_for_row)
            timers = [conditions.lasting(state, who, each) for each in who.conditions]
            inside = piece(f"{who.id}/cells", cells, shown, fighting, who.id in tied, timers, *_FOR_CELLS)
            return piece(who.id, row, who.id, who.name, marks(who), inside, bump_price if fighting else None)

        def lines(members: list[Combatant], *macros: Macro) -> Markup:
            """A long roster is looped over here, since each call from a template costs several of Python's."""
            return Markup("".join(draw(line, *macros) for line in in_lines(state, members)))

        return {
            "groups": groups(state),
            "lines": lines,
            "ticked": ticked,
            "due": arrivals.due(state),
        }

    @intent
    def pick(self, who: str, several: bool = False) -> None:
        self.pick_row([who], several)

    @intent
    def pick_row(self, who: Annotated[list[str], Field(min_length=1)], several: bool = False) -> None:
        """A click on a folded line is one on its first member, but it picks them all among several."""
        state = self.table.state
        selection = self.selection(state)
        if not self.several.takes_click(who, several, state.get(selection.picked_id)):
            self.set_up(selection.clicked(state, who[0]))

    @intent
    def step(self, by: int) -> None:
        state = self.table.state
        rows = (each for group in groups(state).values() for each in group)
        if who := neighbour(rows, self.selection(state).picked(state), by):
            self.set_up(self.selection(state).clicked(state, who))

    @intent
    def next_turn(self) -> None:
        self.roll_with(rounds.next_turn, leaving=())

    @intent
    def open_start(self) -> None:
        self.start.begin()

    @intent
    def end_fight(self) -> None:
        self.start.open = False
        self.time_passing.offered = bool(self.table.state.round)
        self.act(rounds.end_fight)

    @intent
    def open_check(self, who: str) -> None:
        self.set_up(self.selection(self.table.state).in_mode("Check").led_by(who))
