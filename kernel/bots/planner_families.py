"""The families of the planner's tags, and how each is spelt."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from cardsim.kernel.bots.buckets import COARSE, FINE, FINEST, ROUGH, span
from cardsim.kernel.model.words import KEYWORDS, QUALITIES
from cardsim.kernel.state.catalog import Catalog

# A tag's first value is one of these, plus twice the place of its detail.
MINE: Final = 0
THEIRS: Final = 1

PLACES = ("front", "back", "creature")  # Where attacks are chosen, the place does not matter.
STAGES = ("1-4", "5-9", "10-14", "15-19", "20+")
HOLDERS = ("creature", "hero")
# Each of these two comes again for a creature that a guard covers.
DUELS = tuple(
    f"{covered}{end}"
    for covered in ("", "covered_")
    for end in ("wounds", "beats", "loses_to", "trades_with")
)
DANGERS = tuple(
    f"{covered}{danger}"
    for covered in ("", "covered_")
    for danger in ("safe", "outnumbered", "tradable", "beatable")
)
PREY = ("kills_none", "trades", "beats_one")

HERO: Final = 1
HEROES: Final = 2
TURN: Final = 3
ATTACK: Final = 4
HEALTH: Final = 5
STATS: Final = 6
KEYWORD: Final = 7
KEYWORD_ATTACK: Final = 8
KEYWORD_HEALTH: Final = 9
KEYWORD_PAIR: Final = 10
ABILITY: Final = 11
COVER: Final = 12
DUEL: Final = 13
PROSPECT: Final = 14
GUARDS: Final = 15
LANE_CROWDS: Final = 16
LANE_FIGHT: Final = 17
LANE_FORCE: Final = 18
THREAT: Final = 19
ARMY: Final = 20
SHORT: Final = 21
BOARD: Final = 22
BOARDS: Final = 23
HAND: Final = 24
HANDS: Final = 25
DEFERRED_DRAWS: Final = 26
DECK: Final = 27
RUNE: Final = 28
EXTRA_MANA: Final = 29
HOLDING: Final = 30
HOLDING_WHEN: Final = 31
HOLDING_AGAINST: Final = 32
NEXT_PLAY: Final = 33
NEXT_SPEND: Final = 34
PERMANENT: Final = 35
BONUS: Final = 36
PENALTY: Final = 37
GRANTED: Final = 38


class Family(NamedTuple):
    """`a` and `b` are its second and third values.

    Each is spelt as a bucket of that grain, one of those words, a word of that table, or itself.
    """

    text: str
    a: int | str | Sequence[str] | None = None
    b: int | str | Sequence[str] | None = None
    details: Sequence[str] = ("",)


FAMILIES = {
    HERO: Family("{my}_hero_{a}", FINEST),
    HEROES: Family("my_hero_{a}_their_hero_{b}", COARSE, COARSE),
    TURN: Family("seat_{b}_turn_{a}", FINEST),
    ATTACK: Family("{my}_{detail}_attack_{a}", FINE, details=PLACES),
    HEALTH: Family("{my}_{detail}_health_{a}", FINE, details=PLACES),
    STATS: Family("{my}_{detail}_attack_{a}_health_{b}", FINE, FINE, PLACES),
    KEYWORD: Family("{my}_{detail}_{a}", "keyword", details=PLACES),
    KEYWORD_ATTACK: Family("{my}_{detail}_{a}_attack_{b}", "keyword", COARSE, PLACES),
    KEYWORD_HEALTH: Family("{my}_{detail}_{a}_health_{b}", "keyword", COARSE, PLACES),
    KEYWORD_PAIR: Family("{my}_{detail}_{a}_and_{b}", "keyword", "keyword", PLACES),
    ABILITY: Family("{my}_{detail}_is_{a}", "card", details=PLACES),
    COVER: Family("{my}_front_health_{a}_covers_attack_{b}", COARSE, ROUGH),
    DUEL: Family("my_{a}_{detail}_their_{b}", COARSE, COARSE, DUELS),
    PROSPECT: Family("{my}_size_{a}_{detail}_{b}", COARSE, PREY, DANGERS),
    GUARDS: Family("{my}_guards_{a}_{their}_attack_{b}", COARSE, COARSE),
    LANE_CROWDS: Family("my_lane_creatures_{a}_their_{b}"),
    LANE_FIGHT: Family("{my}_lane_attack_{a}_{their}_health_{b}", COARSE, COARSE),
    LANE_FORCE: Family("{my}_lane_attack_{a}_health_{b}_turn_{detail}", COARSE, COARSE, STAGES),
    THREAT: Family("{my}_threat_{a}_{their}_hero_{b}", COARSE, COARSE),
    ARMY: Family("{my}_attack_{a}_{their}_hero_{b}", COARSE, COARSE),
    SHORT: Family("{my}_threat_short_by_{a}_hand_{b}", FINE, ROUGH),
    BOARD: Family("{my}_board_{a}_turn_{detail}", COARSE, details=STAGES),
    BOARDS: Family("my_board_{a}_their_board_{b}", COARSE, COARSE),
    HAND: Family("{my}_hand_{a}", FINE),
    HANDS: Family("my_next_hand_{a}_their_{b}_turn_{detail}", FINE, FINE, STAGES),
    DEFERRED_DRAWS: Family("{my}_hand_{a}_draws_{b}_more", FINE, COARSE),
    DECK: Family("{my}_deck_{a}"),
    RUNE: Family("{my}_rune_in_{a}", FINE),
    EXTRA_MANA: Family("{my}_extra_mana_turn_{a}", FINEST),
    HOLDING: Family("holding_{a}", "card"),
    HOLDING_WHEN: Family("holding_{a}_turn_{detail}", "card", details=STAGES),
    HOLDING_AGAINST: Family("holding_{a}_{my}_board_{b}", "card", ROUGH),
    NEXT_PLAY: Family("next_mana_{a}_dearest_play_{b}", FINE, FINE),
    NEXT_SPEND: Family("next_mana_{a}_all_plays_{b}", FINE, COARSE),
    PERMANENT: Family("{my}_permanent_{a}", "card"),
    BONUS: Family("{my}_{detail}_{a}_{b}", "quality", COARSE, HOLDERS),
    PENALTY: Family("{my}_{detail}_{a}_minus_{b}", "quality", COARSE, HOLDERS),
    GRANTED: Family("{my}_{detail}_has_{b}", b="ability", details=HOLDERS),
}


def tag_text(catalog: Catalog, family: int, first: int, second: int, third: int) -> str:
    text, a, b, details = FAMILIES[family]
    my, their = ("their", "my") if first & THEIRS else ("my", "their")
    values = {"a": _spelt(catalog, a, second), "b": _spelt(catalog, b, third)}
    return text.format(my=my, their=their, detail=details[first >> 1], **values)


def _spelt(catalog: Catalog, spelling: int | str | Sequence[str] | None, value: int) -> str:
    match spelling:
        case None:
            return str(value)
        case int():
            return span(value, spelling)
        case "card":
            return catalog.cards[value].id
        case "ability":
            return str(catalog.abilities[value]).replace(" ", "_")
        case str():
            return {"keyword": KEYWORDS, "quality": QUALITIES}[spelling][value]
        case _:
            return spelling[value]
