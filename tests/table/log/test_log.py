import sqlite3
from contextlib import closing
from datetime import date

import pandas as pd
import pytest
from markdown_it import MarkdownIt

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.table.log import records
from gmkit.table.storage import ledger


@pytest.fixture
def table():
    with gmkit.scratch_table(seed=1) as table:
        yield table


def note_at(table, when, text, public=False):
    table.do(tb.note, text, public=public)
    with closing(sqlite3.connect(table.campaign.store.path)) as db, db:
        db.execute("UPDATE log SET at = ? WHERE id = (SELECT max(id) FROM log)", [f"2026-03-{when}:00+01:00"])


@pytest.fixture
def two_evenings(table):
    note_at(table, "06T10:00", "Inés has the ledger.")
    note_at(table, "06T23:30", "Rain sets in.", public=True)
    note_at(table, "07T01:15", "The ledger burns.", public=True)
    note_at(table, "07T19:00", "Ashes.")
    return table


def test_a_game_that_runs_past_midnight_is_one_evening(two_evenings):
    found = [(each.title, len(each.entries)) for each in two_evenings.evenings()]
    assert found == [("Friday 6 March 2026", 3), ("Saturday 7 March 2026", 1)]


def test_search_ignores_case_accents_and_order_and_finds_no_secret_in_the_public_log(two_evenings):
    assert [each.text for each in two_evenings.log(search="LEDGER ines")] == ["Inés has the ledger."]
    assert [each.text for each in two_evenings.log(search="ledger", public=True)] == ["The ledger burns."]


def test_one_evening_or_all_whole_or_public(two_evenings):
    assert two_evenings.log_markdown(date(2026, 3, 6), public=True) == (
        "# 20 Below log\n\n## Friday 6 March 2026\n\n"
        "- 23:30 **Note:** Rain sets in.\n- 01:15 **Note:** The ledger burns.\n"
    )
    assert two_evenings.log_markdown("last").endswith(
        "log\n\n## Saturday 7 March 2026\n\n- 19:00 *(GM only)* **Note:** Ashes.\n"
    )
    assert two_evenings.log_markdown().count("Note:") == 4
    with pytest.raises(gmkit.GmkitError, match="2026-03-06, 2026-03-07 or “last”"):
        two_evenings.log_markdown("2026-03-08")


def test_the_public_export_holds_no_secret_and_nothing_undone(table):
    table.load(pd.DataFrame({"name": ["Sniper", "Vampire"], "hidden": [True, False], "alias": ["", "Sailor"], "hp": 4}))
    table.do(tb.start_fight)
    for name in ("Sniper", "Vampire"):
        table.do(tb.adjust, name, health_now=-1)
    table.do(tb.note, "A slip.", public=True)
    table.undo()
    public, whole = table.log_markdown(public=True), table.log_markdown()
    assert [word in public for word in ("Sailor", "### Round 1", "Sniper", "Vampire", "slip")] == [1, 1, 0, 0, 0]
    assert [word in whole for word in ("Sniper", "Vampire", "slip")] == [1, 1, 0]


def test_users_text_stays_text(table):
    table.do(tb.note, "<b>x</b> *a* [b](c) `d` &amp;\n# e", public=True)
    page = MarkdownIt().render(table.log_markdown())
    assert "&lt;b&gt;x&lt;/b&gt; *a* [b](c) `d` &amp;amp; / # e</li>" in page


def test_an_evening_under_a_wrong_date_does_not_swallow_later_ones(table):
    for when in ("06T20:00", "27T20:00", "13T20:00", "20T20:00"):
        note_at(table, when, "Played.")
    assert [each.day.day for each in table.evenings()] == [6, 27, 13, 20]
    assert "20 March" in table.log_markdown("last")


def test_last_counts_what_the_filters_leave(two_evenings):
    assert [each.text for each in two_evenings.log(public=True, last=2)] == ["Rain sets in.", "The ledger burns."]
    assert [each.text for each in two_evenings.log(search="inés", last=1)] == ["Inés has the ledger."]
    assert two_evenings.log(last=0) == []


def test_an_archived_log_reads_as_one_that_is_not(monkeypatch):
    def played():
        table = gmkit.scratch_table(seed=1)
        table.load("party.csv")
        for number in range(40):
            note_at(table, f"{10 + number // 7}T20:00", f"Café\n{number}", public=number % 3 == 0)
            if number % 9 == 0:
                table.undo()
        return table

    def read(table):
        logs = [table.log(public=p, search=s, last=n) for p in (0, 1) for s in ("", "2 cafe") for n in (None, 25)]
        exports = [table.log_markdown(day, public=p) for day in ("2026-03-11", "last") for p in (0, 1)]
        return [[e.text for e in log] for log in logs], exports, table.log_days(), table.log_frame()[1:].to_dict()

    whole = played()
    monkeypatch.setattr(ledger, "UNDO_STEPS", 3)
    monkeypatch.setattr(records, "ARCHIVED_AT_ONCE", 4)
    monkeypatch.setattr(records, "LATEST_ENTRIES", 2)
    archived = played()
    with closing(sqlite3.connect(archived.store.path)) as db:
        assert db.execute("SELECT count(*) FROM log").fetchone()[0] < 12
    assert read(archived) == read(whole)


def test_an_empty_log_has_every_column(table):
    wanted = "at round kind actor target using total tn success through ki text"
    assert set(wanted.split()) <= set(table.log_frame().columns)
    assert table.log_frame().empty
