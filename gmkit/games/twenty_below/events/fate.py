"""What happens to Fate Tokens, and what they buy."""

from typing import Literal

from gmkit.core.events import Event, Mention

TokenUse = Literal[
    "", "automatic success", "shrug off", "overcome a Flaw", "refill Ki", "get back up", "Corruption", "Kotodama"
]
PoolUse = Literal["Claim", "Twist", "Hardening"]


class TokenEarned(Event):
    """The `amount` is 0 for someone at their cap."""

    kind = "token earned"
    actor: Mention
    reason: str = ""
    before: int = 0
    amount: int = 0


class TokensSpent(Event):
    kind = "tokens spent"
    actor: Mention
    using: TokenUse = ""
    before: int = 0
    amount: int = 0


class CorruptionBurned(Event):
    kind = "corruption burned"
    actor: Mention
    before: int = 0


class Cleansed(Event):
    kind = "cleansing"
    target: Mention


class KotodamaSpoken(Event):
    """`amount` is its price, and `parts` the name and the Tokens of each part of that, Magnitude first."""

    kind = "kotodama"
    payers: tuple[Mention, ...] = ()
    words: str = ""
    amount: int = 0
    parts: tuple[tuple[str, int], ...] = ()


class PoolSpent(Event):
    kind = "pool spent"
    using: PoolUse = "Twist"
    before: int = 0
    amount: int = 0


class PoolSet(Event):
    kind = "pool set"
    before: int = 0
    amount: int = 0


class Claimed(Event):
    kind = "claim"
    words: str = ""


class TwistNoted(Event):
    kind = "twist"
    words: str = ""
