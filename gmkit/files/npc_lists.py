"""A campaign's `lists/GAME.toml`: the GM's own names, trades, looks and wants."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from gmkit.core.errors import CellError, FileError, Problem, RuleError, did_you_mean
from gmkit.core.npcs.kinds import ANY
from gmkit.core.npcs.lists import LISTS, NO_LISTS, OwnLists, OwnTrade
from gmkit.core.sheets import Sheets
from gmkit.core.text.words import fold, listed, one_of
from gmkit.files.formats.grids import tidy
from gmkit.files.house_rules import read_toml

_TRADE_KEYS = ("name", "role", "weapons", "armor", "wears")


def read_lists(game: Sheets, folder: Path) -> OwnLists:
    """The campaign's lists for this game, or a FileError with all that is wrong with them."""
    path = folder / "lists" / f"{game.id}.toml"
    if not path.is_file():
        return NO_LISTS
    lines: dict[str, tuple[str, ...]] = {}
    trades: list[OwnTrade] = []
    problems = []
    for key, value in read_toml(path).items():
        try:
            name = _key(key, (*LISTS, "replace"), "a list")
            if name == "trades":
                trades += (_trade(game, each) for each in (value if isinstance(value, list) else _lines(value)))
            else:
                lines[name] = tuple(dict.fromkeys([*lines.get(name, ()), *_lines(value)]))
        except RuleError as error:
            problems.append(Problem(str(error), key, f"lists/{path.name}"))
    filled = [name for name in LISTS if lines.get(name) or (name == "trades" and trades)]
    try:
        replaced = frozenset(_replaced(lines.pop("replace", ()), filled))
        if "family_names" in filled and "names" not in filled:
            problems.append(Problem("needs names to go with it", "family_names", f"lists/{path.name}"))
    except RuleError as error:
        problems += [] if problems else [Problem(str(error), "replace", f"lists/{path.name}")]
    if problems:
        raise FileError(*problems)
    return OwnLists(lines, tuple(trades), replaced)


def _key(key: str, known: tuple[str, ...], what: str) -> str:
    """The known key that this one spells, with or without its plural's s."""
    for name in known:
        if fold(key).replace("armour", "armor").removesuffix("s") == fold(name).removesuffix("s"):
            return name
    raise RuleError(f"“{key}” is not {what}.{did_you_mean(key, known) or f' Use {listed(known)}.'}")


def _lines(value: object) -> list[str]:
    """A list of texts, or one text with a line each."""
    items = value.splitlines() if isinstance(value, str) else value if isinstance(value, list) else [value]
    if not all(isinstance(each, str | int) and not isinstance(each, bool) for each in items):
        raise RuleError('must be a list of texts, as in ["Ada", "Bran"]')
    return [text for each in items if (text := tidy(str(each)))]


def _replaced(names: tuple[str, ...], filled: list[str]) -> Iterator[str]:
    for name in filled if list(map(fold, names)) == ["all"] else names:
        if (known := _key(name, LISTS, "a list")) not in filled:
            raise RuleError(f"The file has no {known} to put in the place of gmkit's")
        yield known


def _trade(game: Sheets, written: object) -> OwnTrade:
    given = written if isinstance(written, Mapping) else {"name": written}
    fields = {_key(key, _TRADE_KEYS, "part of a trade"): tuple(_lines(value)) for key, value in given.items()}
    if not fields.get("name"):
        raise RuleError("Each trade needs a name")
    name, people = " ".join(fields["name"]), game.npcs.kinds[0]
    roles = [each for option in people.options if option.name == "role" for each in option.choices if each != ANY]
    role = one_of(" ".join(fields["role"]), roles, f"a role for {name}") if fields.get("role") else ""
    for key in ("weapons", "armor"):
        for item in fields.get(key, ()):
            if key not in people.gear:
                raise RuleError(f"{name}: a trade in {game.title} has no {key}")
            try:
                game.rows.values({people.gear[key]: item})
            except CellError as error:
                raise RuleError(f"{name}: {error}") from error
    return OwnTrade(name, role, fields.get("weapons", ()), fields.get("armor", ()), " ".join(fields.get("wears", ())))
