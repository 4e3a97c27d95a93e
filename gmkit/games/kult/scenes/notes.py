"""What ends with a prepared scene, and the Moves that its notes call for."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.scenes.rules import CalledRoll, SceneRules
from gmkit.core.setups import Setup
from gmkit.core.text.words import match, one_of
from gmkit.games.kult.moves.catalog import DISADVANTAGE, INVESTIGATE, MOVES, OWN_MOVE
from gmkit.games.kult.moves.setup import TableSetup
from gmkit.games.kult.scenes.changes import goes_offstage, new_scene
from gmkit.games.kult.state import Kult

_PHRASES = [name for name in MOVES if name not in (DISADVANTAGE.name, OWN_MOVE.name, INVESTIGATE.name)]
_CALL = re.compile(rf"\b(?:(?i:{'|'.join(_PHRASES)})|{INVESTIGATE.name})\b")


def _rolls_in(text: str, rules: Any) -> Iterator[CalledRoll]:
    """Investigate is an everyday word, so it counts only with its capital."""
    for found in _CALL.finditer(text):
        if move := match(found[0], MOVES):
            yield CalledRoll(*found.span(), move)


def _set_up(state: Kult, get: Callable[[Any], Any], what: str, difficulty: str) -> list[Setup]:
    setup = get(TableSetup).current(state)
    if (pc := setup.roller(state)) is None:
        raise RuleError("There is no PC to make the Move. Add the party first.")
    return [setup.start(state, pc, one_of(what, MOVES, "a Move"))]


SCENES = SceneRules(
    lambda draft, rules, roller: draft.follow(new_scene(draft.state)),
    goes_offstage,
    _rolls_in,
    _set_up,
)
