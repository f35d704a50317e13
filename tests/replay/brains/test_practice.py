import attrs
import pytest

from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import built_in
from cardsim.replay import api
from cardsim.replay.brains.history import read_history
from cardsim.replay.lab.training.brain_audit import regenerate_match
from cardsim.replay.lab.training.trainer import train
from support.basic_game import BASIC
from support.training import GAME, edited

RAT, *OTHERS = GAME.cards
LISTED = attrs.evolve(
    GAME,
    cards=(attrs.evolve(RAT, copies=0), *OTHERS),
    decks={"rats": {"rat": 8}, "wolves": {"wolf": 8}},
)


def matches_of(decks, count, game=LISTED, **options):
    brain = train(game, matches=count, seed=1, decks=decks, curve=False, **options)
    return [regenerate_match(brain, number) for number in range(1, count + 1)]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_default_classic_brain_beats_random_with_every_basic_deck(seed):
    brain = train(BASIC, seed=seed, curve=False)

    def score(deck):
        arena = api.arena(BASIC, brain, "random", matches=4000, seed=7, deck1=deck, deck2=deck)
        return arena.pairs[0].score

    assert score(None) >= 0.68
    assert min(map(score, BASIC.decks)) >= 0.62


def test_listed_decks_meet_each_other_and_random_ones_are_all_that_random_deals():
    assert {match.header.decks for match in matches_of("listed", 20)} == {
        (first, second) for first in LISTED.decks for second in LISTED.decks
    }
    assert {match.header.decks for match in matches_of("random", 6)} == {("random", "random")}


def test_both_gives_the_brain_each_seat_with_random_decks_and_with_each_deck_against_itself():
    played = matches_of("both", 8, against=built_in("random"))
    assert [(match.header.decks, match.header.players[0].learns) for match in played] == [
        ((deck, deck), is_first)
        for deck in ("random", "rats", "random", "wolves")
        for is_first in (True, False)
    ]
    for match in played:
        api.verify(match)


def test_random_decks_hold_a_listed_card_of_no_copies_even_if_a_deck_is_named_random():
    game = attrs.evolve(LISTED, decks={"random": {"rat": 8}})
    brain = train(game, matches=30, seed=1, decks="random", curve=False)
    played = {tag.split("_")[1] for tag in brain.weights if tag.startswith("play_")}
    assert played == {"rat", "wolf", "imp"}


def test_a_game_that_lists_no_deck_trains_on_random_ones_whatever_is_asked():
    first, *others = (
        train(GAME, matches=9, seed=1, decks=decks, curve=False)
        for decks in ("random", "listed", "both")
    )
    assert others == [first, first]
    assert train(resume=first, matches=10, decks="listed", curve=False).weights


def test_a_stretch_that_does_not_name_its_decks_had_the_listed_ones_and_resumes_on_them():
    same = {"seed": 1, "decks": "listed", "curve": False}
    old = edited(train(LISTED, matches=9, **same), lambda file: file["history"][0].pop("decks"))
    assert read_history(old)[0].decks == "listed"
    assert train(resume=old, matches=20, curve=False) == train(LISTED, matches=20, **same)
    with pytest.raises(BadInput, match="trained on listed decks, and resuming keeps that"):
        train(resume=old, matches=20, decks="both")
