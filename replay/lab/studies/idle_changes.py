"""The changes to a game that can do nothing, and why, as far as the two games alone tell."""

from collections.abc import Collection
from typing import NamedTuple

from attrs import evolve

from cardsim.kernel.language.mentions import Mentions, UsedLabels
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.players import Player
from cardsim.kernel.model.syntax import FACTION, STAT
from cardsim.replay.content.review import never_in_play
from cardsim.replay.lab.studies.idle_rules import idle_keywords, in_effect

CANNOT_MATTER = "This change can do nothing here."
MOST_REASONS = 5

_SAME = "The two versions are the same game."
_NAME = "a name plays no part in a match."
_FACTION = "no rule looks at a faction."
_TRIBE = "no text looks for that tribe."
_RARITY = "no text looks for that rarity."
_PRINTED = "a printed text plays no part in a match."
_TOKEN = 'a token is only summoned, so its cost, its copies and its "play" never count.'
_COPIES = (
    "copies sets only its share of random decks, where a card of a listed deck is measured with "
    "at least 1. To take it out, use {id}.remove, or decks.DECK.{id}=0 for one deck."
)


class Idle(NamedTuple):
    """`whole` says that the `reasons` cover all that differs."""

    whole: bool
    reasons: list[str]

    def sentences(self) -> list[str]:
        """What to tell a user; nothing if all of the change may matter."""
        opening = CANNOT_MATTER if self.whole else "Part of this change can do nothing here."
        return [" ".join([opening, *self.reasons])] if self.reasons else []


class _Stakes(NamedTuple):
    """What can matter in either of two games."""

    factions: bool
    idle_keywords: dict[str, str]  # with why each cannot
    token_cards: bool  # a token's cost and its "play"
    labels: UsedLabels


def _stakes(games: tuple[Game, Game], bot: Player | None) -> _Stakes:
    said = Mentions(ability for game in games for ability in game.abilities)
    looks_at_cards = "cost" in said.words(STAT) or "{} with trigger {}" in said.forms
    return _Stakes(
        bool(said.words(FACTION)) or (bot is not None and bot.kind in ("classic", "python")),
        idle_keywords(games, said),
        looks_at_cards or said.has_verb("put") or said.has_trait("pool"),
        UsedLabels(*games),
    )


def idle_changes(before: Game, after: Game, bot: Player | None = None) -> Idle:
    """Set aside what cannot matter in either game, and see what still differs.

    `bot` is who plays them, if not planners. Some bots go by factions, though no rule does.
    """
    games = (before, after)
    lost = [never_in_play(game) for game in games]
    cards = [{card.id: card for card in game.cards} for game in games]
    listed = _listed(before) & _listed(after)
    stakes = _stakes(games, bot)
    whole, reasons = _beyond_cards(before, after)
    for key, card in (cards[1] | cards[0]).items():
        pair = [one.get(key) for one in cards]
        if pair[0] == pair[1]:
            continue
        whys = [gone.get(key) for one, gone in zip(pair, lost, strict=True) if one]
        never = f"{whys[-1]}, so it never comes into play." if all(whys) else ""
        (old, old_parts), (new, new_parts) = (_parted(one, never, listed, stakes) for one in pair)
        whole &= old == new
        for part in (_RARITY, _PRINTED) if old != new else ():  # These may follow a real change.
            old_parts.pop(part, None)
            new_parts.pop(part, None)
        if old == new or all(pair):
            idle = (
                why for why in old_parts | new_parts if old_parts.get(why) != new_parts.get(why)
            )
            reasons += (f"{card.name}: {why}" for why in idle)
    if len(reasons) > MOST_REASONS:
        reasons[MOST_REASONS:] = [f"There are {len(reasons) - MOST_REASONS:,} more such changes."]
    return Idle(whole, reasons or [_SAME] * whole)


def _beyond_cards(before: Game, after: Game) -> tuple[bool, list[str]]:
    """Whether all else plays the same, and why any setting that differs makes no difference."""
    (old, old_idle), (new, new_idle) = in_effect(before.rules), in_effect(after.rules)
    reasons = [
        f"rules.{name}: {why}"
        for name, why in (old_idle | new_idle).items()
        if getattr(before.rules, name) != getattr(after.rules, name)
        and getattr(old, name) == getattr(new, name)
    ]
    return evolve(before, cards=(), rules=old) == evolve(after, cards=(), rules=new), reasons


def _listed(game: Game) -> set[str]:
    return {card for deck in game.decks.values() for card, copies in deck.items() if copies}


def _parted(
    card: Card | None, never: str, listed: Collection[str], stakes: _Stakes
) -> tuple[object, dict[str, object]]:
    """What of a card can matter, and the rest, by the reason why it cannot."""
    if card is None:
        return None, {}
    idle: dict[str, object] = {}
    if card.id in listed:
        idle[_COPIES.format(id=card.id)] = not card.copies
        card = evolve(card, copies=max(card.copies, 1))
    if never:
        dealt = 0 if card.type == "token" else card.copies  # It still takes up a place in a deck.
        return dealt or None, idle | {never: evolve(card, copies=card.copies - dealt)}
    idle[_NAME], card = card.name, evolve(card, name="")
    tribes, rarity = stakes.labels.tribes(card), stakes.labels.rarity(card)
    idle[_TRIBE], idle[_RARITY] = set(card.tribes) - set(tribes), card.rarity
    idle[_PRINTED] = card.printed
    card = evolve(card, tribes=tribes, rarity=rarity, printed="")
    if not stakes.factions:
        idle[_FACTION], card = card.faction, evolve(card, faction="")
    if card.type == "token" and not stakes.token_cards:
        lasting = tuple(ability for ability in card.abilities if ability.trigger != "play")
        idle[_TOKEN] = card.cost, card.copies, set(card.abilities) - set(lasting)
        card = evolve(card, cost=0, copies=0, abilities=lasting)
    for keyword, why in stakes.idle_keywords.items():
        card, idle[why] = _without(keyword, card)
    return card, idle


def _without(keyword: str, card: Card) -> tuple[Card, object]:
    grants = [
        effect
        for ability in card.abilities
        if ability.is_bare
        for effect in ability.effects
        if effect[:2] == ("grant {} {}", keyword)
    ]
    abilities = (
        evolve(ability, effects=tuple(effect for effect in ability.effects if effect not in grants))
        if ability.is_bare
        else ability
        for ability in card.abilities
    )
    kept = evolve(
        card,
        keywords=tuple(word for word in card.keywords if word != keyword),
        abilities=tuple(ability for ability in abilities if ability.effects),
    )
    return kept, (keyword in card.keywords, grants)
