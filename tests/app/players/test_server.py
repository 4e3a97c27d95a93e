"""What the players' token opens."""

import pytest

from gmkit.files.reading import Upload
from gmkit.games import twenty_below as tb
from tests.pictures import picture
from tests.servers import Served, fetch, token_of


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("campaign")) as server:
        (server.folder / "map.png").write_text("Zqxsecret")
        server.table().load("dock-ambush.csv")
        server.table().do(tb.note, "Zqxsecret")
        yield server


def test_each_screen_opens_with_its_own_token_alone(server):
    gm, players = token_of(server.url), token_of(server.players_url)
    for url, own, other in [(server.url, gm, players), (server.players_url, players, gm)]:
        assert fetch(url.replace(own, other))[0] == 302
        assert fetch(url.replace(own, ""), Authorization=f"token {other}")[0] == 302
        assert fetch(url.replace(own, ""))[0] == 302
        assert fetch(url)[0] == 200


def test_the_players_server_has_no_file_no_other_notebook_and_no_way_to_write(server):
    def contents():
        return {path: path.read_bytes() for path in server.folder.rglob("*") if path.is_file()}

    before = contents()
    names = ["map.png", "gmkit.sqlite", "gmkit.toml", "encounters/twenty-below/dock-ambush.csv", "dashboard.ipynb"]
    roads = ["", "voila/files/", "voila/render/", "voila/static/", "api/contents/", "voila/api/contents/", "files/"]
    for path in [road + name for road in roads for name in (*names, str(server.folder / "map.png").lstrip("/"))]:
        for method in ("GET", "PUT", "POST", "DELETE"):
            status, text = fetch(server.players_url.replace("/?", f"/{path}?"), method)
            assert status in (302, 403, 404, 405), path
            assert "Zqxsecret" not in text
    for path in ("ui/players/screen.py", "ui/static/../../api.py", "ui/dashboard.html", "api/kernels"):
        assert fetch(server.players_url.replace("/?", f"/{path}?"))[0] == 404
    assert fetch(server.players_url, Host="elsewhere.invalid")[0] == 403
    assert contents() == before


def test_the_players_processes_are_never_told_the_gms_token(server):
    fetch(server.players_url)
    theirs = [each for each in server.family() if '"name":"players"' in each.environ().get("GMKIT_PAGE", "")[:20]]
    assert len(theirs) == 1  # The server, with no kernel.
    assert not any(token_of(server.url) in str(each.environ()) for each in theirs)


def test_a_picture_is_given_out_only_while_it_is_on_show(server):
    table = server.table()
    table.show(Upload("map.png", picture()))
    address = server.players_url.replace("/?", f"/pictures/{table.state.showing.picture}?")
    assert (fetch(address)[0], fetch(address.partition("?")[0])[0]) == (200, 302)
    table.show()
    assert fetch(address)[0] == 404
