"""What a KULT Advantage's effect may say."""

from gmkit.effects import clauses
from gmkit.effects.parser import Language
from gmkit.games.kult.tables import ATTRIBUTES

LANGUAGE = Language(
    "KULT",
    clauses=(clauses.Roll, clauses.Edges, clauses.Bonus, clauses.Uses),
    bonuses=("total", "harm"),
    attributes=ATTRIBUTES,
)
