from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.moves import Move
from cardsim.replay.analysis.hindsight import judge, swings
from support.scenario import bot
from support.stories import DUEL

JUDGE = bot("planner", {"my_front_attack_2": 1}, replies=0)
IDLE = bot("classic", {"nothing_1": 50})


def test_a_pass_that_wastes_a_turn_is_a_swing_with_the_move_that_was_missed():
    first = swings(judge(Seating(DUEL, IDLE, IDLE).play(0), 1, JUDGE, 4))[0]
    assert (first.by_move, first.at.made, first.at.preferred.card) == (True, Move(), "wolf")
    assert (round(first.before, 2), first.after) == (0.73, 0.5)


def test_the_judge_finds_no_fault_with_its_own_moves():
    decisions = judge(Seating(DUEL, JUDGE, IDLE).play(0), 1, JUDGE, 4)
    assert {one.position.active for one in decisions} == {1}
    assert all(one.preferred == one.made for one in decisions)
    assert not any(swing.by_move for swing in swings(decisions))
