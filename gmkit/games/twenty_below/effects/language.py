"""What a 20 Below effect may say."""

from typing import get_args

from gmkit.effects import clauses
from gmkit.effects.parser import Language
from gmkit.games.twenty_below.tables import ELEMENTS, SUB_STATS, WEAPONS

MISSING_HEALTH = "missing health"
LANGUAGE = Language(
    "20 Below",
    clauses=set(get_args(clauses.Does)) - {clauses.Roll, clauses.Edges},
    bonuses=("dice", "soak", "defense"),
    names=(*WEAPONS, *ELEMENTS, *SUB_STATS, MISSING_HEALTH),
)
