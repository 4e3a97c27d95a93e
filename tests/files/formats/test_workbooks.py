import io
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import gmkit
from gmkit.api import GAME_TITLES
from gmkit.core import limits
from gmkit.files.shipped import examples


def workbook(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def rezipped(data, change):
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name))
    return out.getvalue()


@pytest.mark.parametrize("path", [path for game in GAME_TITLES for path in examples(game)], ids=lambda path: path.name)
def test_an_example_saved_as_a_workbook_reads_the_same(path, tmp_path):
    pd.read_csv(path).to_excel(tmp_path / "copy.xlsx", index=False, startrow=2, startcol=1)
    assert gmkit.read_encounter(tmp_path / "copy.xlsx") == gmkit.read_encounter(path)


def test_cells_of_every_type(read):
    rows = [
        ["Friday"],
        [],
        ["Name", "Hidden", "HP", "notes"],
        ["007", True, 4.0, pd.Timestamp(2026, 3, 6)],
        [12, False],
    ]
    expected = read("name,hidden,hp,notes\n007,yes,4,2026-03-06\n12,no")
    assert read(workbook(Fight=rows), "misnamed.csv") == expected


def test_a_cell_merged_down_belongs_to_each_row(read):
    rows = [["name", "side"], ["A", "pc"], ["B"], ["C"]]
    data = workbook(lambda book: book["Party"].merge_cells("B2:B3"), Party=rows)
    assert list(read(data).stats()["side"]) == ["pc", "pc", "foe"]


def test_the_first_sheet_with_names_is_read_and_the_others_are_named(read):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    sheets = {"Cover": [["Friday"]], "Old": [["name"], ["Z"]], "Foes": [["name"], ["A"]], "More": [["name"], ["B"]]}
    encounter = read(workbook(hide, **sheets), "a.xlsx")
    assert list(encounter.stats()["name"]) == ["A"]
    assert encounter.warnings[0].startswith("a.xlsx: only the sheet “Foes” was read, not “More”")


def test_a_formula_gives_its_saved_result_and_is_never_a_silent_blank(read, problems):
    data = workbook(Fight=[["name", "hp"], ["Wolf", "=2*3"]])
    assert "no result is saved for the formula in B2" in problems(data)[0]
    saved = rezipped(data, lambda xml: xml.replace(b"<v />", b"<v>6</v>").replace(b"<v></v>", b"<v>6</v>"))
    assert read(saved).stat_rows()[0]["health_levels"] == 6


def test_rows_are_numbered_as_in_the_sheet(problems):
    rows = [["Friday"], [], ["name", "soak"], [], ["A", 14], ["B", "#DIV/0!"]]
    assert [line[:21] for line in problems(workbook(Fight=rows), "a.xlsx")] == [
        f"a.xlsx, row {n}, soak:" + " " for n in (5, 6)
    ]


def test_the_row_limit_is_exact(read, problems, monkeypatch):
    monkeypatch.setattr(limits, "FILE_ROWS", 60)
    rows = [["Friday"], ["name"], *[["Wolf"]] * 60]
    assert len(read(workbook(Fight=rows))) == 60
    assert "limit of 60 rows" in problems(workbook(Fight=[*rows, ["Wolf"]]))[0]


GOOD = workbook(Fight=[["name"], ["Wolf"]])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: GOOD[: len(GOOD) // 2], "is damaged"),
        (lambda: rezipped(GOOD, lambda xml: xml[:-30]), "is damaged"),
        (lambda: rezipped(GOOD, lambda xml: xml + b" " * 30_000_000), "unpacks to 30 MB, over the limit"),
        (lambda: rezipped(GOOD, lambda xml: xml.replace(b'<row r="2"', b'<row r="999999999"')), "limit of 20,000 rows"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls workbook"),
        (lambda: workbook(Empty=[]), "is empty"),
    ],
)
def test_a_wrong_workbook_gets_its_cause(problems, make, cause):
    (line,) = problems(make(), "a.xlsx")
    assert cause in line


SAVED = Path(__file__).with_name("saved")
"""One workbook as LibreOffice 7.4 saved it. Its second sheet has a merged title and a side merged over two rows,
formulas that give a number, a flag, text and nothing, a date, bold inside a cell, a comment, and shaded empty rows.
"""


def test_a_workbook_saved_by_libreoffice_reads_as_its_cells_typed_out_and_plays(read):
    assert b"<Application>LibreOffice" in zipfile.Path(SAVED / "the-ferry.xlsx", "docProps/app.xml").read_bytes()
    typed = read(
        "name,side,count,hidden,earth,soak,potence,attacks,notes,Seen\n"
        'Zoë Brandt,pc,,no,5,3,2,Service pistol; Combat knife,"Owes the ferryman 3 €\nCannot swim",2026-03-06\n'
        "Deckhand,foe,3,no,3,1,2,Boathook 2\n"
        "The Ferryman,foe,1,yes,8,4,4,Oar 4\n"
    )
    saved = gmkit.read_encounter(SAVED / "the-ferry.xlsx")
    assert ([row.cells for row in saved.rows], saved.warnings) == ([row.cells for row in typed.rows], [])
    table = gmkit.scratch_table()
    table.load(SAVED / "the-ferry.xlsx")
    assert table.log(public=True)[0].text == "Zoë Brandt, Deckhand 1, Deckhand 2 and Deckhand 3 join the table."


def test_libreoffices_own_format_gets_its_cause(problems):
    (line,) = problems((SAVED / "the-ferry.ods").read_bytes(), "a.ods")
    assert line == "a.ods: is in LibreOffice's own format, such as .ods. Save it as .xlsx or CSV"
