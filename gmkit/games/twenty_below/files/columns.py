"""20 Below's columns, and a combatant as a row of them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import CellError, Problem, RuleError, did_you_mean
from gmkit.core.roster.columns import (
    Column,
    flag_column,
    list_column,
    number_column,
    read_number,
    refuse_commas,
    shared_columns,
)
from gmkit.core.roster.row_format import RowFormat
from gmkit.core.text.words import counted, match, one_of
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.character.gear import Armor, read_armor, read_attack, short
from gmkit.games.twenty_below.character.holdings import KEPT
from gmkit.games.twenty_below.character.sheet import FIGURED, Sheet
from gmkit.games.twenty_below.effects.book import started_by
from gmkit.games.twenty_below.effects.effect import Trigger
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.tables import (
    ARMOR,
    BODY,
    ELEMENTS,
    MOST_CORRUPTION,
    MOST_ELEMENT,
    MOST_EXHAUSTED,
    MOST_GIFT,
    MOST_SUB_STAT,
    SKILL_TIERS,
    SKILLS,
    SUB_STATS,
    VITALS,
)

_SCORES = (*ELEMENTS, *SUB_STATS, "attack")
_RATED = ("skills", "gifts", "flaws", "resources")
_AS_WRITTEN = ("gifted", "named", "nature", "descriptors", "boons", "attacks", "armor", "effects")
_MOST = limits.LEVELS
_GEAR = "Gear and Skills"


@lru_cache(maxsize=1024)
def _read_skill(text: str) -> tuple[str, str]:
    """`Stealth: Adept`, or `Stealth Adept`. A Skill with no tier is Trained."""
    text = short(text)
    name, colon, tier = text.rpartition(":")
    if not colon:
        name, _, tier = text.rpartition(" ")
        if not (name and match(tier.strip("()"), SKILL_TIERS)):
            name, tier = text, "Trained"
    name = name.strip(" -–")
    refuse_commas(text, name, "|".join(SKILL_TIERS), SKILLS)
    if not name:
        raise RuleError(f"“{text}” names no Skill. Write it as in “Stealth: Adept”")
    try:
        return match(name, SKILLS) or name, one_of(tier.strip(" ()"), SKILL_TIERS, f"a tier of {name}")
    except RuleError as error:
        raise RuleError(str(error).removesuffix(".")) from error


def _read_rated(text: str, most: int = 10) -> tuple[str, int]:
    """`Safehouse: 2`, or `Safehouse 2`. With no Level it is 1."""
    rated = re.fullmatch(r"(.*[^\s:(])[\s:(]+([+\-−]?\d[\d.,]*)\)?", text := short(text))
    refuse_commas(text, rated[1] if rated else text, r"[\s:(]\d+")
    return (rated[1], read_number(rated[2], 0, most)) if rated else (text, 1)


def _read_resource(text: str) -> tuple[str, int, int]:
    """Its name, its Level and what is left of it: `Wealth: 3`, or `Wealth: 3 (1 left)` until a Month passes."""
    lowered = re.fullmatch(r"(.*\d) ?\((\d+) left\)", short(text), re.I)
    name, level = _read_rated(lowered[1] if lowered else text)
    return name, level, read_number(lowered[2], 0, level) if lowered else level


def _or_none(column: Column) -> Column:
    """The same column, in which the word `none` is a blank."""
    return replace(column, read=lambda text: None if text.casefold() == "none" else column.read(text))


COLUMNS = (
    *shared_columns(),
    *(flag_column(name, "Who") for name in ("named", "gifted", "surprised")),
    *(number_column(name, 0, MOST_ELEMENT, "Elements") for name in ELEMENTS),
    *(number_column(name, 0, MOST_SUB_STAT, "Sub-stats") for name in SUB_STATS),
    number_column("attack", 0, 10, "Figured, unless set"),
    *(number_column(name, 0, 10, "Figured, unless set", (name[:-2] + "ce",)) for name in FIGURED[:3]),
    number_column("health_levels", 1, _MOST, "Figured, unless set", ("hp", "hl")),
    number_column("poise", 1, _MOST, "Figured, unless set"),
    number_column("sanity", 1, _MOST, "Figured, unless set"),
    number_column("ki", 0, _MOST, "Figured, unless set"),
    number_column("movement", 0, _MOST, "Figured, unless set", ("movement rate",)),
    _or_none(list_column("attacks", read_attack, _GEAR, hint="Service pistol; Bite 3 natural; Snarl 2 social")),
    _or_none(list_column("armor", read_armor, _GEAR, ("armour",), "Concealable vest; Scrap plate 3/2 head")),
    list_column("skills", _read_skill, _GEAR, hint="Stealth: Adept; Law: Trained"),
    Column("nature", section="Character"),
    list_column("descriptors", section="Character"),
    list_column("gifts", partial(_read_rated, most=MOST_GIFT), "Character", hint="Name: 2"),
    list_column("flaws", _read_rated, "Character", hint="Name: 2"),
    list_column("resources", _read_resource, "Character", hint="Name: 2; Name: 3 (1 left)"),
    list_column("boons", section="Character"),
    Column("effects", section="Notes", hint="Name: effect | Name: effect"),
    *(number_column(f"{vital}_now", -_MOST, _MOST, "Now") for vital in VITALS),
    number_column("ki_now", 0, _MOST, "Now"),
    number_column("fate", 0, _MOST, "Now", ("fate tokens",)),
    number_column("exhausted", 0, MOST_EXHAUSTED, "Now"),
    number_column("corruption", 0, MOST_CORRUPTION, "Now"),
    list_column("scars", section="Now"),
)


def _merged(old: Mapping[str, int], values: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, int]:
    return {name: value for name in names if (value := values.get(name, old.get(name))) is not None}


def _amend_sheet(sheet: Sheet, values: Mapping[str, Any]) -> Sheet:
    changes = {name: values[name] or Sheet.model_fields[name].default for name in _AS_WRITTEN if name in values}
    changes |= {name: {each[0]: each[1] for each in values[name] or ()} for name in _RATED if name in values}
    if "armor" in changes:
        changes["armor"] = [_still_worn(piece, sheet.armor) for piece in changes["armor"]]
    return sheet.but(
        scores=_merged(sheet.scores, values, _SCORES), fixed=_merged(sheet.fixed, values, FIGURED), **changes
    )


def _still_worn(piece: Armor, before: tuple[Armor, ...]) -> Armor:
    """Rewriting the list repairs nothing."""
    wear = piece.wear or next((old.wear for old in before if old.name == piece.name), 0)
    return piece.but(wear=min(wear, piece.levels))


def amend(member: Combatant, values: Mapping[str, Any]) -> Combatant:
    sheet = _amend_sheet(member.sheet, values)
    figures = sheet.as_pc if member.is_pc or member.was_pc else sheet.as_npc
    problems = []

    def checked(column: str, least: int, most: int, track: str) -> int | None:
        value: int | None = values[column]
        if value is not None and not least <= value <= most:
            limit = f"over the maximum of {most}" if value > most else f"under the minimum of {least}"
            cause = f"{value} is {limit}" if most else f"{value} is given, but they have no {track}. Leave it blank"
            problems.append(Problem(cause, column))
        return value

    lost = {}
    for vital in VITALS:
        most = figures.vitals.get(vital, 0)
        lost[vital] = min(member.lost.get(vital, 0), 2 * most)
        if f"{vital}_now" in values:
            now = checked(f"{vital}_now", -most, most, vital.title())
            lost[vital] = 0 if now is None else most - now
    ki_spent = min(member.ki_spent, figures.ki)
    if "ki_now" in values:
        now = checked("ki_now", 0, figures.ki, "Ki")
        ki_spent = 0 if now is None else figures.ki - now
    tokens = member.tokens and min(member.tokens, figures.most_fate)
    if "fate" in values:
        tokens = checked("fate", 0, figures.most_fate, "Fate")
    if problems:
        raise CellError(*problems)
    amended = member.but(
        sheet=sheet,
        lost={vital: levels for vital, levels in lost.items() if levels},
        ki_spent=ki_spent,
        tokens=tokens,
        **{name: values[name] or 0 for name in ("exhausted", "corruption") if name in values},
        scars=values.get("scars", member.scars) or (),
    )
    return _with_conditions(member, _with_lowered(amended, values.get("resources") or ()), values)


def _with_lowered(member: Combatant, resources: Iterable[tuple[str, int, int]]) -> Combatant:
    """Rewriting the list brings nothing back."""
    for name, level, left in resources:
        if left < level:
            zeroed = [each for each in member.zeroed if each != name] + [name] * (not left)
            member = member.but(lowered=member.lowered | {name: level - left}, zeroed=zeroed)
    return member


def _resource(member: Combatant, name: str) -> str:
    level, left = member.sheet.resources[name], member.resource_level(name)
    return f"{name}: {level}" + (f" ({left} left)" if left < level else "")


def _with_conditions(before: Combatant, after: Combatant, values: Mapping[str, Any]) -> Combatant:
    conditions = list(after.conditions)
    if "surprised" in values:
        conditions = [each for each in conditions if each.effect.starts_on != "ambush"]
        conditions += _brought_by("ambush") if values["surprised"] else []
    was_shaken = "poise" in before.figures.vitals and before.at_most("poise", 0)
    if after.at_most("poise", 0) and not was_shaken and not after.has_from("no poise"):
        conditions += _brought_by("no poise")
    return after if conditions == list(after.conditions) else after.but(conditions=conditions)


def _brought_by(cause: Trigger) -> list[Condition]:
    return [Condition(name=name, ends=effect.ends) for name, effect in started_by(cause).items()]


def _texts(member: Combatant) -> dict[str, str]:
    lists = ("attacks", "armor", "descriptors", "boons")
    texts = {name: "; ".join(map(str, getattr(member.sheet, name))) for name in lists}
    for name in _RATED:
        texts[name] = "; ".join(f"{key}: {value}" for key, value in getattr(member.sheet, name).items())
    return texts | {"nature": member.sheet.nature, "effects": member.sheet.effects, "scars": "; ".join(member.scars)}


def written(member: Combatant) -> dict[str, object]:
    sheet = member.sheet
    values: dict[str, object] = {
        **sheet.scores,
        **sheet.fixed,
        **_texts(member),
        **{f"{vital}_now": member.now(vital) for vital in member.lost},
        "resources": "; ".join(_resource(member, name) for name in sheet.resources),
        "named": sheet.named or None,
        "gifted": sheet.gifted or member.was_pc or None,
        "surprised": bool(member.has_from("ambush")) or None,
        "ki_now": member.ki if member.ki_spent else None,
        "fate": member.tokens,
        "exhausted": member.exhausted or None,
        "corruption": member.corruption or None,
    }
    return {column.name: values[column.name] for column in COLUMNS if column.name in values}


def figured(member: Combatant, rules: HouseRules) -> dict[str, object]:
    sheet, figures = member.sheet, member.figures
    numbers = {
        "defense": member.boosted("defense", figures.defense),
        "social_defense": member.boosted("defense", sheet.defense("social", rules)),
        "mental_defense": member.boosted("defense", sheet.defense("mental", rules)),
        "ki": figures.ki,
        "ki_now": member.ki,
        "movement": figures.movement,
    }
    return {
        "game": "twenty-below",
        "named": member.named,
        "gifted": sheet.gifted,
        "surprised": bool(member.has_from("ambush")),
        **{name: figures.elements.get(name) for name in ELEMENTS},
        **{name: member.score(name) if name in figures.sub_stats else None for name in SUB_STATS},
        "attack": figures.attack,
        **(dict.fromkeys(numbers) if figures.form == "name" else numbers),
        **{"health_levels" if vital == "health" else vital: figures.vitals.get(vital) for vital in VITALS},
        **{f"{vital}_now": member.now(vital) if vital in figures.vitals else None for vital in VITALS},
        "fate": member.fate,
        "exhausted": member.exhausted,
        "corruption": member.corruption,
        **_texts(member),
    }


def advice(member: Combatant) -> Iterator[Problem]:
    sheet, figures = member.sheet, member.figures
    for element, score in figures.elements.items():
        first, second = ELEMENTS[element]
        if (total := figures[first] + figures[second]) != score:
            working = f"{first.title()} {figures[first]} and {second.title()} {figures[second]} add up to {total}"
            yield Problem(f"{working}, not {score}. Kept as written", element)
    is_sub_stat = figures.form == "person" and not sheet.scores.keys().isdisjoint((*ELEMENTS, "stamina"))
    if "health" in sheet.scores and "health_levels" not in sheet.fixed and not is_sub_stat:
        who = "this creature has" if figures.form == "creature" else "they have"
        fix = f"so {who} {counted(figures.vitals['health'], 'Health Level')}. Put its total under health_levels"
        yield Problem(f"{sheet.scores['health']} was read as the sub-stat, {fix}", "health")
    for attack in sheet.attacks:
        if (attack.dice or 0) > 10:
            fix = f"If {attack.dice} is part of its name, put the dice after it"
            yield Problem(f"{attack.name} was read as {attack.dice} dice. {fix}", "attacks")
    for piece in sheet.armor:
        if piece.zones == (BODY,) and piece.name in ARMOR and BODY not in (zones := ARMOR[piece.name][2]):
            fix = f"Leave its numbers out, or put {', '.join(zones)} after them"
            yield Problem(f"{piece.name} was read as covering {BODY}. {fix}", "armor")
    for skill in sheet.skills:
        if skill not in SKILLS and (suggestion := did_you_mean(skill, SKILLS)):
            yield Problem(f"“{skill}” was kept as a Skill of your own.{suggestion}", "skills")


def advice_on_rules(members: Iterable[Combatant], rules: HouseRules) -> Iterator[str]:
    unused = any(
        each.sheet.fixed.get(column, each.sheet.as_npc.defense) != each.sheet.as_npc.defense
        for each in members
        for column in ("social_defense", "mental_defense")
    )
    if unused and rules.defense == "single":
        yield (
            "Social or Mental Defenses are given here, but this campaign has one Defense for every attack. "
            'To use them, set the house rule defense = "split" in gmkit.toml'
        )


ROWS = RowFormat(Combatant, COLUMNS, amend, written, figured, advice, KEPT)
