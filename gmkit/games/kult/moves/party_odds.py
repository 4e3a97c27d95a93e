"""How a cast's PCs stand before play: their odds on each Move, and against each opponent's Harm."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from gmkit.core.text.words import counted, percent
from gmkit.games.kult.character.harm import harm_with
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves.catalog import ENDURE_INJURY, MOVES
from gmkit.games.kult.moves.lineup import line_up
from gmkit.games.kult.state import Kult, Lineup


def as_they_stand(pc: Character, move: str, harm: int | None = None) -> Lineup:
    """With their Stability, Wounds, armor and ongoing modifiers, and nothing that one roll would use up."""
    lasting = [each for each in pc.modifiers if each.kind == "ongoing"]
    alone = pc.but(id="#1", side="pc", modifiers=lasting, disadvantages=["Any"], hold={})
    return line_up(Kult(roster=(alone,)), alone.id, move, harm=harm)


def on_each_move(pcs: Sequence[Character]) -> dict[str, list[Lineup]]:
    """Every Move that needs nothing more said. Endure Injury depends on the Harm: see `enduring`."""
    names = [name for name, move in MOVES.items() if (move.attribute or move.secret) and move is not ENDURE_INJURY]
    return {name: [as_they_stand(pc, name) for pc in pcs] for name in names}


def enduring(pcs: Sequence[Character], harm: int) -> list[Lineup]:
    return [as_they_stand(pc, ENDURE_INJURY.name, harm) for pc in pcs]


@dataclass(frozen=True)
class Hits:
    """How many hits with their best attack finish an opponent, and the Engage in Combat rolls that takes."""

    count: int
    chance: Fraction

    @property
    def rolls(self) -> Fraction | None:
        """On average, if every success deals its whole Harm."""
        return self.count / self.chance if self.chance else None


def hits_to_finish(pc: Character, opponent: Character) -> Hits | None:
    """None if they have no Wounds left to mark, or their armor stops every attack."""
    harm = max(harm_with(pc, each, opponent) for each in pc.weapons) - opponent.armor
    left = opponent.wounds - opponent.wounds_marked
    if harm <= 0 or not left:
        return None
    return Hits(-(-left // harm), 1 - as_they_stand(pc, "Engage in Combat").odds.failure)


def measure_up(opponent: Character, party: Sequence[Character], _rules: object) -> str:
    worst = max(opponent.weapons, key=lambda each: each.harm)
    chances = sorted(lineup.odds.failure for lineup in enduring(party, worst.harm))
    span = " to ".join(dict.fromkeys(map(percent, (chances[0], chances[-1]))))
    line = f"{worst.name}: your PCs fail Endure Injury {span} of the time."
    if counts := [hits.count for pc in party if (hits := hits_to_finish(pc, opponent))]:
        line += f" Their best weapon finishes it in {counted(min(counts), 'hit')}."
    return line
