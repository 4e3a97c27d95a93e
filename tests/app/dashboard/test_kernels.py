"""No kernel outlives its page, and there are never too many."""

import asyncio
import socket
from unittest.mock import MagicMock, call

import pytest

from gmkit.app.dashboard import orphans
from gmkit.app.dashboard.handlers import PageHandler
from tests.servers import Served, token_of, until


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
