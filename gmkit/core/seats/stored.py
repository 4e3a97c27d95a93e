"""What a state keeps for seats."""

from gmkit.core.model import Frozen


class Answer(Frozen):
    """One PC's roll for a call. `text` is fit for their player."""

    text: str
    total: int | None = None
    passed: bool | None = None
    catastrophic: bool = False


class Call(Frozen):
    """A roll that the GM has asked of some PCs. Each answers once."""

    ticket: str
    what: str
    difficulty: str = ""
    title: str
    who: tuple[str, ...]
    answers: dict[str, Answer] = {}
    verdict: str = ""
    """What the answers come to together."""


class Proposal(Frozen):
    """Something from a seat that lands on someone else, and so waits for the GM. A game adds what it is."""

    ticket: str
    who: str


class Rolled(Frozen):
    """What a seat has rolled unasked on one `occasion`, such as a turn, so that it cannot roll that again."""

    occasion: str = ""
    names: tuple[str, ...] = ()
    kept: dict[str, tuple[int, ...]] = {}
    """The dice of a roll that was sent back. The next roll is made with them."""
