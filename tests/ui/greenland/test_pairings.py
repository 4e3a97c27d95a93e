"""Prep's odds for any pairing."""


def test_two_rows_of_one_name_get_their_own_odds(gm):
    folder = gm.table.campaign.encounters / "greenland"
    (folder / "pack.csv").write_text("name,side,size\nUlf,pc,0\nWolf,foe,0\nWolf,foe,-1\n")
    gm.tab("Prep")
    gm.key("o")
    gm.click("Pack")
    odds = [gm.text(gm.button(pair, exact=True)) for pair in ("Ulf on Wolf", "Ulf on Wolf (2)", "Wolf (2) on Ulf")]
    assert odds == ["33%", "56%", "11%"]
