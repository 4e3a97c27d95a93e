"""The log, the Rules tab and the house rules, by the screen."""

from playwright.sync_api import expect

from tests.browser.hands import Hands


def downloaded(gm, button):
    with gm.page.expect_download() as download:
        gm.click(button)
    return download.value.path().read_text("utf-8")


def test_notes_search_exports_and_house_rules(dashboard, served):
    gm = Hands(dashboard)
    gm.click("Dock ambush")
    gm.key("j")
    gm.line("The <b>ledger</b> is fake")
    expect(gm.region("Log")).to_contain_text("GM only · Note: The <b>ledger</b> is fake")
    gm.key("Escape")
    gm.key("/")
    assert "ledger" in downloaded(gm, "Export this evening")
    gm.click(gm.root.get_by_label("Only what players were told"))
    public = downloaded(gm, "Export all")
    assert [word in public for word in ("Mara Okafor", "ledger", "sniper")] == [True, False, False]
    gm.click(gm.root.get_by_label("Only what players were told"))
    gm.root.get_by_label("Search the log").fill("ines")
    expect(gm.root.get_by_role("dialog")).to_contain_text("1 line found")
    gm.key("Escape")

    gm.tab("Rules")
    gm.line("shout", enter=False)
    price = gm.root.get_by_role("row", name="Shout")
    expect(gm.root.get_by_role("article")).to_have_count(1)
    expect(price).to_contain_text("+3")
    (served.folder / "gmkit.toml").write_text("kotodama.shuot = 7")
    expect(gm.root.locator(".trouble")).to_contain_text("line 1, kotodama.shuot: is not a setting. Did you mean shout?")
    (served.folder / "gmkit.toml").write_text("kotodama.shout = 7")
    expect(price).to_contain_text("+7")
    expect(gm.root.locator(".trouble")).to_have_count(0)
    gm.tab("Fight")
    expect(gm.region("Initiative")).to_contain_text("The Harbormaster")
