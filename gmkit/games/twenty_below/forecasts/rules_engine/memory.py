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


def _plain_looks(who: Combatant) -> Hashable:
    """All that play changes of someone and that an attack's numbers can turn on, where nobody has an effect."""
    conditions = bool(who.conditions) and tuple(
        (e.name, e.left, e.about, e.by, e.running and (e.running.part, *e.running.scores.values()))
        for e in who.conditions
    )
    lost = conditions and who.lost.get("health", 0)
    return who.id, who.name, conditions, lost, who.empowered and who.benefit, *who.afflictions


def _looks(who: Combatant) -> Hashable:
    """Effects can turn on Health too."""
    lost = who.lost.get("health", 0)
    return _plain_looks(who), lost if who.abilities else lost > 0


class Memory:
    def __init__(self, policy: Policy) -> None:
        self.policy, self._looks = policy, _plain_looks if policy.plain else _looks
        self._profiles: dict[Hashable, Profile] = {}
        self._prepared: dict[Hashable, PreparedAttack] = {}

    def forget_if_full(self) -> None:
        for kept in (self._profiles, self._prepared):
            if len(kept) > _MOST_KEPT:
                kept.clear()

    def profile(self, who: Combatant) -> Profile:
        if (profile := self._profiles.get(key := who.once(self._looks))) is None:
            profile = self._profiles[key] = self.policy.matchups.profile(who)
        return profile

    def numbers(self, by: Profile, choice: int, on: Combatant) -> Numbers | None:
        return self.policy.matchups.numbers(by.offense, choice, self.profile(on).defense)

    def worth(self, by: Profile, choice: int, on: Combatant) -> int:
        numbers = self.numbers(by, choice, on)
        return worth(numbers, hardness_of(on), on.now(KINDS[numbers.kind].vital)) if numbers else 0

    def prepared(
        self, state: TwentyBelow, by: Combatant, choice: Choice, targets: Sequence[Combatant]
    ) -> list[PreparedAttack]:
        found = []
        for on in targets:
            key = by.once(self._looks), id(choice), on.once(self._looks)
            if (attack := self._prepared.get(key)) is None:
                (attack,) = prepare_attacks(state, by.id, on.id, choice.attack, rules=self.policy.tactics.rules)
                self._prepared[key] = attack
            found.append(attack)
        return found
