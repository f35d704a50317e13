"""The planner's tags and its search."""

from collections import Counter

from cardsim.kernel.model.moves import Move
from support.scenario import MILLION, bot, scenario

SPARK = "spark cost=1 play: damage 2 enemy hero"


def planner(weights=None, **settings):
    return bot("planner", weights, **{"replies": 0, **settings})


def option(match, move):
    (found,) = (option for option in match.options() if option.move == move)
    return found


def tags(match, move):
    return Counter(tag for tag, _ in option(match, move).tags)


def test_the_tags_describe_the_position_after_the_clash():
    match = scenario(
        hand=["boulder"],
        mine={1: ["wall", "bat 2/1 flying; death: draw 1"]},
        theirs={1: ["bear"], 2: ["dragon"]},
        heroes=(30, 20),
        deck=["boulder"] * 3,
        player=planner(),
    )
    assert tags(match, Move()) == Counter(
        [
            *("my_front_attack_0", "my_front_health_2", "my_back_attack_2", "my_back_health_1"),
            *("my_back_flying", "my_back_is_bat", "my_front_health_2_covers_attack_2-3"),
            *("their_front_attack_3", "their_front_health_3"),
            *("their_front_attack_8-9", "their_front_health_8-9"),
            *("their_front_health_3_covers_attack_0", "their_front_health_8-11_covers_attack_0"),
            *("my_lane_attack_0_their_health_3", "my_lane_attack_2_health_3_turn_1-4"),
            *("their_lane_attack_3_my_health_3", "their_lane_attack_3_health_3_turn_1-4"),
            *("their_lane_attack_8-11_my_health_0", "their_lane_attack_8-11_health_8-11_turn_1-4"),
            *("my_hero_22-23", "their_hero_18-19", "my_hero_16-23_their_hero_16-23"),
            *("my_threat_2_their_hero_16-23", "my_attack_2_their_hero_16-23"),
            *("their_threat_8-11_my_hero_16-23", "their_attack_8-11_my_hero_16-23"),
            *("my_board_4-5_turn_1-4", "their_board_16-23_turn_1-4"),
            *("my_hand_1", "their_hand_0", "holding_boulder", "my_deck_3", "seat_1_turn_1"),
        ]
    )


def test_it_sees_a_keyword_that_a_card_in_hand_was_given():
    bless = "bless play: alter all cards in your hand to gain ward"
    match = scenario(hand=[bless, "boulder"], player=planner())
    assert "my_hero_ward_1" in tags(match, Move("bless", 1))
    assert "my_hero_ward_1" not in tags(match, Move())


def test_the_last_range_of_a_tag_has_no_upper_end():
    match = scenario(heroes=(1_000_000, 20), player=planner())
    assert "my_hero_32768+" in tags(match, Move())


def test_it_finds_a_win_that_takes_three_plays():
    match = scenario(hand=[SPARK] * 3, mana=3, heroes=(20, 6), lanes=1, player=planner())
    best = option(match, Move("spark", 1))
    assert (best.score, best.tags, best.plan) == (1000 * MILLION, (), (Move("spark", 1),) * 2)


def test_with_no_width_it_looks_one_play_ahead():
    match = scenario(hand=[SPARK] * 3, mana=3, heroes=(20, 6), lanes=1, player=planner(width=0))
    assert option(match, Move("spark", 1)).plan == ()
    assert "their_hero_4" in tags(match, Move("spark", 1))


def test_a_plan_neither_plays_nor_names_a_card_that_it_would_draw():
    match = scenario(
        hand=["study play: draw 1", "rat"],
        deck=[SPARK] * 5,
        heroes=(20, 2),
        lanes=1,
        player=planner(),
    )
    study = option(match, Move("study", 1))
    assert study.score == 0
    assert "holding_spark" not in dict(study.tags)
    assert "my_hand_2" in dict(study.tags)


def test_replies_show_it_that_a_creature_would_be_stolen():
    def choice(replies):
        weights = {"my_front_attack_3": 0.3, "their_front_attack_3": -0.3, "holding_bear": 0.2}
        thief = "lure play: steal opposite"
        match = scenario(
            hand=["bear"],
            their_hand=[thief],
            their_deck=[thief] * 5,
            lanes=1,
            player=planner(weights, replies=replies),
        )
        assert all(one.score == sum(weight for _, weight in one.tags) for one in match.options())
        return match.decide()

    assert choice(replies=0) == Move("bear", 1)
    assert choice(replies=2) == Move()


def test_under_chosen_attacks_the_tags_say_who_would_kill_whom():
    match = scenario(
        hand=["boulder"],
        mine={1: ["ox 1/4 guard; ward", "asp 1/1 lethal"]},
        theirs={1: ["bear"]},
        strikes="chosen",
        rune_health=5,
        player=planner(),
    )
    assert tags(match, Move()).keys() >= {
        *("my_creature_attack_1_health_4", "my_creature_guard_health_4-5"),
        *("my_creature_ward_and_guard", "my_guards_4-5_their_attack_3"),
        *("my_4-5_wounds_their_6-7", "my_2_covered_trades_with_their_6-7"),
        *("my_size_2_covered_tradable_trades", "their_size_6-7_tradable_trades"),
        *("my_lane_creatures_2_their_1", "their_threat_0_my_hero_16-23", "my_rune_in_5"),
        *("holding_boulder_turn_1-4", "next_mana_2_dearest_play_0"),
    }


def test_it_plans_to_remove_a_guard_before_it_attacks_the_hero():
    match = scenario(
        mine={1: ["dragon", "wolf"]},
        theirs={1: ["ox 0/2 guard"]},
        heroes=(20, 8),
        strikes="chosen",
        player=planner(),
    )
    match.decide()
    match.decide()
    assert match.result == (1, "health")


def test_a_spell_that_is_the_same_in_any_lane_is_one_option():
    match = scenario(hand=[SPARK, "call play: summon rat"], lanes=2, player=planner())
    moves = [one.move for one in match.options()]
    assert moves == [Move("spark", 1), Move("call", 1), Move("call", 2), Move()]
