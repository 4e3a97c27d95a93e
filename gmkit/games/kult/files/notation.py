"""Attacks, Relations, Hold, conditions and modifiers as people write them, in a cell or on a typed line."""

import re
from collections.abc import Mapping

from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.roster.columns import read_number, refuse_commas
from gmkit.core.text.words import match
from gmkit.games.kult import tables
from gmkit.games.kult.character.sheet import Attack, Condition, Relation, SheetModifier
from gmkit.games.kult.tables import CONDITIONS, MOST_MODIFIER, STABILITY, TYPICAL_HARM

LONGEST = 200
_NUMBER = r"[+\-−–]?\d[\d.,]*"


def plain_name(text: object, what: str) -> str:
    """A name that will read back from a list in a file."""
    name = " ".join(str(text).split())
    if not name:
        raise RuleError(f"Give {what} a name.")
    if len(name) > LONGEST or re.search("[;|]", name):
        raise RuleError(f"The name of {what} takes at most {LONGEST} characters, and no ; or |.")
    try:
        reads_back = _numbered(f"{name} 1") == (name, "1")
    except RuleError:
        reads_back = False
    if not reads_back:
        raise RuleError(f"“{name}” would be misread in a file. Leave out its commas, and any mark at its end.")
    return name


def _numbered(text: str, unit: str = "") -> tuple[str, str]:
    """A name and the number after it, if any: `Knife 2`, `Knife: 2`, `Knife (2)`, `Knife [Harm 2]`, `Knife 2 Harm`."""
    if len(text) > LONGEST + 40:
        raise RuleError(f"“{text[:40]}…” is over {LONGEST} characters long")
    text, word = " ".join(text.split()), f"(?:{unit})?"
    found = re.fullmatch(rf"(.*?[^\s:,(\[])(?: [-–])?[\s:,(\[]+{word}[ :]*({_NUMBER}) ?{word}[)\]]?", text, re.I)
    name = found[1] if found else text
    refuse_commas(text, name, rf"[\s:(\[]{_NUMBER}")
    return name, found[2] if found else ""


def _flags(text: str, *words: str) -> tuple[str, set[str]]:
    """The text without any of these words that end it, and which they were."""
    found: set[str] = set()
    while ending := re.search(rf"(?<=\S)[\s(,]{{1,4}}({'|'.join(words)})\)?$", text[-40:], re.I):
        found.add(ending[1].lower())
        text = text[: -len(ending[0])]
    return text, found


def read_attack(text: str) -> Attack:
    name, harm = _numbered(text, "harm")
    if harm:
        return Attack(name=name, harm=read_number(harm, 0, tables.MOST_HARM))
    if known := match(name, TYPICAL_HARM):
        return Attack(name=name, harm=TYPICAL_HARM[known])
    raise RuleError(f"“{text}” has no Harm. Put it after the name, as in “{name} 2”")


def read_relation(text: str) -> Relation:
    """With no strength it is 1."""
    name, strength = _numbered(text)
    return Relation(name=name, strength=read_number(strength or "1", 0, tables.MOST_RELATION))


def read_hold(text: str) -> tuple[str, int]:
    if re.fullmatch(_NUMBER, text):
        raise RuleError(f"“{text}” names no Disadvantage. Write it as in “Followed {text}”")
    name, _, hold = text.rpartition(" ")  # A Disadvantage is free text, so only the last word is read.
    if not re.fullmatch(rf"\(?{_NUMBER}\)?", hold):
        name, hold = text, "1"
    return name.rstrip(": "), read_number(hold.strip("()"), 0, tables.MOST_HOLD)


def read_condition(text: str) -> Condition:
    """`Angry`, `Limping -1`, `Marked secret`, `Pinned -2 scene`. One of Keep it Together's needs no number."""
    text, flags = _flags(text, "scene", "secret")
    name, value = _numbered(text)
    name = match(name, CONDITIONS) or name
    modifier = read_number(value, -MOST_MODIFIER, MOST_MODIFIER) if value else CONDITIONS.get(name, 0)
    return Condition(name=name, value=modifier, scene="scene" in flags, secret="secret" in flags)


def read_typed_condition(text: str) -> Condition:
    """On a typed line only a number with a sign is a modifier, so `Marked by Agent 7` is all name."""
    name, flags = _flags(text, "scene", "secret")
    if _numbered(name)[1][:1].isdigit():
        return Condition(name=name, scene="scene" in flags, secret="secret" in flags)
    return read_condition(text)


def write_condition(condition: Condition) -> str:
    text = condition.name + " scene" * condition.scene + " secret" * condition.secret
    try:
        if read_condition(text) == condition:
            return text
    except RuleError:
        pass  # Its name ends in something that reads as a number, so its own number must follow.
    return f"{condition.name} {condition.value:+}{text.removeprefix(condition.name)}"


def read_modifier(text: str) -> SheetModifier:
    """`Blessed +1 ongoing`, or only `+1`. With no kind it is forward."""
    rest, kinds = _flags(text, "forward", "ongoing", "scene")
    name, value = ("Modifier", rest) if re.fullmatch(_NUMBER, rest) else _numbered(rest)
    if not value or len(kinds) > 1:
        raise RuleError(f"“{text}” is not a modifier. Write it as in “Aiming +1 forward” or “Drugged -1 ongoing”")
    number = read_number(value, -MOST_MODIFIER, MOST_MODIFIER)
    return SheetModifier.model_validate({"name": name, "value": number, "kind": kinds.pop() if kinds else "forward"})


def read_step(text: str, steps: Mapping[int, str], most: int, what: str) -> int:
    """A step of a named scale: `7`, `Shaken`, or both if they agree."""
    word, least = re.sub(r"[\W\d]", "", text), min(steps)
    if word in ("", "e", "E"):
        return read_number(text.removesuffix(f"/{most}"), least, most)
    by_name = {name: value for value, name in steps.items()}
    if not (name := match(word, by_name)):
        fix = did_you_mean(word, by_name) or f" Use {least} to {most}, or a name such as {steps[least + 2]}"
        raise RuleError(f"“{text}” is not {what}.{fix}")
    if re.findall(r"\d+", text) not in ([], [str(by_name[name])]):
        raise RuleError(f"“{text}” says two things: {name} is {by_name[name]}. Keep the name or the number")
    return by_name[name]


def read_stability(text: str) -> int:
    return read_step(text, STABILITY, tables.COMPOSED, "a step of Stability")


def read_level(text: str) -> int:
    return read_step(text, dict(enumerate(tables.LEVELS)), tables.MOST_LEVEL, "a level")
