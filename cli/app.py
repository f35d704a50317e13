"""The Typer application."""

from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from cardsim.cli.terminal.output import say


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from cardsim.kernel.build import COMPILED

        say(f"cardsim {version('cardsim')} ({'compiled' if COMPILED else 'uncompiled'} kernel)")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version and build."
        ),
    ] = False,
) -> None:
    """Simulate a three-lane card game, train bots for it, and see why they play as they do."""


def build_app(commands: Iterable[str]) -> typer.Typer:
    """Each command is a function of that name in a module of that name."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_root)
    for name in commands:
        app.command(name)(getattr(import_module(f"cardsim.cli.commands.{name}"), name))
    return app
