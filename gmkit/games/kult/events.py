"""What can happen at a KULT table. `narration` has the words."""

from typing import Literal

from gmkit.core.events import Event, Mention
from gmkit.core.modifiers import Modifier
from gmkit.games.kult.character.sheet import Kind, Status


class MoveRolled(Event):
    kind = "move"
    actor: Mention
    using: str
    """The Move."""
    target: Mention | None = None
    attacker: Mention | None = None
    source: str = ""
    """The attack, the cause of the Harm, or the Disadvantage."""
    dice: tuple[int, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    total: int = 0
    success: bool = False
    """Full or partial."""


class MoveAmended(MoveRolled):
    """The same dice, after a late Help or Hinder."""

    kind = "amended move"


class EdgesChanged(Event):
    """So many were banked or, below 0, spent."""

    kind = "edges"
    actor: Mention
    using: str
    """The Advantage."""
    amount: int
    secret: bool = False


class AdvantageUsed(Event):
    kind = "advantage"
    actor: Mention
    using: str
    note: str = ""


class OptionChosen(Event):
    kind = "choice"
    actor: Mention | None = None
    by_gm: bool = False
    using: str
    """The Move that offered it."""
    option: str


class GmMoveMade(Event):
    kind = "gm move"
    target: Mention | None = None
    using: str
    after: str = ""
    """The failed Move that it answers, if any."""


class QuestionAsked(Event):
    kind = "question"
    actor: Mention
    using: str
    question: str
    left: int = 0


class Attacked(Event):
    kind = "attack"
    actor: Mention
    target: Mention
    using: str
    amount: int = 0


class HarmFaced(Event):
    kind = "harm faced"
    actor: Mention | None = None
    target: Mention
    using: str = ""
    amount: int = 0


class HarmCalledOff(HarmFaced):
    kind = "harm called off"


class HarmDealt(Event):
    """To someone who is not on the table."""

    kind = "harm dealt"
    actor: Mention
    amount: int = 0


class HarmReduced(Event):
    """An opponent's armor came off it, or it marked nothing."""

    kind = "harm reduced"
    target: Mention
    amount: int = 0
    armor: int = 0
    marked: int = 0


class WoundsMarked(Event):
    """On an opponent's track. The `amount` is negative when some are cleared."""

    kind = "wounds marked"
    target: Mention
    amount: int
    marked: int = 0
    most: int = 0
    reactions: tuple[str, ...] = ()


class WoundTaken(Event):
    kind = "wound"
    target: Mention
    severity: Literal["serious", "fifth serious", "critical"] = "serious"
    serious_wounds: int = 0


class WoundStabilized(Event):
    kind = "stabilize"
    target: Mention
    critical: bool = False
    still_open: int = 0


class WoundHealed(Event):
    kind = "heal"
    target: Mention
    critical: bool = False
    serious_wounds: int = 0


class StabilityChanged(Event):
    kind = "stability"
    target: Mention
    amount: int
    stability: int


class Broken(Event):
    kind = "broken"
    target: Mention


class RelationChanged(Event):
    """A strength of None is no Relation."""

    kind = "relation"
    target: Mention
    using: str
    before: int | None = None
    amount: int | None = None


class RelationAffected(Event):
    """Its comfort, its injury or its death."""

    kind = "relation event"
    target: Mention
    using: str
    what: str
    strength: int = 0


class ConditionAdded(Event):
    kind = "condition"
    target: Mention
    using: str
    amount: int = 0


class ConditionEnded(Event):
    kind = "condition ended"
    target: Mention
    using: str


class ModifierAdded(Event):
    kind = "modifier"
    target: Mention
    using: str
    amount: int = 0
    lasts: Kind = "forward"


class ModifierCleared(Event):
    kind = "modifier cleared"
    target: Mention
    using: str


class HoldChanged(Event):
    kind = "hold"
    target: Mention
    using: str
    amount: int
    hold: int = 0


class StatusChanged(Event):
    kind = "status"
    target: Mention
    status: Status


class ActedWhileOut(Event):
    kind = "out of the scene"
    actor: Mention
    status: str


class CameRound(Event):
    kind = "come round"
    target: Mention


class SpotlightMoved(Event):
    kind = "spotlight"
    actor: Mention


class SceneBegan(Event):
    kind = "scene"
    number: int
