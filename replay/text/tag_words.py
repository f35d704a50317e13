"""What a tag says, in plain words. Each family of either learner has its words here."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardsim.kernel.bots import planner_families as planner
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.words import KEYWORDS, QUALITIES
from cardsim.kernel.rules.building import rulebook_of
from cardsim.replay.text.abilities import spaced

# A planner's tag is a thing in the position that a plan leaves. Size is attack plus health.
PLANNER = {
    planner.HERO: "the {my} hero at {a} health",
    planner.HEROES: "the friendly hero at {a} health to the enemy's {b}",
    planner.TURN: "the match in turn {a}",
    planner.ATTACK: "a {my} {detail} with {a} attack",
    planner.HEALTH: "a {my} {detail} with {a} health",
    planner.STATS: "a {my} {detail} with {a} attack and {b} health",
    planner.KEYWORD: "a {my} {detail} with {a}",
    planner.KEYWORD_ATTACK: "a {my} {detail} with {a} and {b} attack",
    planner.KEYWORD_HEALTH: "a {my} {detail} with {a} and {b} health",
    planner.KEYWORD_PAIR: "a {my} {detail} with both {a} and {b}",
    planner.ABILITY: "a {my} {a}",
    planner.COVER: "a {my} front creature of {a} health with {b} attack behind it",
    planner.DUEL: "a friendly creature of size {a} that {detail} an enemy of size {b}",
    planner.PROSPECT: "a {my} creature of size {a} that {detail} and {b}",
    planner.GUARDS: "{my} guards of {a} health against {b} attack",
    planner.LANE_CROWDS: "a lane with {a} friendly and {b} enemy creatures",
    planner.LANE_FIGHT: "a lane with {a} {my} attack against {b} health",
    planner.LANE_FORCE: "a lane with {a} {my} attack and {b} {my} health",
    planner.THREAT: "{a} unblocked {my} attack against a hero at {b} health",
    planner.ARMY: "{a} {my} attack in all against a hero at {b} health",
    planner.SHORT: "the {my} side {a} damage short of a win",
    planner.BOARD: "a {my} board of {a} total stats",
    planner.BOARDS: "a board of {a} total stats against the enemy's {b}",
    planner.HAND: "a {my} hand of {a}",
    planner.HANDS: "a next hand of {a} against the enemy's {b}",
    planner.DEFERRED_DRAWS: "a {my} hand of {a} with {b} more to draw",
    planner.DECK: "the {my} deck down to {a}",
    planner.RUNE: "the {my} hero {a} damage from its next rune",
    planner.EXTRA_MANA: "the {my} extra mana unspent",
    planner.HOLDING: "{a} in hand",
    planner.HOLDING_WHEN: "{a} in hand",
    planner.HOLDING_AGAINST: "{a} in hand with a {my} board of {b} total stats",
    planner.NEXT_PLAY: "a dearest play of {b} for next turn's {a} mana",
    planner.NEXT_SPEND: "plays worth {b} for next turn's {a} mana",
    planner.PERMANENT: "the {my} permanent {a}",
    planner.BONUS: "a {my} {detail} with {b} more {a}",
    planner.PENALTY: "a {my} {detail} with {b} less {a}",
    planner.GRANTED: "a {my} {detail} with “{b}”",
}
# Families that tell of much the same thing as another, which a reason need not say twice.
_KINDRED = {
    PLANNER[family]: PLANNER[first]
    for first, *others in (
        (planner.HERO, planner.HEROES, planner.THREAT, planner.ARMY, planner.SHORT),
        (planner.ATTACK, planner.HEALTH, planner.STATS),
        (planner.KEYWORD, planner.KEYWORD_ATTACK, planner.KEYWORD_HEALTH, planner.KEYWORD_PAIR),
        (planner.BOARD, planner.BOARDS),
        (planner.HAND, planner.HANDS, planner.DEFERRED_DRAWS),
        (planner.HOLDING, planner.HOLDING_AGAINST),
        (planner.NEXT_PLAY, planner.NEXT_SPEND),
    )
    for family in others
}
_DUELS = {
    "wounds": "can only wound",
    "beats": "beats",
    "loses_to": "loses to",
    "trades_with": "trades with",
    "safe": "is safe",
    "outnumbered": "is outnumbered",
    "tradable": "can be traded with",
    "beatable": "can be beaten",
}
_TERMS = {
    "my": "friendly",
    "their": "enemy",
    "front": "front creature",
    "back": "back creature",
    "kills_none": "can kill nothing",
    "trades": "can trade",
    "beats_one": "can win a fight",
    **_DUELS,
    **{f"covered_{term}": f"is behind a guard and {words}" for term, words in _DUELS.items()},
}

# A classic tag is a thing that a move does. The first spelling that fits is meant.
CLASSIC = {
    "nothing_{count}": "passing with {count} mana left",
    "play_{card}_{cost}_{count}": "playing {card} with {count} mana at hand",
    "{faction}_null": "playing {faction} into an empty lane",
    "{faction}_{ally}": "playing {faction} into a lane led by {ally}",
    "activate_hero_{cost}_{count}": "using the hero with {count} mana at hand",
    "activate_{card}_{cost}_{count}": "using {card} with {count} mana at hand",
    "mode_hero_{count}": "taking the hero's option {count}",
    "mode_{card}_{count}": "taking option {count} of {card}",
    "attack_with_{card}_hero": "attacking the hero with {card}",
    "attack_with_{card}_creature": "attacking a creature with {card}",
    "use_attack_{card}_{count}": "attacking {card}",
    "attack_{keyword}": "attacking a creature with {keyword}",
    "attack_kills_dies": "trading creatures",
    "attack_kills_survives": "killing a creature and surviving",
    "attack_wounds_dies": "losing the attacker without a kill",
    "attack_wounds_survives": "attacking with no death on either side",
    "use_{effect}": "using “{effect}”",
    "use_{effect}_{card}_{count}": "using “{effect}” on {card}",
    "use_{effect}_{card}": "using “{effect}” on {card}",
    "{effect}_{side}_{holder}": "aiming “{effect}” at an {side} {holder}",
    "{effect}_{keyword}": "aiming “{effect}” at a creature with {keyword}",
    "{effect}_{other}": "aiming “{effect}” at a creature that can “{other}”",
}

_NUMBER, _CARD, _ANY = r"\d+(?:-\d+|\+)?", "card", ".+"
_Blank = str | Sequence[str]  # one of those three, or the words that may fill it


class Meaning(NamedTuple):
    """`words` has a blank for each of `values`. Tags of one `topic` are ways that one thing is."""

    topic: tuple[str, str]
    words: str
    values: dict[str, str]

    def __str__(self) -> str:
        return re.sub(r"\ba enemy", "an enemy", self.words.format_map(self.values))

    @property
    def subject(self) -> str:
        """What it is about, for either side. It is broader than the topic."""
        return _KINDRED.get(self.topic[0], self.topic[0])

    def rather_than(self, other: "Meaning") -> "Meaning":
        """Itself, with the value that the other has instead, if they differ in only one."""
        differing = [
            name
            for name, value in self.values.items()
            if f"{{{name}}}" in self.words and value != other.values[name]
        ]
        if len(differing) != 1:
            return self
        [name] = differing
        both = f"{self.values[name]} rather than {other.values[name]}"
        return self._replace(values={**self.values, name: both})


class _Spelling(NamedTuple):
    pattern: re.Pattern[str]
    words: str
    cards: list[str]  # the blanks that hold a card's id


class _Spellings(dict[str, list[_Spelling]]):
    """Those of a game, by learner."""


def meaning(game: Game, learner: str, tag: str) -> Meaning:
    """A tag that fits no family stands for itself."""
    known: _Spellings = game.derived.setdefault(_Spellings, _Spellings())
    if learner not in known:
        known[learner] = list(_planner() if learner == "planner" else _classic(game))
    for pattern, words, cards in known[learner]:
        found = pattern.fullmatch(tag)
        if found and all(found[blank] in game.places for blank in cards):
            values = {
                blank: game.card(value).name if blank in cards else _TERMS.get(value, spaced(value))
                for blank, value in found.groupdict().items()
            }
            return Meaning((words, values.get("my", "")), words, values)
    return Meaning((tag, ""), "{tag}", {"tag": tag})


def _planner() -> Iterator[_Spelling]:
    tables: dict[str, _Blank] = {"keyword": KEYWORDS, "quality": QUALITIES, "ability": _ANY}

    def blank(spelling: int | _Blank | None) -> _Blank:
        if spelling is None or isinstance(spelling, int):
            return _NUMBER
        return tables.get(spelling, spelling) if isinstance(spelling, str) else spelling

    sides = ("my", "their")
    for family, words in PLANNER.items():
        text, a, b, details = planner.FAMILIES[family]
        blanks = {"my": sides, "their": sides, "detail": details, "a": blank(a), "b": blank(b)}
        yield _spelling(text, words, blanks)


def _classic(game: Game) -> Iterator[_Spelling]:
    rulebook = rulebook_of(game)
    blanks: dict[str, _Blank] = {
        **dict.fromkeys(("count", "cost"), _NUMBER),
        **dict.fromkeys(("faction", "ally"), rulebook.factions),
        **dict.fromkeys(("effect", "other"), rulebook.mechanics),
        "card": _CARD,
        "keyword": KEYWORDS,
        "side": ("own", "enemy"),
        "holder": ("hero", "card"),
    }
    return (_spelling(text, words, blanks) for text, words in CLASSIC.items())


def _spelling(text: str, words: str, blanks: Mapping[str, _Blank]) -> _Spelling:
    def group(found: re.Match[str]) -> str:
        blank = blanks[found[1]]
        if not isinstance(blank, str):
            blank = "|".join(map(re.escape, sorted(blank, key=len, reverse=True)))
        return f"(?P<{found[1]}>{_ANY if blanks[found[1]] == _CARD else blank})"

    cards = [name for name, blank in blanks.items() if blank == _CARD and f"{{{name}}}" in text]
    return _Spelling(re.compile(re.sub(r"\{(\w+)\}", group, text)), words, cards)
