"""What earns XP, and what it buys. A price uses the level that is being left."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from gmkit.core.campaign.experience import Advance, Experience
from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import cell_text, split_list
from gmkit.core.roster.state import Cells
from gmkit.core.text.words import match
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.holdings import GIFT_NOTES
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.tables import ELEMENTS, MOST_ELEMENT, MOST_SUB_STAT, SKILL_TIERS, SKILLS

AWARDS = ("Took part", "Played the character", "Ran a risk", "Learned something", "Standout moment")
SKILL_PRICES = dict(zip(SKILL_TIERS, (3, 2, 4, 6), strict=False))
"""By the tier that is being left."""
NEW_RESOURCE, RESOURCE_LEVEL = 4, 3
NEW_GIFT, GIFT_LEVEL = 7, 5
ADDERS = (6, 12)
BOON_POINT, ELEMENT_POINT, FLAW_LEVEL = 2, 9, 3
_NEW_SKILLS = "New Skills"


def advances(who: Combatant, rules: HouseRules) -> dict[str, Advance]:
    """By a key that names the level being left, so that a second click buys nothing more."""
    found = [*_gifts(who), *_skills(who, rules), *_elements(who), *_resources(who), *_boons_and_flaws(who)]
    found.sort(key=lambda each: each.group == _NEW_SKILLS)  # There are some sixty, which would bury the rest.
    return {f"{each.group}/{each.name}/{each.change}/{each.price}": each for each in found}


def _always(**cells: object) -> Callable[[str], Cells]:
    return lambda _: {name: cell_text(value) for name, value in cells.items()}


def _new(column: str, held: Mapping[str, int]) -> Callable[[str], Cells]:
    def cells(called: str) -> Cells:
        if match(called, held):
            raise RuleError(f"They have {called} already.")
        return {column: cell_text({**held, called: 1})}

    return cells


def _skills(who: Combatant, rules: HouseRules) -> Iterator[Advance]:
    held, above = who.sheet.skills, dict(pairwise(SKILL_TIERS))
    for skill in [*held, *sorted(set(SKILLS) - set(held))]:
        if (tier := who.sheet.tier(skill, rules)) in above:
            raised = _always(skills=held | {skill: above[tier]})
            group = "Skills" if skill in held or tier != "Untrained" else _NEW_SKILLS
            yield Advance(group, skill, f"{tier} → {above[tier]}", SKILL_PRICES[tier], raised)


def _gifts(who: Combatant) -> Iterator[Advance]:
    held = who.sheet.gifts
    for gift, level in held.items():
        limiters = sum(each.sort == "Limiter" and each.gift == gift for each in who.holdings)
        price = max(1, (GIFT_LEVEL * level or NEW_GIFT) - limiters)
        yield Advance("Gifts", gift, f"{level} → {level + 1}", price, _always(gifts=held | {gift: level + 1}))
        for cost in ADDERS:
            yield Advance("Gifts", f"An Adder for {gift}", "", cost, _adder(who, gift), needs_name=True)
    yield Advance("Gifts", "A new Gift, less 1 a Limiter", "", NEW_GIFT, _new("gifts", held), needs_name=True)


def _adder(who: Combatant, gift: str) -> Callable[[str], Cells]:
    header = match(GIFT_NOTES, who.extra) or GIFT_NOTES

    def cells(called: str) -> Cells:
        if match(called, (each.name for each in who.holdings if each.gift == gift)):
            raise RuleError(f"They have {called} already.")
        return {header: f"{who.extra.get(header, '')}\n{gift}, adders: {called}"}

    return cells


def _elements(who: Combatant) -> Iterator[Advance]:
    """The new point goes to one of the Element's two sub-stats."""
    for element, score in who.figures.elements.items():
        for sub_stat in ELEMENTS[element]:
            if 0 < score < MOST_ELEMENT and (now := who.figures[sub_stat]) < MOST_SUB_STAT:
                change = f"{score} → {score + 1}, with {sub_stat.title()} {now + 1}"
                raised = _always(**{element: score + 1, sub_stat: now + 1})
                yield Advance("Elements", element.title(), change, ELEMENT_POINT * score, raised)


def _resources(who: Combatant) -> Iterator[Advance]:
    held = who.sheet.resources
    for name, level in held.items():
        raised = _always(resources=_with_what_is_left(who, held | {name: level + 1}))
        yield Advance("Resources", name, f"{level} → {level + 1}", RESOURCE_LEVEL * level or NEW_RESOURCE, raised)

    def cells(called: str) -> Cells:
        _new("resources", held)(called)
        return {"resources": _with_what_is_left(who, held | {called: 1})}

    yield Advance("Resources", "A new Resource", "", NEW_RESOURCE, cells, needs_name=True)


def _with_what_is_left(who: Combatant, levels: Mapping[str, int]) -> str:
    """A Resource that was drawn on this Month stays as much lower."""
    used = {name: level - who.resource_level(name) for name, level in who.sheet.resources.items()}
    return "; ".join(f"{name}: {level} ({level - used.get(name, 0)} left)" for name, level in levels.items())


def _boons_and_flaws(who: Combatant) -> Iterator[Advance]:
    group, flaws = "Boons and Flaws", who.sheet.flaws

    def boon(called: str) -> Cells:
        if match(called, who.sheet.boons):
            raise RuleError(f"They have {called} already.")
        return {"boons": cell_text([*who.sheet.boons, *split_list(called)])}

    yield Advance(group, f"A Boon, at {BOON_POINT} XP a point", "", None, boon, needs_name=True)
    for flaw, level in flaws.items():
        lessened = {name: n for name, n in (flaws | {flaw: level - 1}).items() if n > 0 or name != flaw}
        change = f"{level} → {level - 1}" if level > 1 else "shed"
        yield Advance(group, flaw, change, FLAW_LEVEL, _always(flaws=lessened))


EXPERIENCE = Experience(AWARDS, advances)
