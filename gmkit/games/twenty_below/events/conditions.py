"""Conditions starting and ending."""

from typing import Literal

from gmkit.core.events import GroupEvent


class ConditionStarted(GroupEvent):
    """With a timer on their own turns or on the round, it lasts `amount` of that `unit`."""

    kind = "condition"
    using: str
    amount: int | None = None
    unit: Literal["round", "turn"] = "round"


class ConditionEnded(GroupEvent):
    kind = "condition end"
    using: str
