"""What cards, creatures and heroes can do, as people read it: with names in place of ids."""

from collections import Counter
from collections.abc import Iterable

from cardsim.kernel.model.cards import Ability, Card, Game
from cardsim.kernel.model.snapshot import Creature, Side
from cardsim.kernel.model.words import KEYWORDS
from cardsim.kernel.rules.declarations import with_ids


class _BySpelling(dict[str, Ability]):
    """A game's abilities, by the standard spelling that events and snapshots hold."""


class _Texts(dict[Ability, str]):
    """Those of a game's abilities that have been put into words."""


def ability_spelt(game: Game, spelling: str) -> Ability:
    """The ability that an event or a snapshot means."""
    if _BySpelling not in game.derived:
        game.derived[_BySpelling] = _BySpelling({str(one): one for one in game.abilities})
    known: _BySpelling = game.derived[_BySpelling]
    return known[spelling]


def ability_text(game: Game, ability: Ability) -> str:
    """Its standard spelling, with each card by its name."""
    texts: _Texts = game.derived.setdefault(_Texts, _Texts())
    if ability not in texts:
        texts[ability] = str(with_ids(ability, lambda card: game.card(card).name))
    return texts[ability]


def abilities_text(game: Game, abilities: Iterable[Ability]) -> str:
    return "; ".join(ability_text(game, ability) for ability in abilities)


def card_text(game: Game, card: Card) -> str:
    """Its printed text, if it has one. Else its keywords and abilities."""
    parts = [*map(spaced, card.keywords), abilities_text(game, card.abilities)]
    return card.printed or "; ".join(filter(None, parts))


def spaced(word: str) -> str:
    """A keyword or a quality as it stands in a sentence."""
    return word.replace("_", " ")


def granted(game: Game, holder: Creature | Side) -> list[Ability]:
    return [ability_spelt(game, spelling) for spelling in holder.granted]


def abilities_of(game: Game, holder: Creature | Side) -> list[Ability]:
    """Those that a creature or a side's hero has now: printed, then granted."""
    if isinstance(holder, Creature) and holder.has_abilities:
        return [*game.card(holder.card).abilities, *granted(game, holder)]
    return granted(game, holder)


def activated(game: Game, holder: Creature | Side) -> list[Ability]:
    """Those that `Move.ability` counts."""
    return [one for one in dict.fromkeys(abilities_of(game, holder)) if one.trigger == "activate"]


def traits(game: Game, holder: Creature | Side) -> list[str]:
    """Its keywords, the designer's among them, its amounts, its aim, and a hand's altered cards."""
    keywords = holder.keywords if isinstance(holder, Creature) else ()
    amounts = {spaced(quality): amount for quality, amount in holder.amounts}
    # A keyword such as "armor 1" is already counted in the amount of that name.
    own = [x for x in abilities_of(game, holder) if x.keyword and x.name not in amounts]
    others = _held(game, holder) if isinstance(holder, Side) else _aims(holder)
    if not (own or amounts or others):
        return [*map(spaced, keywords)]
    # One keyword may stand for several abilities, and is had as often as each of them.
    times = {ability.keyword: count for ability, count in Counter(own).items()}
    return [
        *map(spaced, keywords),
        *Counter(times).elements(),
        *(f"{quality} {amount}" for quality, amount in amounts.items()),
        *others,
    ]


def _aims(creature: Creature) -> list[str]:
    aims = (one.amount for one in creature.modifiers if one.quality == "aim")
    return [f"aimed at {f'#{aim}' if aim > 0 else 'the hero'}" for aim in aims]


def _held(game: Game, side: Side) -> list[str]:
    return [
        *(_altered(game, *each) for each in side.altered if any(each[1:])),
        *(_gift(game, card, gift) for card, _copy, gift in side.gifts),
    ]


def _gift(game: Game, card: str, gift: str) -> str:
    shown = (
        spaced(gift) if gift in KEYWORDS else f'"{ability_text(game, ability_spelt(game, gift))}"'
    )
    return f"held {game.card(card).name} gains {shown}"


def _altered(game: Game, card: str, cost: int, attack: int, health: int) -> str:
    stats = f" {attack:+}/{health:+}" if attack or health else ""
    return f"held {game.card(card).name}{stats}{f' {cost:+} cost' if cost else ''}"


def on_board(*sides: Side) -> list[Creature]:
    """The permanents and creatures of these sides."""
    return [one for side in sides for row in (side.permanents, *side.lanes) for one in row]
