"""Actions: registering them, who may call each, and checking their arguments."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from functools import cached_property, lru_cache, partial
from inspect import Parameter, Signature, signature
from types import ModuleType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, overload

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetPydanticSchema, ValidationError, create_model
from pydantic_core.core_schema import is_instance_schema

from gmkit.core.dice import typed_dice
from gmkit.core.errors import GmkitError, RuleError, explain
from gmkit.core.outcome import Outcome
from gmkit.core.roster.state import State
from gmkit.core.text.words import listed

ActionFunction = Callable[..., Outcome[Any]]
F = TypeVar("F", bound=ActionFunction)

SUPPLIED = ("game", "rules", "roller")
"""The table passes these to an action that names them."""


@dataclass(frozen=True)
class Action:
    """A function from a state to an Outcome, under its name. The GM may call any."""

    function: ActionFunction
    name: str
    player: str = ""
    """The argument that names a PC, if that PC's player may call it too."""

    @cached_property
    def signature(self) -> Signature:
        return signature(self.function)

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """All but the first, which is the state."""
        return dict(list(self.signature.parameters.items())[1:])

    def takes(self, name: str) -> bool:
        """Whether a control may give an argument of this name."""
        any_name = any(each.kind is each.VAR_KEYWORD for each in self.parameters.values())
        return name not in SUPPLIED if name in self.parameters else any_name

    def allows(self, state: State[Any], pc: str, arguments: Mapping[str, object]) -> bool:
        """Whether the player of the PC with this id may make this call."""
        member = state.get(pc)
        return bool(self.player and member and member.is_pc and arguments.get(self.player) == pc)

    def from_control(self, values: Mapping[str, object]) -> tuple[list[Any], dict[str, Any]]:
        """A control's values as the arguments of a call. A field that is left blank takes its default."""
        if wrong := [name for name in values if not self.takes(name)]:
            raise GmkitError(f"{self.name} takes no {listed(wrong, 'or')}.")
        optional = {name for name, each in self.parameters.items() if each.default is not each.empty}
        named = {name: value for name, value in values.items() if value != "" or name not in optional}
        kinds = [each.kind for each in self.parameters.values()]
        last = Parameter.VAR_POSITIONAL if Parameter.VAR_POSITIONAL in kinds else Parameter.POSITIONAL_ONLY
        return [named.pop(name) for name, each in self.parameters.items() if each.kind <= last and name in named], named

    def bind(self, *args: Any, **kwargs: Any) -> Callable[[Any], Outcome[Any]]:
        """The function, waiting only for the state. Each argument is converted to its annotated type, or refused."""
        try:
            call = self.signature.bind(None, *args, **kwargs)
        except TypeError as error:
            takes = [name for name in self.parameters if name not in SUPPLIED]
            raise GmkitError(f"That action takes {listed(takes) or 'no arguments'}: {error}.") from error
        given = {name: value for name, value in call.arguments.items() if name in self._model.model_fields}
        try:
            checked = self._model.model_validate(given)
            for name in given:
                value = getattr(checked, name)
                call.arguments[name] = list(value) if isinstance(value, Iterator) else value
        except ValidationError as error:
            raise RuleError(explain(error)) from error
        if any(self.parameters[name].kind is Parameter.VAR_POSITIONAL and not call.arguments[name] for name in given):
            return lambda state: Outcome(state, label="Nobody was chosen, so nothing changed.")
        return lambda state: self.function(state, *call.args[1:], **call.kwargs)

    @cached_property
    def _model(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            name: (_field_type(each), None)
            for name, each in self.parameters.items()
            if name not in SUPPLIED and each.annotation is not each.empty and not isinstance(each.annotation, str)
        }
        return create_model(self.name, __config__=ConfigDict(arbitrary_types_allowed=True), **fields)


@overload
def action(function: F, /) -> F: ...
@overload
def action(*, player: str) -> Callable[[F], F]: ...
def action(function: F | None = None, /, *, player: str = "") -> F | Callable[[F], F]:
    """Mark a function as an action, under its own name. Other rules still call it as a plain function."""
    if function is None:
        return partial(action, player=player)
    if player and player not in signature(function).parameters:
        raise TypeError(f"{function.__name__} has no argument called {player}")
    vars(function)["action"] = Action(function, function.__name__, player)
    return function


def action_of(function: ActionFunction) -> Action:
    """The function's own record; for one that a notebook wrote, a record that lets only the GM call it."""
    marked = getattr(function, "action", None)
    return marked if marked and marked.function is function else _unregistered(function)


@lru_cache(maxsize=256)
def _unregistered(function: ActionFunction) -> Action:
    return Action(function, getattr(function, "__name__", "action"))


def actions_in(*modules: ModuleType) -> dict[str, Action]:
    """The actions that these modules define, by name: a game's registry."""
    found: dict[str, Action] = {}
    for module in modules:
        for each in vars(module).values():
            if isinstance(marked := getattr(each, "action", None), Action) and each.__module__ == module.__name__:
                if marked.name in found:
                    raise TypeError(f"Two actions are called {marked.name}")
                found[marked.name] = marked
    return found


def _field_type(parameter: Parameter) -> Any:
    wanted = parameter.annotation
    if parameter.kind is Parameter.VAR_KEYWORD:
        return dict[str, wanted]  # type: ignore[valid-type]
    if parameter.kind is Parameter.VAR_POSITIONAL:
        return Annotated[tuple[wanted, ...], BeforeValidator(_flattened)]  # type: ignore[valid-type]
    if is_dataclass(wanted):
        return Annotated[wanted, GetPydanticSchema(lambda kind, _: is_instance_schema(kind))]  # Not field by field.
    return Annotated[wanted, BeforeValidator(partial(_as_python, wanted))]


def _as_python(wanted: Any, value: Any) -> Any:
    """What a notebook hands over, in the shape that Pydantic knows: a Series, a lone name, or dice as one line."""
    kinds = get_args(wanted) if get_origin(wanted) in (Union, UnionType) else (wanted,)
    shapes = {get_origin(each): get_args(each) for each in kinds}
    if value is None:
        return False if wanted is bool else None
    if Mapping in shapes and hasattr(value, "items"):
        return {key: _as_python(shapes[Mapping][1], each) for key, each in value.items()}
    items = shapes.get(Sequence) or shapes.get(Iterable)
    if items == (int,) and (isinstance(value, Iterable) or int not in kinds):
        return typed_dice(value)
    return _flattened([value]) if items == (str,) else value


def _flattened(values: Iterable[object]) -> list[object]:
    several = (each if isinstance(each, Iterable) and not isinstance(each, str) else [each] for each in values)
    return [value for each in several for value in each]
