"""The base of every stored value."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from gmkit.core.errors import RuleError, explain

T = TypeVar("T")


@cache
def _cached_as(work: Callable[..., object]) -> str:
    return f"{work.__module__}.{work.__qualname__}"


class Frozen(BaseModel):
    """An immutable, validated value.

    Snapshots leave out fields that hold their default, so changing a default changes the stored format.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A validated copy with these fields changed."""
        values, fields = self.__dict__, self.__pydantic_fields__
        if len(values) != len(fields):  # Cached properties are kept among them.
            values = {name: values[name] for name in fields}
        copy: Self = self.__pydantic_validator__.validate_python(values | changes)
        return copy

    def once(self, work: Callable[[Self], T]) -> T:
        """`work(self)`, kept as a cached property is. Give it a module's function that reads nothing else."""
        name, values = _cached_as(work), self.__dict__
        if name not in values:
            values[name] = work(self)
        result: T = values[name]
        return result

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Pydantic's unvalidated copy, less what cached properties worked out from the old values."""
        copy = super().model_copy(update=update, deep=deep)
        for name in copy.__dict__.keys() - self.__pydantic_fields__.keys():
            del copy.__dict__[name]
        return copy


class Settings(Frozen):
    """A game's house rules. Users make these by hand, so a wrong one is a RuleError."""

    def __init__(self, **settings: Any) -> None:
        try:
            super().__init__(**settings)
        except ValidationError as error:
            raise RuleError(explain(error)) from error

    # Keeps `model_validate` from going through `__init__`: the file reader needs each complaint apart.
    vars(__init__)["__pydantic_base_init__"] = True

    @classmethod
    def given(cls, rules: object) -> Self:
        """The `rules=` of a call: these, or the book for None."""
        if rules is None:
            return cls()
        if not isinstance(rules, cls):
            raise RuleError("Give rules=table.rules, or the HouseRules(...) of this game.")
        return rules
