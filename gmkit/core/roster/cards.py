"""Any combatant's card: what their game says of them, and what every game's cards share."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gmkit.core.card import Card, Stat
from gmkit.core.npcs.kinds import LEADING
from gmkit.core.pictures.portrait_cells import own_columns, picture_cell, stored_id
from gmkit.core.roster.state import Member
from gmkit.core.sheets import Sheets
from gmkit.core.text.words import match

_EMPHASIS = re.compile(r"(\*{1,3})(?=\w)([^*\n]{1,200})\1")
"""Imported traits are Markdown. A card drops their asterisks, and reads no other markup."""
_SIDES = {"pc": "PC", "foe": ""}


def card_of(
    game: Sheets, member: Member, rules: Any = None, party: Sequence[Member] = (), count: int | str = 1
) -> Card:
    """With a `party`, the card of anyone else says how they measure up to it."""
    rules = game.house_rules.given(rules)
    own = game.card(member, rules) if game.card else Card(member.name)
    drawn = [line.column for line in own.lines if line.column in game.rows.kept]
    extra = {name: text for name, text in own_columns(member.extra).items() if not match(name, drawn)}
    options = [[option.recorded_in for option in kind.options] for kind in game.npcs.kinds]
    recorded = max(options, key=lambda names: sum(name in extra for name in names), default=[])
    if "traits" in extra:
        extra["traits"] = _EMPHASIS.sub(r"\2", extra["traits"])
    trade = extra.pop("trade", "")
    made_as = [extra.pop(name) for name in recorded if name in extra]
    tags = [
        trade if trade != member.name else "",
        " ".join(made_as[:2]),
        *made_as[2:],
        *own.tags,
        _SIDES.get(member.side, member.side),
        "hidden" if member.hidden else "",
        (f"arrives in round {member.arrives}" if game.has_rounds else "arrives later") if member.waiting else "",
    ]
    story = tuple(Stat(name.title(), extra.pop(name), name) for name in LEADING if name in extra)
    lines = [
        *own.lines,
        *(Stat(name[:1].upper() + name[1:].replace("_", " "), text, name) for name, text in extra.items()),
        *(Stat(name, number) for name, number in member.counters.items()),
        Stat("Alias", member.alias, "alias"),
        Stat("Notes", member.notes, "notes"),
    ]
    measure = game.npcs.measure
    return replace(
        own,
        tags=tuple(filter(None, tags)),
        story=story,
        lines=tuple(line for line in lines if line.value != ""),
        measure=measure(member, party, rules) if measure and party and not member.is_pc else "",
        side=member.side,
        count=count,
        portrait=member.portrait or stored_id(picture_cell(member.extra)),
    )
