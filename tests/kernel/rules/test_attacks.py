"""Rulings under `strikes = "chosen"`."""

import pytest

from cardsim.kernel.model import events
from cardsim.kernel.model.moves import Move
from support.scenario import scenario


def chosen(**setting):
    return scenario(strikes="chosen", **setting)


def targets(match, card):
    names = {each.number: each.card for each in match.board} | {0: "hero"}
    attacks = [move for move in match.moves() if move.kind == "attack"]
    return [names[move.target] for move in attacks if move.creature == match[card].number]


def test_a_creature_may_attack_any_enemy_of_its_lane_or_the_hero():
    match = chosen(mine={1: ["wolf"]}, theirs={1: ["rat", "bear"], 2: ["dragon"]})
    assert targets(match, "wolf") == ["rat", "bear", "hero"]


def test_attacks_are_listed_after_plays_and_before_the_pass():
    match = chosen(hand=["rat"], mine={1: ["wolf"]}, lanes=1)
    assert match.moves() == [Move("rat", 1), Move(creature=1, target=0), Move()]


def test_the_defender_hits_back_even_as_it_dies():
    match = chosen(mine={1: ["bear"]}, theirs={1: ["wolf"]})
    match.attack("bear", "wolf")
    assert (match.stats("bear"), match.theirs()) == ((3, 1), [])


def test_a_pass_brings_no_clash():
    match = chosen(mine={1: ["bear"]}, theirs={2: ["wolf"]})
    match.end_turn(2)
    assert match.heroes == (20, 20)


@pytest.mark.parametrize(("text", "attacks"), [("", 1), ("windfury", 2)])
def test_a_creature_attacks_once_a_turn_or_twice_with_windfury(text, attacks):
    match = chosen(mine={1: [f"imp 1/1 {text}"]})
    for _ in range(attacks):
        match.attack("imp")
    assert (targets(match, "imp"), match["imp"].attacks) == ([], attacks)
    match.end_turn(2)
    assert (targets(match, "imp"), match.heroes) == (["hero"], (20, 20 - attacks))


@pytest.mark.parametrize(
    ("attacker", "defender", "allowed"),
    [
        ("", "guard", ["ox"]),
        ("flying", "guard", ["rat", "ox", "hero"]),
        ("", "guard; cannot_block", ["rat", "ox", "hero"]),
        ("", "guard; stealth", ["rat", "hero"]),
        ("", "hexproof", ["rat", "ox", "hero"]),
        ("defender", "", []),
        ("frozen", "", []),
        ("cannot_attack", "", []),
    ],
)
def test_keywords_decide_who_may_be_attacked(attacker, defender, allowed):
    match = chosen(mine={1: [f"imp 1/1 {attacker}"]}, theirs={1: ["rat", f"ox 1/5 {defender}"]})
    assert targets(match, "imp") == allowed


@pytest.mark.parametrize(
    ("attacker", "defender", "left", "heroes"),
    [
        ("", "", (1, 0), (20, 20)),
        ("ranged", "", (3, 0), (20, 20)),
        ("", "ranged", (1, 0), (20, 20)),
        ("", "defender", (3, 0), (20, 20)),
        ("", "frozen", (1, 0), (20, 20)),
        ("", "cannot_attack", (1, 0), (20, 20)),
        ("first_strike", "", (3, 0), (20, 20)),
        ("", "first_strike; lethal", (0, 2), (20, 20)),
        ("double_strike", "ward", (1, 0), (20, 20)),
        ("", "double_strike", (0, 0), (20, 20)),
        ("ward", "lethal", (3, 0), (20, 20)),
        ("", "lethal", (0, 0), (20, 20)),
        ("", "immune", (1, 2), (20, 20)),
        ("drain; breakthrough", "", (1, 0), (23, 19)),
        ("drain; breakthrough", "ward", (1, 2), (20, 20)),
    ],
)
def test_keywords_decide_what_an_attack_does(attacker, defender, left, heroes):
    match = chosen(mine={1: [f"imp 3/3 {attacker}"]}, theirs={1: [f"ox 2/2 {defender}"]})
    match.attack("imp", "ox")
    health = {each.card: each.health for each in match.board}
    assert (health.get("imp", 0), health.get("ox", 0)) == left
    assert match.heroes == heroes


def test_hitting_back_neither_drains_nor_breaks_through():
    match = chosen(mine={1: ["rat"]}, theirs={1: ["ox 5/5 drain; breakthrough"]})
    match.attack("rat", "ox")
    assert match.heroes == (20, 20)


def test_attacking_ends_stealth():
    match = chosen(mine={1: ["imp 1/1 stealth"]})
    match.attack("imp")
    assert match["imp"].keywords == ()


def test_a_newcomer_waits_a_turn_unless_it_has_or_gains_charge():
    hand = ["wolf", "imp 1/1 charge", "wings play: grant charge chosen ally"]
    match = chosen(hand=hand, summoning_sickness=True)
    match.play("wolf")
    match.play("imp")
    assert (targets(match, "wolf"), targets(match, "imp")) == ([], ["hero"])
    match.play("wings", lane=0, pick="wolf")
    assert targets(match, "wolf") == ["hero"]


@pytest.mark.parametrize(("harmless", "allowed"), [(False, []), (True, ["hero"])])
def test_a_creature_without_attack_attacks_only_if_the_rules_say_so(harmless, allowed):
    assert targets(chosen(mine={1: ["wall"]}, harmless_attacks=harmless), "wall") == allowed


def test_strikes_and_attacked_fire_before_the_blows_and_hits_after_them():
    match = chosen(
        mine={1: ["imp 1/9 strikes: buff +2/+0 self; hits: heal 1 own hero"]},
        theirs={1: ["ox 1/9 attacked: buff +1/+0 self; strikes: draw 1; hits: heal 2 own hero"]},
    )
    match.attack("imp", "ox")
    assert match.fired() == ["imp", "ox", "imp", "ox"]
    assert (match.stats("imp"), match.stats("ox"), match.heroes) == ((3, 7), (2, 6), (21, 22))


@pytest.mark.parametrize(
    "answer",
    [
        "freeze the other",
        "kill the other",
        "steal the other",
        "put self into its hand",
        "move self to random lane elsewhere",
    ],
)
def test_an_attack_is_spent_for_nothing_if_an_answer_parts_the_two(answer):
    match = chosen(mine={1: ["wolf"]}, theirs={1: [f"ox 1/9 attacked: {answer}"]})
    match.attack("wolf", "ox")
    assert match.events(events.CreatureStruck) == []
    assert match.moves() == [Move()]


def test_an_attack_on_the_hero_can_end_the_match():
    match = chosen(mine={1: ["dragon"]}, heroes=(20, 8))
    match.attack("dragon")
    assert match.result == (1, "health")


def test_a_spell_has_a_lane_only_if_its_text_needs_one():
    match = chosen(hand=["tonic play: heal 1 own hero", "call play: summon rat"], lanes=2)
    assert match.moves() == [Move("tonic"), Move("call", 1), Move("call", 2), Move()]


def test_a_guard_that_may_not_block_binds_nobody_and_can_still_be_attacked():
    spy = "spy 1/1 rule: forbid all enemies to block self"
    match = chosen(mine={1: [spy, "wolf"]}, theirs={1: ["rat", "dog 1/1 guard"]})
    assert (targets(match, "spy"), targets(match, "wolf")) == (["rat", "dog", "hero"], ["dog"])


def test_what_may_not_be_attacked_is_not_offered_and_guards_nothing():
    dog = "dog 1/1 guard; rule: forbid all enemies with attack < 3 to attack self"
    imp = "imp 1/1 rule: forbid self to attack enemy hero"
    match = chosen(mine={1: [imp, "wolf", "bear"]}, theirs={1: ["rat", dog]})
    offered = [targets(match, card) for card in ("imp", "wolf", "bear")]
    assert offered == [["rat"], ["rat", "hero"], ["dog"]]


def test_an_extra_strike_is_another_attack():
    wolf = "alpha 2/9 kills: until this turn ends (add +1 extra_strikes self)"
    match = chosen(mine={1: [wolf]}, theirs={1: ["rat"]})
    match.make(Move(creature=match["alpha"].number, target=match["rat"].number))
    assert targets(match, "alpha") == ["hero"]
    match.make(Move(creature=match["alpha"].number, target=0))
    assert targets(match, "alpha") == []


def test_after_clash_fires_at_the_pass_though_there_is_no_clash():
    match = chosen(mine={1: ["owl 0/1 after_clash: draw 1"], 2: ["imp 0/1 any_turn_end: draw 1"]})
    match.end_turn()
    assert match.fired() == ["imp", "owl"]


@pytest.mark.parametrize(
    ("attacker", "defender", "healths"),
    [
        ("first_strike", "struck: freeze the other", (4, 3)),
        ("double_strike", "struck: freeze the other", (4, 3)),
        ("", "first_strike; hits: freeze the other", (4, 5)),
        ("", "double_strike; hits: freeze the other", (3, 5)),
    ],
)
def test_an_attacker_frozen_in_the_first_round_strikes_no_more_but_is_hit_back(
    attacker, defender, healths
):
    match = chosen(mine={1: [f"imp 2/5 {attacker}"]}, theirs={1: [f"ox 1/5 {defender}"]})
    match.attack("imp", "ox")
    assert (match["imp"].health, match["ox"].health) == healths
