"""Asking for NPCs in words, such as `3 polish dock thugs` or `a gang`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.npcs.kinds import NpcKind, Npcs, Subject, Wish
from gmkit.core.npcs.lists import OwnLists
from gmkit.core.npcs.vocabulary import WHO, Term, key_of, singulars, vocabulary
from gmkit.core.roster.columns import read_number
from gmkit.core.roster.counts import is_dice, roll_count
from gmkit.core.text.words import listed

_PLURAL = 3
"""How many `thugs` are."""
_LONGEST = 200


@dataclass(frozen=True)
class Request:
    """NPCs of one kind, or a `group`. With no `count`, the number is left open."""

    kind: str
    options: Mapping[str, str] = field(default_factory=dict)
    wish: Wish = field(default_factory=Wish)
    side: str = ""
    count: int | None = None
    squad: bool = False
    group: str = ""
    sort: int | None = None
    """Which of the group's sorts in `groups.toml`, if the words picked one."""


class Asking:
    """Reads lines for one game. `remarks` says which of their words came to nothing."""

    def __init__(self, npcs: Npcs, lists: OwnLists, roller: Roller) -> None:
        self.npcs, self.lists, self.roller = npcs, lists, roller
        self._vocabulary = vocabulary(npcs, lists.trades)
        self._left: list[Term] = []

    def read(self, text: str, kind: str | None = None) -> list[Request]:
        """A request for each part of a line such as `2 guards and a dog`."""
        if not isinstance(text, str):
            raise RuleError('Describe them in words, as in describe="veteran bartender".')
        if len(text) > _LONGEST:
            raise RuleError(f"That is over {_LONGEST} characters. A few words will do, such as “3 polish dock thugs”.")
        requests = [self._group(terms) or self._people(terms, kind) for terms in _parts(self._vocabulary.terms(text))]
        if sum(each.count or 1 for each in requests) > limits.COUNT:
            raise RuleError(f"That is more than {limits.COUNT} NPCs.")
        return requests

    @property
    def remarks(self) -> list[str]:
        unknown = list(dict.fromkeys(each.text for each in self._left if not each.meanings))
        unused = dict.fromkeys(each.text for each in self._left if each.meanings and not each.values("filler"))
        guess = next(filter(None, map(self._vocabulary.suggestion, unknown)), "")
        said = {
            f"gmkit does not know {listed(f'“{each}”' for each in unknown)}.{guess}": unknown,
            f"Left out, as not fitting the rest: {listed(f'“{each}”' for each in unused)}.": unused,
        }
        return [remark for remark, words in said.items() if words]

    def _count(self, terms: list[Term]) -> int | None:
        text = _take(terms, "count")
        if not text:
            return None
        try:
            return max(1, roll_count(text, self.roller)) if is_dice(text) else read_number(text, 1, limits.COUNT)
        except RuleError as error:
            raise RuleError(f"How many: {error}.") from error

    def _group(self, given: Sequence[Term]) -> Request | None:
        """`a biker gang` and `a pack of wolves` are groups, and `a bar singer` is not."""
        place = next((at for at, each in enumerate(given) if each.values("group")), None)
        if place is None:
            return None
        after = given[place + 1 :]
        someone = any(each.says_who and not (each.plural or each.values("group")) for each in after)
        if someone and after[0].values("filler") != ["of"]:
            return None
        terms = [*given[:place], *after]
        group, sort = self._sort(given[place].values("group")[0], terms, given[place])
        kind = self.npcs.kinds[0].name
        options = {name: value for name in ("tier", "language") if (value := _take(terms, name, kind))}
        request = Request(kind, options, side=_take(terms, "side"), count=self._count(terms), group=group, sort=sort)
        self._left += [each for each in terms if not (each.values("kind", kind) or group in each.values("group"))]
        return request

    def _sort(self, group: str, terms: list[Term], word: Term) -> tuple[str, int | None]:
        """The sort that one of the terms names, in this group if it has one. That term is taken."""
        for name in dict.fromkeys([group, *self.npcs.groups]):
            for place, sort in enumerate(self.npcs.groups[name]["sorts"]):
                keys = set(map(key_of, sort["words"]))
                if named := [
                    each for each in (*terms, word) if keys & {key_of(each.text), *singulars(key_of(each.text))}
                ]:
                    terms[:] = [each for each in terms if each not in named]
                    return name, place
        return group, None

    def _people(self, given: Sequence[Term], kind_name: str | None) -> Request:
        terms = list(given)
        kind = self.npcs.kind_for({}, kind_name) if kind_name else max(self.npcs.kinds, key=lambda k: _suits(k, terms))
        own = [each for each in terms if any(meaning.kind == kind.name for meaning in each.meanings)]
        plural = any(each.plural for each in terms if each in own or each.values("gender"))
        terms = [each for each in terms if not each.values("kind", kind.name)]
        options = {each.name: value for each in kind.options if (value := _take(terms, each.name, kind.name))}
        subject = self._subject(kind, terms, options)
        for name, choices in subject.only.items():
            if name in options and options[name] not in choices:
                terms += [each for each in own if options[name] in each.values(name, kind.name)]
                del options[name]
        side, squad = _take(terms, "side"), bool(_take(terms, "squad"))
        count = self._count(terms) or (_PLURAL if plural or squad else None)
        nobody = not any(each.says_who or each.values("tier", kind.name) for each in own)
        if kind.gear and not side and (subject.talks or (not subject.name and (nobody or self._talks(options)))):
            side = "neutral"
            if not subject.name:
                options.setdefault("tier", kind.options[0].choices[0])
        squad = squad or (bool(subject.name) and not kind.gear and (count or 1) > 1)
        replaced = subject.is_trade and "trades" in self.lists.replace and not self.lists.trade(subject.name)
        wish = Wish(
            subject="" if replaced else subject.name,
            gender=_take(terms, "gender") if kind.gear else "",
            talk=bool(kind.gear) and side in ("neutral", "ally") and not squad,
            in_words=True,
        )
        self._left += terms
        return Request(kind.name, {**subject.options, **options}, wish, side, count, squad)

    def _talks(self, options: Mapping[str, str]) -> bool:
        return not set(options.values()).isdisjoint(self.npcs.words["talkers"])

    def _subject(self, kind: NpcKind, terms: list[Term], options: Mapping[str, str]) -> Subject:
        """One that the last term names, and as many of the others as agree. Those terms are taken."""
        subjects = {each.name: each for each in kind.subjects()}
        for trade in self.lists.trades if kind.gear else ():
            implied = {"role": trade.role} if trade.role else {}
            subjects[trade.name] = Subject(trade.name, implied, is_trade=True, talks=not trade.weapons)
        names: list[str] = []
        for term in terms[::-1]:
            if agreed := [each for each in term.values("subject", kind.name) if each in names or not names]:
                names = agreed
                terms.remove(term)
        if not names:
            return Subject("")
        found = [subjects[name] for name in names]
        agreement = [len(each.options.items() & options.items()) for each in found]
        return self.roller.choice([e for e, much in zip(found, agreement, strict=True) if much == max(agreement)])


def _suits(kind: NpcKind, terms: Sequence[Term]) -> int:
    """A word that says who they are counts for more than one that only describes them."""
    fields = [{each.field for each in term.meanings if each.kind == kind.name} for term in terms]
    return sum(1 if each.isdisjoint(WHO) else 3 for each in fields if each)


def _take(terms: list[Term], name: str, kind: str = "") -> str:
    """The value that the first term gives this field, if any does. Every term that agrees is taken."""
    value = next((values[0] for each in terms if (values := each.values(name, kind))), "")
    terms[:] = [each for each in terms if value not in each.values(name, kind)]
    return value


def _parts(terms: Sequence[Term]) -> Iterator[list[Term]]:
    """Parted at each `and` that has someone on both sides of it."""
    part: list[Term] = []
    for place, term in enumerate(terms):
        joins = term.values("filler") == ["and"]
        if joins and any(each.says_who for each in part) and any(each.says_who for each in terms[place:]):
            yield part
            part = []
        else:
            part.append(term)
    yield part
