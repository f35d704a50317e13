"""docs/files.md is enough to read a match file and repeat its deal in another language."""

import random
import re
from collections import defaultdict

import attrs

from cardsim.kernel.events import EVENT_TYPES, Cause, DeckShuffled
from cardsim.kernel.game.vocabulary import CAUSES, KEYWORDS, REASONS, REWARDS, TRIGGERS
from cardsim.kernel.seating import Seating
from support.freshness import CHECKOUT
from support.generated import random_game
from support.sample_game import SAMPLE_GAME
from support.scenario import bot, dealt

PAGE = (CHECKOUT / "docs/files.md").read_text(encoding="utf-8")
EVENTS = re.findall(r"^\| (\d+) \| `([A-Z]\w+)` \| (.*?) \|(.*?)\|", PAGE, re.MULTILINE)
G = 0x9E3779B97F4A7C15


def quoted(cell):
    return re.findall("`(.*?)`", cell)


def test_every_event_is_listed_with_its_kind_and_fields():
    assert [(int(kind), name, quoted(fields)) for kind, name, fields, _ in EVENTS] == [
        (kind, each.__name__, list(attrs.fields_dict(each)))
        for kind, each in enumerate(EVENT_TYPES)
    ]


def test_every_word_is_listed_with_its_number():
    for words in (KEYWORDS, TRIGGERS, REASONS, REWARDS):
        assert ", ".join(f"{at} `{word}`" for at, word in enumerate(words) if word) in PAGE
    assert all(f"| {at} | `{word}` |" in PAGE for at, word in enumerate(CAUSES))


def test_causes_are_packed_as_it_says_and_those_listed_are_those_that_occur():
    seen = defaultdict(set)
    players = bot("classic", learns=True), bot("planner", learns=True, width=0)
    for seed in range(300):
        game = random_game(random.Random(seed))
        seating = Seating(game, *players)
        seating.play(0)  # With no weights, a draw would be just what the planner expects.
        recording = seating.play(seed)
        places = {None: -1} | {card.id: place for place, card in enumerate(game.cards)}
        for row, event in zip(recording.rows, recording.events(), strict=True):
            cause = getattr(event, "cause", None)
            if isinstance(cause, Cause):
                kind, card, creature = CAUSES.index(cause.kind), places[cause.card], cause.creature
                assert row[-1] == kind + 16 * (card + 1) + 2**20 * (creature or 0)
                cause = "ability" if cause.kind in TRIGGERS else cause.kind
            if cause:
                seen[type(event).__name__].add(cause)
    assert seen == {
        name: {cause.strip("` ") for cause in causes.split(",")}
        for _, name, _, causes in EVENTS
        if causes.strip()
    }


def scramble(x):
    x %= 2**64
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
    return x ^ x >> 31


def test_a_deal_follows_from_its_recipe():
    seed, seat = 2**53 - 1, 2
    start = scramble(scramble(seed) + (seat + 1) * G) >> 11

    def below(count, roll):
        return (scramble(start + roll * G) >> 26) * count >> 38

    listed = list(SAMPLE_GAME.decks.values())[below(2, roll=1)]
    deck = [card.id for card in SAMPLE_GAME.cards for _ in range(listed.get(card.id, 0))]
    for place in range(1, len(deck)):
        other = below(place + 1, roll=place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    assert dealt(SAMPLE_GAME, seed).events()[1] == DeckShuffled(seat, tuple(deck))
