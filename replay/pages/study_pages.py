"""The pages of the studies. Each opens with its answer, and holds its example matches."""

import os
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import Path

from cardsim.replay.content.cautions import unread_parts
from cardsim.replay.content.loading import GAME_FILE, LoadedGame
from cardsim.replay.lab.studies import answers, tables
from cardsim.replay.lab.studies.answers import Answer
from cardsim.replay.lab.studies.balance import Balance
from cardsim.replay.lab.studies.examples import Example
from cardsim.replay.lab.studies.whatif import WhatIf
from cardsim.replay.pages import charts, study_views
from cardsim.replay.pages.held_matches import HeldMatches
from cardsim.replay.pages.own_words import OwnWords
from cardsim.replay.pages.rendering import render_page
from cardsim.replay.pages.tiles import finding_tiles, foremost
from cardsim.replay.text.lists import first_few

MOST_NAMED = 3


def study_page(
    kind: str,
    title: str,
    answer: Answer,
    loadings: Sequence[LoadedGame],
    cautions: Iterable[str],
    method: Sequence[str],
    examples: Iterable[Example] = (),
    **context: object,
) -> bytes:
    """The template of this kind, which extends `study.html`."""
    doubts = [*cautions, *(line for loaded in loadings for line in unread_parts(loaded))]
    words = OwnWords(loadings)
    return render_page(
        f"{kind.replace('-', '')}.html",
        kind,
        title,
        answer=answer,
        loadings=loadings,
        cautions=[_without_folders(line, loadings) for line in doubts],
        method=method,
        words=words,
        held=HeldMatches(examples, words),
        tables=tables,
        charts=charts,
        views=study_views,
        finding_tiles=finding_tiles,
        foremost=foremost,
        **context,
    )


def balance_page(report: Balance, loaded: LoadedGame) -> bytes:
    return study_page(
        "balance",
        f"Balance of {game_title(loaded)}",
        answers.balance_answer(report),
        [loaded],
        report.cautions,
        tables.method(report.game, report.design),
        [*(finding.example for finding in report.findings), report.typical],
        report=report,
    )


def whatif_page(report: WhatIf, loadings: Sequence[LoadedGame]) -> bytes:
    other, versions = loadings[-1], report.versions
    labels = [version.label for version in versions]
    if len(loadings) > 1:
        labels = [label.replace(other.label, game_title(other), 1) for label in labels]
    told = [answers.version_answer(version) for version in versions]
    answer = answers.sweep_answer(report, report.sweep) if report.sweep else told[0]
    asked = " and ".join(report.sweep.settings) if report.sweep else labels[0]
    ranks = zip_longest(*(version.findings for version in versions))
    return study_page(
        "what-if",
        f"What if in {game_title(loadings[0])}: {asked}",
        answer,
        loadings,
        [*report.cautions, *_version_cautions(report, labels)],
        tables.method(report.game, report.design),
        [finding.example for rank in ranks for finding in rank if finding],
        report=report,
        labels=labels,
        told=told,
    )


def _version_cautions(report: WhatIf, labels: list[str]) -> list[str]:
    """Each once, after the versions that it is about. Of the many on too few matches, the first."""
    rough = next((version.too_few for version in report.versions if version.too_few), "")
    about: dict[str, list[str]] = {}
    for label, version in zip(labels, report.versions, strict=True):
        for caution in version.cautions:
            about.setdefault(rough if caution == version.too_few else caution, []).append(label)
    return [
        caution if some == labels else f"With {first_few(some, MOST_NAMED, '; ')}: {caution}"
        for caution, some in about.items()
    ]


def game_title(loaded: LoadedGame) -> str:
    """Its file's name, or its folder's where that says more. A reader has no use for paths."""
    path = Path(loaded.label)
    if path.name.lower() in (GAME_FILE, "cards.csv", "", "..") and loaded.files:
        folder = Path(os.path.abspath(loaded.files[0])).parent
        if folder.name and folder != Path.home():
            return folder.name
    return path.name or "this game"


def _without_folders(text: str, loadings: Sequence[LoadedGame]) -> str:
    folders = {str(file.parent) for loaded in loadings for file in loaded.files} - {"."}
    for folder in sorted(folders, key=len, reverse=True):
        text = text.replace(folder + os.sep, "")
    return text
