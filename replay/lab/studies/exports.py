"""The balance and what-if reports as JSON and CSV. `examples` is where their matches are saved."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from cardsim.kernel.model.cards import Card, Game
from cardsim.replay.content.cautions import left_out_of
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.content.sheets.columns import header_key
from cardsim.replay.content.texts import Speller
from cardsim.replay.files.reports import CHECKSUM_COLUMN
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.answers import balance_answer, sweep_answer, version_answer
from cardsim.replay.lab.studies.balance import Balance, CardBalance
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.examples import Example
from cardsim.replay.lab.studies.findings import Finding
from cardsim.replay.lab.studies.groups import GroupBalance
from cardsim.replay.lab.studies.sweeps import Point, Sweep
from cardsim.replay.lab.studies.tables import summary, verdict
from cardsim.replay.lab.studies.whatif import FigureChange, Lone, Version, WhatIf

Record = dict[str, object]

_CARD_KEYS = (
    *("id", "name", "type", "faction", "cost", "attack", "health", "abilities"),
    *("impact", "low", "high", "flag", "drawn"),
    *("played", "played_low", "played_high", "stuck", "stuck_low", "stuck_high"),
    *("hero_damage", "kills", "like_blank"),
)
_GROUP_KEYS = ("by", "name", "cards", "impact", "low", "high", "played", "stuck")
_MATCHUP_KEYS = ("a", "b", "matches", "score", "low", "high")
_LABEL_KEYS = ("tribe", "rarity", "printed")
_CHANGE_KEYS = (
    *("version", "metric", "label", "before", "after"),
    *("delta", "low", "high", "verdict"),
)
# Every row carries the cautions, so that no sorting or filtering hides them.
BALANCE_COLUMNS = (*_CARD_KEYS, "cautions")
WHATIF_COLUMNS = (*_CHANGE_KEYS, "cautions")
GROUP_COLUMNS = (*_GROUP_KEYS, "cautions")
MATCHUP_COLUMNS = (*_MATCHUP_KEYS, "cautions")


def balance_json(report: Balance, examples: Path | None) -> Record:
    figures, speller = report.figures, Speller(report.game.cards)

    def of_kind(kind: str) -> Iterator[tuple[tuple[str, ...], Estimate]]:
        return ((key.subjects, found) for key, found in figures.items() if key.kind == kind)

    draws = figures[metrics.ALL_DRAWS]
    return {
        **_design(report.game, report.design),
        "answer": str(balance_answer(report)),
        "first_seat": estimate_json(figures[metrics.FIRST_SEAT], "score"),
        "draws": draws.value,
        "draws_low": draws.low,
        "draws_high": draws.high,
        "draws_by_reason": {
            why: estimate_json(found, "share") for (why,), found in of_kind("draws_by")
        },
        "turns_median": int(figures[metrics.TURNS_MEDIAN].value),
        "turns_mean": estimate_json(figures[metrics.TURNS_MEAN], "value"),
        "lengths": [{"turns": turns, "matches": n} for turns, n in report.lengths.items()],
        "unspent_mana": estimate_json(figures[metrics.UNSPENT_MANA], "value", "turns"),
        "matchups": _matchups(report),
        "deck_scores": [
            {"deck": deck, **estimate_json(found, "score")}
            for deck, found in report.deck_scores.items()
        ],
        "strength": [
            {"against": a, **estimate_json(f, "score")} for (a,), f in of_kind("strength")
        ],
        "cards": [_card(found, speller) | _labels(found.card) for found in report.cards],
        "blank": next((estimate_json(found, "impact") for _, found in of_kind("blank")), None),
        "groups": [_group(found) for found in report.groups],
        "findings": [finding_json(found, examples) for found in report.findings],
        "more_findings": report.more_findings,
        "typical": example_json(report.typical, examples),
        "cautions": report.cautions,
    }


def balance_columns(loaded: LoadedGame) -> tuple[str, ...]:
    """`BALANCE_COLUMNS`, with the labels that some card has and the sheet's other columns."""
    cards = loaded.game.cards
    labels = [key for key in _LABEL_KEYS if any(_labels(card)[key] for card in cards)]
    extras = dict.fromkeys(header for cells in loaded.extras.values() for header in cells)
    return (*_CARD_KEYS, *labels, *map(_extra_key, extras), "cautions")


def _labels(card: Card) -> Record:
    return dict(zip(_LABEL_KEYS, (", ".join(card.tribes), card.rarity, card.printed), strict=True))


@cache
def _extra_key(header: str) -> str:
    """A column of the sheet never takes the name of one of the report's."""
    own = (*BALANCE_COLUMNS, *_LABEL_KEYS, CHECKSUM_COLUMN)
    return f"{header} (sheet)" if header_key(header) in map(header_key, own) else header


def balance_rows(report: Balance, loaded: LoadedGame) -> Iterator[list[object]]:
    """A row for each card, the skipped ones last."""
    skipped: Iterable[Record] = (
        {"name": card.name, "flag": f"skipped: {card.reason}"} for card in loaded.skipped
    )
    cautions = [*left_out_of(loaded), *report.cautions]
    speller = Speller(report.game.cards)
    records = [
        _card(found, speller)
        | _labels(found.card)
        | {
            _extra_key(header): cell
            for header, cell in loaded.extras.get(found.card.id, {}).items()
        }
        for found in report.cards
    ]
    return _rows(balance_columns(loaded)[:-1], [*records, *skipped], cautions)


def group_rows(report: Balance, loaded: LoadedGame) -> Iterator[list[object]]:
    return _rows(_GROUP_KEYS, map(_group, report.groups), [*left_out_of(loaded), *report.cautions])


def matchup_rows(report: Balance, loaded: LoadedGame) -> Iterator[list[object]]:
    return _rows(_MATCHUP_KEYS, _matchups(report), [*left_out_of(loaded), *report.cautions])


def _matchups(report: Balance) -> list[Record]:
    return [
        {"a": key.subjects[0], "b": key.subjects[1], **estimate_json(found, "score")}
        for key, found in report.figures.items()
        if key.kind == "matchup"
    ]


def _group(found: GroupBalance) -> Record:
    values = found.by, found.name, len(found.cards), *found.impact[:3]
    return dict(zip(_GROUP_KEYS, (*values, found.played.value, found.stuck.value), strict=True))


def whatif_json(report: WhatIf, examples: Path | None) -> Record:
    return {
        **_design(report.game, report.design),
        "changes": [_change(one, found) for one in report.versions for found in one.differences],
        "versions": [
            {
                "version": version.label,
                "answer": str(version_answer(version)),
                "summary": summary(version),
                "edits": [edit._asdict() for edit in version.edits],
                "added": [_lone(found) for found in version.added],
                "removed": [_lone(found) for found in version.removed],
                "findings": [finding_json(found, examples) for found in version.findings],
                "more_findings": version.more_findings,
                "cautions": _all_cautions(report, version),
            }
            for version in report.versions
        ],
        "sweep": report.sweep and _sweep(report, report.sweep),
        "cautions": report.cautions,
    }


def _sweep(report: WhatIf, sweep: Sweep) -> Record:
    def record(point: Point) -> Record:
        return {
            "version": None if point.version is None else report.versions[point.version].label,
            "values": dict(zip(sweep.settings, point.values, strict=True)),
            "present": point.is_present,
            "within_noise": point in sweep.rivals,
            "figures": [
                {"metric": aim.metric.key, "aim": aim.mark, **estimate_json(found, "value")}
                for aim, found in zip(sweep.aims, point.estimates, strict=True)
            ],
        }

    return {
        "answer": str(sweep_answer(report, sweep)),
        "fairest": record(sweep.fairest),
        "points": [record(point) for point in sweep.points],
    }


def whatif_rows(report: WhatIf, loadings: Sequence[LoadedGame]) -> Iterator[list[object]]:
    """A row for each figure of each version, and then for each skipped card.

    Where the label names another game, and so does not say what differs, each edit has a row too.
    """
    left_out = [caution for loaded in loadings for caution in left_out_of(loaded)]
    for version in report.versions:
        records = [_change(version, found) for found in version.differences]
        for when, figures in (("before", version.removed), ("after", version.added)):
            records += (
                {"version": version.label, "metric": lone.metric.key, "label": lone.label}
                | {when: lone.estimate.value, "verdict": f"only {when}"}
                for lone in figures
            )
        if len(loadings) > 1:
            records += (
                {"version": version.label, "label": what, "verdict": "edited"}
                | {"before": before, "after": after}
                for what, before, after in version.edits
            )
        yield from _rows(_CHANGE_KEYS, records, [*left_out, *_all_cautions(report, version)])
    skipped: Iterable[Record] = (
        {"label": card.name, "verdict": f"skipped: {card.reason}"}
        for loaded in loadings
        for card in loaded.skipped
    )
    yield from _rows(_CHANGE_KEYS, skipped, left_out)


def _all_cautions(report: WhatIf, version: Version) -> list[str]:
    return [*([summary(version)] if version.idle else []), *report.cautions, *version.cautions]


def _rows(
    keys: Sequence[str], records: Iterable[Record], cautions: Iterable[str]
) -> Iterator[list[object]]:
    doubts = " ".join(dict.fromkeys(cautions))
    return ([*(record.get(key, "") for key in keys), doubts] for record in records)


def _design(game: Game, design: Design) -> Record:
    return {
        "seed": design.seed,
        "bot": design.bot.name if design.bot else "planner",
        "trainings": design.trainings,
        "training_matches": design.training_matches,
        "deck_training_matches": design.deck_training_matches if game.decks else 0,
        "matches": design.matches,
        "listed_matches": design.listed_matches if game.decks else 0,
    }


def estimate_json(found: Estimate, name: str, unit: str = "matches") -> Record:
    return {unit: found.sample, name: found.value, "low": found.low, "high": found.high}


def _card(found: CardBalance, speller: Speller) -> Record:
    card = found.card
    values = (
        *(card.id, card.name, card.type, card.faction, card.cost, card.attack, card.health),
        *(speller.card(card), *found.impact[:3], found.flag, found.played.sample),
        *(*found.played[:3], *found.stuck[:3], found.hero_damage, found.kills, found.like_blank),
    )
    return dict(zip(_CARD_KEYS, values, strict=True))


def _change(version: Version, found: FigureChange) -> Record:
    values = (
        *(version.label, found.metric.key, found.label, found.before.value, found.after.value),
        *(*found.delta[:3], verdict(found)),
    )
    more = {"real": found.real, "after_low": found.after.low, "after_high": found.after.high}
    return dict(zip(_CHANGE_KEYS, values, strict=True)) | more


def _lone(found: Lone) -> Record:
    return {"metric": found.metric.key, **estimate_json(found.estimate, "value")}


def finding_json(found: Finding, examples: Path | None) -> Record:
    return {"metric": found.metric.key, "text": found.text, **example_json(found.example, examples)}


def example_json(example: Example, examples: Path | None) -> Record:
    command = examples and example.command(examples)
    return {"example": example.shows, "turn": example.turn, "command": command}
