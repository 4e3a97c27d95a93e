import re
from pathlib import Path

import gmkit


def test_no_rule_styles_every_element_under_a_has():
    """With one such rule anywhere, Chromium restyles the whole fight at each click, and not what changed."""
    sheets = {path.name: path.read_text("utf-8") for path in Path(gmkit.__file__).parent.rglob("*.css")}
    assert any(":has(" in text for text in sheets.values())
    assert not [name for name, text in sheets.items() if re.search(r":has\([^{}]*[ >+~]\*\s*[,{]", text)]
