"""The sheet that Ctrl K opens."""

from typing import Any

from gmkit.core.errors import GmkitError, RuleError
from gmkit.core.text.topics import with_relatives
from gmkit.core.text.words import match
from gmkit.ui.campaign.finding import MOST_LINES, Hit, Subject, read_scenes, search
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.scenes.panel import read_scene

_OF_EACH_KIND = 4
_TABS = {"person": "Campaign", "shelved": "NPCs", "rule": "Rules"}


class Finder(Part):
    template = "finder.html"
    keys = {"Ctrl K": "Find anything: people, scenes, effects, rules and the log"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.is_open = False
        self.query = ""
        self.in_full = ""
        """The kind of which more than the first few hits are listed."""
        self._scenes: list[Hit] = []

    def open(self) -> None:
        self.is_open, self.query, self.in_full = True, "", ""
        self._scenes = read_scenes(self.table)

    def context(self, state: Any) -> dict[str, Any]:
        found = self._found(state)
        return {
            "found": found,
            "most": {kind: MOST_LINES if kind == self.in_full else _OF_EACH_KIND for kind in found},
            "most_lines": MOST_LINES,
            "words": with_relatives(self.query),
        }

    def _found(self, state: Any) -> dict[str, list[Hit]]:
        if len(self.query.strip()) < 2 and self.query.isascii():
            return {}
        try:
            rules = self.table.rules
        except GmkitError:  # The page says what is wrong with their file.
            rules = self.table.game.house_rules()
        return search(self.table, state, rules, self._scenes, self.query)

    @intent
    def search(self, value: str) -> None:
        self.query, self.in_full = value, ""

    @intent
    def more(self, kind: str) -> None:
        self.in_full = kind

    @intent
    def go(self, opens: Subject, subject: str) -> None:
        if opens == "scene":
            read_scene(self.window, subject)
        elif opens == "effect":
            lessons = self.table.effects.lessons
            holders = (e for e in self.table.state.roster if match(subject, (it.name for it in lessons(e))))
            self.window.teach(subject, next(holders, None))
        else:
            self.window.turn_to(_TABS[opens], subject)
        self.is_open = False

    @intent
    def go_to_first(self) -> None:
        if not (found := self._found(self.table.state)):
            raise RuleError("Nothing is found.")
        if (first := next(iter(found.values()))[0]).opens:
            self.go(first.opens, first.subject)

    @intent
    def close(self) -> None:
        self.is_open = False
