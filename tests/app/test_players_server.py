"""What each token opens, and what `--lan` changes. Nothing here listens or sends beyond loopback."""

import asyncio
import os
import socket
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import psutil
import pytest
import segno

import gmkit
from gmkit.app import orphans
from gmkit.app.handlers import PageHandler
from gmkit.app.network import lan_addresses
from gmkit.app.page_server import configure
from gmkit.app.processes import _logging
from gmkit.app.server_files import Keys
from gmkit.app.serving import announce, plan
from gmkit.files.reading import Upload
from gmkit.games import twenty_below as tb
from tests.pictures import picture
from tests.servers import Served, fetch, until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("campaign")) as server:
        (server.folder / "map.png").write_text("Zqxsecret")
        server.table().load("dock-ambush.csv")
        server.table().do(tb.note, "Zqxsecret")
        yield server


def token_of(url):
    return url.partition("token=")[2]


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


@pytest.mark.slow
def test_a_browser_that_leaves_before_the_page_arrives_leaves_no_kernel(tmp_path):
    with Served(tmp_path) as server:
        (taken,) = until(server.kernels)
        with socket.create_connection(("127.0.0.1", server.port)) as link:
            link.sendall(f"GET /?token={token_of(server.url)} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
            link.recv(1)
        until(lambda: taken not in server.kernels(), orphans.SECONDS_TO_LOAD / 2)
        assert until(lambda: len(server.kernels()) == 1)  # The next spare.


def test_a_kernel_is_an_orphan_once_its_page_has_been_gone_for_a_while():
    found = orphans.Orphans()
    assert found.overdue({"open": 1, "gone": 1, "back": 1, "slow": 0}, now=0) == []
    assert found.overdue({"open": 1, "gone": 0, "back": 0, "slow": 0}, now=10) == []
    assert found.overdue({"open": 1, "gone": 0, "back": 1, "slow": 0}, now=16) == ["gone"]
    assert found.overdue({"open": 1, "back": 1, "slow": 0}, now=91) == ["slow"]


@pytest.mark.parametrize(("open_pages", "status", "text"), [(29, 200, "The page"), (30, 503, "open on 30 pages")])
def test_a_screen_is_open_on_thirty_pages_at_most(open_pages, status, text):
    """The real handler on a stand-in for its server, since 30 real kernels would take gigabytes."""

    async def page(path):
        yield "The page"

    handler = MagicMock(kernel_manager=[None] * open_pages, get_generator=page, _left=False)
    asyncio.run(PageHandler.get(handler))
    assert (handler.set_status.call_args or call(200)) == call(status)
    (sent,) = handler.write.call_args_list + handler.finish.call_args_list
    assert text in sent.args[0]


def test_new_tokens_replace_the_old(serve):
    first = serve()
    first.stop()
    second = serve(None, first.folder, "--new-tokens")
    assert len({token_of(url) for each in (first, second) for url in (each.url, each.players_url)}) == 4


@pytest.fixture
def interfaces(monkeypatch):
    def have(**addresses):
        listed = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in addresses.items()}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in listed})

    monkeypatch.setattr(socket, "socket", None)  # Any try at a connection fails.
    return have


def test_the_log_takes_no_token(tmp_path):
    with (tmp_path / "log").open("wb") as log, _logging(log, ["abc123"]) as pipe:
        os.write(pipe, b"GET /?token=old456&x=1\n{'token': 'abc123'}\n")
    assert (tmp_path / "log").read_text() == "GET /?token=[secret]&x=1\n{'token': '[secret]'}\n"


def test_the_address_is_that_of_a_real_interface_that_is_up(interfaces):
    interfaces(lo="127.0.0.1", docker0="172.17.0.1", eth0="10.0.0.5", down="192.168.9.9", wlan0="192.168.1.20")
    assert lan_addresses() == ["192.168.1.20", "10.0.0.5"]
    interfaces(**{"Ethernet 2": "192.168.56.1", "VirtualBox Host-Only Network": "192.168.57.1", "Wi-Fi": "10.0.0.7"})
    assert lan_addresses() == ["10.0.0.7", "192.168.56.1"]
    interfaces(bridge100="192.168.64.1", other0="192.168.99.1", en0="10.0.0.7")
    assert lan_addresses() == ["10.0.0.7", "192.168.99.1"]
    interfaces(lo="127.0.0.1", tun0="10.8.0.2")
    assert lan_addresses() == ["10.8.0.2"]
    interfaces(lo="127.0.0.1", eth0="169.254.3.3")
    with pytest.raises(gmkit.GmkitError, match="on no local network"):
        plan(Path("campaign"), Keys(), lan=True)


@pytest.mark.parametrize(
    ("flags", "opened"), [({}, []), ({"lan": True}, ["players"]), ({"lan_gm": True}, ["dashboard", "players"])]
)
def test_a_page_is_open_to_the_network_only_by_its_flag(interfaces, flags, opened, monkeypatch, capsys):
    interfaces(lo="127.0.0.1", wlan0="192.168.1.20")
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", "unused")
    pages = plan(Path("campaign"), Keys(), **flags)
    announce(*pages)
    printed = capsys.readouterr().out
    voila = configure(pages[0]).Voila
    assert (voila.ip, voila.token) == (pages[0].listen_on, pages[0].token)
    assert voila.tornado_settings["allow_remote_access"] is ("dashboard" in opened)
    for page in pages:
        is_open = page.name in opened
        address = f"http://192.168.1.20:{page.port}/?token={page.token}"
        assert page.listen_on == ("0.0.0.0" if is_open else "127.0.0.1")
        assert (address in printed) is is_open
        segno.make_qr(address).terminal(compact=True, border=2)
        assert (capsys.readouterr().out in printed) is is_open
    assert ("not encrypted" in printed) is bool(opened)


def test_a_picture_is_given_out_only_while_it_is_on_show(server):
    table = server.table()
    table.show(Upload("map.png", picture()))
    address = server.players_url.replace("/?", f"/pictures/{table.state.showing.picture}?")
    assert (fetch(address)[0], fetch(address.partition("?")[0])[0]) == (200, 302)
    table.show()
    assert fetch(address)[0] == 404
