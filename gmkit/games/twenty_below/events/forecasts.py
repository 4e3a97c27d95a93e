"""A fight's cost, beside its forecast."""

from gmkit.core.events import Event
from gmkit.games.twenty_below.tables import Vital


class FightCosted(Event):
    """`cost` is a share of the party's Ki and Levels at the start, as a forecast's is."""

    kind = "fight cost"
    vital: Vital
    ki: int
    levels: int
    cost: float
    forecast_ki: float
    forecast_levels: float
    forecast_cost: float
    usual: tuple[float, float]
    left_out: tuple[str, ...] = ()
    """What the forecast did not play, or did not know of."""
