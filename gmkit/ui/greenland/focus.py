"""Who acts, on whom, and whose card is open. It holds ids only, and the panels on a table share it."""

from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.state import Attack, Greenland
from gmkit.ui.part import Part, Window


class Focus:
    def __init__(self) -> None:
        self.mode = "Attack"
        self.several = False
        self.lead: str | None = None
        self.card: str | None = None
        self.aimed: dict[str, list[str]] = {}
        """Each attacker's last targets. A hazard's are under the empty id."""
        self._turn: object = None

    def actor(self, state: Greenland) -> Combatant | None:
        """Whoever's action is on top of the stack; else whoever the GM picked in this turn; else whoever is up."""
        if self._turn != (state.round, state.active):
            self._turn, self.lead, self.card, self.several = (state.round, state.active), None, None, False
            self.mode = "Attack"
            standing = {each.id for each in state.roster if not each.out}
            self.aimed = {by: ids for by, ids in self.aimed.items() if len(ids) == 1 and ids[0] in standing}
        return state.get(state.stack[-1].by if state.stack else None) or state.get(self.lead) or state.get(state.active)

    def picked(self, state: Greenland) -> Combatant | None:
        actor = self.actor(state)
        return state.get(self.card) or actor

    def _aimer(self, state: Greenland) -> str | None:
        actor = self.actor(state)
        return "" if self.mode == "Hazard" else actor.id if actor and self.mode == "Attack" else None

    def targets(self, state: Greenland) -> list[Combatant]:
        if state.stack:
            top = state.stack[-1]
            ids = [blow.target for blow in top.blows] if isinstance(top, Attack) else []
        else:
            ids = [] if (aimer := self._aimer(state)) is None else self.aimed.get(aimer, [])
        return list(filter(None, map(state.get, ids)))

    def click(self, state: Greenland, who: str) -> None:
        """A row opens its card. With nothing under way it also names the actor if there is none, or else a target."""
        aimer, self.card = self._aimer(state), who
        if state.stack or aimer == who:
            return
        if aimer is None:
            self.lead = who if self.mode == "Attack" else self.lead
        elif self.several or self.mode == "Hazard":
            ids = self.aimed.get(aimer, [])
            self.aimed[aimer] = [each for each in ids if each != who] if who in ids else [*ids, who]
        else:
            self.aimed[aimer] = [who]

    def hand_to(self, state: Greenland, who: str) -> None:
        self.actor(state)
        self.lead = self.card = who


class Focused(Part):
    """A part that works on the focus."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.focus = window.shared(Focus)
