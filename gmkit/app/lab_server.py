"""JupyterLab on a campaign."""

from pathlib import Path

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpecManager
from jupyterlab.labapp import LabApp

from gmkit.app.kernel_connection import NoDelayConnection
from gmkit.app.pages import LOOPBACK, MESSAGE_BYTES


class OwnPythonFirst(KernelSpecManager):
    """Runs `python3` notebooks on this interpreter. A user's own `python3` kernelspec might lack gmkit."""

    def find_kernel_specs(self) -> dict[str, str]:
        from ipykernel.kernelspec import RESOURCES

        return super().find_kernel_specs() | {NATIVE_KERNEL_NAME: str(RESOURCES)}

    def _find_spec_directory(self, kernel_name: str) -> str | None:
        return self.find_kernel_specs().get(kernel_name)


def _path(kind: type) -> str:
    return f"{kind.__module__}.{kind.__name__}"


def run_lab(folder: Path, port: int, open_browser: bool) -> None:
    """Serve until Ctrl-C."""
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.ip={LOOPBACK}",
            f"--ServerApp.port={port}",
            f"--ServerApp.kernel_spec_manager_class={_path(OwnPythonFirst)}",
            f"--ServerApp.kernel_websocket_connection_class={_path(NoDelayConnection)}",
            f"--ServerApp.tornado_settings={ {'websocket_max_message_size': MESSAGE_BYTES} }",
            "--ServerApp.allow_root=True",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.news_url=",
            *([] if open_browser else ["--no-browser"]),
        ]
    )
