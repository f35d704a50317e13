"""The planner's tags. They describe the position after a pass, for the seat that has passed."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from cardsim.kernel.bots import planner_families as tags
from cardsim.kernel.bots.buckets import COARSE, FINE, FINEST, ROUGH, bucket
from cardsim.kernel.bots.lane_tags import Force, LaneTagger
from cardsim.kernel.bots.own_tags import A_POSITION
from cardsim.kernel.bots.planner_families import MINE, THEIRS
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.limits import MAX_CARDS, STAT_LIMIT
from cardsim.kernel.rules.generator import GOLDEN, MASK, scrambled
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.rules.things import full_mana, seat_of
from cardsim.kernel.state.codes import OF_ABILITY, OF_AIM, OF_HEALTH, OF_KEYWORD, OF_LANE, OF_USED
from cardsim.kernel.state.packing import (
    NOBODY,
    modifier_ability,
    modifier_holder,
    modifier_quality,
    modifier_sign,
)
from cardsim.kernel.state.position import Position, other

LOW_DECK: Final = 4
STAGE_TURNS: Final = 5
LAST_STAGE: Final = 4

# What is kept of a lane: its hash, its score, and the attack, health and threat of each side.
KEPT_WORDS: Final = 8
KEPT_LANES: Final = 1024


def hashed(bits: i64, more: i64) -> i64:
    """A hash of two numbers that are not negative. It is short enough to be summed."""
    return i64(scrambled(u64(bits) * GOLDEN + u64(more) & MASK) >> 6)


@final
class PlannerTagger(LaneTagger):
    """A lane that it has scored with these weights is not tagged again."""

    def __init__(self, rulebook: Rulebook, weights: Weights, own_tags: dict[str, Phrase]) -> None:
        super().__init__(rulebook, weights, own_tags)
        self.is_listing = False
        self.mine: Final = Force(MINE)
        self.theirs: Final = Force(THEIRS)
        self.board_hash: i64 = 0  # of the latest position
        self._kept: Final = vec[i64]([0] * (KEPT_WORDS * KEPT_LANES))

    def list_tags(self, position: Position, known_cards: i64) -> None:
        """Fill `slots`."""
        self.slots.clear()
        self.is_listing = True
        self.describe(position, known_cards)
        self.is_listing = False

    def describe(self, position: Position, known_cards: i64) -> i64:
        """The position's score. Only the first `known_cards` in hand are named."""
        mine = self.mine
        theirs = self.theirs
        self.score = 0
        self.board_hash = 0
        self.stage = min(position.turn // STAGE_TURNS, LAST_STAGE)
        mine.begin(position.active)
        theirs.begin(other(position.active))
        for lane in range(i64(1), self.rulebook.lanes + 1):
            self._add_lane(position, lane)
        self._describe_seat(position, mine, theirs)
        self._describe_seat(position, theirs, mine)
        if len(position.modifiers):
            self._describe_modifiers(position)
        if len(position.gifts):
            self._describe_gifts(position)
        my_hero = bucket(position.hero_health(mine.seat), COARSE)
        self.tag(tags.HEROES, 0, my_hero, bucket(position.hero_health(theirs.seat), COARSE))
        self.tag(tags.TURN, 0, bucket(position.turn, FINEST), position.active)
        if not self.has_clash:
            self.tag(tags.BOARDS, 0, _board(mine, COARSE), _board(theirs, COARSE))
            my_hand = _next_hand(position, mine.seat)
            self.tag(tags.HANDS, 2 * self.stage, my_hand, _next_hand(position, theirs.seat))
        self._describe_hand(position, known_cards)
        for own in self.own_tags:
            for lane in range(self.rulebook.lanes if own.is_by_lane else i64(1)):
                self.tag_own(own, position, lane + 1, A_POSITION)
        return self.score

    def score_hand(self, position: Position) -> i64:
        """The part of the score that names the cards in hand, or 0 if the match is over."""
        if position.is_over():
            return 0
        self.describe(position, 0)  # for its sums
        self.score = 0
        self._describe_hand(position, position.hand_size(position.active))
        return self.score

    def _add_lane(self, position: Position, lane: i64) -> None:
        key = self._side_hash(position, self.mine, lane)
        key += self._side_hash(position, self.theirs, lane)
        self.board_hash ^= hashed(key, lane)
        key += 1 + self.stage + (LAST_STAGE + 1) * self.weights.rewards
        kept = self._kept
        at = (key & KEPT_LANES - 1) * KEPT_WORDS
        if kept[at] != key or self.is_listing:
            before = self.score
            self.describe_lane(position, lane)
            kept[at] = key
            kept[at + 1] = self.score - before
            _keep(self.my_lane, kept, at + 2)
            _keep(self.their_lane, kept, at + 5)
        else:
            self.score += kept[at + 1]
        _add_kept(self.mine, kept, at + 2)
        _add_kept(self.theirs, kept, at + 5)

    def _side_hash(self, position: Position, force: Force, lane: i64) -> i64:
        total: i64 = 0
        place = force.whose
        creature = position.front(force.seat, lane)
        while creature:
            stats = position.attack(creature) * (STAT_LIMIT + 1) + position.health(creature)
            whole = (stats * MAX_CARDS + position.card(creature)) * 4 + place
            total += hashed(position.traits(creature), whole)
            place |= 2 * i64(self.has_clash)
            creature = position.behind(creature)
        return total

    def _describe_seat(self, position: Position, force: Force, enemy: Force) -> None:
        whose = force.whose
        seat = force.seat
        enemy_hero = bucket(position.hero_health(enemy.seat), COARSE)
        hand = bucket(position.hand_size(seat), FINE)
        self.tag(tags.HERO, whose, bucket(position.hero_health(seat), FINEST), 0)
        self.tag(tags.THREAT, whose, bucket(force.threat, COARSE), enemy_hero)
        self.tag(tags.ARMY, whose, bucket(force.attack, COARSE), enemy_hero)
        self.tag(tags.BOARD, whose + 2 * self.stage, _board(force, COARSE), 0)
        self.tag(tags.HAND, whose, hand, 0)
        if not self.has_clash:
            short = bucket(max(position.hero_health(enemy.seat) - force.threat, 0), FINE)
            self.tag(tags.SHORT, whose, short, bucket(hand, ROUGH))
        if position.deck_size(seat) < LOW_DECK:
            self.tag(tags.DECK, whose, position.deck_size(seat), 0)
        if position.deferred(seat):
            self.tag(tags.DEFERRED_DRAWS, whose, hand, bucket(position.deferred(seat), COARSE))
        if self.rulebook.runes and position.next_rune(seat):
            gap = max(position.hero_health(seat) - position.next_rune(seat), 0)
            self.tag(tags.RUNE, whose, bucket(gap, FINE), 0)
        own_turn = (position.turn >> 1) + 1
        if self.rulebook.extra_mana_until_spent and position.has_extra_mana(seat, own_turn):
            self.tag(tags.EXTRA_MANA, whose, bucket(position.turn, FINEST), 0)
        permanent = position.front(seat, 0)
        while permanent:
            self.tag(tags.PERMANENT, whose, position.card(permanent), 0)
            permanent = position.behind(permanent)

    def _describe_hand(self, position: Position, known_cards: i64) -> None:
        for index in range(known_cards):
            self.tag(tags.HOLDING, 0, position.own_card(index), 0)
        if not self.has_clash:
            self._describe_next_plays(position, known_cards)

    def _describe_next_plays(self, position: Position, known_cards: i64) -> None:
        rulebook = self.rulebook
        mana = full_mana(position, position.active, (position.turn + 3) >> 1)
        dearest: i64 = 0
        together: i64 = 0
        for index in range(known_cards):
            card = position.own_card(index)
            self.tag(tags.HOLDING_WHEN, 2 * self.stage, card, 0)
            if rulebook.cards[card].is_spell:
                self.tag(tags.HOLDING_AGAINST, MINE, card, _board(self.mine, ROUGH))
                self.tag(tags.HOLDING_AGAINST, THEIRS, card, _board(self.theirs, ROUGH))
            cost = rulebook.costs[card] * i64(rulebook.costs[card] <= mana)
            dearest = max(dearest, cost)
            together += cost
        self.tag(tags.NEXT_PLAY, 0, bucket(mana, FINE), bucket(dearest, FINE))
        self.tag(tags.NEXT_SPEND, 0, bucket(mana, FINE), bucket(together, COARSE))

    def _describe_modifiers(self, position: Position) -> None:
        for at in range(i64(0), len(position.modifiers), 2):
            key = position.modifiers[at]
            if not is_unshown(position, key):
                continue
            holder = modifier_holder(key)
            quality = modifier_quality(key)
            place = i64(seat_of(position, holder) != position.active) + 2 * i64(holder < NOBODY)
            if quality == OF_ABILITY:
                self.tag(tags.GRANTED, place, 0, modifier_ability(key))
            else:
                family = i64(tags.BONUS) if modifier_sign(key) > 0 else i64(tags.PENALTY)
                self.tag(family, place, quality, bucket(position.modifiers[at + 1], COARSE))

    def _describe_gifts(self, position: Position) -> None:
        """As a hero's, like the other changes to cards in its hand."""
        for at in range(i64(0), len(position.gifts), 2):
            key = position.gifts[at]
            place = i64(-modifier_holder(key) != position.active) + 2
            if modifier_quality(key) == OF_ABILITY:
                self.tag(tags.GRANTED, place, 0, position.gifts[at + 1])
            else:
                self.tag(tags.BONUS, place, modifier_quality(key), bucket(1, COARSE))


def is_unshown(position: Position, key: i64) -> bool:
    """Whether a modifier is in play, and is one that stats and keywords do not show."""
    holder = modifier_holder(key)
    quality = modifier_quality(key)
    is_shown = (
        quality <= OF_HEALTH or quality >= OF_KEYWORD or quality in (OF_USED, OF_LANE, OF_AIM)
    )
    return not is_shown and (holder <= NOBODY or position.on_board(holder))


def _keep(force: Force, kept: vec[i64], at: i64) -> None:
    kept[at] = force.attack
    kept[at + 1] = force.health
    kept[at + 2] = force.threat


def _add_kept(force: Force, kept: vec[i64], at: i64) -> None:
    force.attack += kept[at]
    force.health += kept[at + 1]
    force.threat += kept[at + 2]


def _board(force: Force, grain: i64) -> i64:
    return bucket(force.attack + force.health, grain)


def _next_hand(position: Position, seat: i64) -> i64:
    return bucket(position.hand_size(seat) + position.deferred(seat), FINE)
