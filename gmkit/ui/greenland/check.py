"""A check on any ability: who, how hard, who helps, and the odds."""

from typing import Any

from gmkit.games.greenland.character import abilities
from gmkit.games.greenland.character.combatant import Combatant, Help
from gmkit.games.greenland.checks import actions
from gmkit.games.greenland.rolls.odds import Term
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import DIFFICULTIES, MOST_MODIFIER, Difficulty
from gmkit.ui.greenland.focus import Focused
from gmkit.ui.part import Window, intent


class CheckForm(Focused):
    template = "check.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.ability = "Awareness"
        self.difficulty: Difficulty = "standard"
        self.modifier = 0
        self.helpers: set[str] = set()
        self.how: Help = "dice"
        self.party = False

    def _rolling(self, state: Greenland) -> list[Combatant]:
        if self.party:
            return [each for each in state.roster if each.is_pc and each.takes_turns]
        return list(filter(None, [self.focus.picked(state)]))

    def _helping(self, state: Greenland) -> list[Combatant]:
        rolling = self._rolling(state)
        return [each for each in state.roster if each.id in self.helpers and [each] != rolling]

    def context(self, state: Greenland) -> dict[str, Any]:
        rules, rolling, helping = self.table.rules, self._rolling(state), self._helping(state)
        names = [*abilities.offered(rules), *(name for each in state.roster for name in each.abilities), self.ability]
        more = [Term(why="GM", dice=self.modifier)]
        helped = (actions.helped_by(each, helping, self.how) for each in rolling)
        return {
            "pools": [(each, actions.pool_for(each, self.ability, self.difficulty, rules, more)) for each in helped],
            "picked": self.focus.picked(state),
            "helping": helping,
            "abilities": {name: name for name in sorted(names)},
            "difficulties": {name: f"{name.title()} {getattr(rules.checks, name)}" for name in DIFFICULTIES},
            "counters": list(dict.fromkeys(name for each in rolling for name in each.counters)),
        }

    @intent
    def pick(self, value: str) -> None:
        self.focus.card, self.party = value, False

    @intent
    def whole_party(self) -> None:
        self.party = not self.party

    @intent
    def set_ability(self, value: str) -> None:
        self.ability = value

    @intent
    def set_difficulty(self, value: Difficulty) -> None:
        self.difficulty = value

    @intent
    def add_dice(self, by: int) -> None:
        self.modifier = max(-MOST_MODIFIER, min(MOST_MODIFIER, self.modifier + by))

    @intent
    def help(self, who: str, value: bool) -> None:
        self.helpers = self.helpers | {who} if value else self.helpers - {who}

    @intent
    def help_with(self, value: Help) -> None:
        self.how = value

    @intent
    def roll(
        self, line: str, secret: bool, counter: str = "", surprise: bool = False, passed: bool | None = None
    ) -> None:
        state = self.table.state
        rolling, helping = ([each.id for each in found] for found in (self._rolling(state), self._helping(state)))
        given: dict[str, Any] = {"helpers": helping, "help_with": self.how, "modifier": self.modifier}
        given |= {"counter": counter, "surprise": surprise}
        dice = line.strip() or None
        self.act(
            actions.check, rolling, self.ability, self.difficulty, dice=dice, passed=passed, secret=secret, **given
        )
        self.helpers, self.modifier, self.party = set(), 0, False
