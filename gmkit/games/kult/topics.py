"""The Rules tab's topics. The Moves and the tables are drawn from the data that the table plays by."""

from collections.abc import Iterator, Sequence
from functools import cache

from gmkit.core.text.topics import Topic, read_topics
from gmkit.core.text.words import percent, signed
from gmkit.games.kult import tables
from gmkit.games.kult.moves.catalog import BY_KEY, ON_A_PC, Move, Result
from gmkit.games.kult.moves.odds import move_odds
from gmkit.games.kult.moves.options import GM_MOVE, GM_MOVES, MENUS

_RANGES = {"full": "15 or more", "partial": "10–14", "failure": "9 or less"}
_CHOOSERS = {"GM": "The GM", "player": "The player", "target": "The other PC"}


def topics(_rules: object) -> Sequence[Topic]:
    return _topics()


@cache
def _topics() -> tuple[Topic, ...]:
    written = list(read_topics(__package__, {}, _figures()))
    first = sum(topic.section == written[0].section for topic in written)
    return (*written[:first], *(_move(key, move) for key, move in BY_KEY.items()), *written[first:])


def _choices(keys: Sequence[str]) -> Iterator[str]:
    for key in keys:
        menu = MENUS[key]
        options = (f"{each.name} ({each.does})" if each.does else each.name for each in menu.options)
        yield f"{_CHOOSERS[menu.whose]} {menu.prompt}" + ("." if key == GM_MOVE else f": {'; '.join(options)}.")
        yield from _choices(list(dict.fromkeys(each.then for each in menu.options if each.then)))


def _outcome(result: Result) -> str:
    return " ".join([result.says, *_choices(result.menus)])


def _move(key: str, move: Move) -> Topic:
    return Topic(
        "Moves",
        key,
        f"{move.when} Roll +{move.attribute.title()}." if move.attribute else move.when,
        [("Total", "Outcome"), *((_RANGES[tier], _outcome(result)) for tier, result in move.results.items())],
        f"Table: pick a PC, then {move.name}{', with a PC as the target' if key == ON_A_PC else ''}.",
    )


def _figures() -> dict[str, list[Sequence[object]]]:
    odds = {modifier: move_odds(modifier) for modifier in range(-5, 7)}
    rolled = {move.attribute: move.name for move in BY_KEY.values()}
    return {
        "odds": [
            ("Modifier", *tables.TIERS.values()),
            *((signed(n), *map(percent, (each.full, each.partial, each.failure))) for n, each in odds.items()),
        ],
        "attributes": [
            ("Attribute", "Kind", "Move"),
            *((a.title(), "passive" if a in tables.PASSIVE else "active", rolled[a]) for a in tables.ATTRIBUTES),
        ],
        "stability": [
            ("Value", "Name", *tables.STABILITY_MODIFIERS),
            *(
                (n, name, *(signed(tables.stability_modifier(m, n)) for m in tables.STABILITY_MODIFIERS))
                for n, name in tables.STABILITY.items()
            ),
        ],
        "conditions": [("Condition", "Where it fits"), *((name, signed(n)) for name, n in tables.CONDITIONS.items())],
        "harm": [("Source", "Harm"), *tables.TYPICAL_HARM.items()],
        "levels": [("Level", "Name"), *enumerate(tables.LEVELS)],
        "gm_moves": [("Move", "On the sheet"), *((each.name, each.does) for each in GM_MOVES)],
    }
