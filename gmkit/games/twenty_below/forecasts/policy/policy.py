"""The choices that are made once for a fight, before anything is rolled."""

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.forecasts.drafts import altered
from gmkit.games.twenty_below.forecasts.policy.matchups import Matchups
from gmkit.games.twenty_below.forecasts.policy.supports import Support, supports_of
from gmkit.games.twenty_below.forecasts.tactics import Tactics
from gmkit.games.twenty_below.state import TwentyBelow


class Policy:
    def __init__(self, state: TwentyBelow, tactics: Tactics) -> None:
        self.state, self.tactics = state, tactics
        self.matchups = Matchups(state, tactics.rules)
        self.stakes = self.matchups.stakes
        self._supports: dict[int, list[Support]] = {}
        self._reaches: dict[tuple[int, int], bool] = {}
        self.plain = self.stakes.kind == "physical" and not self.matchups.has_effects
        """Whether it is a Physical fight with no effects."""

    def _at_first(self, who: Combatant) -> Combatant:
        first = self.state.get(who.id)
        return first if first and not who.summoner else who

    def supports(self, who: Combatant) -> list[Support]:
        if (row := self.matchups.row(who)) not in self._supports:
            fresh = altered(self._at_first(who), {"conditions": (), "empowered": ""})
            self._supports[row] = supports_of(fresh, self.state, self.matchups)
        return self._supports[row]

    def reaches(self, by: Combatant, on: Combatant) -> bool:
        """Whether any attack of theirs can hurt this target. Nobody goes for one whom it cannot while others stand."""
        if self.plain:
            return True
        if (key := (self.matchups.row(by), self.matchups.row(on))) not in self._reaches:
            possible = self.matchups.all_between(self._at_first(by), self._at_first(on))
            self._reaches[key] = any(each.dice and each.weight for each in possible if each)
        return self._reaches[key]
