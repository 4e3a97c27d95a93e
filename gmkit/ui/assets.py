"""The scripts and stylesheets that a widget sends to the browser."""

from pathlib import Path

_HERE = Path(__file__).parent


def joined(*patterns: str) -> str:
    """The files under `gmkit/ui` that match, as one text. anywidget takes one script and one stylesheet."""
    paths = dict.fromkeys(path for pattern in patterns for path in sorted(_HERE.glob(pattern)))
    return "\n".join(path.read_text("utf-8") for path in paths)
