"""The forecast checked against play.

A fight keeps who began it, packed small, and is forecast from that later. So starting one plays nothing.
"""

import zlib
from base64 import b64decode, b64encode
from functools import lru_cache
from typing import TYPE_CHECKING

from gmkit.core.errors import RuleError
from gmkit.effects.lines import Lines
from gmkit.effects.taught import teach
from gmkit.games.twenty_below.events.forecasts import FightCosted
from gmkit.games.twenty_below.forecasts.participants import sides
from gmkit.games.twenty_below.forecasts.policy.stakes import Stakes
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.state import TwentyBelow

if TYPE_CHECKING:
    from gmkit.games.twenty_below.forecasts.results import Forecast

_FIGHTS = 200
_MOST_NAMED = 4
_UNNEEDED = {"versions", "loaded", "exported", "notes", "origin", "known_as", "alias", "portrait", "scars", "batch"}


def opening_of(state: TwentyBelow) -> str:
    """Nothing, unless two sides face each other."""
    party, foes = sides(state)
    if not (party and foes):
        return ""
    start = TwentyBelow(roster=(*party, *foes), round=state.round, fights=state.fights, scene=state.scene)
    text = start.model_dump_json(exclude={"roster": {"__all__": _UNNEEDED}}, exclude_defaults=True)
    return b64encode(zlib.compress(text.encode())).decode()


def forecast_opening(state: TwentyBelow, rules: HouseRules) -> "Forecast | None":
    """The forecast from how this fight began, if there can be one. Asking again plays nothing."""
    return _forecast(state.opening, state.roster[0].taught, state.fights, rules) if state.roster else None


def _start(opening: str) -> TwentyBelow | None:
    try:
        return TwentyBelow.model_validate_json(zlib.decompress(b64decode(opening)))
    except (ValueError, zlib.error):
        return None


@lru_cache(maxsize=1)
def _forecast(opening: str, lines: Lines, seed: int, rules: HouseRules) -> "Forecast | None":
    from gmkit.games.twenty_below.forecasts.forecasting import forecast

    if (start := _start(opening)) is None:
        return None
    start = start.but(roster=[teach(each, lines) for each in start.roster])
    try:
        return forecast(start, _FIGHTS, seed, "spend", engine="numpy", rules=rules, progress=lambda done, total: None)
    except RuleError:
        return None


def review(state: TwentyBelow, rules: HouseRules) -> FightCosted | None:
    """None if no blow was struck, or if how the fight began is not known."""
    if (start := _start(state.opening)) is None:
        return None
    pairs = [(each, now) for each in start.roster if (now := state.get(each.id))]
    if not pairs or (len(pairs) == len(start.roster) and all((a.lost, a.ki) == (b.lost, b.ki) for a, b in pairs)):
        return None
    if (result := forecast_opening(state, rules)) is None:
        return None
    start = start.but(roster=[teach(each, state.roster[0].taught) for each in start.roster])
    stakes, costs = Stakes.of(start), result.costs
    party = [(a, b) for a, b in pairs if a.in_party and stakes.levels(a) and costs.vital in b.figures.vitals]
    vital = stakes.vital(party[0][0]) if party else None
    if vital is None:
        return None
    ki = sum(max(0, before.ki - now.ki) for before, now in party)
    levels = sum(max(0, before.now(vital) - max(0, now.now(vital))) for before, now in party)
    names = list(dict.fromkeys(each.name for each in result.omissions if each.unplayed or each.untaught))
    names = names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"]
    joined = any(not (start.get(each.id) or each.summoner) for side in sides(state) for each in side) or any(
        each.side == "foe" and each.lost and not (start.get(each.id) or each.summoner) for each in state.roster
    )
    return FightCosted(
        vital=vital,
        ki=ki,
        levels=levels,
        cost=(ki + levels) / costs.had,
        forecast_ki=costs.mean[0],
        forecast_levels=costs.mean[1],
        forecast_cost=costs.share,
        usual=costs.usual,
        left_out=(*names, *["those who joined later"] * joined),
    )
