"""What a KULT state keeps for seats."""

from gmkit.core.seats.stored import Proposal


class MoveProposal(Proposal):
    """A Move on someone else, rolled and not yet played."""

    move: str
    target: str
    using: str | None = None
    attribute: str | None = None
    dice: tuple[int, ...]
