"""Tokens, and what `--lan` changes. Nothing here listens or sends beyond loopback."""

import os
import socket
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import segno

import gmkit
from gmkit.app.dashboard.server import configure
from gmkit.app.serving.launch import announce, plan
from gmkit.app.serving.network import lan_addresses
from gmkit.app.serving.processes import _logging
from gmkit.app.serving.server_files import Keys
from tests.servers import token_of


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
