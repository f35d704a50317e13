"""The tags of the classic bot's options."""

from typing import final

from mypy_extensions import i64

from cardsim.kernel.bots import classic_families as tags
from cardsim.kernel.bots.tagger import Tagger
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


@final
class ClassicTagger(Tagger):
    def describe(self, view: View, move: i64) -> i64:
        """Push a move's tags, read off the position before it, and return its score."""
        position = view.position
        self.score = 0
        if move_kind(move) == PLAY_KIND:
            self._describe_play(position, move)
        elif move == PASS:
            self.tag(tags.NOTHING, 0, 0, position.mana(position.active))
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
        self.tag(tags.PLAY, card, spec.cost, position.mana(seat))
        ally = position.front(seat, move_slot(move))
        if ally:
            self.tag(tags.BESIDE, 0, spec.faction, position.spec(ally).faction)
        else:
            self.tag(tags.ALONE, 0, 0, spec.faction)
        if spec.traits & HAS_PLAY:
            way = way_of(self.rulebook.texts[card].ways, move)
            self._describe_way(position, way, card, move_slot(move), move)
        self._describe_own(position, card, move_slot(move))

    def _describe_activation(self, position: Position, move: i64, ability: i64) -> None:
        holder = holder_of(position, move)
        card = card_of(position, holder)
        lane = lane_of(position, holder)
        spec = self.rulebook.specs[ability]
        self.tag(tags.ACTIVATE, card - NO_CARD, spec.cost, position.mana(position.active))
        self._describe_way(position, way_of(spec.ways, move), card, lane, move)
        self._describe_own(position, card, lane)

    def _describe_attack(self, position: Position, attacker: i64, target: i64) -> None:
        self.tag(tags.ATTACK_WITH, 0, position.card(attacker), i64(is_hero(target)))
        if not is_hero(target):
            size = position.attack(target) + position.health(target)
            self.tag(tags.ATTACK_ON, 0, position.card(target), size)
            self._tag_keywords(tags.ATTACK_KEYWORD, 0, position.traits(target))
            kills = position.attack(attacker) >= position.health(target)
            dies = position.attack(target) >= position.health(attacker)
            self.tag(tags.TRADE, 0, i64(kills), i64(dies))
        self._describe_own(position, position.card(attacker), position.lane(attacker))

    def _describe_own(self, position: Position, about: i64, lane: i64) -> None:
        """Each names the option's card, as a tag that all options shared would decide nothing.

        The pass gets none. It ends every turn, so its tags would outweigh those of any card.
        """
        for own in self.own_tags:
            if lane or not own.is_by_lane:
                self.tag_own(own, position, lane, about)

    def _tag_keywords(self, family: i64, verb: i64, traits: i64) -> None:
        keywords = traits & ANY_KEYWORD
        keyword: i64 = 0
        while keywords >> keyword:
            if keywords >> keyword & 1:
                self.tag(family, 0, verb, keyword)
            keyword += 1

    def _describe_way(self, position: Position, way: Way, card: i64, lane: i64, move: i64) -> None:
        if way.mode:
            self.tag(tags.MODE, 0, card - NO_CARD, way.mode)
        for effect in way.effects:
            target = effect.foreseen(position, lane, move)
            self._describe_effect(position, effect, target)
            if way.picks_either_side and target != NOBODY and not is_lane(target):
                is_own = seat_of(position, target) == position.active
                self.tag(tags.ON_SIDE, effect.verb, i64(is_own), i64(is_hero(target)))

    def _describe_effect(self, position: Position, effect: Effect, target: i64) -> None:
        if is_card(target):
            self.tag(tags.USE_ON_CARD, 0, effect.mechanic, thing_card(target))
            return
        if target <= NOBODY:
            self.tag(tags.USE, 0, 0, effect.mechanic)
            return
        card = position.card(target)
        size = position.attack(target) + position.health(target)
        self.tag(tags.USE_ON, effect.mechanic, card, size)
        self._tag_keywords(tags.ON_KEYWORD, effect.verb, position.traits(target))
        if position.own_traits(target) & ANY_ABILITY:
            for its in self.rulebook.texts[card].effects:
                self.tag(tags.ON_MECHANIC, 0, effect.verb, its.mechanic)

    def text(self, family: i64, first: i64, second: i64, third: i64) -> str:
        return tags.tag_text(self.rulebook, family, first, second, third)
