"""The scripts and stylesheets that a widget sends to the browser. anywidget takes one text of each."""

import json
import posixpath
import re
from graphlib import TopologicalSorter
from pathlib import Path

_HERE = Path(__file__).parent
_IMPORTED = re.compile(r'(?:(?<=\bfrom ")|(?<=^import "))(\.\.?/[^"]+)(?=";$)', re.MULTILINE)


def script(entry: str) -> str:
    """A module under `gmkit/ui` with all that it imports, and no more. Imports are static, relative and in no cycle."""
    modules: dict[str, list[str]] = {}
    wanted = [entry]
    while wanted:
        if (path := wanted.pop()) not in modules:
            modules[path] = _cut_at_imports(path)
            wanted += modules[path][1::2]
    order = TopologicalSorter({path: pieces[1::2] for path, pieces in modules.items()}).static_order()
    listed = json.dumps({path: modules[path] for path in order})
    return f"{_read('static/loader.js')}\nexport default (await load({listed})).default;\n"


def stylesheet(*patterns: str) -> str:
    """The files under `gmkit/ui` that match, as one text."""
    paths = dict.fromkeys(path for pattern in patterns for path in sorted(_HERE.glob(pattern)))
    return "\n".join(path.read_text("utf-8") for path in paths)


def _cut_at_imports(path: str) -> list[str]:
    pieces = _IMPORTED.split(_read(path))
    pieces[1::2] = [posixpath.normpath(posixpath.join(posixpath.dirname(path), each)) for each in pieces[1::2]]
    return pieces


def _read(path: str) -> str:
    return (_HERE / path).read_text("utf-8")
