"""A Greenland table's whole state, with the stack of half-finished actions that must survive a reload."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field, NonNegativeInt

from gmkit.core.model import Frozen
from gmkit.core.player_view import PublicRoll
from gmkit.core.roster.state import State
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.seats.stored import AttackProposal
from gmkit.games.greenland.tables import Defense, DiceAdded, Piece, Result, Style


class Aim(Frozen):
    """What a targeted attack is after. The empty one is an ordinary attack."""

    location: str = ""
    past_armor: bool = False
    piece: Piece | None = None
    """The piece of the target's gear that takes any armor damage."""
    guarded: bool = False

    def __str__(self) -> str:
        aims = [self.location, self.piece and f"the {self.piece}", "past armor" * self.past_armor]
        return ", ".join(filter(None, [*aims, "guarded" * self.guarded]))


class Target(Frozen):
    """An attack as it stands for one of its targets."""

    id: str
    defense: Defense | None = None
    defense_faces: tuple[int, ...] = ()
    held: bool = False
    answered: bool = False
    """The riposte that their Parry earned has been made."""
    modifier: DiceAdded = 0
    net: int = 0
    faces: tuple[int, ...] = ()
    """The damage dice. Empty beside a `result` that the GM entered."""
    result: Result | None = None
    location: str = ""

    @property
    def may_riposte(self) -> bool:
        return self.held and self.defense == "parry" and not self.answered


class Attack(Frozen):
    """An attack; or, with no `style`, the damage roll of a spell, a hazard or a further effect."""

    ticket: str = ""
    kind: Literal["attack", "riposte", "reach", "hazard", "further"] = "attack"
    by: str = ""
    name: str
    style: Style | None = None
    weapon: str = ""
    """The name of one of the attacker's weapons. Empty when unarmed, or with whatever was to hand."""
    heavy: bool = False
    size: int | None = None
    """Of a hazard's source, if size counts."""
    cost: NonNegativeInt = 0
    modifier: DiceAdded = 0
    aim: Aim = Aim()
    shared: bool = False
    targets: tuple[Target, ...] = Field(min_length=1)
    interrupted: bool = False
    """Something came between, and the GM has yet to say whether it still happens."""
    secret: bool = False

    @property
    def landing(self) -> list[Target]:
        """The targets whom no defense has saved."""
        return [each for each in self.targets if not each.held]

    @property
    def undefended(self) -> list[Target]:
        """The targets who have tried no defense, while there is still time for one."""
        return [] if self.rolled else [each for each in self.targets if each.defense is None]

    @property
    def rolled(self) -> bool:
        return any(each.result for each in self.targets)

    @property
    def spent(self) -> bool:
        """Whether nothing is left to roll or to answer."""
        return not self.landing and not any(each.may_riposte for each in self.targets)

    def target(self, member_id: str) -> Target:
        return next(each for each in self.targets if each.id == member_id)

    def with_target(self, changed: Target) -> "Attack":
        return self.but(targets=[changed if each.id == changed.id else each for each in self.targets])


class Helping(Frozen):
    """Someone has stepped in to help, and may be on their way there."""

    ticket: str = ""
    kind: Literal["help"] = "help"
    by: str
    helped: str


class RollSummary(Frozen):
    """A line of the last roll, as the GM's panel repeats it."""

    text: str
    faces: tuple[int, ...] = ()
    kept: int | None = None
    house: bool = False


class Greenland(State[Combatant]):
    round: NonNegativeInt = 0
    """0 when there is no encounter."""
    sides: tuple[str, ...] = ()
    """Their order. A side that is not listed goes after those that are."""
    free_order: bool = False
    """Anyone may go next, whatever their side."""
    active: str | None = None
    marked: str | None = None
    """The last in this round whom players saw take a turn. Their screen stays on that one while the unseen act."""
    stack: tuple[Attack | Helping, ...] = ()
    """What is under way on top of the turn. The last is the one to settle first."""
    last: tuple[RollSummary, ...] = ()
    shown: PublicRoll | None = None
    proposals: tuple[AttackProposal, ...] = ()
    undefended: str = ""
    """The ticket of a seat's attack that the GM lets land with no defense."""

    @property
    def turn(self) -> str:
        """Tells this turn from the others of its encounter."""
        return f"{self.round}/{self.active or ''}"

    def find_all(self, who: str | Sequence[str]) -> list[Combatant]:
        """One name or several, each once."""
        return list({each.id: each for each in map(self.find, [who] if isinstance(who, str) else who)}.values())
