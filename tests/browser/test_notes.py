"""Notes, backups and a campaign that moves, on a served dashboard."""

from playwright.sync_api import expect


def test_notes_are_taken_back_a_restore_is_one_and_a_moved_campaign_is_missed(dashboard, served):
    table, log = served.table(), dashboard.get_by_role("region", name="Log")
    table.load("party.csv")
    log.get_by_label("Public").check()
    for text in ("The butler did it", "He has a twin"):
        log.get_by_label("Note", exact=True).fill(text)
        dashboard.keyboard.press("Enter")
        expect(log.get_by_role("log")).to_contain_text(text)
        expect(log.get_by_label("Public")).not_to_be_checked()
    log.get_by_role("button", name="Make private").dblclick()
    expect(log).to_contain_text("GM only · Note: The butler did it")
    log.get_by_role("button", name="Delete the note").last.dblclick()
    expect(log).not_to_contain_text("twin")
    assert table.undo() == "Delete a note: He has a twin"

    dashboard.get_by_role("tab", name="Campaign").click()
    dashboard.get_by_role("button", name="Backups").click()
    dashboard.get_by_role("button", name="Restore").dblclick()
    dashboard.get_by_role("tab", name="Fight").click()
    expect(log).to_be_visible()
    expect(log).not_to_contain_text("butler")
    assert len(table.campaign.backups.all()) == 2

    moved = table.folder.rename(table.folder.with_name(f"{table.folder.name}-moved"))
    dashboard.reload()
    expect(dashboard.get_by_text("If the campaign has moved")).to_be_visible()
    assert not table.folder.exists()
    moved.rename(table.folder)
    dashboard.get_by_role("button", name="Try again").click()
    expect(log).to_be_visible()
