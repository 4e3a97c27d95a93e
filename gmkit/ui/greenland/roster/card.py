"""The card under the roster: the numbers of whoever acts, and the controls for whoever is picked."""

import re
from typing import Any

from gmkit.games.greenland import tables
from gmkit.games.greenland.character import edits, wounds
from gmkit.games.greenland.state import Greenland
from gmkit.ui.greenland.selecting import SelectingPart
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.roster.intents import RosterIntents

CONDITIONS = ("Prone", "Pushed back", "Disarmed", "Held", "Blinded", "Bleeding", "Poisoned", "Demoralized")
_STANDINGS = {
    "in": "Back in",
    "down": "Out of the fight",
    "fled": "Flees",
    "surrendered": "Surrenders",
    "sitting out": "Sits this one out",
    "dead": "Dies",
}


class Card(SelectingPart, RosterIntents):
    template = "card.html"
    keys = {
        "W": "Wounds: give or heal one",
        "C": "Add a condition",
        "E": "Edit",
        "M": "More: out of the fight, no room, sides, counters, remove",
        "S": "Let the picked one act",
    }

    def __init__(self, window: Window, editor: Editor) -> None:
        super().__init__(window)
        self.editor = editor

    def context(self, state: Greenland) -> dict[str, Any]:
        selection = self.selection(state)
        sides = {"pc": "PC", "ally": "Ally", "foe": "Foe", "neutral": "Neutral"}
        return {
            "actor": selection.actor(state),
            "c": selection.picked(state),
            "sides": {each.side: each.side.capitalize() for each in state.roster} | sides,
            "standings": _STANDINGS,
            "conditions": CONDITIONS,
            "gear_of": wounds.gear_of,
            "repairable": wounds.repairable,
            "wear_labels": {wear: wear.split()[0] for wear in tables.WEAR},
            "tables": tables,
        }

    @intent
    def add_typed_condition(self, who: str, typed: str, secret: bool, name: str = "") -> None:
        """`typed` is a name of the GM's own, so many rounds, or both. A number alone is the rounds."""
        typed = typed.strip()
        timer = re.search(r"(?:^|[\s,]+)(\d{1,3}) ?(?:rounds?|r)$", typed, re.I) or re.fullmatch(r"(\d{1,3})", typed)
        own = typed[: timer.start()] if timer else typed
        self.act(edits.add_condition, who, name or own, int(timer[1]) if timer else None, secret=secret)
