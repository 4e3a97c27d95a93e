"""Traits that hold nothing: each is read from the table or from a part, and written to it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import traitlets
from pydantic import ValidationError

from gmkit.core.errors import GmkitError, explain
from gmkit.table.watching import LOCK, show_failure


class Live(traitlets.TraitType[Any, Any]):
    """Declared as a property is, with `@Live` and `@name.setter`. A setter refuses with a GmkitError."""

    def __init__(self, read: Callable[[Any], Any]) -> None:
        super().__init__(None, allow_none=True, read_only=True, help=read.__doc__)
        self.read = read
        self.write: Callable[[Any, Any], None] = lambda panel, value: None

    def setter(self, write: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
        self.write, self.read_only = write, False
        return write

    def get(self, obj: Any, cls: Any = None) -> Any:
        with LOCK:
            return self.read(obj)

    def set(self, obj: Any, value: Any) -> None:
        with LOCK:
            if not same(value, self.read(obj)):
                obj.set_live({self.name: value})


def synced(read: Callable[[Any], Any]) -> Live:
    """A `Live` trait that the browser has too, for `jslink`. Its value is plain JSON."""
    return Live(read).tag(sync=True)


class HasLiveTraits(traitlets.HasTraits):
    """A trait is worked out when it is read, and after a change only if somebody is waiting for it."""

    def setup_instance(self, /, *args: Any, **kwargs: Any) -> None:
        self._built = False
        self._notified: dict[str, Any] = {}
        self._live = {name: trait for name, trait in self.traits().items() if isinstance(trait, Live)}
        super().setup_instance(*args, **kwargs)

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        super().observe(handler, names, type)
        if self._built:
            self._start_notifying()

    def set_live(self, values: Mapping[str, Any]) -> None:
        """Write these traits, in the order that their class declares them."""
        for name in filter(values.__contains__, self._declared()):
            if self._live[name].read_only:
                raise traitlets.TraitError(f"{name} follows the panel, and cannot be set.")
            with _refusing(f"{name} cannot be {repr(values[name])[:60]}"):
                self._live[name].write(self, values[name])
        with _refusing("The panel refuses that"):
            self._written(values)

    def _written(self, values: Mapping[str, Any]) -> None:
        """Finish what setting these traits began."""

    def _start_notifying(self) -> None:
        """Call it once the traits can be read. A subclass's own observers are added before that."""
        with LOCK:
            self._built = True
            self._notified = {name: self._live[name].read(self) for name in self._observed()} | self._notified
            self._follow()

    def _declared(self) -> list[str]:
        return [name for cls in reversed(type(self).__mro__) for name in vars(cls) if name in self._live]

    def _follow(self) -> None:
        """Start or stop following whatever the traits are read from."""

    def _observed(self) -> list[str]:
        """The traits that the GM's code observes or links."""
        heard = {name for name, kinds in self._trait_notifiers.items() if any(kinds.values())}
        return [name for name in self._live if name in heard or traitlets.All in heard]

    def _notify_changed(self, shown: bool) -> str:
        """Notify of every trait that has changed. It gives a line for the screen if a callback failed."""
        observed, failure = self._observed(), ""
        wanted = [name for name in self._live if name in observed or (shown and self.trait_metadata(name, "sync"))]
        self._notified = {name: value for name, value in self._notified.items() if name in wanted}
        for name in wanted:
            try:
                new = self._live[name].read(self)
            except GmkitError:  # The panel itself says what is wrong.
                continue
            old = self._notified.get(name, traitlets.Undefined)
            if not same(old, new):
                self._notified[name] = new
                try:
                    self._notify_trait(name, old, new)
                except Exception as error:
                    failure = show_failure(error)
        return failure


def same(one: Any, other: Any) -> bool:
    return one is other or (type(one) is type(other) and (one == other) is True)


@contextmanager
def _refusing(what: str) -> Iterator[None]:
    try:
        yield
    except (GmkitError, ValidationError) as error:
        why = explain(error) if isinstance(error, ValidationError) else error
        raise traitlets.TraitError(f"{what}. {why}") from None
