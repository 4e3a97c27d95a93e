"""A check on any ability: who, how hard, who helps, and the odds."""

from typing import Any

from gmkit.games.greenland.character import abilities
from gmkit.games.greenland.checks.actions import cannot_help, check, helped_by, pool_for
from gmkit.games.greenland.checks.setup import CheckSetup
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import DIFFICULTIES, MOST_MODIFIER
from gmkit.ui.greenland.selecting import SelectingPart, stepped
from gmkit.ui.part import intent


class CheckForm(SelectingPart):
    template = "check.html"

    def context(self, state: Greenland) -> dict[str, Any]:
        rules, setup, picked = self.table.rules, self.setup(CheckSetup), self.selection(state).picked(state)
        rolling = setup.rolling(state, picked)
        helping = setup.helping(state, rolling, rules)
        names = [*abilities.offered(rules), *(name for each in state.roster for name in each.abilities), setup.ability]
        helped = (helped_by(each, helping, setup.help_with) for each in rolling)
        added = {"GM": setup.modifier}
        return {
            "setup": setup,
            "pools": [(each, pool_for(each, setup.ability, setup.difficulty, rules, added)) for each in helped],
            "picked": picked,
            "helping": helping,
            "cannot_help": cannot_help,
            "abilities": {name: name for name in sorted(names)},
            "difficulties": {name: f"{name.title()} {getattr(rules.checks, name)}" for name in DIFFICULTIES},
            "counters": {name: f"A pass: {name} +1" for each in rolling for name in each.counters},
        }

    @intent
    def set_check(self, **fields: str | bool) -> None:
        self.set_up(self.setup(CheckSetup).but(**fields))

    @intent
    def pick(self, value: str) -> None:
        self.set_up(self.selection().but(picked_id=value), self.setup(CheckSetup).but(party=False))

    @intent
    def add_dice(self, by: int) -> None:
        setup = self.setup(CheckSetup)
        self.set_up(setup.but(modifier=stepped(setup.modifier, by, -MOST_MODIFIER, MOST_MODIFIER)))

    @intent
    def set_helper(self, who: str, value: bool) -> None:
        setup = self.setup(CheckSetup)
        others = [each for each in setup.helpers if each != who]
        self.set_up(setup.but(helpers=[*others, who] if value else others))

    @intent
    def roll(self, ticket: int, line: str = "", passed: bool | None = None) -> None:
        state, setup = self.table.state, self.setup(CheckSetup)
        if ticket != setup.ticket:
            return
        selection = self.selection(state)
        rolling = setup.rolling(state, selection.picked(state))
        self.roll_with(
            check,
            [each.id for each in rolling],
            setup.ability,
            setup.difficulty,
            helpers=[each.id for each in setup.helping(state, rolling, self.table.rules)],
            help_with=setup.help_with,
            modifier=setup.modifier,
            dice=line.strip() or None,
            passed=passed,
            counter=setup.counter if any(setup.counter in each.counters for each in rolling) else "",
            surprise=setup.surprise and setup.ability == "Awareness",
            leaving=[setup.once_rolled(), selection],
        )
