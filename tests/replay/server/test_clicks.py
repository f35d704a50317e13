from random import Random

import pytest
from hypothesis import given, settings

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.players import PERSON
from cardsim.replay.play.person import PersonSeat
from cardsim.replay.server.clicks import clicks_of, excuses
from cardsim.replay.server.live import LiveMatch
from cardsim.replay.text.abilities import on_board
from support.attack_game import RUNE_GAME
from support.games import games
from support.matches import SEEDS, shortened
from support.rich_game import RICH_GAME
from support.scenario import bot, scenario


def seated(**position):
    return PersonSeat(scenario(**position).seating, 1, bot("random"))


def test_a_lane_is_asked_for_only_where_it_matters():
    hand = ["rat", "gift play: draw 1", "bolt play: damage 1 chosen enemy"]
    person = seated(hand=hand, theirs={2: ["wolf"]}, lanes=2)
    assert sorted(clicks_of(person).values()) == [
        ["card:bolt", "who:1"],
        ["card:gift", "say:Play Gift"],
        ["card:rat", "lane:1"],
        ["card:rat", "lane:2"],
    ]


def test_a_card_that_starts_no_move_has_an_excuse():
    person = seated(hand=["rat", "boulder"])
    assert excuses(person, clicks_of(person)) == {
        "card:boulder": "Boulder costs 99, and you have 10 mana."
    }


def check_every_turn(game, seed):
    """Each move has clicks of its own, on things that the page draws."""
    seating, rng = Seating(game, PERSON, bot("random")), Random(seed)
    seating.referee.start(seed)
    person = PersonSeat(seating, 1, bot("random"))
    live = LiveMatch(person, "random")
    while not person.is_over:
        if not person.is_to_move:
            person.referee.decide()
            continue
        live.follow()
        paths = [tuple(one["clicks"]) for one in live.data({})["turn"]["moves"]]
        sides, legal = person.position().sides, person.legal_moves()
        drawn = {f"who:{who}" for who in (-1, -2, *(one.number for one in on_board(*sides)))}
        drawn |= {f"card:{card}" for card in sides[0].hand}
        drawn |= {f"lane:{lane + 1}" for lane in range(game.rules.lanes)}
        assert len(set(paths)) == len(paths)
        assert all(len(path) > 1 for path in paths)
        assert {click for path in paths for click in path if click[:4] != "say:"} <= drawn
        offered = {move.card for move in clicks_of(person)}
        assert all(move.card in offered for move in legal if move.kind != "pass")
        person.make(rng.choice(legal))


@settings(max_examples=60)
@given(games(), SEEDS)
def test_any_game_can_be_played_by_clicks(game, seed):
    check_every_turn(shortened(game), seed)


@pytest.mark.parametrize("game", [RICH_GAME, RUNE_GAME], ids=["rich", "runes"])
def test_so_can_games_with_the_whole_language_and_chosen_attacks(game):
    for seed in range(3):
        check_every_turn(shortened(game, 30), seed)
