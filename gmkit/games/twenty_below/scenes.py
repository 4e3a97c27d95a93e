"""What ends with a scene, and the checks that its notes call for."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft
from gmkit.core.scenes.rules import CalledRoll, SceneRules
from gmkit.core.setups import Setup
from gmkit.core.text.words import match, one_of
from gmkit.games.twenty_below.character.rests import new_scene
from gmkit.games.twenty_below.checks.setup import CheckSetup, who_rolls
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import DIFFICULTIES, ELEMENTS, SKILLS, SUB_STATS
from gmkit.games.twenty_below.turns.rounds import end_fight

_ROLLED = [*SKILLS, *map(str.title, (*ELEMENTS, *SUB_STATS))]
_WORDS = "|".join(DIFFICULTIES)
_CALL = re.compile(
    rf"\b(?P<what>{'|'.join(map(re.escape, sorted(_ROLLED, key=len, reverse=True)))})(?: check| roll)?"
    rf"(?P<between>(?P<bracket> ?\()|[,:]? (?:at )?)"
    rf"(?:Difficulty:? (?P<number>10|\d)\b|(?P<word>(?-i:{_WORDS}))(?: Difficulty)?(?! ?\w))(?(bracket)\))",
    re.IGNORECASE,
)


def _rolls_in(text: str, rules: HouseRules) -> Iterator[CalledRoll]:
    """`Perception, Difficulty 6`, `Perception (Difficulty 6)` or `Perception, Fairly Easy`."""
    for found in _CALL.finditer(text):
        if what := match(found["what"], _ROLLED):
            yield CalledRoll(*found.span(), what, found["number"] or str(DIFFICULTIES.index(found["word"])))


def _set_up(state: TwentyBelow, get: Callable[[Any], Any], what: str, difficulty: str) -> list[Setup]:
    """For the PC who is picked, else whoever acts, else the first of the party."""
    if state.dice_wait:
        raise RuleError("An attack is waiting. Apply it first.")
    selection = get(Selection).at(state).in_mode("Check")
    ours = (each for each in (selection.picked(state), selection.actor(state)) if each and each.in_party)
    if (who := next(ours, None) or who_rolls(state, Selection()) or who_rolls(state, selection)) is None:
        raise RuleError("Nobody is here to roll. Add the party first.")
    check = get(CheckSetup).at(state, who).choosing("skill", one_of(what, _ROLLED, "a Skill"))
    return [selection.led_by(who.id), check.but(difficulty=difficulty)]


def _end(draft: Draft[TwentyBelow], rules: HouseRules, roller: Roller) -> None:
    if draft.state.round or any(not each.in_party for each in draft.state.roster):
        draft.follow(end_fight(draft.state, rules=rules, roller=roller))
    draft.follow(new_scene(draft.state))


SCENES = SceneRules(_end, lambda each: each.named, _rolls_in, _set_up)
