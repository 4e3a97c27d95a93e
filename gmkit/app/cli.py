"""The `gmkit` command."""

import gc
import sys

import typer

from gmkit.app.commands import backups, check, forecast, lab, npc, serve
from gmkit.app.terminal import complain
from gmkit.core.errors import GmkitError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(backups.backups)
app.command()(lab.lab)
app.command()(npc.npc)
app.command()(check.check)
app.command()(forecast.forecast)


@app.callback(invoke_without_command=True)
def gmkit(context: typer.Context) -> None:
    """A game master's assistant. With no command, it serves the dashboard."""
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    gc.set_threshold(100_000)  # A command is mostly imports, which leave no garbage to look for.
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="gmkit")
    except GmkitError as error:
        complain(str(error))
        sys.exit(1)
