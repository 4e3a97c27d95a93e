"""The browser code needs no widget: a plain page can import it by address."""

from pathlib import Path
from urllib.parse import urlsplit

import gmkit.ui

UI = Path(gmkit.ui.__file__).parent


def test_a_plain_page_imports_every_module(page):
    def answer(route):
        path = UI / urlsplit(route.request.url).path.lstrip("/")
        route.fulfill(path=path) if path.is_file() else route.fulfill(content_type="text/html", body="")

    page.route("**/*", answer)
    page.goto("http://127.0.0.1/")
    paths = [path.relative_to(UI).as_posix() for path in UI.rglob("*.js")]
    exports = {path: page.evaluate("async (path) => Object.keys(await import(`/${path}`))", path) for path in paths}
    assert exports["static/panel.js"] == ["default"]
    assert "paint" in exports["static/morph.js"]
