"""Under the roster: the rest of what is known about whoever is picked, and the controls that change them by hand."""

from collections.abc import Callable
from typing import Any, TypeVar

from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import read_number
from gmkit.games.kult import tables
from gmkit.games.kult.character import conditions, edits, stability
from gmkit.games.kult.character.harm import harm
from gmkit.games.kult.character.sheet import STATUSES
from gmkit.games.kult.files import notation
from gmkit.games.kult.state import Kult
from gmkit.ui.kult.part import KultPart
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.roster.intents import RosterIntents
from gmkit.ui.parts.teaching.intents import Teaches

T = TypeVar("T")


def _typed(read: Callable[[str], T], line: str, example: str) -> T:
    if not line.strip():
        raise RuleError(f"Type it first, as in {example}.")
    return read(line.strip())


class Card(KultPart, RosterIntents, Teaches):
    template = "card.html"
    keys = {
        "H": "Harm whoever is picked",
        "C": "Add a condition, a modifier or a Relation",
        "E": "Edit",
        "M": "More: status, sides, counters, remove",
    }

    def __init__(self, window: Window, editor: Editor) -> None:
        super().__init__(window)
        self.editor = editor

    def context(self, state: Kult) -> dict[str, Any]:
        return {"c": self.current_setup(state).on_card(state), "tables": tables, "statuses": STATUSES}

    @intent
    def step_track(self, who: str, column: str, by: int) -> None:
        self.act(edits.adjust, who, **{column: by})

    @intent
    def add_typed_harm(self, who: str, amount: str) -> None:
        self.act(harm, who, _typed(lambda text: read_number(text, 0, tables.MOST_HARM), amount, "2"))

    @intent
    def add_typed_condition(self, who: str, line: str, secret: bool, scene: bool, name: str = "") -> None:
        new = _typed(notation.read_typed_condition, name or line, "Limping -1")
        self.act(
            conditions.add_condition, who, new.name, new.value, scene=scene or new.scene, secret=secret or new.secret
        )

    @intent
    def add_typed_modifier(self, who: str, line: str, kind: str = "") -> None:
        new = _typed(notation.read_modifier, line, "Aiming +1")
        self.act(conditions.add_modifier, who, new.value, kind or new.kind, new.name)

    @intent
    def add_typed_relation(self, who: str, line: str) -> None:
        new = _typed(notation.read_relation, line, "Her brother 2")
        self.act(stability.set_relation, who, new.name, new.strength)
