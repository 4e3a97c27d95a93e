"""`gmkit npc`."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from importlib.util import find_spec, module_from_spec
from typing import TYPE_CHECKING, Annotated

import typer

from gmkit.app.commands.options import GameName
from gmkit.app.terminal import complain, print_as_json, say
from gmkit.core.errors import RuleError
from gmkit.games import find_sheets

if TYPE_CHECKING:
    from gmkit.files.encounter import Encounter


class Format(StrEnum):
    card = "card"
    csv = "csv"
    json = "json"
    markdown = "markdown"
    html = "html"


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Collecting garbage among the imports, and again on exit, takes a sixth of so short a run and frees nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _skip_fakers_start_up() -> None:
    """Faker's `__init__` imports every provider and lists every locale: a seventh of the run, for one list of names.

    With the package in place but not run, its modules are imported as usual. Only `from faker import Faker` is lost,
    which is why this is for the command's own process and not for a notebook's.
    """
    if "faker" not in sys.modules and (spec := find_spec("faker")):
        sys.modules["faker"] = module_from_spec(spec)


@_no_collecting()
def npc(
    words: Annotated[list[str] | None, typer.Argument(help='Who, such as "veteran bartender" or "a gang".')] = None,
    game: GameName = None,
    tier: Annotated[str | None, typer.Option(help="How strong. --choices lists the game's tiers.")] = None,
    role: Annotated[str | None, typer.Option(help="What they are good at. Default: any.")] = None,
    count: Annotated[int, typer.Option(help="How many.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same NPCs.")] = None,
    shape: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.card,
    language: Annotated[str | None, typer.Option(help="The language of their names.")] = None,
    kind: Annotated[str | None, typer.Option(help="Such as person, creature or uncanny.")] = None,
    size: Annotated[str | None, typer.Option(help="A creature's size.")] = None,
    variant: Annotated[str | None, typer.Option(help="A creature's variant.")] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=CHOICE", help="Any other option.")] = None,
    squad: Annotated[bool, typer.Option("--squad", help="One card for --count alike.")] = False,
    choices: Annotated[bool, typer.Option("--choices", help="List the game's options, and stop.")] = False,
) -> None:
    """Make NPCs."""
    _skip_fakers_start_up()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Or Pydantic reads every installed package's metadata.
    from gmkit.core.sheets import DEFAULT_GAME
    from gmkit.files.npc_lists import read_lists
    from gmkit.files.npcs import generate
    from gmkit.table.campaign import Campaign

    campaign = Campaign.at(None)
    chosen = find_sheets(game or campaign.last_played() or DEFAULT_GAME)
    if choices:
        for each in chosen.npcs.kinds:
            print(f"--kind {each.name}")
            print(*(f"  {offered.name}: {', '.join(offered.choices)}" for offered in each.options), sep="\n")
        print(f"groups, in words: {', '.join(chosen.npcs.groups)}")
        return
    options = {"tier": tier, "role": role, "language": language, "size": size, "variant": variant}
    options |= dict(map(_name_and_choice, option or ()))
    describe, lists = " ".join(words) if words else None, read_lists(chosen, campaign.folder)
    made = generate(chosen, options, kind=kind, count=count, seed=seed, squad=squad, describe=describe, lists=lists)
    _print(made, shape)
    for warning in made.warnings:
        complain(warning)


def _name_and_choice(text: str) -> tuple[str, str]:
    name, equals, choice = text.partition("=")
    if not equals:
        raise RuleError(f"“{text}” is not NAME=CHOICE. gmkit npc --choices lists them.")
    return name.strip().casefold(), choice.strip()


def _print(npcs: "Encounter", shape: Format) -> None:
    if shape is Format.card:
        from rich.console import Console

        from gmkit.display.terminal import panel

        if npcs.title:
            say(f"{npcs.title}\n{npcs.notes.replace('**', '')}")
        Console(emoji=False, highlight=False).print(*map(panel, npcs.cards()))
    elif shape is Format.json:
        print_as_json(npcs)
    elif shape is Format.csv:
        sys.stdout.buffer.write(npcs.csv())
    else:
        sys.stdout.buffer.write((npcs.cards().html() if shape is Format.html else npcs.cards().markdown()).encode())
