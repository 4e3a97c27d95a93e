"""Who acts, on whom, and whose card is open."""

from typing import Literal, Self

from gmkit.core.setups import Setup
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.state import Attack, Greenland

Mode = Literal["Attack", "Hazard", "Check"]


class Selection(Setup):
    """Read it as `selection.now(state)`."""

    key = "selection"
    turn: str = ""
    """The turn in which it was made."""
    mode: Mode = "Attack"
    checking_during: str | None = None
    """The ticket of the step under way that the GM has left, to make a check."""
    several: bool = False
    actor_id: str | None = None
    picked_id: str | None = None
    attack_targets: dict[str, tuple[str, ...]] = {}
    """By attacker."""
    hazard_targets: tuple[str, ...] = ()

    def now(self, state: Greenland) -> "Selection":
        """In another turn, all that is left is each attacker's one target, if they are still standing."""
        if self.turn == state.turn:
            return self
        kept: dict[str, tuple[str, ...]] = {
            by: ids
            for by, ids in self.attack_targets.items()
            if len(ids) == 1 and state.get(by) and (target := state.get(ids[0])) and not target.out
        }
        return Selection(turn=state.turn, attack_targets=kept)

    def checking(self, state: Greenland) -> bool:
        return self.checking_during == state.stack[-1].ticket if state.stack else self.mode == "Check"

    def in_mode(self, state: Greenland, mode: Mode) -> Self:
        """While something is under way, the only other mode is a check, which lasts until its next step."""
        if state.stack:
            return self.but(checking_during=state.stack[-1].ticket if mode == "Check" else None)
        return self.but(mode=mode)

    def actor(self, state: Greenland) -> Combatant | None:
        """Whoever's action is on top of the stack; else whoever the GM picked; else whoever is up."""
        on_top = state.get(state.stack[-1].by) if state.stack else None
        return on_top or state.get(self.actor_id) or state.get(state.active)

    def picked(self, state: Greenland) -> Combatant | None:
        return state.get(self.picked_id) or self.actor(state)

    def targets(self, state: Greenland) -> list[Combatant]:
        ids: tuple[str, ...] = ()
        if state.stack:
            ids = tuple(each.id for each in top.targets) if isinstance(top := state.stack[-1], Attack) else ()
        elif self.mode == "Hazard":
            ids = self.hazard_targets
        elif self.mode == "Attack" and (actor := self.actor(state)):
            ids = self.attack_targets.get(actor.id, ())
        return list(filter(None, map(state.get, ids)))

    def with_targets(self, state: Greenland, ids: list[str]) -> Self:
        if self.mode == "Hazard":
            return self.but(hazard_targets=ids)
        actor = self.actor(state)
        return self.but(attack_targets={**self.attack_targets, actor.id: ids}) if actor else self

    def with_actor(self, who: str) -> Self:
        return self.but(actor_id=who, picked_id=who)

    def after_click(self, state: Greenland, who: str) -> Self:
        """A row opens its card. With nothing under way it also names the actor if there is none, or else a target."""
        actor, clicked = self.actor(state), self.but(picked_id=who)
        if state.stack or self.mode == "Check" or (self.mode == "Attack" and actor and actor.id == who):
            return clicked
        if self.mode == "Attack" and actor is None:
            return self.with_actor(who)
        ids = [each.id for each in self.targets(state)] if self.several or self.mode == "Hazard" else []
        return clicked.with_targets(state, [each for each in ids if each != who] if who in ids else [*ids, who])
