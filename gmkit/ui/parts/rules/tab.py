"""The Rules tab of any game: its topics, by section or by search."""

from typing import Any

from gmkit.core.text.topics import look_up, with_relatives
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.teaching.intents import Teaches


class Rules(Teaches):
    """It shows `Game.topics` under the table's house rules, and the GM's own books."""

    template = "tab.html"
    keys = {"/": "Search the rules"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.query = ""
        self.section = ""

    def context(self, state: Any) -> dict[str, Any]:
        return {"look_up": look_up, "words": with_relatives(self.query)}

    def turn_to_subject(self, subject: str) -> None:
        self.query = subject

    @intent
    def search(self, value: str) -> None:
        self.query = value

    @intent
    def turn_to(self, section: str) -> None:
        self.section, self.query = section, ""
