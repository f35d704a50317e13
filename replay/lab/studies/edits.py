"""What differs between two versions of a game, named as `whatif` names a change."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import attrs

from cardsim.kernel.model.cards import Ability, Card, Game

Value = str | int | bool | None


class Edit(NamedTuple):
    """`what` is such as `wolf.cost`. `None` is the side on which a card or a deck is missing."""

    what: str
    before: Value
    after: Value


def edits(before: Game, after: Game) -> list[Edit]:
    """Those of the cards, then the rules, then the decks."""
    old, new = ({card.id: card for card in game.cards} for game in (before, after))
    found = []
    for key in old | new:
        if key not in old or key not in new:
            found.append(Edit(key, _in_brief(old.get(key)), _in_brief(new.get(key))))
        elif old[key] != new[key]:
            found += _changed(key, _fields(old[key]), _fields(new[key]))
    found += _changed("rules", _rules(before), _rules(after))
    for name in {**before.decks, **after.decks}:
        decks = [game.decks.get(name) for game in (before, after)]
        if None in decks:
            sizes = (None if deck is None else f"{sum(deck.values())} cards" for deck in decks)
            found.append(Edit(f"decks.{name}", *sizes))
        else:
            found += _changed(f"decks.{name}", _deck(before, name), _deck(after, name))
    return found


def _changed(owner: str, old: Mapping[str, Value], new: Mapping[str, Value]) -> Iterator[Edit]:
    for field in {**old, **new}:
        if old.get(field, 0) != new.get(field, 0):
            yield Edit(f"{owner}.{field}", old.get(field, 0), new.get(field, 0))


def _in_brief(card: Card | None) -> str | None:
    if card is None:
        return None
    body = f"{card.attack}/{card.health}" if card.type in ("creature", "token") else card.type
    return f"{card.cost}-mana {body} {card.text}".strip()


def _fields(card: Card) -> dict[str, Value]:
    fields = attrs.asdict(card, recurse=False)
    del fields["keywords"], fields["tribes"]
    return fields | {"abilities": card.text, "tribe": ", ".join(card.tribes)}


def _rules(game: Game) -> dict[str, Value]:
    return attrs.asdict(game.rules) | _hero(game.hero_abilities.get("", ()))


def _deck(game: Game, name: str) -> dict[str, Value]:
    return {**game.decks[name], **_hero(game.hero_abilities.get(name, ()))}


def _hero(abilities: Iterable[Ability]) -> dict[str, Value]:
    return {"hero_abilities": "; ".join(map(str, abilities))}
