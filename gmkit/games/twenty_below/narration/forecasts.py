"""What a fight cost, for the GM alone."""

from gmkit.core.events import Wording, narrate
from gmkit.core.text.words import listed, percent
from gmkit.games.twenty_below.events.forecasts import FightCosted


@narrate.register
def _(event: FightCosted) -> Wording:
    vital, (least, most) = event.vital.title(), map(percent, event.usual)
    without = f" It left out {listed(event.left_out)}." if event.left_out else ""
    return Wording(
        f"The fight cost {event.ki} Ki and {event.levels} {vital}, {percent(event.cost)} of what the party had. "
        f"The forecast from its start: {event.forecast_ki:.0f} Ki and {event.forecast_levels:.0f} {vital}, "
        f"{percent(event.forecast_cost)}, and usually {least} to {most}.{without}"
    )
