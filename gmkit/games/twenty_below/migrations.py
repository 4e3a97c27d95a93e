"""Snapshots of an older format, brought to the next. A snapshot leaves out every field that holds its default."""

import re
from typing import Any

from gmkit.core.roster.migrations import claim_column

Json = dict[str, Any]


def to_format_2(state: Json) -> Json:
    """Format 2 keeps a roll's sources of Advantage as modifiers, and its working as numbers.

    A sheet has its `effects`.
    """
    for member in (*state.get("roster", ()), *state.get("offstage", ())):
        if effects := claim_column(member, "effects"):
            member.setdefault("sheet", {})["effects"] = effects
    if pending := state.get("pending"):
        pending["attacks"] = [_rolled_attack(each) for each in pending.pop("blows")]
    for result in state.get("applied", ()):
        result["rolled"] = _rolled_attack(result.pop("blow"))
        if against := result.pop("against", ""):
            result["wall"] = int(against.split()[-1])
        for die in result.get("dice", ()):
            die["outcome"] = die.pop("fate")
    for rolled in (state.get("checked") or {}).get("rolls", ()):
        rolled["check"] = check = _with_modifiers(rolled.pop("attempt"))
        working = check.pop("working")
        if base := re.search(r"= (\w+) (\d+) \+", working):
            check |= {"base_name": base[1], "base": int(base[2])}
        if difficulty := re.search(r"Difficulty (\d+)", working):
            check["difficulty"] = int(difficulty[1])
    return state


def _rolled_attack(rolled: Json) -> Json:
    rolled["attack"] = _with_modifiers(rolled.pop("strike"))
    return rolled


def _with_modifiers(roll: Json) -> Json:
    roll["modifiers"] = [
        {"name": each["name"], "value": each["sign"], "to": "edge", "on": each.get("on", True)}
        for each in roll.pop("sources", ())
    ]
    return roll
