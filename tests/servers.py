"""gmkit's commands as real processes, on loopback."""

import io
import random
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, closing, redirect_stderr, redirect_stdout, suppress
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import psutil

import gmkit
from gmkit.app import cli

GMKIT = (sys.executable, "-m", "gmkit")
PATIENCE = 90


def run(*arguments, command=GMKIT, **options):
    """Run a command to its end."""
    words = [*command, *map(str, arguments)]
    return subprocess.run(words, capture_output=True, encoding="utf-8", timeout=PATIENCE, **options)


def call(*arguments, cwd="."):
    """As `run`, but in this process, which spares the second that starting Python takes."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    words, status = ["gmkit", *map(str, arguments)], 0
    with chdir(cwd), redirect_stdout(out), redirect_stderr(err), patch.object(sys, "argv", words):
        try:
            cli.main()
        except SystemExit as end:
            status = end.code
    return subprocess.CompletedProcess(words, status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def until(condition, seconds=PATIENCE, pause=time.sleep):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "Timed out"
        pause(0.05)
    return value


def free_ports():
    """The first of two free ports, below those that the system hands out, so that parallel tests do not meet."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000, 2)
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", port)),
            socket.create_server(("127.0.0.1", port + 1)),
        ):
            return port


def alive(processes):
    def running(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return [each for each in processes if running(each)]


class Server:
    """A command that serves until it is stopped. It can be started again, on the same port."""

    ready = "Ctrl-C"

    def __init__(self, folder, *arguments, command=GMKIT, **options):
        self.folder = Path(folder)
        self.port = free_ports()
        self._words = [*command, *arguments, str(folder), "--port", str(self.port), "--no-browser"]
        self._options = options
        self.process = None
        self._last_words = ""

    def start(self):
        self._scratch = tempfile.TemporaryDirectory()
        self._printed = Path(self._scratch.name, "printed")
        with self._printed.open("wb") as file:
            self.process = subprocess.Popen(
                self._words, stdin=subprocess.DEVNULL, stdout=file, stderr=file, **self._options
            )
        until(lambda: self.ready in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        return self

    @property
    def output(self):
        """All that it has printed."""
        return self._printed.read_text("utf-8") if self._printed.exists() else self._last_words

    @property
    def url(self):
        return self._address(self.port)

    def _address(self, port):
        return re.search(rf"http://127\.0\.0\.1:{port}/\S*token=\w+", self.output)[0]

    def table(self, **options):
        """The campaign's table, as a notebook would open it."""
        return gmkit.open_table(self.folder, **options)

    def family(self):
        """Its processes, itself first."""
        process = psutil.Process(self.process.pid)
        return alive([process, *process.children(recursive=True)])

    def kernels(self):
        found = []
        for each in self.family():
            with suppress(psutil.NoSuchProcess):
                found += [each] if "ipykernel_launcher" in each.cmdline() else []
        return found

    def stop(self, how=signal.SIGTERM):
        """Send a signal to the command alone, and wait until none of its processes is left."""
        if self.process is None:
            return
        family = self.family() if self.process.poll() is None else []
        self.process.send_signal(how)
        try:
            self.process.wait(PATIENCE)
            until(lambda: not alive(family), 30)
        finally:
            for each in alive(family):
                each.kill()
            self._last_words = self.output
            self._scratch.cleanup()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class Served(Server):
    """`gmkit serve`."""

    def __init__(self, folder, game=None, *flags, **options):
        super().__init__(folder, "serve", *(["--game", game] if game else []), *flags, **options)

    @property
    def players_url(self):
        return self._address(self.port + 1)


class Lab(Server):
    """`gmkit lab`."""

    ready = "Control-C"

    def __init__(self, folder, **options):
        super().__init__(folder, "lab", **options)


def token_of(url):
    return url.partition("token=")[2]


def fetch(url, method="GET", **headers):
    """The status and text of one request to a server of ours. It follows no redirect and uses no proxy."""
    address = urlsplit(url)
    assert address.hostname == "127.0.0.1"
    with closing(HTTPConnection(address.hostname, address.port, timeout=PATIENCE)) as connection:
        connection.request(method, f"{address.path}?{address.query}", headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(errors="replace")
