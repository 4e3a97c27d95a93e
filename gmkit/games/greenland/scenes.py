"""What ends with a scene, and the checks that its notes call for."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft
from gmkit.core.scenes.rules import CalledRoll, SceneRules
from gmkit.core.setups import Setup
from gmkit.core.text.words import match
from gmkit.games.greenland.character.abilities import offered
from gmkit.games.greenland.checks.setup import CheckSetup
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.selection import Selection
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import DIFFICULTIES
from gmkit.games.greenland.turns.encounters import end_encounter


def _rolls_in(text: str, rules: HouseRules) -> Iterator[CalledRoll]:
    """`Awareness, hard`, `Awareness (hard)` or `Awareness, Difficulty hard`."""
    abilities = sorted(offered(rules), key=len, reverse=True)
    call = (
        rf"\b(?P<what>{'|'.join(map(re.escape, abilities))})(?: check| roll)?(?:(?P<bracket> ?\()|[,:] )"
        rf"(?:Difficulty:? )?(?P<difficulty>{'|'.join(DIFFICULTIES)})(?! ?\w)(?(bracket)\))"
    )
    for found in re.finditer(call, text, re.IGNORECASE):
        if what := match(found["what"], abilities):
            yield CalledRoll(*found.span(), what, found["difficulty"].lower())


def _set_up(state: Greenland, get: Callable[[Any], Any], what: str, difficulty: str) -> list[Setup]:
    """For the PC who is picked, else the first of the party."""
    selection = get(Selection).now(state).in_mode(state, "Check")
    if (who := next((e for e in (selection.picked(state), *state.roster) if e and e.in_party), None)) is None:
        raise RuleError("Nobody is here to roll. Add the party first.")
    return [selection.but(picked_id=who.id), get(CheckSetup).but(ability=what, difficulty=difficulty)]


def _end(draft: Draft[Greenland], rules: HouseRules, roller: Roller) -> None:
    if draft.state.round or any(not each.in_party for each in draft.state.roster):
        draft.follow(end_encounter(draft.state, rules=rules))


SCENES = SceneRules(_end, lambda each: each.named, _rolls_in, _set_up)
