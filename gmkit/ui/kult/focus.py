"""Whom the GM is pointing at, and the Move being lined up. Every panel on a table shares it, and it holds ids only."""

from dataclasses import dataclass, field
from typing import Any

from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves import catalog
from gmkit.games.kult.moves.setup import line_up
from gmkit.games.kult.state import Kult, Threat
from gmkit.games.kult.tables import USUAL_HARM
from gmkit.ui.part import Part, Window


@dataclass
class Plan:
    """What has been said about one roll. It is forgotten once the dice are down."""

    move: str = ""
    title: str = ""
    harm: int | None = None
    attribute: str | None = None
    disadvantage: str = ""
    target: str | None = None
    """Whom this roll is for, or "" for someone not on the table. With None it is the opponent last picked."""
    threat: str = ""
    """The ticket of the Harm that it was lined up to answer."""
    after: bool = False
    modifier: int = 0
    switched: dict[str, bool] = field(default_factory=dict)


class Focus:
    def __init__(self) -> None:
        self.plan = Plan()
        self._opponents: dict[str, str] = {}
        """The one last picked for each PC."""
        self.weapons: dict[str, str] = {}
        self._pc: str | None = None
        self._picked: str | None = None
        self._spotlight: str | None = None
        self._threats: set[str] = set()
        self._left: tuple[str, Plan] = ("", Plan())
        """The PC who was in hand before this one, and their plan: whom Help is most likely for."""
        self._rolled: tuple[int, str, Plan] | None = None
        """The table's count of tickets before the last roll, and whose plan that roll was."""

    def pc(self, state: Kult) -> Character | None:
        """Who rolls next. It follows the spotlight, and turns to whoever new Harm comes at or whose roll is undone."""
        if state.spotlight != self._spotlight:
            self._spotlight = state.spotlight
            if state.spotlight:
                self._turn_to(state.spotlight)
        new = [each for each in state.threats if each.ticket not in self._threats]
        self._threats = {each.ticket for each in state.threats}
        if new:
            self.answer(state.threat_to(new[0].target) or new[0])
        if self._rolled and state.tickets <= self._rolled[0]:
            (_, roller, plan), self._rolled = self._rolled, None
            self._turn_to(roller)
            self.plan = plan
        if self.plan.threat and self.plan.threat not in self._threats:
            self.plan = Plan()
        return next((each for each in (state.get(self._pc), *state.pcs) if each and each.is_pc), None)

    def picked(self, state: Kult) -> Character | None:
        """Whom the card's controls work on."""
        pc = self.pc(state)
        return state.get(self._picked) or pc

    def pick(self, state: Kult, who: str) -> None:
        """A click on a PC hands them the dice. One on anyone else makes that the target."""
        pc, member = self.pc(state), state.find(who)
        if member.is_pc:
            self._turn_to(member.id)
            if not self.plan.move and (threat := state.threat_to(member.id)):
                self.answer(threat)
        elif pc:
            self.aim(state, pc, member.id)
        self._picked = member.id

    def aim(self, state: Kult, pc: Character, who: str) -> None:
        """An opponent stays the target of later Moves. Another PC does not, or the next shot would go at them."""
        self.plan.target = who
        if not (member := state.get(who)):
            self._opponents.pop(pc.id, None)
        elif not member.is_pc:
            self._opponents[pc.id] = who

    def opponent(self, state: Kult, pc: Character) -> Character | None:
        """The one picked for this PC, while they can still act in a GM Move."""
        picked = state.get(self._opponents.get(pc.id))
        return picked if picked and picked.present and not picked.is_pc else None

    def _turn_to(self, pc: str) -> None:
        if pc != self._pc:
            self._left, self.plan = (self._pc or "", self.plan), Plan()
        self._pc = self._picked = pc

    def answer(self, threat: Threat, move: str = "") -> None:
        self._turn_to(threat.target)
        self.plan = Plan(move or threat.answers[0], threat=threat.ticket)

    def start(self, state: Kult, move: str) -> None:
        pc = self.pc(state)
        self._pc = pc.id if pc else None
        before, self.plan = self.plan, Plan(move)
        if before.move and catalog.MOVES[before.move].harm == catalog.MOVES[move].harm == "taken":
            self.plan.harm, self.plan.threat = before.harm, before.threat
        if move == catalog.HELP_OR_HINDER.name:
            self.plan.target, theirs = self._left
            if theirs.move:
                self.plan.attribute = theirs.attribute or catalog.MOVES[theirs.move].attribute or None

    def rolled(self, before: Kult, pc: Character, plan: Plan) -> None:
        """Put the plan away. An undo brings it back, so that mistyped dice can be typed again."""
        self._rolled = (before.tickets, pc.id, plan)
        if self.plan is plan:
            self.plan = Plan()

    def help_late(self, helper: str, helped: str) -> None:
        self._turn_to(helper)
        self.plan = Plan(catalog.HELP_OR_HINDER.name, target=helped, after=True)

    def go_back(self, state: Kult, helped: str) -> None:
        """Once Help is given, the PC who got it has the dice again, with the Move that they had lined up."""
        before, plan = self._left
        if state.get(helped):
            self._turn_to(helped)
            self.plan = plan if before == helped else self.plan

    def target(self, state: Kult, pc: Character) -> Character | None:
        move, named = catalog.MOVES.get(self.plan.move), self.plan.target
        chosen = state.get(self._opponents.get(pc.id) if named is None else named)
        if move is catalog.HELP_OR_HINDER:
            others = [each for each in state.pcs if each.id != pc.id]
            return next((each for each in others if each is chosen), others[0] if others else None)
        if move is catalog.ENGAGE_IN_COMBAT and named is None and not self.opponent(state, pc):
            return next((each for each in state.opponents if each.side == "foe" and each.present and each.seen), chosen)
        return chosen

    def options(self, state: Kult, pc: Character) -> dict[str, Any]:
        """The plan as the arguments of `line_up` and `move`, without what has gone from the table since."""
        plan, move = self.plan, catalog.MOVES[self.plan.move]
        target = self.target(state, pc) if move.target else None
        options: dict[str, Any] = {"who": pc.id, "name": move.name, "target": target and target.id}
        options |= {"harm": plan.harm, "attribute": plan.attribute, "modifier": plan.modifier, "after": plan.after}
        if move.harm == "taken" and plan.harm is None and not state.threat_to(pc.id):
            options["harm"] = USUAL_HARM
        if move.harm == "dealt":
            options["using"] = next((each.name for each in pc.weapons if each.name == self.weapons.get(pc.id)), None)
        if move.secret:
            known = (each for each in pc.disadvantages if each == plan.disadvantage)
            options["disadvantage"] = next(known, next(iter(pc.disadvantages), None))
        elif not (move.attribute or plan.attribute or plan.after):
            options["attribute"] = "coolness"
        offered = {each.name for each in line_up(state, **options).items if each.optional}
        for key, wanted in (("tick", True), ("untick", False)):
            options[key] = [name for name, on in plan.switched.items() if on == wanted and name in offered]
        return options


class Focused(Part):
    """A part that works on the focus."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.focus = window.shared(Focus)
