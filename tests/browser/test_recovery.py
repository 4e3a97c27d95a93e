"""Pages outlast reloads, dead kernels, dead servers, restores and a damaged database."""

import signal

import pytest
from playwright.sync_api import expect

from gmkit.app.serving.server_files import ServerFiles
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.effects.conditions import add_condition
from tests.browser.hands import FightHands
from tests.browser.onlooker import MARKER
from tests.servers import run, until

SCREENS = ".gmkit, .gmkit-players"


def mid_fight(table):
    table.load("party.csv")
    table.load("dock-ambush.csv")
    table.do(tb.start_fight, initiative={"Tobias Renn": 30})
    table.do(tb.next_turn)
    table.do(tb.adjust, "Mara Okafor", health_now=-3)
    table.do(add_condition, "Dock thug 1", "Dazed", rounds=3)
    table.do(add_condition, "Dock thug 2", MARKER, secret=True)
    return table


@pytest.mark.slow
def test_a_game_in_mid_attack_comes_back_by_itself_after_any_death(dashboard, served, onlooker_at):
    table, tv, gm = mid_fight(served.table()), onlooker_at(served), FightHands(dashboard)
    pages = (dashboard, tv.page)
    gm.pick("Dock thug 1")
    gm.key("t")
    gm.line("3 4 / 9 6 2 1")
    tv.follow(table)
    expect(gm.button("Apply")).to_be_visible()
    state = table.state

    def what_they_show():
        return [gm.row("Dock thug 1").inner_text(), gm.up.inner_text(), gm.group("Dice on the table").inner_text()]

    def they_say_so_after(death, pages):
        for page in pages:
            page.evaluate("window.stale = true")
        death()
        for page in pages:
            expect(page.locator(".link-lost")).to_contain_text("Connection lost")

    def both_come_back():
        for page in pages:
            page.wait_for_function(f"!window.stale && document.querySelector('{SCREENS}')")
            expect(page.locator(".link-lost")).to_be_empty()
        tv.follow(table)
        assert (what_they_show(), table.state) == (before, state)
        assert MARKER not in tv.page.content()

    before = what_they_show()
    they_say_so_after(lambda: [kernel.kill() for kernel in served.kernels()], [dashboard])
    both_come_back()

    they_say_so_after(lambda: [each.send_signal(signal.SIGKILL) for each in served.family()], pages)
    dashboard.keyboard.press("n")  # It is not kept, to be played later.
    served.stop()
    served.start()
    both_come_back()

    gm.click("Apply")
    tv.follow(table)
    expect(tv.page.get_by_role("listitem").filter(has_text="Dock thug 1")).to_contain_text("Hurt")


@pytest.mark.slow
def test_twenty_reloads_of_both_pages_leave_one_kernel_and_a_spare(dashboard, served, onlooker_at):
    """Most come as soon as the page has begun to arrive, which is the harder case."""
    pages = (dashboard, onlooker_at(served).page)
    for reload in range(1, 21):
        for page in pages:
            page.reload(wait_until="commit")
        for page in pages:
            page.wait_for_selector("#jupyter-config-data, [data-launch]" if reload % 10 else SCREENS, state="attached")
    until(lambda: len(served.kernels()) == 2, 14)  # The dashboard's, and the spare.
    assert "Traceback" not in served.output


def test_open_pages_follow_a_restore_and_offer_one_for_a_damaged_database(dashboard, served, onlooker_at):
    table, tv, gm = mid_fight(served.table()), onlooker_at(served), FightHands(dashboard)
    gm.tab("Campaign")
    gm.click("Backups")
    gm.click("Back up now")
    gm.key("Escape")
    gm.tab("Fight")
    backed_up = table.state
    gm.key("n")
    table.do(tb.remove, "Yard hound 1")
    expect(gm.row("Yard hound 1")).to_have_count(0)
    played_on = table.state

    assert run("backups", served.folder, "--restore", "2").returncode == 0
    expect(gm.row("Yard hound 1")).to_be_visible()
    expect(tv.page.get_by_text("Yard hound 1")).to_be_visible()
    assert table.state == backed_up
    gm.click("Slow", gm.row("Yuki Harada"))
    assert table.state.find("Yard hound 1")
    assert table.state.active == backed_up.active

    gm.tab("Campaign")
    gm.click("Backups")
    gm.click("Restore", gm.group("Backup 3"))
    assert table.state == played_on
    expect(tv.page.get_by_text("Yard hound 1")).to_have_count(0)

    (served.folder / "gmkit.sqlite").write_bytes(b"Not a database. " * 100)
    expect(dashboard.locator(".trouble")).to_contain_text("is damaged")
    expect(gm.group("Backup 2")).to_be_visible()
    expect(tv.page.get_by_text("The game cannot be read just now")).to_be_visible()
    dashboard.reload()
    expect(dashboard.locator(".trouble")).to_contain_text("is damaged")
    gm.click("Restore", gm.group("Backup 2"))
    expect(gm.up).to_contain_text("Tobias Renn")
    tv.follow(table)
    assert table.state == backed_up
    assert next(served.folder.glob("gmkit-set-aside-*.sqlite")).read_bytes() == b"Not a database. " * 100


def test_a_fault_of_ours_is_a_sentence_on_the_screen_and_a_traceback_in_the_log(dashboard, served):
    find = dashboard.get_by_role("button", name="Find anything")
    find.evaluate("button => { button.dataset.do = 'no_such_intent'; button.click(); }")
    expect(dashboard.locator(".refusal")).to_contain_text("gmkit failed here (LookupError")
    log = ServerFiles(served.folder).log
    until(lambda: "LookupError: no_such_intent" in log.read_text())
    assert "Traceback" in log.read_text()
