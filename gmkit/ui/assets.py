"""The scripts and stylesheets that a widget sends to the browser. anywidget takes one text of each."""

import posixpath
import re
from base64 import b64encode
from pathlib import Path

_HERE = Path(__file__).parent
_IMPORTED = re.compile(r'(?:(?<=\bfrom ")|(?<=^import "))\.\.?/[^"]+(?=";$)', re.MULTILINE)


def script(path: str) -> str:
    """A module under `gmkit/ui`, holding all that it imports and no more. Imports are static and in no cycle.

    anywidget gives the text no address that a relative import could start from, so each becomes a `data:` address.
    The browser runs a module once, however many hold it, since its address is the same in all.
    """

    def address(imported: re.Match[str]) -> str:
        source = script(posixpath.normpath(posixpath.join(posixpath.dirname(path), imported[0])))
        return f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"

    return f"{_IMPORTED.sub(address, (_HERE / path).read_text('utf-8'))}//# sourceURL=gmkit/ui/{path}\n"


def stylesheet(*patterns: str) -> str:
    """The files under `gmkit/ui` that match, as one text."""
    paths = dict.fromkeys(path for pattern in patterns for path in sorted(_HERE.glob(pattern)))
    return "\n".join(path.read_text("utf-8") for path in paths)
