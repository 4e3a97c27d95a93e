"""The mixin by which a result asks to be drawn. `gmkit.display` does the drawing, and the rules never import it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import ClassVar, Protocol

Progress = Callable[[int, int], object]
"""Called with how much is done and how much there is. Whatever it raises stops the work."""


class Renderer(Protocol):
    def __call__(self, thing: object, form: str = "html", /, **names: object) -> str: ...


class Displayable:
    """`import gmkit` sets these two."""

    render: ClassVar[Renderer]
    progress_bar: ClassVar[Callable[[], AbstractContextManager[Progress]]]

    def _repr_html_(self) -> str:
        return Displayable.render(self)
