"""The link between a page and its kernel, for the dashboard's server and for JupyterLab."""

from asyncio import Future

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class NoDelayConnection(ZMQChannelsWebsocketConnection):
    """Without Nagle's algorithm, under which a click that closely follows another waits 40 ms for its answer."""

    def connect(self) -> Future[None] | None:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
