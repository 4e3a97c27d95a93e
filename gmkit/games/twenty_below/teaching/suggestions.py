"""A line proposed from a Gift's text in the GM's book: its dice, Wall, armor or healing, Ki, Gift Check and uses.

It reads the Levels and the text about the whole Gift, and never an Adder's or a Limiter's.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from gmkit.core.errors import RuleError
from gmkit.core.text.markdown import unmarked
from gmkit.effects.books import Entry
from gmkit.effects.parser import parse
from gmkit.games.twenty_below.effects.language import LANGUAGE

Levels = Mapping[int, Sequence[str]]
"""Each Level's sentences, in lower case."""

_STAT = r"half (?:of )?(?:your |their |its )?(ferocity|presence|psyche)"
_SCALED = re.compile(rf"\b(\d{{1,2}}|level)(?: dice| die|d10)? ?(?:\+|plus) ?{_STAT}")
_FLAT = re.compile(
    r"(?<![+\d−-])\b(\d{1,2})(?:d10| dice| die| damage|(?<=damage rises to \d)|(?<=damage rises to 10))\b"
)
_OWN_SCORE = re.compile(r"\broll your (ferocity|presence|psyche) dice")
_WALL = re.compile(r"(?:against|vs\.?|versus)[ -](?:[\w']+ ){0,3}?(soak|presence|psyche)\b")
_CONTACT = re.compile(r"\b(?:anyone|whoever|an attacker)\b.{0,20}\b(?:touch|strik|hit)\w* you\b")
_HARMLESS = re.compile(r"\b(?:no|never|without|instead of)\b[\w ]{0,20}\b(?:damage|harm)\b")
_EFFECT_ONLY = re.compile(r"\ba connecting die \w")
_HARMS = re.compile(r"\b(?:damage|health|poise|sanity)\b")
_PRICE = re.compile(r"\b(?:spend(?:ing|s)?|costs?|pay|for) (\d) ki\b")
_NEW_PRICE = re.compile(r"\bcost\b[^.;]{0,60}?\b(?:(?:rises|drops|falls|increases)(?: back)? to|is now|becomes) (\d)\b")
_OWN_PRICE = re.compile(
    r"\b(?:the|its) (?:ki )?cost (?:rises to|is now|becomes) (\d)|^(?:ki cost rises to|costs) (\d)\b"
)
_NOW_FREE = re.compile(r"\bno longer costs? (?:any )?ki\b|\bbecomes free\b|\bnow costs? (\d) ki\b")
_ASIDE = re.compile(
    r"\b(?:(?:may|can) (?:also |instead |now )?spend|on a (?:successful )?hit|additional|extra 1|infus)"
)
_FAILURE = re.compile(r"\bfail\w* (?:it |still )?cost\w* (?:you )?\d ki")
_USES = re.compile(r"\b(once|twice|three times|\d times) (?:per|a|each) (round|fight|scene|day)\b")
_TIMES = {"once": 1, "twice": 2, "three times": 3}
_HARDNESS = re.compile(r"\bhardness(?: rises to| of| is now)? (\d{1,2})\b")
_ARMOR_LEVELS = re.compile(r"\bhealth levels?(?: rises? to| of)? (\d{1,2})\b|\b(\d{1,2}) health levels?\b")
_HEAL = re.compile(r"\b(?:heal|restor|regain|recover)\w* (?:[\w']+ ){0,4}?(\d{1,2}) (health|poise|sanity)\b")
_CHECK = re.compile(r"(?:trigger|require|take|make|roll|need|with)s? a gift check( (?:every|each) (?:turn|round))?")
_NO_CHECK = re.compile(r"\bno (?:longer \w+ (?:a |the )?)?gift check|\bchosen\b|\bif\b")


@lru_cache(maxsize=512)
def suggest(entry: Entry) -> str | None:
    """None if the text has none of those. An entry without Levels is read as Level 1."""
    levels: dict[int, list[str]] = {}
    for passage in entry.up_to(99):
        text = unmarked(passage.text).lower().replace("’", "'")
        levels.setdefault(passage.level, []).extend(re.split(r"(?<=[.!?])(?<!vs\.) ", text))
    about = levels.pop(0, [])
    levels = levels or {1: about}
    opening = levels[min(levels)]
    does = list(_attack(levels)) or list(_armor(levels)) or list(_heal(levels))
    attacks = [each for each in opening if _WALL.search(each) and (_FLAT.search(each) or _SCALED.search(each))]
    if len(attacks) > 1 or (not does and _first(_WALL, opening)):
        return None  # Its cost alone, or the wrong one of two attacks, would pass for the whole Gift.
    check = _gift_check([*about, *opening])
    if does and does[0].startswith("armor") and "until dropped" not in check:
        check = [*check, "until dropped"]
    price = _price(levels, only_from_the_first=bool(does or check))
    paid_from = min(price, default=min(levels))
    line = "; ".join([*does, *_ki(price, levels), *check, *_uses(levels, paid_from)])
    try:
        return line if parse(line, LANGUAGE).clauses else None
    except RuleError:
        return None


def _first(pattern: re.Pattern[str], sentences: Sequence[str]) -> re.Match[str] | None:
    return next(filter(None, map(pattern.search, sentences)), None)


def _number(found: re.Match[str] | None) -> int | None:
    return found and int(next(filter(None, found.groups()), 0))


def _series(levels: Levels, read: Callable[[int], int | None]) -> list[int]:
    """A number for each Level from 1. A Level that gives none keeps the last."""
    values: list[int] = []
    for level in range(1, max(levels) + 1):
        value = read(level) if level in levels else None
        values.append(value if value is not None else values[-1] if values else 0)
    return values


def _formula(values: Sequence[int]) -> str:
    if len(set(values)) == 1:
        return str(values[0])
    if len({value - level for level, value in enumerate(values, 1)}) == 1 and values[0] >= 1:
        return "level" if values[0] == 1 else f"{values[0] - 1} + level"
    return f"by level {','.join(map(str, values))}"


def _main(sentences: Sequence[str]) -> list[str]:
    """Without those about something more that can be bought, or that has uses of its own."""
    return [each for each in sentences if not (_ASIDE.search(each) or _USES.search(each) or _PRICE.search(each))]


def _attack(levels: Levels) -> Iterator[str]:
    """Only one that the first Level has. A later one is not what the Gift's cost pays for."""
    start = min(levels)
    opening = levels[start]
    scaled, own = _first(_SCALED, opening), _first(_OWN_SCORE, opening)
    rolled = scaled or own or _first(_FLAT, opening)
    wall = rolled and (_WALL.search(rolled.string) or (_first(_WALL, opening) if scaled else None))
    if not (rolled and (wall or scaled)):
        return

    def dice(level: int) -> int | None:
        found = rolled if level == start else _first(_SCALED if scaled else _FLAT, _main(levels[level]))
        return found and (level if found[1] == "level" else int(found[1]))

    if own and not scaled:
        amount = own[1]
    else:
        amount = "level" if rolled[1] == "level" else _formula(_series(levels, dice))
        amount += f" + half {scaled[2]}" if scaled else ""
    source = scaled[2] if scaled else own[1] if own else "ferocity"
    usual = {"ferocity": "soak"}.get(source, source)
    against = wall[1] if wall else usual
    kind = {"presence": "social ", "psyche": "mental "}.get(against, "")
    contact = _CONTACT.search(rolled.string)
    crossed = " against soak" if against == "soak" != usual else ""
    yield f"{'when hit: ' if contact else ''}{kind}attack {amount}{crossed}"
    if contact:
        yield "no roll to hit"
    if _first(_HARMLESS, opening) or (_first(_EFFECT_ONLY, opening) and not _first(_HARMS, opening) and kind):
        yield "no damage"


def _armor(levels: Levels) -> Iterator[str]:
    opening = levels[min(levels)]
    if _first(_HARDNESS, opening) and _first(_ARMOR_LEVELS, opening):
        hardness = _series(levels, lambda level: _number(_first(_HARDNESS, levels[level])))
        health = _series(levels, lambda level: _number(_first(_ARMOR_LEVELS, levels[level])))
        yield f"armor hardness {_formula(hardness)}, health {_formula(health)}"


def _heal(levels: Levels) -> Iterator[str]:
    if not (first := _first(_HEAL, levels[min(levels)])):
        return
    amounts = _series(levels, lambda level: (it := _first(_HEAL, levels[level])) and int(it[1]))
    yield f"heal {_formula(amounts)} {first[2]}"
    if re.search(r"\b(?:ally|another|someone|target|touch)\b", first.string):
        yield "on an ally"


def _price(levels: Levels, only_from_the_first: bool) -> dict[int, int]:
    """The Ki of its first paid use, at each Level that sets it."""
    price: dict[int, int] = {}
    for level, sentences in sorted(levels.items()):
        plain = [_FAILURE.sub("", each) for each in sentences]
        if only_from_the_first and level > min(levels):
            plain = [each for each in plain if "cost for" not in each]
        changed = _number(_first(_NEW_PRICE, plain) or _first(_NOW_FREE, plain))
        if price and changed is not None:
            price[level] = changed
        elif not price and (level == min(levels) or not only_from_the_first):
            own = [each for each in plain if not (only_from_the_first and _ASIDE.search(each))]
            if found := _first(_PRICE, own):
                price[level] = int(found[1])
        elif not price and (found := _first(_NOW_FREE, plain) or _first(_OWN_PRICE, plain)):
            price[level] = _number(found) or 0
    return price


def _ki(price: Mapping[int, int], levels: Levels) -> list[str]:
    if not any(price.values()):
        return []
    amount = _formula(_series(levels, price.get))
    return [f"{amount} ki" if amount.isdigit() else f"ki {amount}"]


def _gift_check(sentences: Sequence[str]) -> list[str]:
    found = _first(_CHECK, [each for each in sentences if not _NO_CHECK.search(each)])
    return [] if not found else ["gift check each turn", "until dropped"] if found[1] else ["gift check"]


def _uses(levels: Levels, start: int) -> list[str]:
    """Those of the use that is paid for, or else of the first Level's."""
    paid = [each for each in levels[start] if _PRICE.search(each) or each.startswith("usable")]
    if not (first := _first(_USES, paid or levels[start][:1])):
        return []

    def times(level: int) -> int | None:
        found = first if level <= start else _first(_USES, levels[level])
        count = found and found[2] == first[2] and (_TIMES.get(found[1]) or int(found[1][0]))
        return count if count and (level <= start or count > 1) else None

    count = _formula(_series(levels, times))
    return [f"{ {'1': 'once', '2': 'twice'}.get(count, count) } per {first[2]}"]
