"""The cards under the roster: the numbers of whoever acts, and the controls for whoever is picked."""

import re
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.attacks.setup import AttackSetup
from gmkit.games.twenty_below.character import edits
from gmkit.games.twenty_below.crowds.rows import can_fold
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.book import CONDITIONS
from gmkit.games.twenty_below.fate import tokens
from gmkit.games.twenty_below.npcs.card import range_and_ammunition
from gmkit.games.twenty_below.rolls.modifiers import hindrances
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import VITALS
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.roster.intents import RosterIntents
from gmkit.ui.parts.teaching.intents import Teaches
from gmkit.ui.twenty_below.initiative.gifts import Gifts
from gmkit.ui.twenty_below.selection import Selecting


class Cards(Selecting, RosterIntents, Teaches):
    template = "cards.html"
    keys = {
        "H": "Harm or heal: 2 harms, +2 heals, 2 poise picks the Vital",
        "C": "Add a condition",
        "F": "Fate: earn or spend a Token",
        "V": "View the whole sheet",
        "E": "Edit",
        "M": "More: flee, change sides, counters, remove",
        "S": "Let the picked one act",
    } | Gifts.keys

    def __init__(self, window: Window, editor: Editor) -> None:
        super().__init__(window)
        self.editor = editor
        self.gifts = Gifts(window)

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        selection = self.selection(state)
        picked = selection.picked(state)
        return {
            "actor": selection.actor(state),
            "picked": picked,
            "conditions": CONDITIONS,
            "can_fold": can_fold,
            "weapon_of": self.setup(AttackSetup).weapon,
            "reach_of": range_and_ammunition,
            "gear_of": edits.gear_of,
            "reasons": tokens.REASONS,
            "shruggable": hindrances,
        }

    @intent
    def lead(self, who: str) -> None:
        self.set_up(self.selection(self.table.state).led_by(who))

    @intent
    def harm(self, who: str, amount: str, vital: str = "health", heal: bool = False) -> None:
        typed = re.fullmatch(r"([+\-−]?)\s*(\d{1,3})\s*([a-z]*)", amount.strip().lower())
        chosen = typed and next((each for each in VITALS if each.startswith(typed[3] or vital)), None)
        if not typed or not chosen:
            raise RuleError("Type the Levels: 2 harms, +2 heals, and 2 poise or 2 sanity picks the Vital.")
        self.step_column(who, f"{chosen}_now", int(typed[2]) * (1 if heal or typed[1] == "+" else -1))

    @intent
    def step_column(self, who: str, column: str, by: int) -> None:
        outcome = self.act(edits.adjust, who, **{column: by})
        if not outcome.entries:
            self.window.say(outcome.label)

    @intent
    def step_tokens(self, who: str, by: int) -> None:
        self.act(tokens.give_token if by > 0 else tokens.spend_token, who)

    @intent
    def add_typed_condition(self, who: str, own: str, lasts: str, about: str, secret: bool, name: str = "") -> None:
        """`own` is a name, so many rounds or turns, or both. A bare number after a name is part of it."""
        own = own.strip()
        typed = re.fullmatch(r"(.*?)[\s,]*\b(\d{1,3}) ?(rounds?|turns?|r|t)", own, re.I | re.S)
        typed = typed or re.fullmatch(r"()(\d{1,3})()", own)
        words, number, unit = typed.groups() if typed else (own, None, None)
        timer: dict[str, Any] = {"scene": lasts == "scene"}
        if self.table.state.get(lasts):
            timer = {"turns": int(number or 1), "whose": lasts}
        elif number or lasts in ("rounds", "turns"):
            by_turns = unit.lower().startswith("t") if unit else lasts == "turns"
            timer = {"turns" if by_turns else "rounds": int(number or 1)}
        self.act(conditions.add_condition, who, name or words, about=about or None, secret=secret, **timer)
