"""An official character's Gifts, Boons and Flaws, with the attacks that their choices make."""

from gmkit.core.text.words import fold, match
from gmkit.games.twenty_below.character.holdings import GIFT_NOTES
from gmkit.games.twenty_below.files.entries import Entry, as_item, as_name
from gmkit.games.twenty_below.tables import KINDS, MOST_GIFT, WEAPONS

_MOVE_KI = (0, 1, 1, 2, 3)
"""What a built Move costs, from Level 1."""
_SOURCES = [kind.infusion for kind in KINDS.values()]
_AGAINST = {"soak": "attack {} against soak", "presence": "social attack {}", "psyche": "mental attack {}"}


def gifts(entry: Entry) -> dict[str, object]:
    """The columns `gifts`, `flaws`, `boons`, `gift notes` and `effects`."""
    held, flaws = _taken(entry, "gifts", MOST_GIFT), _taken(entry, "flaws", 10)
    boons = [boon for boon in entry.each("boons") if boon.text("points") != "0"]
    notes: list[str] = []
    effects: dict[str, str] = {}
    for name, (gift, level) in held.items():
        notes += _options(name, gift, level, effects)
    for name, (flaw, _) in flaws.items():
        notes += [f"{name}: {note}" for note in flaw.texts("notes")]
    for boon in boons:
        notes += [f"{as_item(boon.text('name'))}: {note}" for note in (*boon.texts("tier"), *boon.texts("notes"))]
    return {
        "gifts": {name: level for name, (_, level) in held.items()},
        "flaws": {name: level for name, (_, level) in flaws.items()},
        "boons": [as_item(boon.text("name")) for boon in boons],
        GIFT_NOTES: "\n".join(notes),
        "effects": "\n".join(f"{name}: {line}" for name, line in effects.items()),
    }


def _taken(entry: Entry, key: str, most: int) -> dict[str, tuple[Entry, int]]:
    """Those above Level 0. A second of one name gets II after it."""
    taken: dict[str, tuple[Entry, int]] = {}
    for each in entry.each(key):
        if level := each.number("level", most):
            taken[_unused(as_name(each.text("name")), list(taken))] = each, level
    return taken


def _unused(name: str, used: list[str]) -> str:
    return _unused(f"{name} II", used) if len(name) < 200 and match(name, used) else name


def _options(name: str, gift: Entry, level: int, effects: dict[str, str]) -> list[str]:
    """A Gift's lines in `gift notes`. Its attacks are added to `effects`."""
    notes = gift.texts("notes")
    options = {key: [as_name(each) for each in gift.texts(key)] for key in ("adders", "limiters", "choices")}
    if weapon := match(notes[0], WEAPONS) if notes else None:
        options["choices"].append(conjured := _unused(as_name(f"Conjured {weapon}"), list(effects)))
        effects[conjured] = f"attack {WEAPONS[weapon]} + level"
    lines = [f"{name}: {note}" for note in notes]
    for bought in gift.texts("buildPurchases"):
        lines.append(f"{name}: {bought}")
        gift.say(name, f"“{bought}” is kept as a note. Any bonus from it is not in their scores")
    options["moves"] = []
    for move in gift.each("moves") or [each for each in [gift.part("signature")] if any(each.data.values())]:
        called = _unused(as_name(move.text("name").replace(":", " -")) or f"{name} Move", list(effects))
        its_level = move.number("level", MOST_GIFT) if move.text("level") else level
        if not its_level:
            continue
        options["moves"].append(called)
        lines += [f"{called}: {text}" for text in move.texts("description")]
        source, against = match(move.text("source"), _SOURCES), _AGAINST.get(fold(move.text("wall")))
        if source and against:
            ki = _MOVE_KI[min(its_level, len(_MOVE_KI)) - 1]
            effects[called] = against.format(f"{its_level} + half {source}") + (f"; {ki} ki" if ki else "")
        else:
            gift.say(name, f"{called} lacks a source or a Wall that gmkit knows, so it is not an attack yet")
    return [f"{name}, {key}: {', '.join(names)}" for key, names in options.items() if names] + lines
