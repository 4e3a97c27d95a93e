"""What every test gets: a home folder of its own, and a way to run `gmkit serve`."""

import os
from pathlib import Path

import pytest

import gmkit
from tests.servers import Served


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
