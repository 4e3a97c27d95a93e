"""Conditions starting and ending."""

from typing import Literal

from gmkit.core.events import Event, Mention


class ConditionStarted(Event):
    """With a timer on their own turns or on the round, it lasts `amount` of that `unit`."""

    kind = "condition"
    target: Mention
    using: str
    amount: int | None = None
    unit: Literal["round", "turn"] = "round"


class ConditionEnded(Event):
    kind = "condition end"
    target: Mention
    using: str
