"""The players' Moves: what each rolls, and what each outcome does and offers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from gmkit.games.kult.moves import consequences as do
from gmkit.games.kult.moves.consequences import Effect
from gmkit.games.kult.moves.options import GM_MOVE, HELP_MENU
from gmkit.games.kult.tables import HOLD, TIERS, Tier


@dataclass(frozen=True)
class Result:
    """One outcome: a short prompt, what happens at once, and the keys of the choices that it opens."""

    says: str
    menus: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Move:
    name: str
    attribute: str
    """Empty if the table must say, or if it rolls none."""
    when: str
    full: Result
    partial: Result
    failure: Result
    target: Literal["", "anyone", "another PC"] = ""
    harm: Literal["", "taken", "dealt"] = ""
    secret: bool = False

    @property
    def results(self) -> Mapping[Tier, Result]:
        return dict(zip(TIERS, (self.full, self.partial, self.failure), strict=True))


AVOID_HARM = Move(
    "Avoid Harm", "reflexes", "Getting out of the way of a blow.",
    Result("Untouched."),
    Result("Mostly clear of it, at a price.", ("near miss",)),
    Result("Too late, or the wrong way.", ("caught", GM_MOVE)),
    harm="taken",
)  # fmt: skip
ENDURE_INJURY = Move(
    "Endure Injury", "fortitude", "Taking a blow. Its Harm counts against the roll, and armor for it.",
    Result("It hurts, and that is all."),
    Result("On their feet, and the worse for it.", ("injury",)),
    Result("More than the body can take.", ("overwhelmed",)),
    harm="taken",
)  # fmt: skip
KEEP_IT_TOGETHER = Move(
    "Keep it Together", "willpower", "Holding out against horror, strain or another's will.",
    Result("Their nerve holds."),
    Result("They hold on, and it leaves a mark.", ("strain",)),
    Result("Their nerve gives.", ("breakdown",)),
)  # fmt: skip
ACT_UNDER_PRESSURE = Move(
    "Act Under Pressure", "coolness", "A risk, or a race against time. Name the stakes first.",
    Result("Done as planned."),
    Result("Done, with a hitch.", ("hitch",)),
    Result("It goes wrong, and the stakes come due.", (GM_MOVE,)),
)  # fmt: skip
ENGAGE_IN_COMBAT = Move(
    "Engage in Combat", "violence", "Attacking someone who can fight back.",
    Result("A clean hit, with no reply.", effects=(do.hits(),)),
    Result("A hit, which lands once its cost is picked.", ("combat cost",)),
    Result("The attack miscarries.", (GM_MOVE,)),
    target="anyone", harm="dealt",
)  # fmt: skip
INFLUENCE_OTHER = Move(
    "Influence Other", "charisma", "Talking, bargaining or pulling rank to get one's way.",
    Result("They go along with it."),
    Result("They go along with it, with strings attached.", ("strings",)),
    Result("It backfires.", (GM_MOVE,)),
    target="anyone",
)  # fmt: skip
INFLUENCE_A_PC = Move(
    "Influence Other", "charisma", "Leaning on another PC, whose player still decides.",
    Result("Both motivated and worried.", ("answer",)),
    Result("Motivated, or worried.", ("leverage",)),
    Result("The other PC gets the upper hand.", (GM_MOVE,), (do.upper_hand,)),
    target="anyone",
)  # fmt: skip
READ_A_PERSON = Move(
    "Read a Person", "intuition", "Sizing someone up while talking to them.",
    Result("Two questions, good for this scene.", ("Read a Person",), (do.questions(2),)),
    Result("One question, good for this scene.", ("Read a Person",), (do.questions(1),)),
    Result("They give their own game away: the player says what it is.", (GM_MOVE,)),
    target="anyone",
)  # fmt: skip
OBSERVE_A_SITUATION = Move(
    "Observe a Situation", "perception", "Taking stock of the surroundings.",
    Result("Two questions, and +1 to use the answers.", ("Observe a Situation",), (do.questions(2), do.insight)),
    Result("One question, and +1 to use the answer.", ("Observe a Situation",), (do.questions(1), do.insight)),
    Result("One question, no bonus, and trouble.", ("Observe a Situation", "oversight", GM_MOVE), (do.questions(1),)),
)  # fmt: skip
INVESTIGATE = Move(
    "Investigate", "reason", "Digging into a place, a thing or a record.",
    Result("Every plain lead, and two questions.", ("Investigate",), (do.questions(2),)),
    Result("Every plain lead, and one question that has a price.", ("Investigate", "price"), (do.questions(1),)),
    Result("Whatever turns up is dearly bought.", ("price", GM_MOVE)),
)  # fmt: skip
HELP_OR_HINDER = Move(
    "Help or Hinder", "", "Weighing in on another PC's Move, with the Attribute that they roll.",
    Result("2 on the other's roll, up or down.", (HELP_MENU,)),
    Result("1 on the other's roll, up or down.", (HELP_MENU,)),
    Result("The meddling goes astray.", (GM_MOVE,)),
    target="another PC",
)  # fmt: skip
SEE_THROUGH_THE_ILLUSION = Move(
    "See Through the Illusion", "soul", "A shock or a trance lets the world slip.",
    Result("They see Reality."),
    Result("They see Reality, and it has consequences.", ("tear",)),
    Result("A vision, of the GM's making.", (GM_MOVE,)),
)  # fmt: skip
DISADVANTAGE = Move(
    "Disadvantage", "", "A secret roll at +0, for Hold that the GM spends later.",
    Result("No Hold."),
    Result("The GM gains 1 Hold.", effects=(do.gain_hold(HOLD["partial"]),)),
    Result("The GM gains 3 Hold.", effects=(do.gain_hold(HOLD["failure"]),)),
    secret=True,
)  # fmt: skip
OWN_MOVE = Move(
    "Own Move", "", "An Advantage, or a Move of the GM's own, on any Attribute.",
    Result("It works."),
    Result("It works, at a cost."),
    Result("It goes wrong.", (GM_MOVE,)),
)  # fmt: skip

MOVES = {
    move.name: move
    for move in (
        AVOID_HARM, ENDURE_INJURY, KEEP_IT_TOGETHER, ACT_UNDER_PRESSURE, ENGAGE_IN_COMBAT, INFLUENCE_OTHER,
        READ_A_PERSON, OBSERVE_A_SITUATION, INVESTIGATE, HELP_OR_HINDER, SEE_THROUGH_THE_ILLUSION, DISADVANTAGE,
        OWN_MOVE,
    )
}  # fmt: skip
"""Those that a GM picks from."""
ON_A_PC = "Influence a PC"
BY_KEY = MOVES | {ON_A_PC: INFLUENCE_A_PC}
"""Snapshots hold these keys, and those of the menus."""
SPELLINGS = {name: name for name in MOVES} | dict.fromkeys(
    ("Help", "Hinder", "Helping or Hindering"), HELP_OR_HINDER.name
)
