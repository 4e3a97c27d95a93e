"""Rows as pandas DataFrames, and back. pandas is imported only when there is one."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gmkit.core.roster.columns import cell_text
from gmkit.core.roster.counts import is_dice
from gmkit.core.roster.row_format import RowFormat
from gmkit.core.text.words import fold
from gmkit.files.formats.grids import Line

if TYPE_CHECKING:
    import pandas as pd


def to_frame(records: Iterable[Mapping[str, object]], rows: RowFormat[Any]) -> "pd.DataFrame":
    """A frame in which number columns stay whole numbers even where some are blank."""
    import pandas as pd

    columns: dict[str, list[object]] = {}
    for place, record in enumerate(records):
        for name in record:
            if name not in columns:
                columns[name] = [math.nan] * place
        for name, values in columns.items():
            values.append(record.get(name, math.nan))
    headers = list(columns or rows.by_name)
    frame = pd.DataFrame(columns) if columns else pd.DataFrame([], columns=headers)
    numbers = [name for name in headers if name in rows.by_name and rows.by_name[name].kind == "number"]
    return frame.astype(dict.fromkeys(numbers, "Int64"))


def editable_frame(
    records: Sequence[Mapping[str, str]], rows: RowFormat[Any], headers: Sequence[str]
) -> "pd.DataFrame":
    """Cells as a frame to edit: numbers can be added to, and any other column takes `True`, `3` or text alike."""
    import pandas as pd

    def series(name: str) -> "pd.Series[Any]":
        column, texts = rows.by_name.get(name), [record.get(name, "") for record in records]
        if column and name == "count" and any(map(is_dice, texts)):
            return pd.Series([text if is_dice(text) else column.value(text) for text in texts], dtype=object)
        if column and column.kind == "number":
            return pd.Series([column.value(text) for text in texts], dtype="Int64")
        if column and (column.kind == "flag" or name == "side"):
            texts = [cell_text(column.value(text)) for text in texts]
        return pd.Series(texts, dtype=object)

    return pd.DataFrame({name: series(name) for name in headers})


def record_lines(records: Sequence[Mapping[Any, object]]) -> Iterator[Line]:
    """Dictionaries as a header and rows, numbered from 1. What pandas leaves in an empty cell is a blank."""

    def text(value: Any) -> str:
        value = value.tolist() if hasattr(value, "tolist") else value
        return "" if not isinstance(value, str) and str(value) in ("nan", "<NA>", "NaT") else cell_text(value).strip()

    keys = list(dict.fromkeys(key for record in records for key in record)) or ["name"]
    yield 0, [str(key) for key in keys]
    for number, record in enumerate(records, 1):
        if any(cells := [text(record.get(key)) for key in keys]):
            yield number, cells


def frame_lines(frame: "pd.DataFrame") -> Iterator[Line]:
    """A frame's header and rows, numbered as they would be in a spreadsheet. Names may be its index."""
    import pandas as pd

    def text(value: Any) -> str:
        value = value.tolist() if hasattr(value, "tolist") else value
        return "" if pd.api.types.is_scalar(value) and pd.isna(value) else cell_text(value).strip()

    labels = {fold(str(label)) for label in frame.columns}
    if levels := [level for level in frame.index.names if level is not None and fold(str(level)) not in labels]:
        frame = frame.reset_index(levels)
    yield 1, [text(label) for label in frame.columns]
    for number, values in enumerate(frame.itertuples(index=False, name=None), 2):
        if any(cells := [text(value) for value in values]):
            yield number, cells
