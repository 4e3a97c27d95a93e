"""What the GM has set up: who rolls next, and the Move that each PC has lined up."""

from typing import Any, Self

from gmkit.core.model import Frozen
from gmkit.core.setups import Setup
from gmkit.games.kult.advantages.lines import advantage
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves.catalog import ENGAGE_IN_COMBAT, HELP_OR_HINDER, MOVES, OWN_MOVE
from gmkit.games.kult.moves.choices import owed_gm_move
from gmkit.games.kult.moves.lineup import NO_ATTRIBUTE, line_up
from gmkit.games.kult.moves.options import GM_MOVE, HELP_MENU
from gmkit.games.kult.state import Kult, Threat
from gmkit.games.kult.tables import USUAL_HARM

USUAL_ATTRIBUTE = "coolness"
"""For a Move that has none of its own, until the GM picks one."""


class MoveSetup(Frozen):
    """The choices for one PC's next roll."""

    move: str = ""
    title: str = ""
    harm: int | None = None
    attribute: str | None = None
    disadvantage: str = ""
    target: str | None = None
    """An id, or "" for someone not on the table. With None it is the opponent last picked."""
    after: bool = False
    modifier: int = 0
    switched: dict[str, bool] = {}
    threat: Threat | None = None
    """The Harm that was next for this PC when the choices were made. They hold only while it still is."""
    interrupted: "MoveSetup | None" = None
    """What a helper had lined up for themself, and gets back afterwards."""


class TableSetup(Setup):
    """Call `current` on a stored one first. The other methods rest on that."""

    key = "moves"

    pc: str = ""
    """Who rolls next."""
    picked: str = ""
    """Whose card is showing."""
    previous: str = ""
    """The PC before this one: whom Help is most likely for."""
    helper: str = ""
    """The PC who has just rolled to help or hinder this one."""
    moves: dict[str, MoveSetup] = {}
    opponents: dict[str, str] = {}
    """The one last picked for each PC."""
    weapons: dict[str, str] = {}

    scene: int = 1
    spotlight_moves: int = 0
    threats: tuple[Threat, ...] = ()
    """These three are as the table had them when the choices were made."""

    def current(self, state: Kult) -> Self:
        """Brought up to the state: the dice follow the spotlight, and go to whoever new Harm comes at."""
        setup = self.but(scene=state.scene, spotlight_moves=state.spotlight_moves, threats=state.threats)
        if state.scene != self.scene:
            setup = setup.but(moves={}, opponents={})
        if state.spotlight and state.spotlight_moves != self.spotlight_moves:
            setup = setup.turn_to(state.spotlight)
        if new := next((each for each in state.threats if each not in self.threats), None):
            setup = setup.turn_to(new.target)
        if not ((pc := state.get(setup.pc)) and pc.is_pc):
            setup = setup.but(pc=next((each.id for each in state.pcs), ""))
        return setup

    def turn_to(self, pc: str) -> Self:
        return self.but(pc=pc, picked=pc, previous=self.previous if pc == self.pc else self.pc, helper="")

    def _helper_with(self, state: Kult, menu: str) -> Character | None:
        waiting = any(roll.lineup.who == self.helper and menu in roll.menus for roll in state.rolls)
        return state.get(self.helper) if waiting else None

    def roller(self, state: Kult) -> Character | None:
        """A helper keeps the dice until they have said whether they help or hinder."""
        return self._helper_with(state, HELP_MENU) or state.get(self.pc)

    def gm_move_target(self, state: Kult) -> Character | None:
        """A helper's failure is the helper's to pay for, though the dice have gone back."""
        return self._helper_with(state, GM_MOVE) or self.roller(state)

    def on_card(self, state: Kult) -> Character | None:
        return state.get(self.picked) or self.roller(state)

    def move_of(self, state: Kult, pc: Character) -> MoveSetup:
        """What this PC has lined up. With nothing chosen, that is the usual answer to any Harm on its way."""
        chosen, threat = self.moves.get(pc.id), state.threat_to(pc.id)
        if chosen and chosen.move in MOVES and chosen.threat == threat:
            return chosen
        return MoveSetup(move=threat.answers[0] if threat else "", threat=threat)

    def opponent(self, state: Kult, pc: Character) -> Character | None:
        """The one picked for this PC, while they can still act in a GM Move."""
        picked = state.get(self.opponents.get(pc.id))
        return picked if picked and picked.present and not picked.is_pc else None

    def gm_move_foe(self, state: Kult, pc: Character) -> Character | None:
        """Who is in a GM Move on this PC: the foe in the roll that they failed, or else the opponent picked."""
        owed = owed_gm_move(state, pc.id)
        return (state.foe_in(owed.roll) if owed else None) or self.opponent(state, pc)

    def target(self, state: Kult, pc: Character) -> Character | None:
        lined_up = self.move_of(state, pc)
        chosen = state.get(self.opponents.get(pc.id) if lined_up.target is None else lined_up.target)
        if lined_up.move == HELP_OR_HINDER.name:
            others = [each for each in state.pcs if each.id != pc.id]
            return next((each for each in others if each is chosen), others[0] if others else None)
        if lined_up.move == ENGAGE_IN_COMBAT.name and lined_up.target is None and not self.opponent(state, pc):
            return next((each for each in state.opponents if each.side == "foe" and each.present and each.seen), chosen)
        return chosen

    def arguments(self, state: Kult, pc: Character) -> dict[str, Any]:
        """This PC's choices as `line_up` and `move` take them, without what has gone from the table since."""
        chosen = self.move_of(state, pc)
        move = MOVES[chosen.move]
        target = self.target(state, pc) if move.target else None
        given: dict[str, Any] = {"who": pc.id, "name": move.name, "target": target and target.id}
        given |= {"harm": chosen.harm, "modifier": chosen.modifier, "after": chosen.after}
        if move.harm == "taken" and chosen.harm is None and not chosen.threat:
            given["harm"] = USUAL_HARM
        if move.harm == "dealt":
            given["using"] = next((each.name for each in pc.weapons if each.name == self.weapons.get(pc.id)), None)
        if move.secret:
            known = (each for each in pc.disadvantages if each == chosen.disadvantage)
            given["disadvantage"] = next(known, next(iter(pc.disadvantages), None))
        elif move is OWN_MOVE and (own := advantage(pc, chosen.title)) and own.attribute:
            given |= {"name": own.name, "attribute": chosen.attribute}
        elif not move.attribute:
            given["attribute"] = chosen.attribute or (None if chosen.after else self._attribute_of(state, target))
        offered = {each.name for each in line_up(state, **given).items if each.optional}
        for key, wanted in (("tick", True), ("untick", False)):
            given[key] = [name for name, on in chosen.switched.items() if on == wanted and name in offered]
        return given

    def _attribute_of(self, state: Kult, helped: Character | None) -> str:
        """Help is rolled with the Attribute of the Move that it helps."""
        theirs = self.move_of(state, helped) if helped else MoveSetup()
        if helped and (own := advantage(helped, theirs.title)) and own.attribute:
            return theirs.attribute or own.attribute
        if move := MOVES.get(theirs.move):
            return theirs.attribute or move.attribute or (NO_ATTRIBUTE if move.secret else USUAL_ATTRIBUTE)
        return USUAL_ATTRIBUTE

    def changed(self, state: Kult, pc: Character, **choices: object) -> Self:
        return self.with_move(pc, self.move_of(state, pc).but(**choices))

    def with_move(self, pc: Character, move: MoveSetup) -> Self:
        return self.but(moves=self.moves | {pc.id: move})

    def pick(self, state: Kult, who: Character) -> Self:
        """Picking a PC hands them the dice. Picking anyone else makes that the target."""
        if who.is_pc:
            return self.turn_to(who.id)
        if not (pc := self.roller(state)):
            return self.but(picked=who.id)
        if self.move_of(state, pc).move == HELP_OR_HINDER.name:
            return self.but(picked=who.id, opponents=self.opponents | {pc.id: who.id})
        return self.aim(state, pc, who.id).but(picked=who.id)

    def aim(self, state: Kult, pc: Character, target: str) -> Self:
        """An opponent stays the target of later Moves. Another PC does not, or the next shot would go at them."""
        setup, member = self.changed(state, pc, target=target), state.get(target)
        return setup if member and member.is_pc else setup.but(opponents=self.opponents | {pc.id: target})

    def start(self, state: Kult, pc: Character, name: str) -> Self:
        """Hand this PC the dice, with this Move. The Harm stays as set between Avoid Harm and Endure Injury."""
        setup = self if pc.id == self.pc else self.turn_to(pc.id)
        before = self.move_of(state, pc)
        if before.move == name and not before.after and not advantage(pc, before.title):
            return setup.with_move(pc, before)
        new = MoveSetup(move=name, threat=before.threat)
        if before.move and MOVES[before.move].harm == MOVES[name].harm == "taken":
            new = new.but(harm=before.harm)
        if name == HELP_OR_HINDER.name:
            new = new.but(target=setup.previous, interrupted=before.interrupted or before)
        return setup.with_move(pc, new)

    def help_late(self, state: Kult, helper: Character, helped: str) -> Self:
        setup = self.start(state, helper, HELP_OR_HINDER.name)
        return setup.changed(state, helper, target=helped, after=True, attribute=None)

    def after_roll(self, state: Kult, pc: Character) -> Self:
        """Without the Move that this PC is about to roll. After Help, the dice go back to the PC who gets it."""
        rolled = self.move_of(state, pc)
        setup = self.with_move(pc, rolled.interrupted or MoveSetup()).but(helper="")
        if rolled.move == HELP_OR_HINDER.name and (helped := self.target(state, pc)):
            return setup.turn_to(helped.id).but(helper=pc.id)
        return setup
