"""A row's attack as it is stored while it waits on the table."""

from pydantic import Field, NonNegativeInt

from gmkit.core.model import Frozen


class OneAttack(Frozen):
    """One member's part in it: their dice, and the Ki chosen so far."""

    attacker: str
    target: str
    seed: int
    """It fixes every die that was not typed, so that no choice of Ki rolls anything again."""
    to_hit: tuple[int, ...] | int | None = None
    damage: tuple[int, ...] | None = None
    """With `to_hit`, real dice."""
    target_was_out: bool = False
    infused: tuple[int, ...] = ()
    preserve: NonNegativeInt = 0
    keep_sanity: bool = False


class RowAttack(Frozen):
    """Each attack is worked out on the table as the one before it leaves it, so only the choices are kept."""

    ticket: str
    attacks: tuple[OneAttack, ...] = Field(min_length=1)
    using: str
    element: str | None = None
    edge: str | None = None
    switch: tuple[str, ...] = ()
    sure: bool = False
    extra_dice: int = 0
    secret: bool = False
