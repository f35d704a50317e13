"""Positions, options and cards as a game would describe them to Cardsim.cs, as plain data."""

from collections.abc import Iterator
from typing import Any

from cardsim.kernel.bots.own_tags import own_tags_of
from cardsim.kernel.bots.planner_tags import is_unshown
from cardsim.kernel.bots.tagger import Tagger
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.words import KEYWORDS, QUALITIES
from cardsim.kernel.rules.moves.activate import holder_of
from cardsim.kernel.rules.moves.choices import way_of
from cardsim.kernel.rules.parts import Effect
from cardsim.kernel.rules.rulebook import Rulebook, Way
from cardsim.kernel.rules.things import card_of, full_mana, lane_of, seat_of
from cardsim.kernel.rules.view import View
from cardsim.kernel.state import packing
from cardsim.kernel.state.catalog import trait_named
from cardsim.kernel.state.codes import ANY_ABILITY, HAS_HELD, HAS_PLAY, OF_ABILITY
from cardsim.kernel.state.packing import NO_CARD, NOBODY
from cardsim.kernel.state.position import Position, other

Plain = dict[str, Any]

_FROM_THE_BOARD = ANY_ABILITY & ~(HAS_PLAY | HAS_HELD)


def cards_of(rulebook: Rulebook) -> list[Plain]:
    """What a description needs of each card, beyond what is printed on it."""
    return [
        {
            "card": card.id,
            "name": card.name,
            "faction": card.faction,
            "hasAbility": bool(spec.traits & _FROM_THE_BOARD),
            "mechanics": [rulebook.mechanics[effect.mechanic] for effect in text.effects],
            "plays": [
                _way(way) | {"effects": [_effect(rulebook, effect) for effect in way.effects]}
                for way in text.ways
            ],
        }
        for card, spec, text in zip(
            rulebook.game.cards, rulebook.cards, rulebook.texts, strict=True
        )
    ]


def own_tags_for(rulebook: Rulebook, phrases: dict[str, Phrase]) -> list[Plain]:
    """Those of a brain's own tags that it reads in this game."""
    return [
        {"name": own.name, "text": str(phrases[own.name])}
        | {"isTest": own.is_test, "isByLane": own.is_by_lane}
        for own in own_tags_of(rulebook, phrases)
    ]


def position_of(position: Position, known_cards: int, tagger: Tagger) -> Plain:
    """For the seat that has just passed."""
    seat, catalog = position.active, position.catalog
    held = [catalog.cards[position.own_card(index)] for index in range(known_cards)]
    lanes = range(1, catalog.lanes + 1)
    return {
        "turn": position.turn,
        "seat": seat,
        "nextMana": full_mana(position, seat, (position.turn + 3) // 2),
        "hand": [{"card": card.id, "cost": card.cost, "isSpell": card.is_spell} for card in held],
        "mine": _side(position, seat),
        "theirs": _side(position, other(seat)),
        "own": _own(position, tagger, list(lanes)),
    }


def _own(position: Position, tagger: Tagger, lanes: list[int]) -> list[Plain]:
    return [
        {"name": own.name, "value": own.read(position, lane), "isTest": own.is_test}
        for own in tagger.own_tags
        for lane in (lanes if own.is_by_lane else [1])
        if lane
    ]


def _side(position: Position, seat: int) -> Plain:
    catalog = position.catalog
    has_extra = position.has_extra_mana(seat, position.turn // 2 + 1)
    return {
        "health": position.hero_health(seat),
        "handSize": position.hand_size(seat),
        "deckSize": position.deck_size(seat),
        "deferredDraws": position.deferred(seat),
        "nextRune": position.next_rune(seat),
        "hasExtraMana": bool(catalog.extra_mana_until_spent and has_extra),
        "lanes": [
            {
                "creatures": [
                    _stats(position, one) | {"hasAbility": position.has(one, _FROM_THE_BOARD)}
                    for one in _in_lane(position, seat, lane)
                ]
            }
            for lane in range(1, catalog.lanes + 1)
        ],
        "permanents": [position.spec(one).id for one in _in_lane(position, seat, 0)],
        "extras": list(_extras(position, seat)),
    }


def _in_lane(position: Position, seat: int, lane: int) -> Iterator[int]:
    creature = position.front(seat, lane)
    while creature:
        yield creature
        creature = position.behind(creature)


def _stats(position: Position, creature: int) -> Plain:
    return {
        "card": position.spec(creature).id,
        "attack": position.attack(creature),
        "health": position.health(creature),
        "keywords": [word for word in KEYWORDS if position.has(creature, trait_named(word))],
    }


def _extras(position: Position, seat: int) -> Iterator[Plain]:
    words = list(position.modifiers)
    for key, amount in zip(words[::2], words[1::2], strict=True):
        holder, quality = packing.modifier_holder(key), packing.modifier_quality(key)
        if is_unshown(position, key) and seat_of(position, holder) == seat:
            extra: Plain = {"onHero": holder < NOBODY}
            if quality == OF_ABILITY:
                ability = position.catalog.abilities[packing.modifier_ability(key)]
                yield extra | {"ability": str(ability)}
            else:
                amount *= packing.modifier_sign(key)
                yield extra | {"quality": QUALITIES[quality], "amount": amount}
    gifts = list(position.gifts)
    for key, number in zip(gifts[::2], gifts[1::2], strict=True):
        if packing.modifier_holder(key) == -seat:
            quality = packing.modifier_quality(key)
            if quality == OF_ABILITY:
                yield {"onHero": True, "ability": str(position.catalog.abilities[number])}
            else:
                yield {"onHero": True, "quality": QUALITIES[quality], "amount": 1}


def option_of(view: View, move: int, tagger: Tagger) -> Plain:
    position, rulebook = view.position, view.rulebook
    subject, lane = packing.move_subject(move), 0
    option: Plain = {"kind": "pass", "mana": position.mana(position.active)}
    if move == packing.PASS:
        return option
    match packing.move_kind(move):
        case packing.PLAY_KIND:
            card, lane = rulebook.game.cards[subject], packing.move_slot(move)
            ally = position.front(position.active, lane)
            option |= {"kind": "play", "card": card.id, "cost": card.cost, "faction": card.faction}
            if ally:
                option["allyFaction"] = rulebook.factions[position.spec(ally).faction]
            option |= _effects(view, way_of(rulebook.texts[subject].ways, move), lane, move)
        case packing.ACTIVATE_KIND:
            holder, spec = holder_of(position, move), rulebook.specs[view.ability_of(move)]
            place, lane = card_of(position, holder), lane_of(position, holder)
            name = "hero" if place == NO_CARD else rulebook.cards[place].id
            option |= {"kind": "activate", "card": name, "cost": spec.cost}
            option |= _effects(view, way_of(spec.ways, move), lane, move)
        case packing.ATTACK_KIND:
            lane = position.lane(subject)
            option |= _stats(position, subject)
            option |= {"kind": "attack", "defender": _target(view, packing.move_pick(move))}
            del option["keywords"]
    return option | {"own": _own(position, tagger, [lane])}


def _way(way: Way) -> Plain:
    return {"mode": way.mode, "picksEitherSide": way.picks_either_side}


def _effect(rulebook: Rulebook, effect: Effect) -> Plain:
    return {
        "verb": rulebook.mechanics[effect.verb],
        "mechanic": rulebook.mechanics[effect.mechanic],
    }


def _effects(view: View, way: Way, lane: int, move: int) -> Plain:
    effects = [
        _effect(view.rulebook, effect)
        | {"target": _target(view, effect.foreseen(view.position, lane, move))}
        for effect in way.effects
    ]
    return _way(way) | {"effects": effects}


def _target(view: View, thing: int) -> Plain:
    position, rulebook = view.position, view.rulebook
    if thing == NOBODY or packing.is_lane(thing):
        return {}
    target: Plain = {"isOwn": seat_of(position, thing) == position.active}
    if packing.is_hero(thing):
        return target | {"kind": "hero"}
    if packing.is_card(thing):
        return target | {"kind": "card", "card": rulebook.cards[packing.thing_card(thing)].id}
    effects = rulebook.texts[position.card(thing)].effects
    is_silenced = not position.own_traits(thing) & ANY_ABILITY
    mechanics = [] if is_silenced else [rulebook.mechanics[one.mechanic] for one in effects]
    return target | {"kind": "creature", **_stats(position, thing), "mechanics": mechanics}
