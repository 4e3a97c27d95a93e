"""A character from the official creator, as values of our columns."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from gmkit.core.errors import CellError
from gmkit.core.roster.columns import cell_text
from gmkit.core.text.words import fold, match
from gmkit.games.twenty_below.character.sheet import Figures
from gmkit.games.twenty_below.files.columns import ROWS
from gmkit.games.twenty_below.files.entries import Entry, as_item, as_name
from gmkit.games.twenty_below.files.official_gear import gear
from gmkit.games.twenty_below.files.official_gifts import gifts
from gmkit.games.twenty_below.tables import ELEMENTS, SKILL_TIERS, SUB_STATS

_OLD_LADDER = (0, 1, 1, 2, 3, 4)
_NOW = {
    "currentHealth": "health_now",
    "currentPoise": "poise_now",
    "currentSanity": "sanity_now",
    "currentKi": "ki_now",
    "currentFateTokens": "fate",
    "exhausted": "exhausted",
}


def character(entry: Entry, side: str = "") -> dict[str, object]:
    """`side` is the one that a saved encounter puts them on."""
    is_npc = entry.raw("npc") is not None and entry.raw("npc") is not False
    side = side or ("foe" if is_npc else "pc")
    elements, subs, descriptors = entry.part("attributes"), entry.part("subStats"), entry.part("descriptors")
    held = gifts(entry)
    values: dict[str, object] = {
        "name": entry.text("name"),
        "side": side,
        "named": side != "pc" or None,
        "gifted": bool(held["gifts"]) or (side != "pc" and not is_npc) or None,  # One built as a PC keeps a PC's Ki.
        **{name: elements.text(name) for name in ELEMENTS},
        **{name: subs.text(name) for name in SUB_STATS},
    }
    figures, bought = _figures(values), entry.part("advancementPurchases").number("Ki", 99)
    if not isinstance(portrait := entry.raw("portrait") or "", str) or (portrait and portrait[:11] != "data:image/"):
        portrait = ""
        entry.say("portrait", "holds no picture, and was left out")
    if entry.raw("fateSpentThisScene"):
        entry.say("fateSpentThisScene", "was left out: they start the Scene with all their counted spends")
    now = {
        column: int(it) if isinstance(it := entry.raw(key), bool) else entry.text(key) for key, column in _NOW.items()
    }
    return values | {
        "ki": figures.ki + bought if figures and bought else None,
        **gear(entry),
        "skills": dict(_skills(entry)),
        "nature": _nature(entry),
        "descriptors": [as_item(word) for sub in SUB_STATS for d in descriptors.each(sub) if (word := d.words())],
        **held,
        "resources": list(_resources(entry)),
        **now,
        "fate": _starting_tokens(entry, figures) if now["fate"] == "" else now["fate"],
        "scars": [as_item(scar.words()) for scar in entry.each("scars")],
        **{key: entry.text(key) for key in ("concept", "age", "height", "appearance", "backstory")},
        "portrait": portrait,
        "XP earned": entry.number("xpEarned", 99_999) or None,
        "notes": entry.text("finishingNotes"),
    }


def _figures(values: Mapping[str, object]) -> Figures | None:
    with suppress(CellError):  # Whatever is wrong is reported with the whole row.
        return ROWS.new({name: cell_text(it) for name, it in values.items()}).figures
    return None


def _starting_tokens(entry: Entry, figures: Figures | None) -> int | None:
    tokens = 1 + entry.part("discretionaryExtra").number("Fate Tokens", 99)
    if figures is None or tokens == 1:
        return None
    if tokens > figures.most_fate:
        entry.say("discretionaryExtra", f"makes {tokens} Fate Tokens, but they can hold only {figures.most_fate}")
    return min(tokens, figures.most_fate)


def _resources(entry: Entry) -> Iterator[str]:
    levels, lost, zeroed = entry.part("resources"), entry.part("resourcePenalties"), entry.part("resourceZeroed")
    for name in sorted(levels.data):
        if level := levels.number(name, 10):
            is_zero = match(zeroed.text(name), ("yes", "true", "1"))
            left = 0 if is_zero else max(0, level - lost.number(name, 99))
            yield f"{as_name(name)}: {level}" + (f" ({left} left)" if left < level else "")


def _nature(entry: Entry) -> str:
    if isinstance(entry.raw("nature"), str):
        return entry.text("nature")
    nature = entry.part("nature")
    custom = nature.text("custom") if isinstance(nature.raw("custom"), str) else nature.part("custom").text("label")
    return custom if fold(nature.text("picked")) in ("", "custom") else nature.text("picked")


def _skills(entry: Entry) -> Iterator[tuple[str, str]]:
    tiers, skills = list(SKILL_TIERS), entry.part("skills")
    ladder = range(len(tiers)) if entry.number("skillLadder", 2) == 2 else _OLD_LADDER
    for name in sorted(skills.data):
        if tier := ladder[skills.number(name, len(ladder) - 1)]:
            yield as_name(name), tiers[tier]
