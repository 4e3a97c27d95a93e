"""What every test gets: its markers, a home folder of its own, and a way to run `gmkit serve`."""

import gc
import os
import sys
from pathlib import Path

import pytest
from jinja2 import FileSystemBytecodeCache

import gmkit
from gmkit.display.templates import templates
from gmkit.table.storage.store import Store
from tests.servers import Served

sys.dont_write_bytecode = False  # Or each worker, in each run, compiles all the tests again.
sys.modules["rfc3987_syntax"] = None  # As in the servers: it is optional, and a second of Voilà's import.
gc.set_threshold(50_000)

FLUSHED = "PRAGMA synchronous = FULL"


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """The whole suite runs on two workers unless `-n` says otherwise. In `addopts`, this would need xdist loaded."""
    option = config.option
    if not config.pluginmanager.hasplugin("xdist") or hasattr(config, "workerinput") or option.usepdb:
        return
    if option.numprocesses is None and config.args_source is config.ArgsSource.TESTPATHS:
        option.numprocesses = 2
    if option.numprocesses and option.dist == "no":
        option.dist = "worksteal"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that needs Chromium is `browser`. Any other that needs a server is `slow`."""
    for item in items:
        if "chromium_path" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
        elif {"serve", "server"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    gc.freeze()  # Or every full collection walks all that has been imported.


def pytest_sessionfinish():
    gc.freeze()  # Or each worker walks every panel that it made, on its way out.


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    """A commit in this process is not flushed. The tests of durability start processes of their own."""
    transaction = Store._transaction

    def unflushed(store, mode, *opening, **options):
        if mode == "rwc" or FLUSHED in opening:
            opening = ("PRAGMA synchronous = OFF", *(each for each in opening if each != FLUSHED))
        return transaction(store, mode, *opening, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Store, "_transaction", unflushed)
        yield


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once(pytestconfig):
    """For every worker and later runs. Jinja compiles a template again when its text changes."""
    if cache := getattr(pytestconfig, "cache", None):
        templates().bytecode_cache = FileSystemBytecodeCache(str(cache.mkdir("templates")))


@pytest.fixture(scope="session", autouse=True)
def own_home(tmp_path_factory):
    """No test, and no process that one starts, sees the user's documents, settings or Jupyter files."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("XDG_", "JUPYTER", "IPYTHON"))]:
            patch.delenv(name)
        patch.setenv("PYTHONPATH", str(Path(gmkit.__file__).parents[1]))  # They run the gmkit under test.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Or each of them compiles gmkit again.
        patch.setenv("HOME", str(home))
        patch.setenv("USERPROFILE", str(home))
        yield home


@pytest.fixture
def serve(tmp_path):
    """`serve(game=None, folder=None, *flags)` runs `gmkit serve`, on a new campaign unless given one."""
    started = []

    def start(game=None, folder=None, *flags, **options):
        started.append(Served(folder or tmp_path / f"campaign-{len(started) + 1}", game, *flags, **options))
        return started[-1].start()

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def served(serve):
    """`gmkit serve` on a new 20 Below campaign: `.url`, `.players_url`, `.folder` and `.table()`."""
    return serve()
