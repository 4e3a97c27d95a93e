"""KULT: Divinity Lost: its odds, and the actions for `table.do`."""

from gmkit.core.roster.edits import note, rest_fully, set_counter
from gmkit.core.roster.secrecy import hide, reveal
from gmkit.games.kult.advantages.actions import restore_advantage, spend_edge, use_advantage
from gmkit.games.kult.character.conditions import add_condition, add_modifier, clear_condition, clear_modifier, hold
from gmkit.games.kult.character.edits import adjust, edit, remove, set_status
from gmkit.games.kult.character.harm import attack, call_off, harm
from gmkit.games.kult.character.stability import relation, set_relation
from gmkit.games.kult.character.wounds import heal, stabilize, wound
from gmkit.games.kult.moves.choices import ask, choose, gm_move
from gmkit.games.kult.moves.lineup import line_up
from gmkit.games.kult.moves.odds import move_odds
from gmkit.games.kult.moves.rolling import move
from gmkit.games.kult.npcs.generate import generate_group, generate_npcs
from gmkit.games.kult.scenes.changes import bring_in, new_scene, recuperate
from gmkit.games.kult.scenes.spotlight import spotlight

__all__ = [
    "add_condition",
    "add_modifier",
    "adjust",
    "ask",
    "attack",
    "bring_in",
    "call_off",
    "choose",
    "clear_condition",
    "clear_modifier",
    "edit",
    "generate_group",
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
    "rest_fully",
    "restore_advantage",
    "reveal",
    "set_counter",
    "set_relation",
    "set_status",
    "spend_edge",
    "spotlight",
    "stabilize",
    "use_advantage",
    "wound",
]


def __dir__() -> list[str]:
    return __all__
