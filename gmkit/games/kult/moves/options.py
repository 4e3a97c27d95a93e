"""The choices that outcomes open: whose each is, its options, and what each option does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.character.wounds import why_no_critical, why_no_serious
from gmkit.games.kult.moves import consequences as do
from gmkit.games.kult.moves.consequences import Effect


@dataclass(frozen=True)
class Option:
    name: str
    does: str = ""
    """What it changes on the sheet, in a few words."""
    effects: tuple[Effect, ...] = ()
    then: str = ""
    """The key of the choice that follows it."""
    barred: Callable[[Character], str] = lambda _: ""
    """Why this PC cannot have it, or nothing."""
    asks: str = ""
    """What may be typed with it."""


@dataclass(frozen=True)
class Menu:
    """A `binding` choice holds up its PC's next roll. An `open` one waits. Any other lapses with the next roll."""

    whose: Literal["GM", "player", "target"]
    prompt: str
    options: tuple[Option, ...]
    kind: Literal["binding", "open", "passing", "questions"] = "binding"


def _plain(*names: str) -> tuple[Option, ...]:
    return tuple(map(Option, names))


def _narrated(*names: str) -> tuple[Option, ...]:
    """The rules give these no mechanics, so only the log keeps them."""
    return tuple(Option(name, "yours to narrate") for name in names)


def _setback(name: str, condition: str = "", scene: bool = True) -> Option:
    return Option(name, "for the scene" if scene else "until cleared", (do.setback(condition or name, scene),))


def _reminder(name: str) -> Option:
    return Option(name, "a secret reminder", (do.reminder(name),))


def _feeling(name: str) -> Option:
    return Option(name, "−1 Stability", (do.condition(name), do.stability(-1)))


def _hit(option: Option) -> Option:
    return Option(option.name, option.does, (do.hits(), *option.effects))


def _no_hold(pc: Character) -> str:
    return "" if pc.hold else f"The GM has no Hold on {pc.name}."


OTHERWISE = Option("Something else")
"""The GM outranks the list: it closes a choice that would hold up play, and changes nothing."""
_BAD_SPOT = _setback("Bad spot")
_LOSS = _setback("Lose something", "Lost something")
_SERIOUS = Option("Serious Wound", "−1 until stabilized", (do.serious_wound,), barred=why_no_serious)

HELP_MENU = "sway"
GM_MOVE = "GM Move"
GM_MOVES = (
    _setback("Separate them", "Separated"),
    _setback("Capture someone", "Captured", scene=False),
    _setback("Put in a bad spot", "Bad spot"),
    Option("Trade Harm", "each hurts the other", (do.trade_harm,)),
    *_narrated("Off-screen trouble", "Future trouble"),
    Option("Deal damage", "Harm to answer", (do.deal_damage,)),
    Option("Lower Stability", "−1 Stability", (do.stability(-1),)),
    _setback("Take their things", "Lost something"),
    *_narrated("Name the price, and ask", "Offer an opportunity", "Turn their Move back"),
    *_narrated("A threat's Move", "A higher power's Move"),
    Option("Spend Hold", "−1 from their largest Hold", (do.spend_hold,), barred=_no_hold),
)

MENUS = {
    GM_MOVE: Menu("GM", "makes a Move", GM_MOVES, "passing"),
    "near miss": Menu("GM", "picks the price", (
        _BAD_SPOT, _LOSS, Option("Some of the Harm", "Endure Injury, Harm −1", (do.gets_through(less=1),)),
        OTHERWISE,
    )),
    "caught": Menu("GM", "picks what comes of it", (
        Option("All of the Harm", "Endure Injury", (do.gets_through(),)), _setback("Worse spot", "Bad spot"),
        OTHERWISE,
    )),
    "injury": Menu("GM", "picks one", (_setback("Off balance"), _LOSS, _SERIOUS, OTHERWISE)),
    "overwhelmed": Menu("player", "picks one", (
        Option("Knocked out", "out until they wake", (do.status("knocked out"),), "knocked out"),
        Option("Critical Wound", "another −1, still acting", (do.critical_wound,), barred=why_no_critical),
        Option("Die", "dead", (do.status("dead"),)),
        OTHERWISE,
    )),
    "knocked out": Menu("GM", "may add a Wound", (_SERIOUS, Option("No Wound")), "passing"),
    "strain": Menu("player", "picks a condition", (
        *map(_feeling, ("Angry", "Sad", "Scared", "Guilt-ridden")),
        Option("Obsessed", "+1 Relation", (do.condition("Obsessed"), do.obsession), asks="With what?"),
        Option("Distracted", "−2 where it fits", (do.condition("Distracted"),)),
        Option("Haunted", "it comes back later", (do.condition("Haunted"),)),
        OTHERWISE,
    )),
    "breakdown": Menu("GM", "picks the reaction", (
        _setback("Cower", "Cowering"),
        _setback("Panic", "Panicking"),
        Option("Emotional trauma", "−2 Stability", (do.stability(-2),)),
        Option("Life-changing trauma", "−4 Stability", (do.stability(-4),)),
        OTHERWISE,
    )),
    "hitch": Menu("GM", "picks the hitch", _narrated(
        "Unexpected outcome", "High price", "Difficult choice",
    ), "passing"),
    "combat cost": Menu("GM", "picks the cost", (
        _hit(Option("Counterattack", "Harm to answer", (do.counterattack,))),
        Option("Less damage", "Harm −1", (do.hits(less=1),)),
        *map(_hit, (_LOSS, _setback("Out of ammo", scene=False), _setback("New threat"))),
        *map(_hit, (_reminder("Trouble later"), OTHERWISE)),
    )),
    "strings": Menu("GM", "picks the string", (
        _setback("Wants more", "Owes more", scene=False),
        _reminder("Complications later"), _reminder("Second thoughts"),
    ), "passing"),
    "leverage": Menu("player", "picks the lever", (
        Option("Motivated", "+1 forward for doing it", then="answer"),
        Option("Worried", "−1 Stability for refusing", then="answer"),
        OTHERWISE,
    )),
    "answer": Menu("target", "decides", (
        Option("Does it", "+1 forward if motivated", (do.complies,)),
        Option("Refuses", "−1 Stability if worried", (do.refuses,)),
    ), "open"),
    "Read a Person": Menu("player", "asks", _plain(
        "Truth or lie", "Present feelings", "Their next step", "Their wish of me", "How to sway them",
    ), "questions"),
    "Observe a Situation": Menu("player", "asks", _plain(
        "Safest course", "Worst danger", "Something to use", "What to watch for", "Anything concealed", "Anything odd",
    ), "questions"),
    "Investigate": Menu("player", "asks", _plain("Where to dig next", "A hunch", "Anything uncanny"), "questions"),
    "oversight": Menu("GM", "picks the trouble", (
        _reminder("Missed something"), _setback("Noticed"), _setback("In danger"),
    ), "passing"),
    "price": Menu("GM", "picks the price", (
        _setback("Needs a source"), _setback("In danger"), _setback("Time or resources", "Held up"),
    ), "passing"),
    HELP_MENU: Menu("player", "picks the way", (
        Option("Help", "adds to the roll"), Option("Hinder", "takes from it"), OTHERWISE,
    )),
    "tear": Menu("GM", "picks the consequence", (
        _reminder("Something notices"), _setback("The Illusion tears", "At a tear in the Illusion"),
    ), "passing"),
}  # fmt: skip
