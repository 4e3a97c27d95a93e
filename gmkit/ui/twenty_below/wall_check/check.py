"""The Wall check's Check mode: Skills alone, opposed or for the party; Gifts; Resources."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks.actions import (
    Difficulty,
    check,
    gift_check,
    group_check,
    opposed_check,
    read_rolls,
    resource_check,
    use_gift,
)
from gmkit.games.twenty_below.checks.odds import group_odds, opposed_odds
from gmkit.games.twenty_below.checks.prepare import gifts_of, party_that_rolls, prepare_check, prepare_group, rollable
from gmkit.games.twenty_below.checks.setup import CheckOf, CheckSetup, who_rolls
from gmkit.games.twenty_below.narration.checks import tn_working
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import DIFFICULTIES, ELEMENTS, SKILLS, SUB_STATS
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.wall_check.mode import Mode

_EVERYTHING = {
    "Elements": [*map(str.title, ELEMENTS)],
    "Sub-stats": [*map(str.title, SUB_STATS)],
    "Skills": sorted(SKILLS),
}


class CheckMode(Mode[CheckSetup]):
    template = "check.html"

    def read(self, state: TwentyBelow, selection: Selection) -> CheckSetup:
        setup, who = self.setup(CheckSetup), who_rolls(state, selection)
        return setup.at(state, who) if who else setup

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        selection, rules = self.selection(state), self.table.rules
        if (who := who_rolls(state, selection)) is None:
            return {"actor": None}
        setup, levels = self.read(state, selection), range(len(DIFFICULTIES))
        ladder = setup.at_difficulties(who, levels, rules)
        chances = [each.odds.success for each in ladder]
        resister = selection.target(state) if selection.opposed and setup.of == "skill" else None
        against = setup.resisted_with(resister) if resister else setup.against
        if resister:
            theirs = [prepare_check(resister, against, each, rules=rules) for each in levels]
            chances = list(map(opposed_odds, ladder, theirs))
        party = party_that_rolls(state)
        together = setup.of == "skill" and len(party) > 1 and all(setup.what in rollable(each) for each in party)
        choices = setup.group_choices(who, party, rules) if together else None
        group = prepare_group(party, setup.what, setup.difficulty, **choices, rules=rules) if choices else []
        return {
            "actor": who,
            "setup": setup,
            "check": ladder[setup.difficulty],
            "chances": chances,
            "picks_difficulty": ladder[0].difficulty != ladder[-1].difficulty,
            "opposed": selection.opposed,
            "resister": resister,
            "against": against,
            "group_odds": group_odds(group) if group else None,
            "handy": dict.fromkeys([*who.recoveries, *who.listed_skills, *who.sheet.skills, *rules.everyman]),
            "gifts": gifts_of(who) if who.figures.ki else [],
            "everything": _EVERYTHING,
            "difficulties": DIFFICULTIES,
            "tn_working": tn_working,
        }

    @intent
    def set_who(self, value: str) -> None:
        self.set_up(self.selection(self.table.state).led_by(value))

    @intent
    def set_opposed(self, who: str, value: bool) -> None:
        self.set_up(self.selection(self.table.state).led_by(who).but(opposed=value))

    @intent
    def set_resister(self, who: str, value: str) -> None:
        state = self.table.state
        self.set_up(self.selection(state).led_by(who).aimed_at(state, value))

    @intent
    def set_what(self, value: str, of: CheckOf = "skill") -> None:
        self.set_up(self.chosen.choosing(of, value))

    @intent
    def set_against(self, value: str) -> None:
        self.set_up(self.chosen.but(against=value))

    @intent
    def set_element(self, value: str) -> None:
        self.set_up(self.chosen.but(element=value))

    @intent
    def set_difficulty(self, value: Difficulty) -> None:
        self.set_up(self.chosen.but(difficulty=value))

    @intent
    def pay(self, who: str, ki: int) -> None:
        self.roll_as_set_up(use_gift, who=who, gift=self.chosen.what, ki=ki)

    @intent
    def roll(self, who: str, line: str = "", party: bool = False) -> None:
        state, _, setup = self.current()
        if party:
            group = party_that_rolls(state)
            dice = dict(zip((each.id for each in group), read_rolls(line, len(group)), strict=True))
            choices = setup.group_choices(state.find(who), group, self.table.rules)
            self.roll_as_set_up(group_check, what=setup.what, difficulty=setup.difficulty, dice=dice, **choices)
        elif setup.of == "gift":
            self.roll_as_set_up(gift_check, who=who, gift=setup.what, dice=read_rolls(line, 1)[0])
        elif setup.of == "resource":
            typed = read_rolls(line, 1)[0]
            self.roll_as_set_up(resource_check, who=who, resource=setup.what, difficulty=setup.difficulty, dice=typed)
        else:
            self._roll_skill(state.find(who), line)

    def _roll_skill(self, who: Combatant, line: str) -> None:
        state, selection, setup = self.current()
        first, second = read_rolls(line, 2)
        ours = {"who": who.id, "what": setup.what, "difficulty": setup.difficulty, "dice": first}
        ours |= setup.choices(who, self.table.rules)
        if not selection.opposed:
            self.roll_as_set_up(check, **ours, reroll=second)
        elif resister := selection.target(state):
            against = setup.resisted_with(resister)
            self.roll_as_set_up(opposed_check, **ours, resister=resister.id, against=against, resisting_dice=second)
        else:
            raise RuleError("Click the row of whoever resists.")
