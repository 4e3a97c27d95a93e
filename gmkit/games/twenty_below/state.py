"""A 20 Below table's whole state, with the half-finished steps that must survive a reload."""

from collections.abc import Iterable
from functools import cached_property

from pydantic import Field, NonNegativeInt

from gmkit.core.model import Frozen
from gmkit.core.player_view import PublicRoll, PublicText
from gmkit.core.roster.state import State
from gmkit.games.twenty_below.attacks.results import AttackResult, Item, Pending
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks.results import CheckResult
from gmkit.games.twenty_below.crowds.stored import RowAttack
from gmkit.games.twenty_below.seats.stored import Pledging, SeatProposal


class Spoken(PublicText):
    """The last Kotodama, worded for the players."""

    words: str
    by: str


class Offer(Frozen):
    """A trigger with a cost or a choice, an option after a hit, or an upkeep: waiting for the GM's answer."""

    ticket: str
    who: str
    name: str
    part: str
    on: tuple[str, ...] = ()
    """Its targets, unless they are still to be chosen."""
    secret: bool = False


class TwentyBelow(State[Combatant]):
    fights: NonNegativeInt = 0
    """How many have started."""
    round: NonNegativeInt = 0
    """0 when there is no fight."""
    active: str | None = None
    """Whose turn it is. In a fight, None while everyone declares."""
    opening: str = ""
    """Who began this fight, packed by `forecasts/review.py`."""
    by_row: bool = False
    """Whether the foes of one row share an Initiative roll and a declaration."""
    folded: tuple[str, ...] = ()
    """The `batch` of each row that is folded into one line. It shares them too, and a turn."""
    scene: int = Field(default=1, ge=1)
    pool: NonNegativeInt = 0
    """The GM's Fate Tokens."""
    hardening: NonNegativeInt = 0
    pending: Pending | None = None
    row_attack: RowAttack | None = None
    offers: tuple[Offer, ...] = ()
    applied: tuple[AttackResult, ...] = ()
    """The last attacks, as they were applied."""
    checked: CheckResult | None = None
    items: tuple[Item, ...] = ()
    """Those damaged in this Scene."""
    shown: PublicRoll | None = None
    spoken: Spoken | None = None
    proposals: tuple[SeatProposal, ...] = ()
    pledging: Pledging | None = None

    def find_all(self, who: Iterable[str]) -> list[Combatant]:
        """These combatants, each once however often they are named."""
        return list({each.id: each for each in map(self.find, who)}.values())

    @cached_property
    def with_conditions(self) -> list[Combatant]:
        """Those who have any. Most have none, and every turn looks through them many times."""
        return [each for each in self.roster if each.conditions]

    @cached_property
    def has_summoned(self) -> bool:
        return any(each.summoner for each in self.roster)

    @property
    def turn(self) -> str:
        """A name for the turn now running, or for the time between two fights, that no other has."""
        return f"{self.fights}/{self.round}/{self.active or ''}"

    @property
    def dice_wait(self) -> bool:
        """Whether the GM has dice on the table to apply or discard."""
        return bool(self.pending or self.row_attack)

    @property
    def declaring(self) -> bool:
        return self.round > 0 and self.active is None
