"""The planner's tags for one lane. They depend on nothing else but the stage of the match."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots import planner_families as tags
from cardsim.kernel.bots.buckets import COARSE, FINE, ROUGH, bucket
from cardsim.kernel.bots.planner_families import MINE, THEIRS
from cardsim.kernel.bots.tagger import Tagger
from cardsim.kernel.brain.weights import Weights
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.rules.rulebook import Rulebook
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codes import (
    ANY_ABILITY,
    ANY_KEYWORD,
    DEFENDER,
    FLYING,
    FROZEN,
    GUARD,
    HAS_HELD,
    HAS_PLAY,
    IMMUNE,
    LETHAL,
    STRIKES_CHOSEN,
    WARD,
)
from cardsim.kernel.state.packing import NOBODY
from cardsim.kernel.state.position import Position, other

# Details of tags, as their places in the tables of `planner_families`.
IN_FRONT: Final = 0
AT_BACK: Final = 1
ANYWHERE: Final = 2
KILLS: Final = 1
DIES: Final = 2
COVERED: Final = 4
OUTNUMBERED: Final = 1
TRADABLE: Final = 2
BEATABLE: Final = 3


@final
class Force:
    """Sums over one seat's creatures. `threat` is the attack that nothing stands in the way of."""

    def __init__(self, whose: i64) -> None:
        self.whose: Final = whose
        self.seat: i64 = 1
        self.attack: i64 = 0
        self.health: i64 = 0
        self.threat: i64 = 0
        self.flying: i64 = 0  # of the attack
        self.guarding: i64 = 0  # of the health

    def begin(self, seat: i64) -> None:
        self.seat = seat
        self.attack = 0
        self.health = 0
        self.threat = 0
        self.flying = 0
        self.guarding = 0


class LaneTagger(Tagger):
    def __init__(self, rulebook: Rulebook, weights: Weights, own_tags: dict[str, Phrase]) -> None:
        super().__init__(rulebook, weights, Buffer(), own_tags)
        self.has_clash: Final = rulebook.strikes != STRIKES_CHOSEN
        self.stage: i64 = 0
        self.my_lane: Final = Force(MINE)
        self.their_lane: Final = Force(THEIRS)

    def describe_lane(self, position: Position, lane: i64) -> None:
        """Tag it, and leave its sums in `my_lane` and `their_lane`."""
        mine = self.my_lane
        theirs = self.their_lane
        mine.begin(position.active)
        theirs.begin(other(position.active))
        self._describe_side(position, mine, lane)
        self._describe_side(position, theirs, lane)
        self._describe_force(position, mine, theirs, lane)
        self._describe_force(position, theirs, mine, lane)
        if not self.has_clash:
            crowd = position.crowd(mine.seat, lane)
            self.tag(tags.LANE_CROWDS, 0, crowd, position.crowd(theirs.seat, lane))

    def _describe_side(self, position: Position, force: Force, lane: i64) -> None:
        place = i64(IN_FRONT) if self.has_clash else i64(ANYWHERE)
        creature = position.front(force.seat, lane)
        while creature:
            self._describe_creature(position, creature, force.whose + 2 * place)
            traits = position.traits(creature)
            force.health += position.health(creature)
            if traits & GUARD:
                force.guarding += position.health(creature)
            if traits & (FROZEN | DEFENDER) == 0:
                force.attack += position.attack(creature)
                if traits & FLYING:
                    force.flying += position.attack(creature)
            place = max(place, AT_BACK)
            creature = position.behind(creature)

    def _describe_creature(self, position: Position, creature: i64, place: i64) -> None:
        attack = position.attack(creature)
        health = position.health(creature)
        traits = position.traits(creature)
        self.tag(tags.ATTACK, place, bucket(attack, FINE), 0)
        self.tag(tags.HEALTH, place, bucket(health, FINE), 0)
        if not self.has_clash:
            self.tag(tags.STATS, place, bucket(attack, FINE), bucket(health, FINE))
        if traits & ANY_ABILITY & ~(HAS_PLAY | HAS_HELD):
            self.tag(tags.ABILITY, place, position.card(creature), 0)
        previous: i64 = -1
        keyword: i64 = 0
        while (traits & ANY_KEYWORD) >> keyword:
            if traits >> keyword & 1:
                self.tag(tags.KEYWORD, place, keyword, 0)
                if not self.has_clash:
                    self.tag(tags.KEYWORD_ATTACK, place, keyword, bucket(attack, COARSE))
                    self.tag(tags.KEYWORD_HEALTH, place, keyword, bucket(health, COARSE))
                    if previous >= 0:
                        self.tag(tags.KEYWORD_PAIR, place, previous, keyword)
                previous = keyword
            keyword += 1

    def _describe_force(self, position: Position, force: Force, enemy: Force, lane: i64) -> None:
        front = position.front(force.seat, lane)
        if front == NOBODY:
            return
        on_foot = force.attack - force.flying
        attack = bucket(force.attack, COARSE)
        whose = force.whose
        self.tag(tags.LANE_FIGHT, whose, bucket(on_foot, COARSE), bucket(enemy.health, COARSE))
        self.tag(tags.LANE_FORCE, whose + 2 * self.stage, attack, bucket(force.health, COARSE))
        if self.has_clash:
            covered = bucket(max(force.attack - position.attack(front), 0), ROUGH)
            self.tag(tags.COVER, whose, bucket(position.health(front), COARSE), covered)
            force.threat = force.flying if enemy.health else force.attack
            return
        force.threat = force.flying + max(on_foot - enemy.guarding, 0)
        if force.guarding:
            guards = bucket(force.guarding, COARSE)
            self.tag(tags.GUARDS, whose, guards, bucket(enemy.attack, COARSE))
        creature = front
        while creature:
            self._describe_duels(position, creature, force, enemy)
            creature = position.behind(creature)

    def _describe_duels(
        self, position: Position, creature: i64, force: Force, enemy: Force
    ) -> None:
        """How it would fare against each enemy of its lane, and at worst and at best."""
        covered = COVERED * i64(force.guarding > 0 and not position.has(creature, GUARD))
        size = _size(position, creature)
        danger = OUTNUMBERED * i64(enemy.attack >= position.health(creature))
        prey: i64 = 0
        rival = position.front(enemy.seat, position.lane(creature))
        while rival:
            kills = _kills(position, creature, rival)
            dies = _kills(position, rival, creature)
            if force.whose == MINE:
                end = KILLS * i64(kills) + DIES * i64(dies)
                self.tag(tags.DUEL, 2 * (covered + end), size, _size(position, rival))
            if dies:
                danger = max(danger, BEATABLE - i64(kills))
            if kills:
                prey = max(prey, 2 - i64(dies))
            rival = position.behind(rival)
        self.tag(tags.PROSPECT, force.whose + 2 * (covered + danger), size, prey)

    def text(self, family: i64, first: i64, second: i64, third: i64) -> str:
        return tags.tag_text(self.rulebook, family, first, second, third)


def _size(position: Position, creature: i64) -> i64:
    return bucket(position.attack(creature) + position.health(creature), COARSE)


def _kills(position: Position, striker: i64, victim: i64) -> bool:
    """Whether one strike would, going by their stats and keywords."""
    needed = i64(1) if position.has(striker, LETHAL) else position.health(victim)
    return position.attack(striker) >= needed and not position.has(victim, WARD | IMMUNE)
