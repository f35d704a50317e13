"""The tags of the classic bot's options."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.tagger import Tagger
from cardsim.kernel.model.words import KEYWORDS
from cardsim.kernel.rules.moves.activate import holder_of
from cardsim.kernel.rules.moves.choices import way_of
from cardsim.kernel.rules.parts import Effect
from cardsim.kernel.rules.rulebook import Way
from cardsim.kernel.rules.things import card_of, lane_of, seat_of
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.codes import ANY_ABILITY, ANY_KEYWORD, HAS_PLAY
from cardsim.kernel.state.packing import (
    ACTIVATE_KIND,
    ATTACK_KIND,
    NO_CARD,
    NOBODY,
    PASS,
    PLAY_KIND,
    is_card,
    is_hero,
    is_lane,
    move_kind,
    move_pick,
    move_slot,
    move_subject,
    thing_card,
)
from cardsim.kernel.state.position import Position

NOTHING: Final = 1
PLAY: Final = 2
ALONE: Final = 3
BESIDE: Final = 4
USE: Final = 5
USE_ON: Final = 6
ON_KEYWORD: Final = 7
ON_MECHANIC: Final = 8
ACTIVATE: Final = 9
MODE: Final = 10
USE_ON_CARD: Final = 11
ON_SIDE: Final = 12
ATTACK_WITH: Final = 13
ATTACK_ON: Final = 14
ATTACK_KEYWORD: Final = 15
TRADE: Final = 16


@final
class ClassicTagger(Tagger):
    def describe(self, view: View, move: i64) -> i64:
        """Push a move's tags, read off the position before it, and return its score."""
        position = view.position
        self.score = 0
        if move_kind(move) == PLAY_KIND:
            self._describe_play(position, move)
        elif move == PASS:
            self.tag(NOTHING, 0, 0, position.mana(position.active))
        elif move_kind(move) == ACTIVATE_KIND:
            self._describe_activation(position, move, view.ability_of(move))
        elif move_kind(move) == ATTACK_KIND:
            self._describe_attack(position, move_subject(move), move_pick(move))
        else:
            raise NotImplementedError("the classic bot has no tags for this kind of move")
        return self.score

    def _describe_play(self, position: Position, move: i64) -> None:
        seat = position.active
        card = move_subject(move)
        spec = self.rulebook.cards[card]
        self.tag(PLAY, card, 0, position.mana(seat))
        ally = position.front(seat, move_slot(move))
        if ally:
            self.tag(BESIDE, spec.faction, position.spec(ally).faction, 0)
        else:
            self.tag(ALONE, spec.faction, 0, 0)
        if spec.traits & HAS_PLAY:
            way = way_of(self.rulebook.texts[card].ways, move)
            self._describe_way(position, way, card, move_slot(move), move)

    def _describe_activation(self, position: Position, move: i64, ability: i64) -> None:
        holder = holder_of(position, move)
        card = card_of(position, holder)
        spec = self.rulebook.specs[ability]
        self.tag(ACTIVATE, card - NO_CARD, spec.cost, position.mana(position.active))
        self._describe_way(position, way_of(spec.ways, move), card, lane_of(position, holder), move)

    def _describe_attack(self, position: Position, attacker: i64, target: i64) -> None:
        self.tag(ATTACK_WITH, position.card(attacker), i64(is_hero(target)), 0)
        if is_hero(target):
            return
        size = position.attack(target) + position.health(target)
        self.tag(ATTACK_ON, position.card(target), 0, size)
        self._tag_keywords(ATTACK_KEYWORD, 0, position.traits(target))
        kills = position.attack(attacker) >= position.health(target)
        self.tag(TRADE, i64(kills), i64(position.attack(target) >= position.health(attacker)), 0)

    def _tag_keywords(self, family: i64, first: i64, traits: i64) -> None:
        keywords = traits & ANY_KEYWORD
        keyword: i64 = 0
        while keywords >> keyword:
            if keywords >> keyword & 1:
                self.tag(family, first, keyword, 0)
            keyword += 1

    def _describe_way(self, position: Position, way: Way, card: i64, lane: i64, move: i64) -> None:
        if way.mode:
            self.tag(MODE, card - NO_CARD, way.mode, 0)
        for effect in way.effects:
            target = effect.foreseen(position, lane, move)
            self._describe_effect(position, effect, target)
            if way.picks_either_side and target != NOBODY and not is_lane(target):
                is_own = seat_of(position, target) == position.active
                self.tag(ON_SIDE, effect.verb, i64(is_own), i64(is_hero(target)))

    def _describe_effect(self, position: Position, effect: Effect, target: i64) -> None:
        if is_card(target):
            self.tag(USE_ON_CARD, effect.mechanic, thing_card(target), 0)
            return
        if target <= NOBODY:
            self.tag(USE, effect.mechanic, 0, 0)
            return
        card = position.card(target)
        self.tag(USE_ON, effect.mechanic, card, position.attack(target) + position.health(target))
        self._tag_keywords(ON_KEYWORD, effect.verb, position.traits(target))
        if position.own_traits(target) & ANY_ABILITY:
            for its in self.rulebook.texts[card].effects:
                self.tag(ON_MECHANIC, effect.verb, its.mechanic, 0)

    def text(self, family: i64, first: i64, second: i64, third: i64) -> str:
        cards = self.rulebook.cards
        factions = self.rulebook.factions
        mechanics = self.rulebook.mechanics
        if family == NOTHING:
            return f"nothing_{third}"
        if family == PLAY:
            return f"play_{cards[first].id}_{cards[first].cost}_{third}"
        if family == ALONE:
            return f"{factions[first]}_null"
        if family == BESIDE:
            return f"{factions[first]}_{factions[second]}"
        if family == USE:
            return f"use_{mechanics[first]}"
        if family == USE_ON:
            return f"use_{mechanics[first]}_{cards[second].id}_{third}"
        if family == ON_KEYWORD:
            return f"{mechanics[first]}_{KEYWORDS[second]}"
        if family == ON_MECHANIC:
            return f"{mechanics[first]}_{mechanics[second]}"
        if family == ACTIVATE:
            return f"activate_{cards[first - 1].id if first else 'hero'}_{second}_{third}"
        if family == MODE:
            return f"mode_{cards[first - 1].id if first else 'hero'}_{second}"
        if family == USE_ON_CARD:
            return f"use_{mechanics[first]}_{cards[second].id}"
        if family == ON_SIDE:
            return (
                f"{mechanics[first]}_{'own' if second else 'enemy'}_{'hero' if third else 'card'}"
            )
        if family == ATTACK_WITH:
            return f"attack_with_{cards[first].id}_{'hero' if second else 'creature'}"
        if family == ATTACK_ON:
            return f"use_attack_{cards[first].id}_{third}"
        if family == ATTACK_KEYWORD:
            return f"attack_{KEYWORDS[second]}"
        if family == TRADE:
            return f"attack_{'kills' if first else 'wounds'}_{'dies' if second else 'survives'}"
        raise NotImplementedError("this family of tags has no text")
