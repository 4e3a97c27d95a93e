"""Whom the GM is pointing at. Every panel on a table shares one selection, and it holds ids only."""

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Part, Window


class Selection:
    def __init__(self) -> None:
        self._turn: object = None
        self._actor: str | None = None
        self._picked: str | None = None
        self._targets: dict[str, str] = {}
        self._mode = ""
        self.opposed = False
        """Whether the check is opposed, so that a click picks who resists."""
        self.marked: list[str] = []
        """The targets of a hazard."""

    def _follow(self, state: TwentyBelow) -> None:
        """A new turn hands the lead to whoever is up, who still faces their last target if that one stands."""
        if (turn := (state.round, state.active)) != self._turn:
            self._turn, self._actor, self._picked, self._mode = turn, None, None, ""
            self._targets = {by: on for by, on in self._targets.items() if (it := state.get(on)) and not it.out}

    def mode(self, state: TwentyBelow) -> str:
        """The Wall check's mode: the GM's choice in this turn, else what the table calls for."""
        self._follow(state)
        if not state.roster:
            return "Free"
        return self._mode or ("Attack" if state.round or any(each.side == "foe" for each in state.roster) else "Check")

    def set_mode(self, state: TwentyBelow, mode: str) -> None:
        self._follow(state)
        self._mode, self.marked, self.opposed = mode, [], False

    def actor(self, state: TwentyBelow) -> Combatant | None:
        """Whoever is up, unless the GM has picked another to act."""
        self._follow(state)
        return state.get(self._actor) or state.get(state.active)

    def target(self, state: TwentyBelow) -> Combatant | None:
        actor = self.actor(state)
        return state.get(self._targets.get(actor.id)) if actor else None

    def picked(self, state: TwentyBelow) -> Combatant | None:
        """Whom the card's controls work on: the last row clicked, else the actor."""
        actor = self.actor(state)
        return state.get(self._picked) or actor

    def pick(self, state: TwentyBelow, who: str) -> None:
        """A click on a row: the target of whoever acts, or the one who acts if no target is called for."""
        actor, self._picked = self.actor(state), who
        if (mode := self.mode(state)) == "Hazard":
            self.marked = [each for each in self.marked if each != who] if who in self.marked else [*self.marked, who]
        elif actor is None or mode == "Item" or (mode == "Check" and not self.opposed):
            self._actor = who
        elif who != actor.id:
            self._targets[actor.id] = who

    def aim(self, state: TwentyBelow, who: str) -> None:
        if actor := self.actor(state):
            self._targets[actor.id] = self._picked = who

    def lead(self, state: TwentyBelow, who: str) -> None:
        self._follow(state)
        self._actor = self._picked = who


class Selecting(Part):
    """A part that works on the selection."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.selection = window.shared(Selection)
