"""The Jinja environment, and the template of each result."""

import re
from functools import cache
from typing import TYPE_CHECKING

from gmkit.core.text import words
from gmkit.core.text.markdown import emphasized, passage

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def templates() -> "Environment":
    """Every template in the package, by its path under `gmkit/`. Escaping is always on."""
    from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("gmkit", "."),
        # Compiling takes most of a second in each new process. Jinja notices a changed template, but not a change
        # to the options here: with one, change the pattern too.
        bytecode_cache=FileSystemBytecodeCache(pattern="gmkit-1-%s.cache"),
        autoescape=True,
        auto_reload=False,
        cache_size=-1,  # A plain dict: each import in a template looks there.
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # No template has globals of its own. Jinja's ChainMap for them is walked at each render and each import.
    environment.make_globals = lambda d: environment.globals  # type: ignore[method-assign]
    environment.filters.update(percent=words.percent, signed=words.signed, counted=words.counted, listed=words.listed)
    environment.filters.update(emphasized=emphasized, passage=passage, initials=words.initials)
    return environment


def render(thing: object, form: str = "html", /, **names: object) -> str:
    """A result as `html` for a notebook, as a `page` of its own, or as `markdown`.

    The template, in which the result is `it`, is named after its class, in a folder named after its game if it has
    one: 20 Below's `RollOdds` has `twenty_below/roll_odds.html`, and `Cards` has `cards_page.html` too.
    """
    if form == "markdown":
        from gmkit.display.markdown import markdown

        return markdown(thing)
    kind = next(cls for cls in type(thing).__mro__ if cls.__module__.startswith("gmkit."))
    _, layer, *rest = kind.__module__.split(".")
    folder = f"display/{rest[0]}" if layer == "games" else "display"
    name = re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower() + ("_page" if form == "page" else "")
    return templates().get_template(f"{folder}/{name}.html").render(names, it=thing)
