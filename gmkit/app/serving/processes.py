"""Starting and stopping the page servers."""

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

import psutil

from gmkit.app.pages import JUPYTER_FILES, SETTINGS_VARIABLE, Page
from gmkit.core.errors import GmkitError

_SECONDS_TO_STOP = 5
_SERVER = """
import gc, sys
sys.modules["rfc3987_syntax"] = None
gc.disable()
from gmkit.app.{name}.server import main
gc.freeze()
gc.enable()
if sys.stdin.readline():
    main()
"""
"""A server imports, and then waits for a line. It skips collecting garbage meanwhile, and an optional part of
jsonschema that checks a format which no page uses and is most of Voilà's start-up time."""


@contextmanager
def running(pages: Sequence[Page], log: IO[bytes], prepare: Callable[[], None]) -> Iterator[Callable[[], None]]:
    """Serve these pages once `prepare` has run, which it does while their servers start.

    What it yields waits for as long as they are all being served.
    """
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="gmkit-serve-", ignore_cleanup_errors=True))
        servers: list[subprocess.Popen[str]] = []
        printed = stack.enter_context(_logging(log, [page.token for page in pages]))
        stack.callback(_stop, servers)
        servers.extend(_start(page, scratch, printed) for page in pages)
        try:
            prepare()
        except BaseException:
            for server in servers:
                server.kill()  # They have begun nothing, and a refusal should not wait for their imports.
            raise
        for server in servers:
            if server.stdin:
                with suppress(OSError):  # One that has died is reported below.
                    os.write(server.stdin.fileno(), b"\n")
        for server in servers:
            answer = server.stdout.readline().strip() if server.stdout else ""
            if answer != "listening":
                raise GmkitError(answer or f"The server did not start. Its log is {log.name}.")

        def wait() -> None:
            while all(server.poll() is None for server in servers):
                time.sleep(0.2)
            raise GmkitError(f"A server stopped: see {log.name}. The game is saved, so run gmkit serve again.")

        yield wait


@contextmanager
def _logging(log: IO[bytes], tokens: Iterable[str]) -> Iterator[int]:
    """A pipe to the log that lets no token through, whichever library or kernel prints one."""
    secret = re.compile("|".join([r"(?<=token=)[^\s&'\"]+", *map(re.escape, tokens)]).encode())
    reading, writing = os.pipe()

    def copy() -> None:
        with os.fdopen(reading, "rb") as lines:
            for line in lines:
                with suppress(OSError, ValueError):  # With the disk full or the log closed, the pipe must still drain.
                    log.write(secret.sub(b"[secret]", line))
                    log.flush()

    (copier := threading.Thread(target=copy, daemon=True)).start()
    try:
        yield writing
    finally:
        os.close(writing)
        copier.join(_SECONDS_TO_STOP)


def _start(page: Page, scratch: str, log: int) -> subprocess.Popen[str]:
    environment = os.environ | {
        SETTINGS_VARIABLE: page.model_dump_json(),
        "JUPYTER_PATH": str(JUPYTER_FILES),
        "JUPYTER_PREFER_ENV_PATH": "1",
        "JUPYTER_RUNTIME_DIR": scratch,
        "IPYTHONDIR": scratch,  # None of the user's own start-up files, and no history.
    }
    return subprocess.Popen(
        [sys.executable, "-c", _SERVER.format(name=page.name)],
        cwd=scratch,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=log,
        text=True,
        start_new_session=True,  # Ctrl-C reaches the launcher alone, which then stops everything in order.
    )


def _stop(servers: Sequence[subprocess.Popen[str]]) -> None:
    """Ask the servers to stop, then kill whatever is left of them and their kernels."""
    family = []
    for server in servers:
        if server.poll() is None:
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(server.pid)
                family += [process, *process.children(recursive=True)]
        if server.stdin:
            server.stdin.close()
    try:
        psutil.wait_procs(family, timeout=_SECONDS_TO_STOP)
    finally:
        for each in family:
            with suppress(psutil.NoSuchProcess):
                each.kill()
