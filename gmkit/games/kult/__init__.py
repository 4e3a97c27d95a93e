"""KULT: Divinity Lost: its odds, and the actions for `table.do`."""

from gmkit.core.roster_edits import note, set_counter
from gmkit.core.secrecy import hide, reveal
from gmkit.games.kult.by_hand import adjust, edit, remove, set_status
from gmkit.games.kult.choices import ask, choose, gm_move
from gmkit.games.kult.conditions import add_condition, add_modifier, clear_condition, clear_modifier, hold
from gmkit.games.kult.harms import attack, harm
from gmkit.games.kult.lineups import line_up
from gmkit.games.kult.npcs.generate import generate_npcs
from gmkit.games.kult.odds import move_odds
from gmkit.games.kult.rolling import move
from gmkit.games.kult.scenes import bring_in, new_scene, recuperate
from gmkit.games.kult.spotlights import spotlight
from gmkit.games.kult.stability import relation, set_relation
from gmkit.games.kult.wounds import heal, stabilize, wound

__all__ = [
    "add_condition",
    "add_modifier",
    "adjust",
    "ask",
    "attack",
    "bring_in",
    "choose",
    "clear_condition",
    "clear_modifier",
    "edit",
    "generate_npcs",
    "gm_move",
    "harm",
    "heal",
    "hide",
    "hold",
    "line_up",
    "move",
    "move_odds",
    "new_scene",
    "note",
    "recuperate",
    "relation",
    "remove",
    "reveal",
    "set_counter",
    "set_relation",
    "set_status",
    "spotlight",
    "stabilize",
    "wound",
]


def __dir__() -> list[str]:
    return __all__
