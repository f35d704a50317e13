"""The planner's tags: they describe the position that a turn ends in, for the seat that passed."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.tagger import Tagger
from cardsim.kernel.game.position import Position, other

HERO: Final = 1
HEROES: Final = 2
BODY: Final = 3
KEYWORD: Final = 4
ABILITY: Final = 5
LANE: Final = 6
THREAT: Final = 7
HOLDS: Final = 8
HAND: Final = 9
STAGE: Final = 10

SIDES: Final = ("my", "their")
PLACES: Final = ("my_front", "their_front", "my_back", "their_back")


def bucket(value: i64) -> i64:
    """Exact up to 8, then four buckets to each doubling. A bucket is named by its lowest value."""
    dropped: i64 = 0
    while value >> dropped >= 8:
        dropped += 1
    return min(value >> dropped << dropped, 4096)


def coarse(value: i64) -> i64:
    """Exact up to 4, then two buckets to each doubling."""
    dropped: i64 = 0
    while value >> dropped >= 4:
        dropped += 1
    return min(value >> dropped << dropped, 4096)


@final
class PlannerTagger(Tagger):
    def describe(self, position: Position, known_cards: i64) -> i64:
        self.score = 0
        me = position.active
        mine = position.hero_health(me)
        theirs = position.hero_health(other(me))
        self.tag(HERO, 0, 0, bucket(mine))
        self.tag(HERO, 1, 0, bucket(theirs))
        for lane in range(i64(1), position.catalog.lanes + 1):
            for whose in range(i64(2)):
                creature = position.front(other(me) if whose else me, lane)
                place = whose
                while creature:
                    self.tag(
                        BODY,
                        place,
                        coarse(position.attack(creature)),
                        coarse(position.health(creature)),
                    )
                    place = whose + 2
                    creature = position.behind(creature)
        for index in range(known_cards):
            self.tag(HOLDS, position.own_card(index), 0, 0)
        self.tag(HAND, 0, 0, position.hand_size(me))
        return self.score

    def text(self, family: i64, first: i64, second: i64, third: i64) -> str:
        if family == HERO:
            return f"{SIDES[first]}_hero_{third}"
        if family == BODY:
            return f"{PLACES[first]}_{second}/{third}"
        if family == HOLDS:
            return f"holding_{self.catalog.cards[first].id}"
        return f"{SIDES[first]}_hand_{third}"
