"""What a fight is over: Health, Poise or Sanity."""

from collections import Counter
from dataclasses import dataclass

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.forecasts.participants import takes_part
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS, Kind, Vital

KIND_OF: dict[Vital, Kind] = {its.vital: kind for kind, its in KINDS.items()}


@dataclass(frozen=True)
class Stakes:
    kind: Kind

    @classmethod
    def of(cls, state: TwentyBelow) -> "Stakes":
        """Physical, unless the foes have attacks and none of them is. Then it is of the kind that most of them are."""
        kinds: Counter[Kind] = Counter()
        for foe in state.roster:
            if foe.side == "foe" and not foe.out:
                kinds.update(each.kind for each in foe.sheet.attacks)
                kinds.update(e.strike.kind for it in foe.abilities.values() for e in it.parts.values() if e.strike)
        return cls("physical" if "physical" in kinds or not kinds else kinds.most_common(1)[0][0])

    def vital(self, who: Combatant) -> Vital:
        """The party answers a Mental attack with weapons, as it does a Social one from a foe with no Poise."""
        own = KINDS[self.kind].vital
        return own if who.in_party or (own == "poise" and own in who.figures.vitals) else "health"

    def counts(self, who: Combatant) -> bool:
        return takes_part(who) and self.vital(who) in who.figures.vitals

    def levels(self, who: Combatant) -> int:
        """What they have left of the Vital at stake, or 0 if they are out of the fight. The Shattered are."""
        if who.out or who.at_most("sanity", -1) or not takes_part(who):
            return 0
        vital = self.vital(who)
        return max(0, who.now(vital)) if vital in who.figures.vitals else 0

    def weight(self, kind: Kind, target: Combatant) -> float:
        """What a Level lost to this kind of attack counts for. Sanity is a second, slower way to stop someone."""
        vital = self.vital(target)
        return 1 if KINDS[kind].vital == vital else 0.5 if (kind, vital) == ("mental", "health") else 0

    def in_trouble(self, who: Combatant) -> bool:
        vital = self.vital(who)
        return who.now(vital) <= low_mark(who.figures.vitals[vital])


def low_mark(most: int) -> int:
    """At this many Levels or fewer, someone is about to drop: a third of their track."""
    return min(most - 1, max(1, most // 3))
