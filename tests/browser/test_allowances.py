"""An input allowance can fail: for too many inputs, however they were made, and for a job not done."""

import pytest

from tests.browser.hands import Hands

PAGE = """<div class="gmkit">
<button onclick="this.textContent = 'Done'">Go</button><input type="checkbox" aria-label="Box">
<input aria-label="Dice"><input aria-label="Note"><input type="file" aria-label="File">
<select aria-label="Who"><option>Ada<option>Bo</select>
</div>"""


def test_an_allowance_counts_what_reaches_the_page_and_wants_proof(page):
    gm = Hands(page)

    def done():
        return page.get_by_text("Done").is_visible()

    def nine_inputs():
        gm.click("Go")
        gm.key("n")
        page.get_by_label("Box").check()
        page.get_by_label("Dice").click()
        gm.line("4 7 / 9")
        page.keyboard.press("Enter")
        page.get_by_label("Note").fill("Pasted")
        page.get_by_label("Who").select_option("Bo")
        page.get_by_label("File").set_input_files(__file__)

    page.set_content(PAGE)
    with gm.at_most(9, done):
        nine_inputs()
    with pytest.raises(AssertionError, match="before the job"), gm.at_most(1, done):
        gm.key("n")
    page.set_content(PAGE)
    with pytest.raises(AssertionError, match="not done"), gm.at_most(1, done):
        gm.key("n")
    with pytest.raises(AssertionError, match="took 9 inputs"), gm.at_most(8, done):
        nine_inputs()
