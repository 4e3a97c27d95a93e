"""What any game's migrations do to a stored combatant."""

from typing import Any

from gmkit.core.text.words import match


def claim_column(member: dict[str, Any], column: str) -> str:
    """Take out of `extra` the text of a column that the game has come to know, under any spelling of its header."""
    for cells in (*member.get("loaded", {}).values(), member.get("exported", {})):
        if header := match(column, cells):
            cells[column] = cells.pop(header)
    extra = member.get("extra", {})
    return "\n".join(extra.pop(header) for header in list(extra) if match(header, [column]))
