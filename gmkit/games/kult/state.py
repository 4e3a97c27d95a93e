"""A KULT table's whole state, with the choices and the Harm that must survive a reload."""

from pydantic import Field, NonNegativeInt

from gmkit.core.events import Mention
from gmkit.core.model import Frozen
from gmkit.core.modifiers import Modifier, net
from gmkit.core.outcome import Draft
from gmkit.core.player_view import PublicRoll
from gmkit.core.roster.state import State
from gmkit.games.kult.character.sheet import Character, Harm
from gmkit.games.kult.moves.odds import MoveOdds, move_odds
from gmkit.games.kult.seats.stored import MoveProposal
from gmkit.games.kult.tables import Tier, tier_of


class Lineup(Frozen):
    """A Move, ready to roll. `move` is its key among the Moves, and `title` what the table calls it."""

    who: str
    move: str
    title: str
    attribute: str = ""
    items: tuple[Modifier, ...] = ()
    target: str = ""
    harm: Harm | None = None
    """The Harm that comes at them, or that they would deal."""
    source: str = ""
    """The attack or other cause of that Harm; or the Disadvantage rolled for."""
    attacker: Mention | None = None
    threat: str = ""
    """The ticket of the threat that it answers."""
    amends: str = ""
    """For Help or Hinder after the fact, the id of the roll to change."""
    note: str = ""
    """The text of the Advantage that is rolled."""
    edges: tuple[int, ...] = ()
    """How many it banks on a full success, a partial one and a failure."""
    uses: tuple[str, ...] = ()
    """The Advantages of which it takes a use."""

    @property
    def modifier(self) -> int:
        return net(self.items)

    @property
    def working(self) -> str:
        return ", ".join(str(item) for item in self.items if item.on)

    @property
    def odds(self) -> MoveOdds:
        return move_odds(self.modifier)


class Roll(Frozen):
    """A Move once rolled. It stays on the table while it has a choice open, or until the next roll."""

    id: str
    step: NonNegativeInt = 0
    """Goes up with each choice and each change of outcome, so that a click meant for the last one does nothing."""
    lineup: Lineup
    dice: tuple[int, ...]
    """The two faces, or only their sum if that is all that the player said."""
    menus: tuple[str, ...] = ()
    """The choices still open."""
    chosen: tuple[str, ...] = ()
    marked: NonNegativeInt = 0
    """The Wounds that it marked on its target, so that a late Hinder can take them back."""
    secret: bool = False

    @property
    def ticket(self) -> str:
        return f"{self.id}.{self.step}"

    @property
    def total(self) -> int:
        return sum(self.dice) + self.lineup.modifier

    @property
    def tier(self) -> Tier:
        return tier_of(self.total)


class Threat(Frozen):
    """Harm on its way to a PC, who answers with Avoid Harm or Endure Injury."""

    ticket: str
    target: str
    source: str
    attacker: Mention | None = None
    harm: Harm
    avoidable: bool = True
    roll: str = ""
    """The id of the roll that sent it."""

    @property
    def answers(self) -> tuple[str, ...]:
        """The Moves that meet it, the usual one first."""
        return ("Avoid Harm", "Endure Injury") if self.avoidable else ("Endure Injury",)


class Kult(State[Character]):
    scene: int = Field(default=1, ge=1)
    spotlight: str | None = None
    spotlight_moves: NonNegativeInt = 0
    rolls: tuple[Roll, ...] = ()
    """Oldest first."""
    threats: tuple[Threat, ...] = ()
    tickets: NonNegativeInt = 0
    """How many rolls and threats there have been."""
    shown: PublicRoll | None = None
    proposals: tuple[MoveProposal, ...] = ()

    @property
    def under_way(self) -> bool:
        return bool(self.rolls or self.threats)

    @property
    def pcs(self) -> list[Character]:
        return [each for each in self.roster if each.is_pc]

    @property
    def opponents(self) -> list[Character]:
        """Everyone who is not a PC, allies too."""
        return [each for each in self.roster if not each.is_pc]

    def roll(self, roll_id: str) -> Roll | None:
        return next((each for each in self.rolls if each.id == roll_id), None)

    def threat_to(self, who: str) -> Threat | None:
        """The Harm that has waited longest for this PC's answer."""
        return next((each for each in self.threats if each.target == who), None)

    def foe_in(self, roll: Roll) -> Character | None:
        """Who attacked the PC, or else whom they rolled against. A PC who was only helped or talked to is no foe."""
        lineup, target = roll.lineup, self.get(roll.lineup.target)
        if lineup.attacker:
            return self.get(lineup.attacker.id)
        return target if target and (lineup.move == "Engage in Combat" or not target.is_pc) else None

    def waited(self, pc: Character) -> int:
        """How often the spotlight has moved since they had it."""
        return self.spotlight_moves - pc.lit


def revise(draft: Draft[Kult], roll: Roll, **fields: object) -> None:
    """Change fields on the newest version of a roll, if it is still on the table."""
    draft.change(rolls=[each.but(**fields) if each.id == roll.id else each for each in draft.state.rolls])
