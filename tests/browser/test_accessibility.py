"""axe-core finds nothing serious on any tab or in any menu of any game, or on the players' screen, dark or light."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.hands import Hands

# Served pages are always dark. Without that class, and under Jupyter's light mark, it looks as in a light notebook.
# Preloading is only for axe's rules on audio and on locked orientation.
_AUDIT = """async (root) => {
    // Voilà clips a body of no height, so axe would take all text for hidden, and check the contrast of none.
    document.body.style.overflow = "visible";
    const found = [];
    for (const theme of ["light", "dark"]) {
        document.body.dataset.jpThemeLight = theme === "light";
        root.classList.toggle("served", theme === "dark");
        const { violations } = await axe.run(theme === "dark" ? document : root, {
            resultTypes: ["violations"],
            preload: false,
            ...(theme === "light" && { runOnly: ["color-contrast", "link-in-text-block"] }),
        });
        for (const { id, impact, nodes } of violations) {
            if (["serious", "critical"].includes(impact)) found.push(...nodes.map(({ html }) => [theme, id, html]));
        }
    }
    return found;
}"""

_AUDIT_MENU = """async (menu) => (await axe.run(menu, { resultTypes: ["violations"], preload: false })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => ["menu", id, html]))"""

# An encounter to load, then clicks and keys that leave a roll on the table.
SCENES = {
    "twenty-below": ("Dock ambush", ["n", "Enter", "n", "The Harbormaster", "r"]),
    "kult": ("Night ward", ["n", "Shears 3", "r"]),
    "greenland": ("Ice bridge", ["n", "Enter", "n", "Toll raider 1", "r"]),
}


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.locator(".gmkit, .gmkit-players").evaluate(_AUDIT)


def faults_in_menus(gm, audited):
    """Those of each menu in sight that is not among the `audited`, to which it is added."""
    found = []
    for button in gm.root.locator("[data-menu]:visible:enabled").all():
        if (name := button.get_attribute("aria-label") or button.inner_text()) not in audited:
            audited.add(name)
            gm.click(button)
            found += gm.root.locator(":popover-open").evaluate(_AUDIT_MENU)
            gm.key("Escape")
    return found


def test_every_screen_is_accessible(served, dashboard, onlooker_at):
    gm, tv, found = Hands(dashboard), onlooker_at(served), {}
    menus = set()
    for game, (encounter, inputs) in SCENES.items():
        gm.choose("Game", game)
        gm.click(encounter)
        for each in inputs:
            gm.click(each) if " " in each else gm.key(each)
        tv.follow(served.table())
        found[game, "Players"] = faults(tv.page)
        for tab in gm.root.get_by_role("tab").all_inner_texts():
            gm.tab(tab)
            if tab == "NPCs":
                gm.click("Make NPC")
            elif tab == "Prep":
                gm.click(encounter)
                if game == "twenty-below":
                    gm.region("Forecast").get_by_text("Costs about").wait_for()
            found[game, tab] = faults(dashboard) + faults_in_menus(gm, menus)
    assert len(found) == 19
    assert {"Backups", "Keys", "More", "+ Add"} < menus
    assert not any(found.values()), "\n".join(f"{screen}: {fault}" for screen in found for fault in found[screen])

    gm.root.locator(".top").evaluate("""top => top.insertAdjacentHTML(
        "beforeend", '<button></button><span style="color: #eee">Too pale for a light page</span>')""")
    assert {(theme, rule) for theme, rule, _ in faults(dashboard)} == {
        ("dark", "button-name"),
        ("light", "color-contrast"),
    }
