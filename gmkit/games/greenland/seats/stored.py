"""What a Greenland state keeps for seats."""

from gmkit.core.seats.stored import Proposal


class AttackProposal(Proposal):
    """An attack that is neither paid for nor rolled until the GM takes it up."""

    target: str
    using: str
