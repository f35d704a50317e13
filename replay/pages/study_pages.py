"""The pages of the studies and of `tune`. `examples` is where the findings' matches are saved."""

from collections.abc import Sequence
from pathlib import Path

from cardsim.replay.content.cautions import unread_parts
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.lab.studies import metrics, tables
from cardsim.replay.lab.studies.balance import Balance
from cardsim.replay.lab.studies.whatif import WhatIf
from cardsim.replay.lab.tuning import telling
from cardsim.replay.lab.tuning.report import Tuning
from cardsim.replay.pages import charts
from cardsim.replay.pages.rendering import render_page


def balance_page(report: Balance, loaded: LoadedGame, examples: Path | None = None) -> bytes:
    ends = [abs(end) for found in report.cards for end in found.impact[:3]]
    headline = (metrics.FIRST_SEAT, metrics.TURNS_MEDIAN, metrics.ALL_DRAWS, metrics.UNSPENT_MANA)
    return render_page(
        "balance.html",
        "balance",
        f"Balance of {_short(loaded)}",
        report=report,
        loadings=[loaded],
        cautions=[*report.cautions, *unread_parts(loaded)],
        examples=examples,
        headline=headline,
        reach=max([*ends, 1e-3]),
        tables=tables,
        charts=charts,
    )


def whatif_page(
    report: WhatIf, loadings: Sequence[LoadedGame], examples: Path | None = None
) -> bytes:
    return render_page(
        "whatif.html",
        "what-if",
        f"What if: {_short(loadings[0])}",
        report=report,
        loadings=loadings,
        cautions=[*report.cautions, *(line for one in loadings for line in unread_parts(one))],
        examples=examples,
        tables=tables,
        charts=charts,
    )


def tune_page(report: Tuning, loaded: LoadedGame) -> bytes:
    return render_page(
        "tune.html",
        "tune",
        f"Tuning of {_short(loaded)}",
        report=report,
        loadings=[loaded],
        cautions=[*telling.cautions(report), *unread_parts(loaded)],
        tables=tables,
        telling=telling,
    )


def _short(loaded: LoadedGame) -> str:
    """A page is sent to others, who have no use for its maker's folders."""
    return Path(loaded.label).name or "this game"
