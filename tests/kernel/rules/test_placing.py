from support.scenario import scenario

WATER = "rule: bar your cards of type creature that is no (any card with keyword swims) from lane 3"
FISH = "fish 1/1 swims = marker: nothing"
MOTH = "moth 2/2 held: cover all allies of tribe grub; play: buff +(attack of beneath)/+0 self"
GRUB = "grub 3/1 tribe=grub death: draw 1"


def lanes_for(match, card):
    return [move.lane for move in match.moves() if move.card == card]


def test_a_barred_card_cannot_be_played_there():
    match = scenario(hand=["rat", FISH, "zap play: draw 1"], hero_abilities=WATER)
    assert [lanes_for(match, x) for x in ("rat", "fish", "zap")] == [[1, 2], [1, 2, 3], [1, 2, 3]]


def test_nor_can_it_be_summoned_cloned_or_moved_there():
    flood = "summon a new rat onto your side of lane 3 then clone all allies into lane 3"
    match = scenario(
        hand=[f"flood play: {flood} then move all allies to lane 3"],
        mine={1: ["wolf", FISH]},
        hero_abilities=WATER,
    )
    match.play("flood")
    assert (match.mine(1), match.mine(3)) == (["wolf"], ["fish", "fish"])


def test_a_permanent_is_barred_only_from_all_lanes_at_once():
    relic = "relic type=permanent held if not there is (ally): bar from all lanes"
    match = scenario(hand=[relic, "rat", "urn type=permanent held: bar from lane 1"])
    assert (lanes_for(match, "relic"), lanes_for(match, "urn")) == ([], [None])
    match.play("rat")
    assert lanes_for(match, "relic") == [None]


def test_a_cover_needs_no_room_and_what_it_covers_does_not_die():
    match = scenario(hand=[MOTH], mine={1: [GRUB], 2: ["wolf"]}, lane_capacity=1)
    assert lanes_for(match, "moth") == [1, 3]
    match.play("moth", lane=1)
    assert (match.mine(1), match.stats("moth")) == (["moth"], (5, 2))
    assert (match.me.graveyard, match.me.hand) == (("grub",), ())


def test_nothing_is_beneath_a_card_that_covered_nothing():
    match = scenario(hand=[MOTH, "moth"], mine={1: [GRUB]})
    match.play("moth", lane=1)
    match.play("moth", lane=2)
    assert [creature.attack for creature in match.board] == [5, 2]


def test_a_creature_sees_itself_covered_after_the_play_of_the_newcomer():
    seed = "seed 0/1 rule: allow your cards to cover self; covered: buff +2/+2 the other"
    match = scenario(
        hand=["oak 1/1 play: heal 1 own hero"],
        mine={1: ["wolf", seed], 2: ["spy 0/1 leaves ally: draw 1"]},
    )
    match.play("oak")
    assert (match.mine(1), match.stats("oak")) == (["oak", "wolf"], (3, 3))
    assert match.fired() == ["oak", "seed"]


def test_an_enemy_is_never_covered():
    match = scenario(hand=["moth 2/2 held: cover all creatures"], theirs={1: ["rat"]})
    match.play("moth")
    assert match.theirs(1) == ["rat"]


def test_a_lane_that_the_board_lacks_is_no_target():
    match = scenario(hand=["imp 1/1 play: move self to lane 4"])
    match.play("imp")
    assert match.mine(1) == ["imp"]


def test_a_creature_stands_for_its_lane_in_a_bar():
    troll = "troll 1/1 rule: bar their cards from self"
    match = scenario(hand=["rat"], theirs={1: [troll]})
    assert lanes_for(match, "rat") == [2, 3]
    match = scenario(
        hand=["call play: summon a new wolf onto your side of all lanes"], theirs={1: [troll]}
    )
    match.play("call", lane=2)
    assert [match.mine(lane) for lane in (1, 2, 3)] == [[], ["wolf"], ["wolf"]]
