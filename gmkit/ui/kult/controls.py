"""Under the cast: the rest of what is known about whoever is picked, and the controls that change them by hand."""

from collections.abc import Callable
from typing import Any, TypeVar

from gmkit.core.columns import read_number
from gmkit.core.errors import RuleError
from gmkit.games.kult import by_hand, conditions, harms, phrases, scenes, stability, tables, wounds
from gmkit.games.kult.character import STATUSES
from gmkit.games.kult.state import Kult
from gmkit.ui.kult.focus import Focused
from gmkit.ui.part import Desk, intent
from gmkit.ui.parts.editor import Editor
from gmkit.ui.parts.roster import RosterIntents

T = TypeVar("T")


def _typed(read: Callable[[str], T], line: str, example: str) -> T:
    if not line.strip():
        raise RuleError(f"Type it first, as in {example}.")
    return read(line.strip())


class Controls(Focused, RosterIntents):
    template = "controls.html"
    keys = {
        "H": "Harm whoever is picked",
        "C": "Add a condition, a modifier or a Relation",
        "E": "Edit",
        "M": "More: status, sides, counters, remove",
    }

    def __init__(self, desk: Desk, editor: Editor) -> None:
        super().__init__(desk)
        self.editor = editor

    def context(self, state: Kult) -> dict[str, Any]:
        return {"c": self.focus.picked(state), "tables": tables, "statuses": STATUSES}

    @intent
    def adjust(self, who: str, column: str, by: int) -> None:
        self.act(by_hand.adjust, who, **{column: by})

    @intent
    def harm(self, who: str, amount: str) -> None:
        self.act(harms.harm, who, _typed(lambda text: read_number(text, 0, tables.MOST_HARM), amount, "2"))

    @intent
    def wound(self, who: str, kind: str) -> None:
        self.act(wounds.wound, who, kind)

    @intent
    def afflict(self, who: str, line: str, secret: bool, scene: bool, name: str = "") -> None:
        new = _typed(phrases.read_condition, name or line, "Limping -1")
        self.act(
            conditions.add_condition, who, new.name, new.value, scene=scene or new.scene, secret=secret or new.secret
        )

    @intent
    def modify(self, who: str, line: str, kind: str = "") -> None:
        new = _typed(phrases.read_modifier, line, "Aiming +1")
        self.act(conditions.add_modifier, who, new.value, kind or new.kind, new.name)

    @intent
    def bind(self, who: str, line: str) -> None:
        new = _typed(phrases.read_relation, line, "Her brother 2")
        self.act(stability.set_relation, who, new.name, new.strength)

    @intent
    def set_status(self, who: str, status: str) -> None:
        self.act(by_hand.set_status, who, status)

    @intent
    def recuperate(self, who: str) -> None:
        self.act(scenes.recuperate, who)
