"""The report on decks as JSON, and its decks as tables of a game file."""

import json
import re
from pathlib import Path

from cardsim.kernel.model.prose import shortened
from cardsim.replay.content.legality import Legality
from cardsim.replay.lab.decks.combos import Combo
from cardsim.replay.lab.decks.report import DeckReport, FoundCombo, FoundDeck, Rival
from cardsim.replay.lab.decks.tables import answer
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.exports import Record, estimate_json, example_json
from cardsim.replay.text.printable import printable


def decks_json(report: DeckReport, examples: Path | None) -> Record:
    """`examples` is where the report's matches are saved."""
    return {
        "seed": report.seed,
        "matches": report.matches,
        "rounds": report.rounds,
        "settled": report.is_settled,
        "deck_rules": Legality(report.game).plain(),
        "summary": answer(report),
        "decks": [_deck(deck) | example_json(deck.example, examples) for deck in report.decks],
        "runners_up": [_deck(deck) for deck in report.runners_up],
        "listed": [{"name": name, **_rival(rival)} for name, rival in report.listed.items()],
        "best_cards": _rival(report.best_cards),
        "in_every_deck": report.in_every_deck,
        "in_no_deck": report.in_no_deck,
        "combos": [_pair(one) | example_json(one.example, examples) for one in report.combos],
        "unproven": [_pair(one) for one in report.unproven],
        "pairs_tried": report.pairs_tried,
        "cautions": report.cautions,
    }


def _score(found: Estimate) -> Record:
    return estimate_json(found, "score")


def _deck(deck: FoundDeck) -> Record:
    return {
        "name": deck.name,
        "cards": deck.cards,
        "share": deck.share,
        "listed": deck.is_listed,
        "against_field": _score(deck.score),
        "matchups": {name: _score(found) for name, found in deck.matchups.items()},
    }


def _rival(rival: Rival) -> Record:
    return {
        "cards": rival.cards,
        "against_best": _score(rival.against_best),
        "against_field": _score(rival.against_field),
        "breaches": rival.breaches,
    }


def _pair(pair: Combo | FoundCombo) -> Record:
    return {"cards": list(pair.cards), "synergy": pair.synergy, "low": pair.low, "high": pair.high}


def decks_toml(report: DeckReport) -> bytes:
    """The top decks, to go at the end of the game file. So one that it lists is only named."""
    lines = ["", f"# The top decks that `cardsim decks --seed {report.seed}` found, best first."]
    for deck in report.decks:
        share = f"{deck.share:.0%} of the field"
        if deck.is_listed:
            lines += ["", f"# {_comment(deck.name)}, which the game file lists: {share}"]
            continue
        lines += ["", f"[decks.{_key(deck.name)}]  # {share}"]
        for card, copies in deck.cards.items():
            lines.append(f"{_key(card)} = {copies}  # {_comment(report.game.card(card).name)}")
    return "\n".join([*lines, ""]).encode()


def _key(name: str) -> str:
    return name if re.fullmatch("[A-Za-z0-9_-]+", name) else json.dumps(name, ensure_ascii=False)


def _comment(text: str) -> str:
    return printable(shortened(text))
