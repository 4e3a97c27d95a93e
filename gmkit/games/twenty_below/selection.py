"""Whom the GM is pointing at, and the Wall check's mode. Every panel on a table shares them."""

from typing import Literal, Self

from gmkit.core.model import Frozen
from gmkit.core.setups import Setup
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.crowds.rows import acting_with
from gmkit.games.twenty_below.state import TwentyBelow

Mode = Literal["Attack", "Check", "Hazard", "Item", "Free"]


class Using(Frozen):
    """A part of an ability that the GM has chosen, or its offer, while its targets are picked."""

    who: str
    name: str
    part: str
    ticket: str = ""
    most: int | None = 0
    """How many targets it takes. None is any number."""


class Selection(Setup):
    """Call `at` first: the other methods take it to be of the turn now running."""

    key = "selection"
    turn: str = ""
    actor_id: str = ""
    picked_id: str = ""
    targets: dict[str, str] = {}
    """Each one's last target, by id."""
    chosen_mode: Mode | None = None
    opposed: bool = False
    """Whether the check is opposed, so that a click picks who resists."""
    marked: tuple[str, ...] = ()
    """The targets of a hazard, of an attack on `several`, or of what they are `using`."""
    several: bool = False
    using: Using | None = None
    row_targets: tuple[str, ...] = ()
    """Those of a folded row. One that is named twice gets twice the share."""

    def at(self, state: TwentyBelow) -> Self:
        """A new turn hands the lead to whoever is up, who still faces their last target if that one stands."""
        if self.turn == state.turn:
            lapsed = self.using and self.using.ticket and all(e.ticket != self.using.ticket for e in state.offers)
            return self.but(using=None, marked=()) if lapsed or (self.using and not state.get(self.using.who)) else self
        standing = {by: on for by, on in self.targets.items() if (target := state.get(on)) and not target.out}
        return type(self)(turn=state.turn, targets=standing)

    def mode(self, state: TwentyBelow) -> Mode:
        """The GM's choice in this turn, else what the table calls for."""
        if not state.roster:
            return "Free"
        hostile = state.round or any(each.side == "foe" for each in state.roster)
        return self.chosen_mode or ("Attack" if hostile else "Check")

    def actor(self, state: TwentyBelow) -> Combatant | None:
        """Whoever is up, unless the GM has picked another to act."""
        return state.get(self.actor_id) or state.get(state.active)

    def target(self, state: TwentyBelow) -> Combatant | None:
        actor = self.actor(state)
        return state.get(self.targets.get(actor.id)) if actor else None

    def marked_ones(self, state: TwentyBelow) -> list[Combatant]:
        return [each for each in map(state.get, self.marked) if each]

    def struck(self, state: TwentyBelow) -> list[Combatant]:
        """The targets of one combatant's attack."""
        if self.row(state):
            return []
        return self.marked_ones(state) if self.several else [each for each in [self.target(state)] if each]

    def row(self, state: TwentyBelow) -> list[Combatant]:
        """Those who attack together, if the one who acts is of a folded row and not the last of it."""
        actor = self.actor(state) if state.folded and self.mode(state) == "Attack" else None
        row = acting_with(state, actor) if actor else []
        return row if row[1:] else []

    def row_struck(self, state: TwentyBelow) -> list[str]:
        return [each for each in self.row_targets if state.get(each)][: len(self.row(state))]

    def picked(self, state: TwentyBelow) -> Combatant | None:
        """Whom the card's controls work on: the last row clicked, else the actor."""
        return state.get(self.picked_id) or self.actor(state)

    def in_mode(self, mode: Mode) -> Self:
        return self.but(chosen_mode=mode, marked=(), opposed=False, several=False, using=None)

    def led_by(self, who: str) -> Self:
        return self.but(actor_id=who, picked_id=who, using=None, row_targets=())

    def on_several(self, state: TwentyBelow, several: bool) -> Self:
        """Whoever is the target already stays one."""
        struck = [each.id for each in self.struck(state)]
        changed = self.aimed_at(state, struck[0]) if struck else self
        return changed.but(several=several, marked=struck if several else (), using=None)

    def attacking_with(self, state: TwentyBelow, who: str, most_targets: int | None) -> Self:
        attacking = self if self.mode(state) == "Attack" else self.in_mode("Attack")
        return attacking.but(actor_id=who).on_several(state, most_targets != 1)

    def aimed_at(self, state: TwentyBelow, who: str) -> Self:
        actor = self.actor(state)
        return self.but(targets=self.targets | {actor.id: who}, picked_id=who) if actor else self

    def clicked(self, state: TwentyBelow, who: str) -> Self:
        """After a click on a row: the target of whoever acts, or the one who acts if no target is called for."""
        actor, mode = self.actor(state), self.mode(state)
        if self.using and self.using.most == 1:
            return self.but(marked=[who])
        if self.using and self.using.most == 0:
            return self.but(using=None).clicked(state, who)
        if not self.using and (row := [each.id for each in self.row(state)]):
            struck = dict.fromkeys(self.row_struck(state))
            changed = [each for each in struck if each != who] if who in struck else [*struck, who][-len(row) :]
            return self.but(picked_id=who, row_targets=self.row_targets if who in row else changed)
        if mode == "Hazard" or self.using or (self.several and mode == "Attack"):
            others = [each for each in self.marked if each != who]
            return self.but(picked_id=who, marked=others if who in self.marked else [*others, who])
        if actor is None or mode == "Item" or (mode == "Check" and not self.opposed):
            return self.led_by(who)
        return self.but(picked_id=who) if who == actor.id else self.aimed_at(state, who)
