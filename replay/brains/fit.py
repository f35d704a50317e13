"""Whether a brain is used on the game that it was trained on."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from attrs import asdict, evolve

from cardsim.kernel.language.mentions import UsedLabels
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.errors import TooNew
from cardsim.kernel.model.players import VERSIONS, learns_alike
from cardsim.kernel.model.prose import counted
from cardsim.kernel.model.shell import command_line
from cardsim.kernel.rules.declarations import with_ids
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.files.plain_data import is_stored_as, stored_game
from cardsim.replay.text.lists import first_few

RENAMES_NAMED = 3


def misfit(brain: Brain, game: Game, name: str | None) -> str | None:
    """What to tell a user whose brain learnt on another game, or with another release's tags.

    `name` is the brain's name on the command line; one that was made in Python has none.
    """
    with_game = [part for part in brain.history if part.get("game")]
    if not with_game:
        return None
    # A few matches of play on another game do not outweigh a training.
    latest = ([part for part in with_game if part.get("kind") == "training"] or with_game)[-1]
    subject = name or "The brain"
    try:
        old = game if is_stored_as(game, latest["game"]) else stored_game(latest["game"])
        renames = {} if old is game else _renames(old, game)
        differences = _unpractised(old, latest.get("decks", "listed"), _renamed(game, renames))
    except TooNew as error:
        return f"{subject} was trained on a game of a later release: {error}."
    except Exception:  # cattrs lets through whatever a wrong value raises
        return f"{subject} has a damaged history, so it may have been trained on another game."
    sentences = [_about_renames(subject, renames)] if renames else []
    if differences:
        sentences.append(
            f"{subject} was not trained on this game ({differences}). A small change costs it "
            f"little; after a large one, train a better bot on this game:\n"
            f"  {_retraining(name)}"
        )
    elif not learns_alike(brain.learner, latest.get("learner_version", VERSIONS[brain.learner])):
        sentences.append(
            f"{subject} was trained by another version of the {brain.learner} learner, so it may "
            f"play badly. Train a new one on this game:\n  {_retraining(name)}"
        )
    return "\n".join(sentences) or None


def _retraining(name: str | None) -> str:
    """Starting from the brain keeps its learner, its settings and all that still holds."""
    if name is None:
        return "train(game, start_from=brain)"
    return f"cardsim train --from {command_line(name)} -o retrained.json"


def _about_renames(subject: str, renames: dict[str, str]) -> str:
    pairs = [f'"{old}" is now "{new}"' for new, old in renames.items()]
    listed = first_few(pairs, RENAMES_NAMED)
    return (
        f"{subject} knows cards by their ids, and {listed}. A card with no id takes one from its "
        'name, so to keep what was learnt of a renamed card, put its old id in an "id" column.'
    )


def _renames(old: Game, new: Game) -> dict[str, str]:
    """The old id of each new card that is, but for its id, one that has gone.

    Where most of the old cards are lost even so, it is another game, and a likeness is chance.
    """
    gone = defaultdict(list)
    for card in reversed(old.cards):
        if card.id not in new.places:
            gone[_without_ids(card)].append(card.id)
    found = ((c.id, gone[_without_ids(c)]) for c in new.cards if c.id not in old.places)
    renames = {card: alike.pop() for card, alike in found if alike}
    lost = sum(map(len, gone.values()))
    return renames if 2 * lost <= len(old.cards) else {}


def _without_ids(card: Card) -> Card:
    """Without its name, its labels or any id, not even of a card that it summons."""
    return evolve(_with_ids(card, lambda _: ""), name="", printed="", tribes=(), rarity="")


def _with_ids(card: Card, new_id: Callable[[str], str]) -> Card:
    abilities = (with_ids(ability, new_id) for ability in card.abilities)
    return evolve(card, id=new_id(card.id), abilities=abilities)


def _renamed(game: Game, renames: dict[str, str]) -> Game:
    if not renames:
        return game
    ids = {card.id: card.id for card in game.cards} | renames
    decks = {name: {ids[c]: n for c, n in deck.items()} for name, deck in game.decks.items()}
    heroes = {
        deck: tuple(with_ids(ability, ids.__getitem__) for ability in abilities)
        for deck, abilities in game.hero_abilities.items()
    }
    cards = [_with_ids(card, ids.__getitem__) for card in game.cards]
    return Game(cards, game.rules, decks, heroes)


def _unpractised(old: Game, decks: str, new: Game) -> str:
    """Random decks prepare a brain for any deck of the cards that they can hold."""
    if old is new or (decks == "listed" and old.decks):
        return game_differences(old, new)

    def for_any_deck(game: Game, unmet: set[str]) -> Game:
        cards = [evolve(card, copies=card.id in unmet) for card in game.cards]
        return Game(cards, game.rules, {}, game.hero_abilities)

    unmet = _dealt(new) - _dealt(old)
    return game_differences(for_any_deck(old, set()), for_any_deck(new, unmet))


def _dealt(game: Game) -> set[str]:
    """The cards that a listed or a random deck can hold."""
    decked = {card for deck in game.decks.values() for card, copies in deck.items() if copies}
    return decked | {card.id for card in game.cards if card.copies}


def game_differences(old: Game, new: Game) -> str:
    """In a few words; empty if nothing differs that a match could show."""
    if old is new or old == new:
        return ""
    used = UsedLabels(old, new)
    counts = {
        "card": _count_changed(_cards(old, used), _cards(new, used)),
        "rule": _count_changed(_rules(old), _rules(new)),
        "deck": _count_changed(_decks(old), _decks(new)),
    }
    parts = [counted(count, noun) for noun, count in counts.items() if count]
    return f"it differs in {', '.join(parts)}" if parts else ""


def _cards(game: Game, used: UsedLabels) -> dict[str, Card]:
    """Tags know a card by its id, so a new name changes nothing."""
    return {
        card.id: evolve(
            card, name="", printed="", tribes=used.tribes(card), rarity=used.rarity(card)
        )
        for card in game.cards
    }


def _rules(game: Game) -> dict[str, Any]:
    return asdict(game.rules) | {"hero_abilities": game.hero_abilities.get("", ())}


def _decks(game: Game) -> dict[str, Any]:
    names = (game.decks.keys() | game.hero_abilities.keys()) - {""}
    return {name: (game.decks.get(name), game.hero_abilities.get(name)) for name in names}


def _count_changed(old: Mapping[str, Any], new: Mapping[str, Any]) -> int:
    return sum(old.get(key) != new.get(key) for key in old.keys() | new.keys())
