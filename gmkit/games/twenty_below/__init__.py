"""20 Below: its odds and prices, and the actions for `table.do`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gmkit.games.twenty_below.public import *  # noqa: F403


# ruff: noqa: F405
__all__ = [
    "HouseRules",
    "add_condition",
    "adjust",
    "attack",
    "attack_odds",
    "bring_in",
    "bump",
    "burn_corruption",
    "check",
    "claim",
    "clear_condition",
    "declare",
    "drop",
    "edit",
    "empower",
    "end_fight",
    "evening",
    "fit",
    "forecast",
    "generate_group",
    "generate_npcs",
    "give_token",
    "group_check",
    "harden",
    "hazard",
    "hide",
    "hold_back",
    "kotodama",
    "kotodama_cost",
    "ladder",
    "milestone",
    "month_passes",
    "new_scene",
    "next_turn",
    "note",
    "opposed_check",
    "remove",
    "repair",
    "resource_check",
    "rest",
    "rest_fully",
    "reveal",
    "roll_odds",
    "set_counter",
    "set_pool",
    "set_standing",
    "spend_token",
    "stabilize",
    "start_fight",
    "steady",
    "study",
    "sunrise",
    "swap_tie",
    "twist",
    "use",
    "weigh",
    "wield",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use, so that what needs a few of the game's modules does not load them all."""
        if name == "game":
            return import_module(f"{__name__}.game")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.public"), name)


def __dir__() -> list[str]:
    return __all__
