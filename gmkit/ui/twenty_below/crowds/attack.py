"""The Wall check's Attack mode while a folded row acts."""

from collections import Counter
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.attacks.odds import target_odds
from gmkit.games.twenty_below.attacks.setup import AttackSetup
from gmkit.games.twenty_below.crowds.actions import line_up, roll_row_attack
from gmkit.games.twenty_below.crowds.playing import prepare
from gmkit.games.twenty_below.crowds.rows import opponents, row_name, shared_out
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.wall_check.attack import AttackMode


class RowAttackMode(AttackMode):
    template = "attack.html"

    def arguments(self, state: TwentyBelow, selection: Selection, setup: AttackSetup) -> dict[str, Any]:
        actor = selection.actor(state)
        if actor is None or not (targets := selection.row_struck(state)):
            raise RuleError("Click the rows of their targets.")
        weapon = setup.weapon(actor)
        choices = {"edge": setup.edge, "switch": setup.switched, "sure": setup.sure, "extra_dice": setup.extra_dice}
        aim = {"attacker": actor.id, "target": targets, "using": str(weapon), "element": setup.element(actor, weapon)}
        return aim | choices

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        """The odds are those of the first to attack each target, as things stand."""
        selection, rules = self.selection(state), self.table.rules
        setup, row = self.read(state, selection), selection.row(state)
        names = self.names(state, selection, setup) | {"setup": setup, "title": row_name(row), "aims": []}
        names["everyone"] = [each.id for each in opponents(state, row[0])[: len(row)]]
        try:
            lined_up = line_up(state, **self.arguments(state, selection, setup))
        except RuleError as error:
            return names | {"missing": str(error)}
        prepared, held = [], []
        for one in lined_up.attacks:
            try:
                prepared.append(prepare(state, lined_up, one, rules))
            except RuleError as error:
                held.append(str(error))
        counts = Counter(each.target for each in prepared)
        firsts = [next(each for each in prepared if each.target == target) for target in counts]
        lines = {line.name: line for each in reversed(prepared) for line in each.modifiers}
        return names | {
            "aims": [(each, counts[each.target], target_odds(state, each)) for each in firsts],
            "lines": list(lines.values()),
            "cautions": list(dict.fromkeys(held)),
            "missing": "",
        }

    @intent
    def aim_at(self, targets: list[str]) -> None:
        self.set_up(self.selection(self.table.state).but(row_targets=targets))

    @intent
    def send_another(self, target: str) -> None:
        """One more attacker for this target, from whoever faces most."""
        state, selection, _ = self.current()
        if struck := selection.row_struck(state):
            counts = Counter(shared_out(len(selection.row(state)), struck))
            if target in counts and (others := [each for each in counts if each != target]):
                counts.update({max(reversed(others), key=counts.__getitem__): -1, target: 1})
                self.aim_at(list(counts.elements()))

    @intent
    def roll(self, line: str = "") -> None:
        self.roll_as_set_up(roll_row_attack, **self.arguments(*self.current()), line=line)
