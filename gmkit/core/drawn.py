"""Templates, and the mixin by which a result draws itself in a notebook."""

from functools import cache
from typing import TYPE_CHECKING, ClassVar

from gmkit.core import words

if TYPE_CHECKING:
    from jinja2 import Environment, Template


@cache
def templates() -> "Environment":
    """Every template in the package, by its path under `gmkit/`. Escaping is always on."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("gmkit", "."),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(percent=words.percent, signed=words.signed, counted=words.counted, listed=words.listed)
    return environment


def template_of(thing: object) -> "Template":
    """The file that `thing.template` names, in the folder of the class that set it."""
    kind: type = type(thing)
    return _template(kind)


@cache
def _template(kind: type) -> "Template":
    owner = next(cls for cls in kind.__mro__ if "template" in vars(cls))
    return templates().get_template("/".join([*owner.__module__.split(".")[1:-1], vars(owner)["template"]]))


class Drawn:
    """Draws itself in a notebook from `template`, a file beside its class, in which it is `it`."""

    template: ClassVar[str]

    def _repr_html_(self) -> str:
        return template_of(self).render(it=self)
