"""What a notebook cell hands to an action, made into what the action's annotations ask for, or refused."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import is_dataclass
from inspect import BoundArguments, Parameter
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from gmkit.core.errors import RuleError


def conform(call: BoundArguments) -> None:
    """Check every argument but the first, which is the state. Numbers are left to the action, which has their range."""
    for name, value in list(call.arguments.items())[1:]:
        parameter = call.signature.parameters[name]
        if parameter.kind is Parameter.VAR_POSITIONAL:
            if parameter.annotation is str:
                call.arguments[name] = tuple(text for each in value for text in _texts(name, each))
        elif parameter.kind is not Parameter.VAR_KEYWORD:
            call.arguments[name] = _as(parameter.annotation, name, value)


def _as(wanted: Any, name: str, value: Any) -> Any:
    if get_origin(wanted) in (Union, UnionType):
        kinds = [each for each in get_args(wanted) if each is not NoneType]
        return value if value is None or len(kinds) > 1 else _as(kinds[0], name, value)
    if wanted is str:
        return _text(name, value)
    if wanted is bool:
        if isinstance(value, str) or str(value) not in ("True", "False", "1", "0", "None"):  # NumPy's count too.
            raise _refusal(name, "True or False", value)
        return bool(value)
    if get_origin(wanted) is Mapping:
        if not hasattr(value, "items"):
            raise _refusal(name, "a dictionary", value)
        return dict(value.items())
    if wanted in (Iterable[str], Sequence[str]):
        return _texts(name, value)
    if isinstance(wanted, type) and is_dataclass(wanted) and not isinstance(value, wanted):
        raise _refusal(name, f"a {wanted.__name__}", value)
    return value


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _refusal(name, "text", value)
    return str(value)


def _texts(name: str, value: object) -> list[str]:
    """One name, or any collection of them."""
    several = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [_text(name, each) for each in several]


def _refusal(name: str, wanted: str, value: object) -> RuleError:
    return RuleError(f"`{name}` must be {wanted}, not {repr(value)[:40]}.")
