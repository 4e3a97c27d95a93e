"""Reading an effect's text. Nothing in it is ever run as Python, and Lark is imported only once there is one."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.text.words import listed, match
from gmkit.effects.clauses import Bonus, Clause, Does, Duration, Line, Roll

if TYPE_CHECKING:
    from lark import Lark

LONGEST = 500
DEEPEST = 10
NOTHING = "nothing to run"
"""A line that says so, as a blank one does."""

Key = tuple[str, ...]
"""Some words, whatever their letter case, number or spelling."""

_TOKEN = re.compile(r"\d+(?: ?, ?\d+)+|(?:\d*[^\W\d]|\.\d)(?:[\w'’&.]|-(?=[^\W\d]))*|\d+|\S")
_SPELLINGS = {
    "die": "dice", "armour": "armor", "defence": "defense", "−": "-", "–": "-", "×": "*", "x": "*", "percent": "%",
    "enemy": "foe", "every": "each", "crit": "critical", "begin": "start", "spend": "cost", "plu": "+", "minu": "-",
}  # fmt: skip
_CALLED = {"INT": "a number", "LIST": "numbers such as 1,2,3", "NAME": "a score", "WORD": "a name", "$END": "a ;"}


@dataclass(frozen=True, eq=False)
class Language:
    """What one game's effects may say. Make one for each game, and keep it."""

    title: str
    clauses: Collection[type[Does]]
    bonuses: Collection[str]
    """What a bonus can be `to`."""
    names: Collection[str] = ()
    """The numbers that a formula can name, such as `ferocity`, `missing health` and each weapon."""
    attributes: Collection[str] = ()
    """What `roll` takes."""

    @cached_property
    def keys(self) -> dict[Key, str]:
        return {_key(name): name for name in self.names}


@lru_cache(maxsize=4096)
def parse(text: str, language: Language) -> Line:
    """The effect, or a RuleError that names the clause, the place in it and the likely correction."""
    if len(text) > LONGEST:
        raise RuleError(f"An effect has at most {LONGEST} characters, not {len(text)}.")
    if max(accumulate({"(": 1, ")": -1}.get(each, 0) for each in text), default=0) > DEEPEST:
        raise RuleError(f"An effect's brackets go at most {DEEPEST} deep.")
    if match(text.strip(" ."), (NOTHING, "nothing", "none", "")) is not None:
        return Line()
    clauses = []
    for written in filter(None, (" ".join(each.split()).rstrip(". ") for each in text.split(";"))):
        try:
            clauses.append(replace(_in_language(_clause(written, language), language), text=written))
        except RuleError as error:
            raise RuleError(f"In “{written}”, {error}{'' if str(error).endswith(('.', '?')) else '.'}") from None
    return Line(tuple(clauses))


def _in_language(clause: Clause, language: Language) -> Clause:
    does = clause.does
    if type(does) not in language.clauses or (isinstance(does, Bonus) and does.to not in language.bonuses):
        raise RuleError(f"{language.title} has no such clause")
    if (clause.trigger or clause.may_pay or clause.duration or clause.on) and Duration not in language.clauses:
        raise RuleError(f"{language.title} has no triggers, costs, targets or durations")
    if isinstance(does, Roll) and does.attribute not in language.attributes:
        raise RuleError(f"“{does.attribute}” cannot be rolled.{did_you_mean(does.attribute, language.attributes)}")
    return clause


def _key(text: str) -> Key:
    words = (word.lower() if len(word) < 3 else word.lower().removesuffix("s") for word in _TOKEN.findall(text))
    return tuple(_SPELLINGS.get(word, word) for word in words)


@cache
def _grammar() -> tuple["Lark", dict[str, tuple[Key, str]]]:
    """The parser, and the key and text of each of its keywords, by the keyword's type."""
    from lark import Lark

    from gmkit.effects.building import Builder

    parser = Lark.open_from_package(__package__, "grammar.lark", parser="lalr", lexer="basic", transformer=Builder())
    return parser, {each.name: (_key(each.pattern.value), each.pattern.value) for each in parser.terminals}


def _clause(text: str, language: Language) -> Clause:
    """Hand the words to the parser. Whether one is a keyword depends on whether a keyword could stand there."""
    from lark import Token, UnexpectedToken

    parser, keywords = _grammar()
    reading: Any = parser.parse_interactive("")
    words, key = _TOKEN.findall(text), _key(text)
    at, in_a_name, choices = 0, False, reading.choices()
    try:
        while at < len(words):
            if words[at] == "," and not (in_a_name and key[at + 1 : at + 3] != ("at", "most")):
                at += 1
                continue
            readings = [each for each in _readings(words[at], key[at:], keywords, language) if each[0] in choices]
            if not readings:
                raise _unexpected(words, at, choices, keywords, language)
            kind, value, length = max(readings, key=lambda each: each[2])
            reading.feed_token(Token(kind, value))
            at, in_a_name, choices = at + length, kind == "WORD", reading.choices()
        clause: Clause = reading.feed_eof()
    except UnexpectedToken as error:
        raise _unexpected(words, at, error.expected, keywords, language) from None
    return clause


def _readings(
    word: str, rest: Key, keywords: Mapping[str, tuple[Key, str]], language: Language
) -> Iterator[tuple[str, object, int]]:
    """Each type of token that could begin here, with its value and its length in words. The first longest wins."""
    yield from ((kind, text, len(key)) for kind, (key, text) in keywords.items() if rest[: len(key)] == key)
    yield from (
        ("NAME", language.keys[rest[:n]], n) for n in range(1, min(len(rest), 9) + 1) if rest[:n] in language.keys
    )
    if re.fullmatch(r"[0-9]{1,4}", word):
        yield "INT", int(word), 1
    if re.fullmatch(r"[0-9]{1,4}(?: ?, ?[0-9]{1,4})*", word):
        yield "LIST", word, 1
    if word not in "+*/:%":
        yield "WORD", word, 1


def _unexpected(
    words: Sequence[str], at: int, choices: Collection[str], keywords: Mapping[str, tuple[Key, str]], language: Language
) -> RuleError:
    known = [keywords[kind][1] for kind in choices if kind in keywords]
    wanted = [called for kind, called in _CALLED.items() if kind in choices and kind != "NAME"]
    wanted += [] if "INT" in choices or len(known) > 8 else [f"“{each}”" for each in sorted(known)]
    if at >= len(words):
        return RuleError(f"something is missing at the end{': ' if wanted else ''}{listed(wanted, 'or')}")
    known += language.names if "NAME" in choices else ()
    guesses = (
        did_you_mean(" ".join(words[at : at + n]), [k for k in known if k.count(" ") == n - 1]) for n in (3, 2, 1)
    )
    place = f"after “{words[at - 1]}”" if at else "at the start"
    hint = next(filter(None, guesses), "") or did_you_mean(words[at], known)
    fix = hint or (f" That place takes {listed(wanted, 'or')}." if at and wanted else "")
    return RuleError(f"“{words[at]}” cannot come {place}.{fix}")
