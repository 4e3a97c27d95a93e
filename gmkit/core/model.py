"""The base of every stored value."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable, validated value.

    Snapshots leave out fields that hold their default, so changing a default changes the stored format.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A validated copy with these fields changed."""
        values = self.__dict__
        return self.model_validate({name: values[name] for name in self.__pydantic_fields__} | changes)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Pydantic's unvalidated copy, less what cached properties worked out from the old values."""
        copy = super().model_copy(update=update, deep=deep)
        for name in copy.__dict__.keys() - self.__pydantic_fields__.keys():
            del copy.__dict__[name]
        return copy
