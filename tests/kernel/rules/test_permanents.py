from support.scenario import scenario

IDOL = "idol type=permanent turn_end: damage 1 enemy hero"


def test_a_permanent_is_no_creature():
    match = scenario(hand=[IDOL, "x play: kill all creatures"], theirs={1: ["wall"]})
    match.play("idol", lane=0)
    match.play("x")
    match.end_turn()
    assert ([each.card for each in match.board], match.heroes) == (["idol"], (20, 19))


def test_a_seat_has_room_for_only_so_many():
    match = scenario(hand=[IDOL], mine={0: [IDOL]}, permanent_max=1, full_lane="replace")
    assert [move.kind for move in match.moves()] == ["pass"]


def test_a_killed_permanent_has_its_death():
    match = scenario(
        hand=["x play: kill chosen their permanent"],
        theirs={0: ["urn type=permanent death: heal 2 own hero"]},
    )
    match.play("x", pick="urn")
    assert (match.board, match.heroes) == ([], (20, 22))


def test_nothing_stands_opposite_a_permanent():
    spell = 'x play: for each of all your permanents (teach "turn_end: kill opposite" it)'
    match = scenario(hand=[spell], mine={0: [IDOL]}, theirs={0: [IDOL]})
    match.play("x")
    match.end_turn()
    assert len(match.board) == 2


LAVA = "lava type=permanent turn_end: damage 1 all creatures in lane"


def test_one_whose_text_needs_a_lane_is_played_onto_one_and_takes_no_room_there():
    match = scenario(hand=[LAVA], mine={2: ["wall"]}, theirs={1: ["bear"]}, lane_capacity=1)
    assert [move.lane for move in match.moves() if move.card] == [1, 2, 3]
    match.play("lava", lane=2)
    match.end_turn()
    assert (match["wall"].health, match["bear"].health) == (4, 3)
    assert match["lava"].amounts == (("lane", 2),)


def test_filters_by_lane_find_it_and_silence_leaves_it_there():
    flood = "flood type=permanent play: kill all any permanents within (here) but self"
    match = scenario(hand=[LAVA, "lava", "hush play: silence all your permanents", flood])
    match.play("lava", lane=1)
    match.play("lava", lane=2)
    match.play("hush")
    match.play("flood", lane=1)
    assert [(each.card, each.amounts[0][1]) for each in match.board] == [("flood", 1), ("lava", 2)]


def test_it_can_be_summoned_onto_a_lane_and_its_neighbour_is_the_front_ally():
    shrine = "shrine type=permanent turn_end: buff +1/+0 neighbour"
    match = scenario(
        hand=["rite play: summon a new shrine onto your side of here"],
        cards=[shrine],
        mine={0: ["idol type=permanent"], 3: ["rat", "wolf"]},
    )
    match.play("rite", lane=3)
    match.end_turn()
    assert (match["rat"].attack, match["wolf"].attack) == (2, 2)
