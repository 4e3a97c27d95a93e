import os
import re
import signal
import socket
import subprocess
import threading
from contextlib import closing

import psutil
import pytest
from websocket import create_connection

import gmkit
from gmkit.app.serving.network import choose_port
from gmkit.app.setting_up import set_up
from tests.servers import GMKIT, PATIENCE, Served, alive, call, fetch, free_ports, run, token_of, until

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Launched from a folder with a `voila.py`, on a campaign with another, by a user with a foreign kernelspec."""
    folder, data = tmp_path_factory.mktemp("campaign"), tmp_path_factory.mktemp("jupyter")
    (folder / "voila.py").write_text("open(__file__ + '.ran', 'w')")
    (folder / "map.png").write_text("A secret map")
    (data / "kernels" / "python3").mkdir(parents=True)
    (data / "kernels" / "python3" / "kernel.json").write_text('{"argv": ["false"], "language": "python"}')
    with Served(folder, cwd=folder, env=os.environ | {"JUPYTER_DATA_DIR": str(data)}) as server:
        yield server


def test_it_prints_the_folder_then_the_addresses_and_the_page_runs(server):
    first, second, third = server.output.splitlines()[:3]
    assert first.endswith(str(server.folder))
    assert second.endswith(server.url)
    assert third.endswith(server.players_url)
    status, text = fetch(server.url)
    assert status == 200
    assert WIDGET in text
    assert not (server.folder / "voila.py.ran").exists()


def test_it_listens_on_loopback_alone_and_shows_no_token_to_other_users(server):
    sockets = [each for process in server.family() for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    token = token_of(server.url)
    assert not any(token in " ".join(process.cmdline()) for process in server.family())


def test_the_dashboard_needs_its_token_and_a_local_host_header(server):
    bare = server.url.partition("?")[0]
    assert fetch(bare)[0] == fetch(f"{bare}?token=wrong")[0] == 302
    assert fetch(f"{bare}login") == (
        403,
        "This address lacks its token. Open the whole address that gmkit serve printed.",
    )
    assert fetch(server.url, Host="elsewhere.invalid")[0] == 403


def test_it_gives_out_no_file(server):
    for name in ("map.png", "gmkit.sqlite", "dashboard.ipynb", "dashboard.py"):
        assert fetch(server.url.replace("/?", f"/voila/files/{name}?"))[0] == 403


def test_a_second_serve_points_to_the_first(server):
    done = run("serve", server.folder, "--no-browser")
    assert done.returncode == 1
    assert "being served already" in done.stderr
    assert server.url in done.stderr


def test_a_taken_port_is_named_with_a_free_one_and_the_usual_port_gives_way(tmp_path):
    port = free_ports()
    with socket.create_server(("127.0.0.1", port + 1)):
        done = call("serve", tmp_path / "new", "--port", port, "--no-browser")
        other = choose_port(None, usual=port)
    assert other > port + 1
    assert done.returncode == 1
    assert f"Port {port + 1} cannot be used: address already in use" in done.stderr
    assert f"--port {other}" in done.stderr
    assert not (tmp_path / "new").exists()


def open_page(server):
    """Load the dashboard and join its kernel, as a browser does."""
    kernel = re.search(r'"kernelId": "([\w-]+)"', fetch(server.url)[1])[1]
    url = server.url.replace("http", "ws", 1).replace("/?", f"/api/kernels/{kernel}/channels?")
    return create_connection(url, PATIENCE, socket=socket.create_connection(("127.0.0.1", server.port), PATIENCE))


@pytest.mark.slow
def test_however_it_ends_no_process_is_left_and_the_address_stays(served):
    addresses = set()
    for how, status in [(signal.SIGINT, 0), (signal.SIGKILL, -signal.SIGKILL), (signal.SIGTERM, 0)]:
        if served.process.poll() is not None:
            served.start()
        addresses.add(served.url)
        with closing(open_page(served)):
            assert until(lambda: len(served.kernels()) == 2)  # The page's, and the spare.
            family = served.family()
            served.process.send_signal(how)
            assert served.process.wait(PATIENCE) == status
        if status:
            psutil.wait_procs(family, timeout=10)
        assert alive(family) == []
        assert "Traceback" not in served.output
    assert len(addresses) == 1


@pytest.mark.slow
def test_bare_gmkit_serves_a_campaign_in_the_documents_and_opens_a_browser(tmp_path):
    home = tmp_path / "home"
    environment = os.environ | {"HOME": str(home), "BROWSER": "echo Opened %s"}
    with subprocess.Popen(GMKIT, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as process:
        (alarm := threading.Timer(PATIENCE, process.terminate)).start()
        lines = []
        for line in process.stdout:
            lines.append(line.split())
            if line.startswith("Opened"):
                break
        alarm.cancel()
        process.terminate()
    assert lines[0][-1] == str(home / "Documents" / "gmkit-campaign")
    assert lines[-1] == ["Opened", lines[1][-1]]


def test_a_new_campaign_gets_the_examples_and_an_old_one_keeps_its_edits(tmp_path):
    set_up(tmp_path)
    assert (tmp_path / "gmkit.toml").is_file()
    assert (tmp_path / "notebooks" / "dashboard.ipynb").is_file()
    assert gmkit.open_table(tmp_path).state.roster == ()
    examples = tmp_path / "encounters" / "twenty-below"
    (examples / "party.csv").write_text("name\nMine\n")
    (examples / "dock-ambush.csv").unlink()
    set_up(tmp_path)
    assert (examples / "party.csv").read_text() == "name\nMine\n"
    assert not (examples / "dock-ambush.csv").exists()
