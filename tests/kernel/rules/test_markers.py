from cardsim.replay.text.abilities import traits
from support.scenario import scenario

BRAVE = "brave = marker: nothing"
RALLY = "rally play: buff +1/+1 all allies with keyword brave"


def test_a_marker_can_be_given_looked_for_and_silenced():
    dub = f'dub play: teach "{BRAVE}" all allies in lane then silence all allies elsewhere'
    match = scenario(hand=[dub, RALLY], mine={1: ["rat"], 2: [f"knight 1/1 {BRAVE}"]})
    match.play("dub")
    match.play("rally")
    assert (match.stats("rat"), match.stats("knight")) == ((2, 2), (1, 1))


def test_a_spell_can_have_one():
    bard = "bard 1/1 played your card with keyword brave: draw 1"
    match = scenario(hand=[f"cry {BRAVE}", RALLY], mine={1: [bard]})
    match.play("rally")
    match.play("cry")
    assert match.fired() == ["rally", "bard"]


def test_a_keyword_of_two_abilities_shows_once_for_each_time_that_it_is_had():
    brief = "brief = hits: kill self; brief = turn_end: kill self"
    mend = "mend 1 = turn_start: heal 1 self"
    match = scenario(hand=[f'wisp 1/1 play: teach "{mend}" self; {brief}; {mend}'])
    match.play("wisp")
    game = match.seating.recording().header.game
    assert traits(game, match["wisp"]) == ["brief", "mend 1", "mend 1"]


def test_nothing_is_the_mode_that_declines():
    imp = "imp 1/1 play: choose (damage 2 own hero then draw 1) or (nothing)"
    match = scenario(hand=[imp])
    match.play("imp", mode=2)
    assert (match.heroes, match.me.hand) == ((20, 20), ())
