"""The families of the classic bot's tags, and how each is spelt."""

from string import Formatter
from typing import Final

from cardsim.kernel.model.words import KEYWORDS
from cardsim.kernel.rules.rulebook import Rulebook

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

# A family's blanks are filled by the last values of a tag.
FAMILIES = {
    NOTHING: "nothing_{mana}",
    PLAY: "play_{card}_{cost}_{mana}",
    ALONE: "{faction}_null",
    BESIDE: "{faction}_{beside}",
    USE: "use_{mechanic}",
    USE_ON: "use_{mechanic}_{card}_{size}",
    ON_KEYWORD: "{verb}_{keyword}",
    ON_MECHANIC: "{verb}_{mechanic}",
    ACTIVATE: "activate_{holder}_{cost}_{mana}",
    MODE: "mode_{holder}_{mode}",
    USE_ON_CARD: "use_{mechanic}_{card}",
    ON_SIDE: "{verb}_{own}_{hero}",
    ATTACK_WITH: "attack_with_{card}_{face}",
    ATTACK_ON: "use_attack_{card}_{size}",
    ATTACK_KEYWORD: "attack_{keyword}",
    TRADE: "attack_{kills}_{dies}",
}
# The words for no and for yes.
EITHER = {
    "own": ("enemy", "own"),
    "hero": ("card", "hero"),
    "face": ("creature", "hero"),
    "kills": ("wounds", "kills"),
    "dies": ("survives", "dies"),
}
NUMBERS = ("cost", "mana", "size", "mode")
BLANKS = {
    family: [name for _, name, _, _ in Formatter().parse(text) if name]
    for family, text in FAMILIES.items()
}


def tag_text(rulebook: Rulebook, family: int, *values: int) -> str:
    pairs = zip(reversed(BLANKS[family]), reversed(values), strict=False)
    return FAMILIES[family].format_map({name: _spelt(rulebook, name, n) for name, n in pairs})


def _spelt(rulebook: Rulebook, blank: str, value: int) -> object:
    match blank:
        case "card":
            return rulebook.cards[value].id
        case "holder":
            return rulebook.cards[value - 1].id if value else "hero"
        case "faction" | "beside":
            return rulebook.factions[value]
        case "verb" | "mechanic":
            return rulebook.mechanics[value]
        case "keyword":
            return KEYWORDS[value]
        case _:
            return value if blank in NUMBERS else EITHER[blank][value]
