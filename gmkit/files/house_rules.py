"""House rules from the campaign's TOML files."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from gmkit.core.errors import FileError, Problem, did_you_mean
from gmkit.core.sheets import Sheets
from gmkit.core.text.words import fold, listed, match
from gmkit.files.opening import decode, read_file

MARKER = "gmkit.toml"
"""The file that makes a folder a campaign. Any game's settings may stand in it, under a section named for the game."""

_AS_TYPED = str.maketrans(dict.fromkeys("“”„", '"') | dict.fromkeys("‘’", "'") | {"\u00a0": " ", "−": "-"})
"""What a word processor or a web page makes of quotation marks, spaces and a minus."""

Keys = tuple[str, ...]


def house_rules_paths(game: Sheets, folder: Path) -> list[Path]:
    """The files that may set this game's house rules."""
    names = dict.fromkeys([MARKER, game.house_rules_file] if game.house_rules_file else [])
    return [folder / name for name in names]


def read_house_rules(game: Sheets, folder: Path, other_games: Callable[[], Sequence[Sheets]] = list) -> Any:
    """The game's house rules as the campaign sets them, or a FileError with every wrong key and value."""
    settings = _Settings(game.house_rules)
    for path in filter(Path.is_file, house_rules_paths(game, folder)):
        file = _File(path.name, re.sub(r"\r\n?", "\n", decode(read_file(path))).translate(_AS_TYPED))
        for key, value in file.parse().items():
            if isinstance(value, dict) and match(key, (game.id, game.title)):
                settings.take(file, value, game.house_rules)
            elif path.name == game.house_rules_file and not _is_section_of(other_games, key, value):
                settings.take(file, {key: value}, game.house_rules)
    return settings.validated()


def read_toml(path: Path) -> dict[str, Any]:
    """A file of the GM's own texts. Curly quotation marks are kept on a line that has straight ones round them."""
    lines = re.split(r"\r\n?|\n", decode(read_file(path)))
    return _File(path.name, "\n".join(line if '"' in line else line.translate(_AS_TYPED) for line in lines)).parse()


def _is_section_of(games: Callable[[], Sequence[Sheets]], key: str, value: object) -> bool:
    return isinstance(value, dict) and any(match(key, (game.id, game.title)) for game in games())


@dataclass(frozen=True)
class _File:
    name: str
    text: str

    def parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text)
        except RecursionError as error:
            raise FileError(Problem("is nested too deep to be house rules", source=self.name)) from error
        except ValueError as error:
            lines = self.text.rstrip().split("\n")
            at = re.search(r"at line (\d+)", str(error))
            number = min(len(lines), int(at[1])) if at else len(lines)
            cause = f"“{lines[number - 1].strip()[:80]}” cannot be read. {_syntax_hint(lines[number - 1], str(error))}"
            raise FileError(Problem(cause, source=f"{self.name}, line {number}")) from error

    def place(self, key: str) -> str:
        """The file, and the line that sets this key."""
        found = re.search(rf"""^(?:[^#=\n]*[.\[ \t"'])?{re.escape(key)}["' \t]*[=.\]]""", self.text, re.MULTILINE)
        return f"{self.name}, line {self.text.count(chr(10), 0, found.start()) + 1}" if found else self.name


def _syntax_hint(line: str, complaint: str) -> str:
    if "overwrite" in complaint or "twice" in complaint:
        return "It is set twice. Keep one"
    if typed := re.fullmatch(r"""\s*([\w.-]+)\s*[=:]\s*["']?(\w[\w -]*?)["']?\s*(?:#.*)?""", line):
        word = {"yes": "true", "no": "false"}.get(typed[2].lower(), typed[2].lower())
        return f"Write {typed[1]} = {word if word.isdecimal() or word in ('true', 'false') else _shown(typed[2])}"
    return 'A setting is name = "text", name = 3 or name = ["one", "two"], and a comment starts with #'


@dataclass
class _Settings:
    """Values under the model's own spelling of each key and choice, and where each came from."""

    model: type[BaseModel]
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[Keys, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def take(self, file: _File, table: Mapping[str, Any], model: type[BaseModel], above: Keys = ()) -> None:
        for key, value in table.items():
            name = match(key.replace("efence", "efense"), model.model_fields)
            keys, kind = (*above, name or key), model.model_fields[name].annotation if name else None
            if name is None:
                self._refuse(file.place(key), keys, f"is not a setting.{self._instead(key, above)}")
            elif isinstance(value, dict) and (section := _section(kind)):
                self.take(file, value, section, keys)
            elif keys in self.places:
                self._refuse(file.place(key), keys, f"is already set in {self.places[keys]}. Keep one")
            elif isinstance(value, bool) and kind is int:
                self._refuse(file.place(key), keys, f"{_shown(value)} is not a whole number")
            elif section := _section(kind):
                first = next(iter(section.model_fields))
                self._refuse(file.place(key), keys, f"is a group of settings. Set each, as in {name}.{first} = …")
            else:
                self.places[keys] = file.place(key)
                self._holder(above)[name] = _as_meant(value, kind)

    def validated(self) -> BaseModel:
        try:
            rules = self.model.model_validate(self.values)
        except ValidationError as error:
            for each in error.errors():
                keys = next((keys for keys in self.places if each["loc"][: len(keys)] == keys), ())
                self._refuse(self.places.get(keys, "House rules"), keys, _cause(each))
        if self.problems:
            raise FileError(*self.problems)
        return rules

    def _holder(self, keys: Keys) -> dict[str, Any]:
        holder = self.values
        for key in keys:
            holder = holder.setdefault(key, {})
        return holder

    def _refuse(self, place: str, keys: Keys, cause: str) -> None:
        self.problems.append(Problem(cause, ".".join(keys), place))

    def _instead(self, key: str, above: Keys) -> str:
        for keys in _all_keys(self.model):
            if fold(keys[-1]) == fold(key):
                return f" Write it as {'.'.join(keys)}, above any [section] line"
        here = list(dict.fromkeys(keys[len(above)] for keys in _all_keys(self.model) if keys[: len(above)] == above))
        return did_you_mean(key, here) or (f" Use {listed(here, 'or')}" if here else " Delete it")


def _section(kind: object) -> type[BaseModel] | None:
    return kind if isinstance(kind, type) and issubclass(kind, BaseModel) else None


def _all_keys(model: type[BaseModel]) -> Iterator[Keys]:
    for name, info in model.model_fields.items():
        section = _section(info.annotation)
        yield from ((name, *keys) for keys in _all_keys(section)) if section else [(name,)]


def _as_meant(value: object, kind: object) -> object:
    if isinstance(value, str) and get_origin(kind) is Literal:
        return next((choice for choice in get_args(kind) if fold(str(choice)) == fold(value)), value)
    return value


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)[:80]


def _cause(error: ErrorDetails) -> str:
    value, kind, context = _shown(error["input"]), error["type"], error.get("ctx", {})
    causes = {
        "literal_error": f"is not a choice. Use {context.get('expected')}".replace("'", '"'),
        "less_than_equal": f"is over the maximum of {context.get('le')}",
        "greater_than_equal": f"is under the minimum of {context.get('ge')}",
        "int": "is not a whole number",
        "bool": "is neither true nor false",
        "string": "is not text. Put it in quotation marks",
        "tuple": 'is not a list. Write it as ["one", "two"]',
    }
    cause = causes.get(kind) or causes.get(kind.split("_")[0])
    return f"{value} {cause}" if cause else error["msg"].removeprefix("Value error, ")
