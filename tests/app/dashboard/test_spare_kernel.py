"""When the next spare kernel is started."""

from datetime import UTC, datetime, timedelta
from unittest.mock import MagicMock

import pytest

from gmkit.app.dashboard import spare_kernel


@pytest.mark.parametrize(
    ("connections", "quiet_seconds", "waits", "starts"),
    [
        pytest.param({"newest": 1}, 60, 0, True, id="a pause"),
        pytest.param({"newest": 1}, -60, 0, False, id="amid clicks"),
        pytest.param({"newest": 0}, 60, 0, False, id="the page is loading"),
        pytest.param({"newest": 0}, 60, spare_kernel.MOST_WAITS, True, id="the page never loads"),
        pytest.param({"orphan": 0, "newest": 1}, 60, 0, True, id="an older page has gone"),
        pytest.param({}, 60, 0, True, id="the page has closed"),
    ],
)
def test_it_waits_for_the_page_and_for_a_pause(monkeypatch, connections, quiet_seconds, waits, starts):
    monkeypatch.setattr(spare_kernel.asyncio, "get_running_loop", lambda: loop)
    loop, manager = MagicMock(), MagicMock(_newest="newest")
    manager.last_kernel_activity = datetime.now(UTC) - timedelta(seconds=quiet_seconds)
    manager.list_kernels.return_value = [{"id": name, "connections": count} for name, count in connections.items()]
    spare_kernel.KeepsSpareKernel._refill_in_a_pause(manager, waits)
    assert (manager.keep_spare.called, loop.call_later.called) == (starts, not starts)
