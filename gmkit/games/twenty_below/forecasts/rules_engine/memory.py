"""What need not be worked out again from one fight to the next."""

from collections.abc import Hashable, Sequence

from gmkit.games.twenty_below.attacks.prepare import prepare_attacks
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.forecasts.policy.matchups import Choice, Profile
from gmkit.games.twenty_below.forecasts.policy.policy import Policy
from gmkit.games.twenty_below.forecasts.policy.worth import Numbers, hardness_of, worth
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS

_MOST_KEPT = 20_000


def _looks(who: Combatant) -> Hashable:
    """All that play changes of someone and that an attack's numbers can turn on."""
    conditions = tuple(
        (e.name, e.left, e.about, e.by, e.running and (e.running.part, *e.running.scores.values()))
        for e in who.conditions
    )
    lost = who.lost.get("health", 0)
    return (
        who.id,
        who.name,
        conditions,
        lost if who.abilities or conditions else lost > 0,
        who.benefit,
        *who.afflictions,
    )


class Memory:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self._profiles: dict[Hashable, Profile] = {}
        self._prepared: dict[Hashable, PreparedAttack] = {}

    def forget_if_full(self) -> None:
        for kept in (self._profiles, self._prepared):
            if len(kept) > _MOST_KEPT:
                kept.clear()

    def profile(self, who: Combatant) -> Profile:
        if (key := who.once(_looks)) not in self._profiles:
            self._profiles[key] = self.policy.matchups.profile(who)
        return self._profiles[key]

    def numbers(self, by: Profile, choice: int, on: Combatant) -> Numbers | None:
        return self.policy.matchups.numbers(by.offense, choice, self.profile(on).defense)

    def worth(self, by: Profile, choice: int, on: Combatant) -> int:
        numbers = self.numbers(by, choice, on)
        return worth(numbers, hardness_of(on), on.now(KINDS[numbers.kind].vital)) if numbers else 0

    def prepared(
        self, state: TwentyBelow, by: Combatant, choice: Choice, targets: Sequence[Combatant]
    ) -> list[PreparedAttack]:
        keys = [(by.once(_looks), id(choice), each.once(_looks)) for each in targets]
        for key, on in zip(keys, targets, strict=True):
            if key not in self._prepared:
                rules = self.policy.tactics.rules
                (self._prepared[key],) = prepare_attacks(state, by.id, on.id, choice.attack, rules=rules)
        return [self._prepared[key] for key in keys]
