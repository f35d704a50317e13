"""The properties and the campaign prove only as much as the generated games reach."""

from collections import Counter
from random import Random

import pytest

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model import events
from cardsim.kernel.model.settings import SETTINGS
from cardsim.kernel.model.words import KEYWORDS, TRIGGERS
from cardsim.kernel.rules.declarations import CLASSES
from support.generated import random_game
from support.matches import shortened
from support.scenario import bot


@pytest.fixture(scope="module")
def played():
    """Games, each with the events of one match."""
    games = [shortened(random_game(Random(seed)), 24) for seed in range(400)]
    return [(game, Seating(game, bot("random"), bot("random")).play(0).events()) for game in games]


@pytest.fixture(scope="module")
def cards(played):
    """Those that were played."""
    return [
        game.card(card)
        for game, log in played
        for card in {event.card for event in log if isinstance(event, events.CardPlayed)}
    ]


def test_every_form_is_on_a_card_that_is_played(cards):
    phrases = [phrase for card in cards for one in card.abilities for phrase in one.phrases]
    reached = {CLASSES.get(inner.form) for phrase in phrases for inner in phrase.within()}
    assert [form for form, part in CLASSES.items() if part not in reached] == []


def test_every_keyword_and_trigger_is_on_a_card_that_is_played(cards):
    assert {keyword for card in cards for keyword in card.keywords} == set(KEYWORDS)
    assert {one.trigger for card in cards for one in card.abilities} == set(TRIGGERS)


def test_every_trigger_fires_and_every_event_happens(played):
    happened = [event for _, log in played for event in log]
    fired = {event.trigger for event in happened if isinstance(event, events.AbilityFired)}
    fired |= {event.cause.kind for event in happened if getattr(event, "cause", None)}
    assert set(TRIGGERS) - fired == {"held", "rule", "marker"}
    missing = set(events.EVENT_TYPES) - set(map(type, happened))
    assert [each for each in missing if not issubclass(each, events.Note)] == []


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_takes_each_of_its_choices_or_several_numbers(played, name):
    values = SETTINGS[name].values
    taken = {getattr(game.rules, name) for game, _ in played}
    assert len(taken) >= (3 if isinstance(values, range) else len(values))


def test_most_matches_play_several_cards(played):
    plays = [Counter(map(type, log))[events.CardPlayed] for _, log in played]
    assert sum(count >= 5 for count in plays) > len(plays) / 2
