"""The words that a game's NPCs can be asked for by, and finding them in a typed line."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gmkit.core.errors import did_you_mean
from gmkit.core.npcs.kinds import ANY, Npcs, word_lists
from gmkit.core.npcs.lists import OwnTrade
from gmkit.core.text.search import plain

WHO = ("kind", "subject", "role", "form", "group")
"""The fields that say who someone is. The others only describe them."""
_LONGEST = 5
"""Words in a phrase."""
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"), ("ren", ""), ("eese", "oose"))


@dataclass(frozen=True)
class Meaning:
    """`field` is an option of the `kind`, `kind` or `subject`; or with no kind, a table of `words.toml`'s `asking`."""

    kind: str
    field: str
    value: str


@dataclass(frozen=True)
class Term:
    """A word or phrase as it was typed. One with no meanings is unknown."""

    text: str
    meanings: tuple[Meaning, ...] = ()
    plural: bool = False

    def values(self, field: str, kind: str = "") -> list[str]:
        return [each.value for each in self.meanings if (each.kind, each.field) == (kind, field)]

    @property
    def says_who(self) -> bool:
        return any(each.field in WHO for each in self.meanings)


def key_of(phrase: str) -> str:
    return re.sub(r"\W", "", plain(phrase))


def singulars(key: str) -> Iterator[str]:
    return (key.removesuffix(ending) + stem for ending, stem in _ENDINGS if key.endswith(ending))


class Vocabulary:
    """Options, kinds, groups and subjects by their names; then their other words; then a subject by its last word."""

    def __init__(self, npcs: Npcs, trades: tuple[OwnTrade, ...]) -> None:
        self._spelled: dict[str, str] = {}
        self._meanings: dict[str, list[Meaning]] = defaultdict(list)
        subjects = [(kind.name, each.name) for kind in npcs.kinds for each in kind.subjects()]
        shared = word_lists(__package__)["asking"]
        for kind in npcs.kinds:
            self._add(kind.name, Meaning(kind.name, "kind", kind.name))
            for option in kind.options:
                for choice in (each for each in option.choices if each not in (ANY, "none")):
                    self._add(choice, Meaning(kind.name, option.name, choice))
        for group in npcs.groups:
            self._add(group, Meaning("", "group", group))
        for kind_name, name in subjects:
            self._add(name, Meaning(kind_name, "subject", name))
        named = {key: list(meanings) for key, meanings in self._meanings.items()}
        for known, others in (*word_lists(__package__)["also"].items(), *npcs.words["also"].items()):
            for word in others:
                self._add(word, *named.get(key_of(known), ()))
        for field, values in shared.items():
            for value, words in values.items():
                for word in words:
                    self._add(word, Meaning("", field, value))
        self._add_last_words(subjects)
        own = [(npcs.kinds[0].name, each.name) for each in trades]
        for kind_name, name in own:
            self._meanings.pop(key_of(name), None)
            self._add(name, Meaning(kind_name, "subject", name))
        self._add_last_words(own)

    def _add(self, word: str, *meanings: Meaning) -> None:
        if meanings:
            self._spelled[key_of(word)] = word.lower()
            self._meanings[key_of(word)] += meanings

    def _add_last_words(self, subjects: Sequence[tuple[str, str]]) -> None:
        """`Keeper of the vault` is a keeper."""
        taken = set(self._meanings)
        for kind, name in subjects:
            if key_of(last := re.split(r" (?:of|in|on|for) ", name)[0].split()[-1]) not in taken:
                self._add(last, Meaning(kind, "subject", name))

    def terms(self, text: str) -> list[Term]:
        """The line as its longest known phrases. A comma is a term of its own, and reads as `and`."""
        words, found = re.findall(r"\d*d\d+(?:[+-]\d+)?\b|(?<!\w)-\d+|[\w'’]+|[,+&;]", text), []
        while words:
            for length in range(min(_LONGEST, len(words)), 0, -1):
                phrase = words[:length]
                if all(map(key_of, phrase)) and (term := self._term(" ".join(phrase))):
                    break
            else:
                term = Term(words[0], () if words[0] not in ",+&;" else (Meaning("", "filler", "and"),))
            found.append(term)
            words = words[length:]
        return found

    def _term(self, phrase: str) -> Term | None:
        if number := re.fullmatch(r"[x×]?(-?\d{1,9}|\d*d\d+(?:[+-]\d+)?)x?", phrase, re.I):
            return Term(phrase, (Meaning("", "count", number[1]),))
        key = key_of(phrase)
        if found := next((each for each in (key, *singulars(key)) if each in self._meanings), None):
            return Term(phrase, tuple(dict.fromkeys(self._meanings[found])), plural=found != key)
        return None

    def suggestion(self, word: str) -> str:
        """Only a likely slip of the hand: a word that begins as this one does, and is about as long."""
        near = (
            each for each in self._spelled.values() if each[:2] == plain(word)[:2] and abs(len(each) - len(word)) < 2
        )
        return did_you_mean(word, near) if len(word) > 4 else ""


vocabulary = lru_cache(maxsize=8)(Vocabulary)
