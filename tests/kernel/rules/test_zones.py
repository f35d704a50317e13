import pytest

from cardsim.kernel.model import events
from cardsim.kernel.model.limits import DECK_GROWTH
from support import insides
from support.scenario import scenario


def test_a_creature_returns_to_a_hand_as_printed_and_does_not_die():
    spell = "x play: buff +5/+5 neighbour then put them into your hand"
    match = scenario(hand=[spell], mine={1: ["imp 1/1 death: damage 1 enemy hero"]})
    match.play("x")
    match.play("imp")
    assert (match.stats("imp"), match.heroes) == ((1, 1), (20, 20))


def test_a_card_that_finds_a_hand_full_is_lost():
    match = scenario(
        hand=["x play: put opposite into its hand"],
        their_hand=["rat"],
        theirs={1: ["wolf"]},
        hand_max=1,
    )
    match.play("x")
    assert (match.theirs(), match.them.hand, match.them.graveyard) == ([], ("rat",), ())


def test_a_deck_grows_only_so_far():
    match = scenario(hand=["x play: repeat 200 (put a new rat into your deck)"], deck_size=20)
    match.play("x")
    assert match.me.deck_size == 20 + DECK_GROWTH


def test_the_top_of_a_deck_is_drawn_next():
    match = scenario(hand=["x play: put a new rat into your deck top then draw 1"])
    match.play("x")
    assert match.me.hand == ("rat",)


def test_a_graveyard_holds_spells_the_dead_and_the_discarded():
    spell = "x play: kill neighbour then put all cards in your hand into your graveyard"
    match = scenario(hand=[spell, "rat"], mine={1: ["wolf"]})
    match.play("x")
    assert match.me.graveyard == ("x", "wolf", "rat")


def test_a_dead_creature_is_summoned_back_once():
    text = "dies ally: summon it onto your side of here"
    match = scenario(
        hand=["x play: kill neighbour"],
        mine={1: ["wolf"], 2: [f"a 0/1 {text}"], 3: [f"b 0/1 {text}"]},
    )
    match.play("x")
    assert (match.mine(2), match.mine(3)) == (["wolf", "a"], ["b"])


def test_a_card_stays_where_it_is_if_the_lane_is_full():
    spell = "x play: summon chosen card in your graveyard onto your side of here"
    match = scenario(hand=[spell], mine={1: ["wolf"]}, graveyard=["rat"], lane_capacity=1)
    match.play("x", pick="rat")
    assert (match.mine(), match.me.graveyard) == (["wolf"], ("rat", "x"))


def test_what_was_exiled_is_still_them():
    spell = "x play: put opposite into its exile then heal (attack of them) own hero"
    match = scenario(hand=[spell], theirs={1: ["bear"]})
    match.play("x")
    assert (match.heroes, match.theirs(), match.them.graveyard) == ((23, 20), [], ())


def test_history_keeps_to_its_span_in_a_filter_too():
    fresh = (
        "cards in your graveyard that is (your card died this turn) or (your card discarded"
        " this turn)"
    )
    spell = f"x play: kill neighbour then put all {fresh} into your hand"
    match = scenario(hand=[spell], mine={1: ["wall"]}, graveyard=["rat"])
    match.end_turn(2)
    match.play("x")
    assert match.me.hand == ("boulder", "wall")


def test_a_card_that_both_seats_saw_enter_a_hand_stays_there_in_samples():
    match = scenario(
        hand=["x play: put opposite into its hand"], their_hand=["rat"], theirs={1: ["wolf"]}
    )
    match.play("x")
    assert all(
        "wolf" in insides.sampled_position(match.seating, seed).sides[1].hand for seed in range(20)
    )


def test_a_card_fetched_from_ones_own_deck_stays_hidden():
    match = scenario(hand=["x play: put random card in your deck into your hand"], deck=["rat"])
    match.play("x")
    (moved,) = match.events(events.CardMoved)
    assert (match.me.hand, match.me.shown, events.as_seen(moved, 2).card) == (("rat",), (), None)


@pytest.mark.parametrize("seed", range(4))
def test_cards_put_on_the_bottom_are_drawn_last_in_the_order_that_they_were_put(seed):
    bury = "bury play: put top 1 of your deck into your deck bottom"
    bury += " then put opposite into your deck bottom then draw 4"
    match = scenario(hand=[bury], deck=["rat", "wolf", "bear"], theirs={1: ["wall"]}, seed=seed)
    match.play("bury")
    assert match.me.hand == ("wolf", "bear", "rat", "wall")
