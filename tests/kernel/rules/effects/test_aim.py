import pytest

from cardsim.kernel.model import events
from cardsim.replay.api import match_from
from cardsim.replay.text.abilities import traits
from support.scenario import scenario

CHALLENGER = (
    "activate 0: aim self at chosen enemy then aim chosen enemy at self"
    " then until this turn ends (grant cannot_block chosen enemy)"
)
POINT = "point play: aim chosen creature at second chosen creature or hero"


def test_a_challenger_and_its_foe_fight_across_lanes_and_for_one_turn():
    match = scenario(
        mine={1: [f"duelist 2/9 {CHALLENGER}"], 2: ["rat"]}, theirs={2: ["ogre 3/9 guard"]}
    )
    match.activate("duelist", "ogre")
    match.end_turn()
    assert (match.stats("duelist"), match.stats("ogre")) == ((2, 6), (3, 7))
    assert (match.mine(2), match.heroes) == (["rat"], (20, 19))
    match.end_turn()
    assert (match.stats("duelist"), match.mine(2), match.heroes) == ((2, 6), [], (20, 17))


@pytest.mark.parametrize("text", ["flying", "rule: forbid all enemies to block self"])
def test_what_evades_blockers_still_fights_the_one_that_it_challenges(text):
    match = scenario(mine={1: [f"duelist 2/9 {text}; {CHALLENGER}"]}, theirs={1: ["rat", "bear"]})
    match.activate("duelist", "bear")
    match.end_turn()
    assert match.stats("bear") == (3, 1)
    assert match.stats("duelist") == (2, 5 if text == "flying" else 6)


def test_a_later_aim_replaces_an_earlier_one():
    match = scenario(hand=[POINT, "point"], mine={1: ["wolf"]}, theirs={1: ["wall"], 2: ["rat"]})
    match.play("point", 1, "wolf", "rat")
    assert traits(match.seating.recording().header.game, match["wolf"]) == [
        f"aimed at #{match['rat'].number}"
    ]
    (at_hero,) = (
        move
        for move in match.moves()
        if (move.lane, move.target, move.second, move.second_seat)
        == (1, match["wolf"].number, 0, 2)
    )
    match.make(at_hero)
    match.end_turn()
    assert (match.heroes, match.stats("wall"), match.theirs(2)) == ((19, 18), (0, 5), ["rat"])


def test_it_strikes_as_usual_once_its_aim_is_dying():
    volley = "volley play: aim all allies at chosen enemy"
    match = scenario(hand=[volley], mine={1: ["wolf"], 2: ["bear"]}, theirs={3: ["egg 0/1"]})
    match.play("volley", 1, "egg")
    match.end_turn()
    assert (match.theirs(3), match.heroes) == ([], (20, 17))


@pytest.mark.parametrize("aim", ["self", "own hero"])
def test_nothing_is_aimed_at_itself_or_its_own_hero(aim):
    match = scenario(hand=[f"fool 2/2 play: aim self at {aim}"])
    match.play("fool")
    match.end_turn()
    assert (match.events(events.CreatureAimed), match.heroes) == ([], (20, 18))


def test_a_strike_that_is_lined_up_can_be_turned_on_an_ally():
    mirror = "mirror 0/5 attacked: aim the other at random enemy except (the other)"
    match = scenario(mine={1: ["wolf"], 2: ["wall"]}, theirs={1: [mirror]})
    match.end_turn()
    assert (match.stats("mirror"), match.stats("wall")) == ((0, 5), (0, 3))


def test_a_chosen_attack_is_redirected_to_another_lane_and_hit_back_from_there():
    decoy = "decoy 1/5 attacked your hero: aim the other at self"
    match = scenario(mine={1: ["bear"]}, theirs={2: [decoy]}, strikes="chosen")
    match.attack("bear")
    assert (match.heroes, match.stats("decoy"), match.stats("bear")) == ((20, 20), (1, 2), (3, 2))


@pytest.mark.parametrize(
    ("text", "health"), [("", 3), ("rule: forbid all enemies to attack self", 5)]
)
def test_a_chosen_attack_goes_to_the_aim_past_a_guard_unless_that_is_forbidden(text, health):
    theirs = {1: ["gate 0/5 guard"], 2: [f"monk 0/5 {text}"]}
    match = scenario(hand=[POINT], mine={1: ["wolf"]}, theirs=theirs, strikes="chosen")
    match.play("point", 0, "wolf", "monk")
    match.attack("wolf", "gate")
    assert (match.stats("monk"), match.stats("gate")) == ((0, health), (0, 8 - health))


def test_a_written_position_keeps_an_aim():
    match = scenario(hand=[POINT], mine={1: ["wolf"]}, theirs={2: ["wall"]})
    match.play("point", 1, "wolf", "wall")
    again = match_from(match.seating.recording().header.game, match.now, 0)
    again.step(match.moves()[-1])
    assert again.snapshot().sides[1].lanes[1][0].health == 3
