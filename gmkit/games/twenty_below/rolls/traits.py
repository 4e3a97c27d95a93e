"""A trait that has no effect yet, but speaks of Advantage or Disadvantage, as a chip on a roll."""

import re
from collections.abc import Iterator

from gmkit.core.modifiers import Modifier
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.holdings import Holding
from gmkit.games.twenty_below.effects.holding import lines_of

_OF_ATTACKERS = re.compile(r"\b(?:attackers?|attacks? (?:from|against|on)|against it|hit it|anyone|whoever)\b", re.I)


def untaught_edges(who: Combatant) -> list[Holding]:
    """Their traits that speak of an edge and have no line."""
    lines = lines_of(who)
    return [each for each in who.holdings if each.edges and not lines.get(each.name)]


def trait_chips(who: Combatant | None, target: Combatant | None) -> Iterator[Modifier]:
    """Each is off until the GM says that it applies. A target's is offered if it speaks of attackers."""
    own = [(each.name, each) for each in who.once(untaught_edges)] if who else []
    theirs = target.once(untaught_edges) if target else []
    for name, trait in (*own, *((f"Target {it.name}", it) for it in theirs if _OF_ATTACKERS.search(it.text))):
        for edge in trait.edges:
            called = f"{name} ({edge.title()})" if len(trait.edges) > 1 else name
            yield Modifier(name=called, value=1 if edge == "advantage" else -1, to="edge", on=False, optional=True)
