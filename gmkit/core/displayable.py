"""The mixin by which a result asks to be drawn. `gmkit.display` does the drawing, and the rules never import it."""

from typing import ClassVar, Protocol


class Renderer(Protocol):
    def __call__(self, thing: object, form: str = "html", /, **names: object) -> str: ...


class Displayable:
    render: ClassVar[Renderer]
    """Set by `import gmkit`."""

    def _repr_html_(self) -> str:
        return Displayable.render(self)
