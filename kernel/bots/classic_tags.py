"""The tags of the classic bot's options."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.tagger import Tagger
from cardsim.kernel.game.catalog import EffectSpec
from cardsim.kernel.game.packing import PASS, move_card, move_lane, move_pick
from cardsim.kernel.game.position import Position, other
from cardsim.kernel.game.vocabulary import (
    ANY_ABILITY,
    ANY_KEYWORD,
    HAS_PLAY,
    KEYWORD_COUNT,
    KEYWORDS,
    NEIGHBOUR,
    NOBODY,
    ON_PLAY,
    OPPOSITE,
    TARGETS,
    VERBS,
)

NOTHING: Final = 1
PLAY: Final = 2
ALONE: Final = 3
BESIDE: Final = 4
USE: Final = 5
USE_ON: Final = 6
ON_KEYWORD: Final = 7
ON_MECHANIC: Final = 8


def mechanic(verb: i64, target: i64) -> str:
    return f"{VERBS[verb]} {TARGETS[target]}".strip().replace(" ", "_")


@final
class ClassicTagger(Tagger):
    def describe(self, position: Position, move: i64) -> i64:
        """Push a move's tags, read off the position before it, and return its score."""
        self.score = 0
        seat = position.active
        if move == PASS:
            self.tag(NOTHING, 0, 0, position.mana(seat))
            return self.score
        card = move_card(move)
        lane = move_lane(move)
        spec = self.catalog.cards[card]
        self.tag(PLAY, card, 0, position.mana(seat))
        ally = position.front(seat, lane)
        if ally:
            self.tag(BESIDE, spec.faction, position.spec(ally).faction, 0)
        else:
            self.tag(ALONE, spec.faction, 0, 0)
        if spec.traits & HAS_PLAY:
            for effect in spec.abilities[ON_PLAY]:
                self._describe_effect(position, effect, _known_target(position, effect, move))
        return self.score

    def _describe_effect(self, position: Position, effect: EffectSpec, target: i64) -> None:
        if target <= NOBODY:
            self.tag(USE, effect.verb, effect.target, 0)
            return
        strength = position.attack(target) + position.health(target)
        use = effect.verb * len(TARGETS) + effect.target
        self.tag(USE_ON, use, position.card(target), strength)
        if position.has(target, ANY_KEYWORD):
            for keyword in range(i64(KEYWORD_COUNT)):
                if position.has(target, i64(1) << keyword):
                    self.tag(ON_KEYWORD, effect.verb, keyword, 0)
        if position.has(target, ANY_ABILITY):
            for its in position.spec(target).effects:
                self.tag(ON_MECHANIC, effect.verb, its.verb, its.target)

    def text(self, family: i64, first: i64, second: i64, third: i64) -> str:
        cards = self.catalog.cards
        factions = self.catalog.factions
        if family == NOTHING:
            return f"nothing_{third}"
        if family == PLAY:
            return f"play_{cards[first].id}_{cards[first].cost}_{third}"
        if family == ALONE:
            return f"{factions[first]}_null"
        if family == BESIDE:
            return f"{factions[first]}_{factions[second]}"
        if family == USE:
            return f"use_{mechanic(first, second)}"
        if family == USE_ON:
            used = mechanic(first // len(TARGETS), first % len(TARGETS))
            return f"use_{used}_{cards[second].id}_{third}"
        if family == ON_KEYWORD:
            return f"{VERBS[first]}_{KEYWORDS[second]}"
        return f"{VERBS[first]}_{mechanic(second, third)}"


def _known_target(position: Position, effect: EffectSpec, move: i64) -> i64:
    if effect.target == OPPOSITE:
        return position.front(other(position.active), move_lane(move))
    if effect.target == NEIGHBOUR:
        return position.front(position.active, move_lane(move))
    return move_pick(move) if effect.uses_pick() else i64(NOBODY)
