"""What scenes need from a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft
from gmkit.core.setups import Setup


@dataclass(frozen=True)
class CalledRoll:
    """A roll that some notes call for, and where in their text."""

    start: int
    end: int
    what: str
    difficulty: str = ""


@dataclass(frozen=True)
class SceneRules:
    end: Callable[[Draft[Any], Any, Roller], None] = lambda draft, rules, roller: None
    """End any fight, and whatever lasts a scene."""
    remembered: Callable[[Any], bool] = lambda member: False
    """Whether someone who leaves with a scene goes offstage."""
    rolls_in: Callable[[str, Any], Iterable[CalledRoll]] = lambda text, rules: ()
    """`rolls_in(text, rules)`, in order."""
    set_up: Callable[[Any, Callable[[Any], Any], str, str], Sequence[Setup]] = lambda state, get, what, difficulty: ()
    """`set_up(state, get, what, difficulty)`: the set-ups for that roll. `get(kind)` gives the present one."""
