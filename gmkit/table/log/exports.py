"""The log as Markdown, and as a DataFrame."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from gmkit.core.outcome import LogEntry
from gmkit.core.text.markdown import escaped
from gmkit.table.log.evenings import LogEvening

if TYPE_CHECKING:
    import pandas as pd

_EVENT_COLUMNS = {
    "round": "Int64",
    "kind": "string",
    "actor": "string",
    "target": "string",
    "using": "string",
    "dice": "object",
    "total": "Int64",
    "tn": "Int64",
    "success": "boolean",
    "through": "Int64",
    "ki": "Int64",
    "amount": "Int64",
}


def markdown(title: str, evenings: Iterable[LogEvening]) -> str:
    lines = [f"# {escaped(title)}"]
    for evening in evenings:
        lines += ["", f"## {evening.title}"]
        for entry in evening.entries:
            heading = entry.style == "heading"
            if heading or lines[-1].startswith("#"):
                lines.append("")
            marks = ("*(GM only)* " if not entry.for_players else "") + ("**Note:** " if entry.style == "note" else "")
            lines.append(f"{'###' if heading else '- ' + entry.at[11:16]} {marks}{escaped(entry.text)}")
    return "\n".join(lines) + "\n"


def frame(logged: Iterable[tuple[LogEntry, Mapping[str, Any]]], has_rounds: bool) -> "pd.DataFrame":
    """A row for each entry. One from before events were stored has only its time, its text and a plain `kind`."""
    import pandas as pd

    entries, events = [], []
    for entry, event in logged:
        entries.append(entry)
        events.append({"kind": entry.style, **event} | ({} if has_rounds else {"round": None}))
    return pd.DataFrame(
        {
            "at": pd.to_datetime([entry.at[:19] for entry in entries]),
            **{
                name: pd.Series([_cell(event.get(name)) for event in events], dtype=dtype)
                for name, dtype in _EVENT_COLUMNS.items()
            },
            "public": pd.Series([bool(entry.for_players) for entry in entries], dtype=bool),
            "text": pd.Series([entry.text for entry in entries], dtype="string"),
        }
    )


def _cell(value: object) -> object:
    """A Mention is its name, and dice are a tuple."""
    if isinstance(value, dict):
        return value["name"]
    return (tuple(value) or None) if isinstance(value, list) else None if value == "" else value
