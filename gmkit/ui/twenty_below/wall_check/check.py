"""The Wall check's Check mode: Skills alone, opposed or for the party; Gifts; Resources."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks import actions, setup
from gmkit.games.twenty_below.checks.results import Attempt
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import DIFFICULTIES, ELEMENTS, MODERATE, SKILLS, SUB_STATS
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.wall_check.mode import Rolling

USUAL = "Perception"


class Check(Rolling):
    template = "check.html"
    of, what, against = "skill", USUAL, USUAL
    """`of` is "skill" for any core roll, "gift" or "resource"."""
    difficulty, element = MODERATE, ""
    _for: object = None

    def _follow(self, who: Combatant) -> None:
        """Keep the last choice for the next one who rolls, if they can roll it. Distracted comes first."""
        if (turn := (who.id, who.has("Distracted"))) != self._for:
            self._for, self.element = turn, ""
            self.rolled()
            if who.has("Distracted"):
                self.of, self.what = "skill", "Keep focus"
        own = {"skill": setup.rollable(who), "gift": setup.gifts_of(who), "resource": list(who.sheet.resources)}
        if self.what not in own[self.of]:
            self.of, self.what = "skill", USUAL

    def _choices(self, who: Combatant) -> dict[str, Any]:
        plain = setup.line_up_check(who, self.what, self.difficulty, element=self.element, rules=self.table.rules)
        switch = self.switched & {source.name for source in plain.sources}
        return {"element": self.element, "edge": self.edge, "switch": switch}

    def _attempt(self, who: Combatant, difficulty: int) -> Attempt:
        if self.of == "gift":
            return setup.line_up_gift(who, self.what)
        if self.of == "resource":
            return setup.line_up_resource(who, self.what, difficulty)
        return setup.line_up_check(who, self.what, difficulty, **self._choices(who), rules=self.table.rules)

    def _resister(self, state: TwentyBelow) -> Combatant | None:
        resister = self.selection.target(state) if self.selection.opposed and self.of == "skill" else None
        if resister and self.against not in setup.rollable(resister):
            self.against = USUAL
        return resister

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        party, rules = actions.party_that_rolls(state), self.table.rules
        if (who := self.selection.actor(state) or next(iter(party), None)) is None:
            return {"actor": None}
        self._follow(who)
        ladder = [self._attempt(who, difficulty) for difficulty in range(len(DIFFICULTIES))]
        chances = [attempt.odds.success for attempt in ladder]
        if resister := self._resister(state):
            theirs = [setup.line_up_check(resister, self.against, d, rules=rules) for d in range(len(ladder))]
            chances = list(map(setup.opposed_odds, ladder, theirs))
        together = self.of == "skill" and len(party) > 1 and all(self.what in setup.rollable(e) for e in party)
        group = [
            setup.line_up_check(e, self.what, self.difficulty, edge=self.edge, rules=rules) for e in party if together
        ]
        recoveries = [name for name in setup.rollable(who) if name in setup.RECOVERIES]
        return {
            "actor": who,
            "attempt": ladder[self.difficulty],
            "chances": chances,
            "resister": resister,
            "group_odds": setup.group_odds(group) if group else None,
            "handy": dict.fromkeys([*recoveries, *who.sheet.skills, *rules.everyman]),
            "gifts": setup.gifts_of(who) if who.figures.ki else [],
            "everything": {
                "Elements": [*map(str.title, ELEMENTS)],
                "Sub-stats": [*map(str.title, SUB_STATS)],
                "Skills": sorted(SKILLS),
            },
            "difficulties": DIFFICULTIES,
        }

    @intent
    def set_who(self, value: str) -> None:
        self.selection.lead(self.table.state, value)

    @intent
    def set_resister(self, who: str, value: str) -> None:
        self.set_who(who)
        self.selection.aim(self.table.state, value)

    @intent
    def set_what(self, value: str, of: str = "skill") -> None:
        self.of, self.what, self.element = of, value, ""

    @intent
    def set_against(self, value: str) -> None:
        self.against = value

    @intent
    def set_element(self, value: str) -> None:
        self.element = value

    @intent
    def set_difficulty(self, value: int) -> None:
        self.difficulty = value

    @intent
    def toggle_opposed(self, who: str) -> None:
        self.set_who(who)
        self.selection.opposed = not self.selection.opposed

    @intent
    def pay(self, who: str, ki: int) -> None:
        self.act(actions.use_gift, who, self.what, ki, secret=self.secret)

    @intent
    def roll(self, who: str, line: str = "", party: bool = False) -> None:
        if party:
            self._roll_party(line)
        else:
            self._roll(who, line)
        self.rolled()

    def _roll(self, who: str, line: str) -> None:
        state, secret = self.table.state, self.secret
        first, second = actions.read_rolls(line, 2)
        if self.of == "gift":
            self.act(actions.gift_check, who, self.what, dice=actions.read_rolls(line, 1)[0], secret=secret)
        elif self.of == "resource":
            dice = actions.read_rolls(line, 1)[0]
            self.act(actions.resource_check, who, self.what, self.difficulty, dice=dice, secret=secret)
        elif self.selection.opposed:
            if (resister := self._resister(state)) is None:
                raise RuleError("Click the row of whoever resists.")
            sides = (who, self.what, resister.id, self.against, self.difficulty)
            self.act(
                actions.opposed_check,
                *sides,
                dice=first,
                resisting_dice=second,
                secret=secret,
                **self._choices(state.find(who)),
            )
        else:
            choices = self._choices(state.find(who))
            self.act(
                actions.check, who, self.what, self.difficulty, dice=first, reroll=second, secret=secret, **choices
            )

    def _roll_party(self, line: str) -> None:
        party = [each.id for each in actions.party_that_rolls(self.table.state)]
        dice = dict(zip(party, actions.read_rolls(line, len(party)), strict=True))
        self.act(actions.group_check, self.what, self.difficulty, dice=dice, edge=self.edge, secret=self.secret)
