"""Options that several commands share."""

from typing import Annotated

import typer

SeedOption = Annotated[
    int | None, typer.Option("--seed", help="Decides every shuffle and roll.", show_default="fresh")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Replace the output file, unless the command reads it.")
]
Deck1Option = Annotated[
    str | None,
    typer.Option(
        "--deck1",
        metavar="NAME",
        help="Seat 1's deck: a name, random, or id:2,id,...",
        show_default="by seed",
    ),
]
Deck2Option = Annotated[
    str | None,
    typer.Option(
        "--deck2",
        metavar="NAME",
        help="Seat 2's deck: a name, random, or id:2,id,...",
        show_default="by seed",
    ),
]
