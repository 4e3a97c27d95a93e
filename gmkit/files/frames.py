"""Rows as pandas DataFrames. pandas is imported only when one is asked for."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gmkit.core.row_format import RowFormat

if TYPE_CHECKING:
    import pandas as pd


def to_frame(
    records: Sequence[Mapping[str, object]], rows: RowFormat[Any], headers: Sequence[str] | None = None
) -> "pd.DataFrame":
    """A frame in which number columns stay whole numbers even where some are blank."""
    import pandas as pd

    headers = headers or list(dict.fromkeys(name for record in records for name in record)) or list(rows.by_name)
    frame = pd.DataFrame(list(records), columns=list(headers))
    numbers = [name for name in headers if name in rows.by_name and rows.by_name[name].kind == "number"]
    return frame.astype(dict.fromkeys(numbers, "Int64"))
