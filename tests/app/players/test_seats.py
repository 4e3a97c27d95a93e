"""A seat over its real link. Everything here stays on loopback, or in network namespaces of the test's own."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import segno
from websocket import ABNF, WebSocketBadStatusException

from gmkit.games import twenty_below as tb
from gmkit.table.seats.phones import Seats
from gmkit.table.seats.taps import Refusal
from tests.app.players.link import Link
from tests.servers import PATIENCE, Served, until

MARA, YUKI = "Mara Okafor", "Yuki Harada"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("campaign")) as server:
        table = server.table()
        table.load("party.csv")
        table.load("dock-ambush.csv")
        table.do(tb.edit, "Crane sniper", name="Zqxsecret")
        yield server


@pytest.fixture
def mara(server):
    with Link(server.players_url) as link:
        yield link.sit(MARA, server.table())


def test_the_secret_is_a_cookie_that_scripts_cannot_read_and_the_campaign_never_holds(server, mara):
    (cookie,) = (each for each in mara.cookies if each.startswith("gmkit-seat"))
    assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
    secret = re.match(r"[\w-]+=(\w{32});", cookie)[1]
    assert secret not in mara.page + mara.html
    assert secret.encode() not in (server.folder / "gmkit.sqlite").read_bytes()


@pytest.mark.parametrize("origin", ["http://elsewhere.invalid", "http://127.0.0.1:1", "null"])
def test_a_link_from_another_origin_is_refused(mara, origin):
    with pytest.raises(WebSocketBadStatusException, match="403"):
        mara.connect(origin)


def test_a_message_over_four_kilobytes_closes_the_link(mara):
    assert mara.ask({"sit": "x" * 4000}) == Refusal.stale
    mara.socket.send(json.dumps({"sit": "x" * 4096}))
    frames = iter(lambda: mara.socket.recv_data(control_frame=True), None)
    assert next(data for kind, data in frames if kind == ABNF.OPCODE_CLOSE)[:2] == (1009).to_bytes(2)


def test_a_flood_is_refused(mara):
    for _ in range(60):
        mara.socket.send('{"beat": true}')
    answers = [mara.answer() for _ in range(60)]
    assert answers.count(Refusal.too_fast) >= 20
    assert None in answers


def test_a_tap_repeated_after_a_dropped_link_does_nothing_twice(server, mara):
    server.table().do(tb.edit, MARA, fate=3)
    mara.wait_for("3 Fate Tokens")
    tap = mara.tap_for("Whatever the GM has ruled")
    mara.socket.send(json.dumps(tap))
    until(lambda: server.table().state.find(MARA).fate == 2)
    mara.connect()
    assert mara.ask(tap) == Refusal.stale
    assert server.table().state.find(MARA).fate == 2


def test_no_action_and_no_malformed_message_changes_anything_or_gets_more_than_a_fixed_refusal(server, mara):
    table = server.table()
    before, tap = table.state, mara.tap_for("An automatic success")
    hidden, other = before.find("Zqxsecret").id, before.find(YUKI).id
    messages = [None, 7, [], "x", {}, {"sit": hidden}, {"sit": "Zqxsecret"}, {"sit": [MARA]}, {"leave": "yes"}]
    messages += [tap | {name: value} for name in (*tap, "dice", "who") for value in (None, other, [hidden])]
    messages += [tap | {"action": name, "arguments": {"who": other, "target": hidden}} for name in table.game.actions]
    for text in [*map(json.dumps, messages), "{", "[" * 4000, '{"sit": "\\ud800"}']:
        assert until(lambda text=text: (said := mara.ask(text=text)) != Refusal.too_fast and said) in set(Refusal)
    assert table.state == before
    assert "Zqxsecret" not in "".join(mara.received)


def test_the_gm_sees_who_is_connected_and_new_tokens_unseat_everyone(serve):
    first = serve()
    table = first.table()
    table.load("party.csv")
    with Link(first.players_url) as link:
        link.sit(MARA, table)
        until(lambda: table.setups.get(Seats).connected)
    until(lambda: not table.setups.get(Seats).connected)
    first.stop()
    secret = next(each for each in link.cookies if each.startswith("gmkit-seat")).split(";")[0].partition("=")[2]
    with Link(serve(None, first.folder, "--new-tokens").players_url, secret) as again:
        again.wait_for("Who are you playing?")


_PHONE = """
import sys, gmkit
from gmkit.table.seats.phones import Seats
from tests.app.players.link import Link
table = gmkit.open_table(sys.argv[2])
with Link(sys.argv[1], path="/live") as tv, Link(sys.argv[1]) as phone:
    table.setups.change(Seats, lambda seats: seats.but(inviting=True))
    tv.wait_for("QR code")
    print(tv.received[-1])
    assert phone.sit("Mara Okafor", table).ask(phone.tap_for("An automatic success")) == ""
"""


@pytest.fixture
def two_machines():
    """The commands that run a program on each of two machines, which share a cable and reach nothing else."""
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("Network namespaces need Linux, with unshare, nsenter and ip.")
    with ExitStack() as stack:

        def machine(*command):
            waiting = [*command, "sh", "-c", "echo ready; read _"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
            holder = stack.enter_context(subprocess.Popen(waiting, text=True, **pipes))
            if (said := holder.stdout.readline().strip()) != "ready":
                pytest.skip(f"This machine permits no network namespace: {said}")
            return holder.pid, ["nsenter", f"--target={holder.pid}", "--user", "--net", "--preserve-credentials"]

        _, laptop = machine("unshare", "--user", "--map-root-user", "--net")
        other, phone = machine(*laptop, "unshare", "--net")
        cable = [*laptop, "ip", "link", "add", "wlan0", "type", "veth", "peer", "name", "wlan0", "netns", str(other)]
        if (done := subprocess.run(cable, capture_output=True, text=True)).returncode:
            pytest.skip(f"This machine cannot join two network namespaces: {done.stderr.strip()}")
        for inside, address in ((laptop, "192.168.77.2/24"), (phone, "192.168.77.3/24")):
            for words in (f"address add {address} dev wlan0", "link set wlan0 up", "link set lo up"):
                subprocess.run([*inside, "ip", *words.split()], check=True)
        until(
            lambda: (
                "UP" in subprocess.check_output([*laptop, "ip", "-brief", "link", "show", "wlan0"], text=True).split()
            )
        )
        yield laptop, phone


@pytest.mark.slow
def test_a_phone_on_another_machine_takes_a_seat_through_lan(two_machines, serve):
    laptop, phone = two_machines
    server = serve(None, None, "--lan", command=[*laptop, sys.executable, "-m", "gmkit"])
    server.table().load("party.csv")
    address = re.search(r"local network: (http://192\.168\.77\.2:\S+)", server.output)[1]
    words = [*phone, sys.executable, "-c", _PHONE, address, str(server.folder)]
    done = subprocess.run(words, capture_output=True, text=True, timeout=PATIENCE, cwd=Path(__file__).parents[3])
    assert done.returncode == 0, done.stderr
    code = segno.make_qr(address.replace("/?", "/seat?")).svg_inline()
    assert re.search(r' d="([^"]+)"', code)[1] in json.loads(done.stdout)["invitation"]
    assert "(Seat: Mara Okafor)" in "".join(each.text for each in server.table().log())
