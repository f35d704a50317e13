"""Card English beside its reading, and what some of the longer readings do in play."""

from collections import Counter

import pytest

from cardsim.kernel.language.english import declared_meanings
from support.reading import meaning
from support.scenario import scenario

PIRATE = "there is (ally of tribe pirate)"


def test_no_two_meanings_have_one_name():
    names = Counter(name for name, _ in declared_meanings())
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (
            "Give two friendly creatures +1/+0.",
            "buff +1/+0 chosen ally then buff +1/+0 second chosen ally except (chosen ally)",
        ),
        (
            "Deal 2 damage to all enemy creatures and your hero.",
            "damage 2 all enemies then damage 2 own hero",
        ),
        ("Restore 2 health to a friendly creature or your hero.", "heal 2 chosen ally or hero"),
        (
            "Freeze a creature and deal 1 damage to all other creatures.",
            "freeze chosen creature then damage 1 all creatures except (chosen creature)",
        ),
        (
            "Give a creature Guard or Flying this turn.",
            "choose (until this turn ends (grant guard chosen creature))"
            " or (until this turn ends (grant flying chosen creature))",
        ),
        (
            "Choose one: give a creature +3 attack, or +1 health and Ward.",
            "choose (buff +3/+0 chosen creature)"
            " or (buff +0/+1 chosen creature then grant ward chosen creature)",
        ),
        (
            "Deal 1 damage to a creature. If it's damaged, destroy it instead.",
            "if (wounds of chosen creature) >= 1 (kill chosen creature)"
            " else (damage 1 chosen creature)",
        ),
        (
            "Give a random ally +1/+1. If you control a Pirate, +2/+2 and Ward instead.",
            f"if {PIRATE} (buff +2/+2 random ally then grant ward them)"
            " else (buff +1/+1 random ally)",
        ),
        (
            "Silence a creature if it has 3 or more attack.",
            "if (attack of chosen creature) >= 3 (silence chosen creature)",
        ),
        (
            "A friendly creature gets +1/+1 and gains Guard.",
            "buff +1/+1 chosen ally then grant guard chosen ally",
        ),
        (
            "Until end of turn, set to 0 the attack of a creature.",
            "until this turn ends (set attack to 0 for chosen creature)",
        ),
        (
            "Deal damage to a creature equal to its attack.",
            "damage (attack of chosen creature) chosen creature",
        ),
        (
            "Freeze a creature. Its controller draws a card.",
            "freeze chosen creature then draw 1 for hero of (chosen creature)",
        ),
        (
            "Freeze all Pirates and Sea Elves.",
            "freeze all creatures that is (any card of tribe pirate)"
            " or (any card of tribe sea-elf)",
        ),
        ("Sacrifice a Pirate.", "kill chosen ally of tribe pirate"),
        (
            "Your opponent discards a random spell.",
            "put random card in their hand of type spell into their graveyard",
        ),
        ("Draw a random Pirate.", "put random card in your deck of tribe pirate into your hand"),
        (
            "Return a creature from your graveyard to the battlefield.",
            "summon chosen card in your graveyard of type creature onto your side of here",
        ),
        ("Destroy a 3-cost creature.", "kill chosen creature with cost = 3"),
        ("You may draw a card.", "choose (draw 1) or (nothing)"),
    ],
)
def test_what_a_spell_does(written, meant):
    assert meaning(written, "spell") == f"play: {meant}"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (
            "Can only be blocked by creatures with Flying.",
            "rule: forbid all enemies that is no (creature with flying) to block self",
        ),
        ("Can't attack heroes.", "rule: forbid self to attack enemy hero"),
        (
            "Can't attack unless you control another Pirate.",
            f"always if not {PIRATE}: grant cannot_attack self",
        ),
        ("Has +2 attack during your opponent's turn.", "always if not your turn: buff +2/+0 self"),
        (
            "While Oda is unopposed, it gets +2 attack.",
            "always if not there is (enemy in lane): buff +2/+0 self",
        ),
        (
            "When Oda loses Ward, she gains +1/+0.",
            "loses if the keyword is ward: buff +1/+0 self",
        ),
        (
            "When this takes damage, it deals that much damage to your opponent.",
            "damaged: damage (that much) enemy hero",
        ),
        ("When an enemy creature is played here, draw a card.", "played enemy in lane: draw 1"),
        ("When you discard this, draw a card.", "discarded: draw 1"),
        (
            "Activate, sacrifice another creature: Draw a card.",
            "activate 0: kill chosen ally then draw 1",
        ),
    ],
)
def test_what_a_creature_does(written, meant):
    assert meaning(written) == meant


def spell(written):
    return f"charm {meaning(written, 'spell')}"


def test_what_is_paid_for_happens_only_if_it_is_paid():
    charm = spell("Sacrifice a creature to gain 4 life.")
    paid = scenario(hand=[charm], mine={2: ["rat"]})
    paid.play("charm", pick="rat")
    unpaid = scenario(hand=[charm], theirs={2: ["rat"]})
    unpaid.play("charm")
    assert (paid.mine(2), paid.heroes, unpaid.heroes) == ([], (24, 20), (20, 20))


def test_a_card_is_discarded_to_pay():
    charm = spell("Discard a card. If you do, gain 4 life.")
    paid, unpaid = scenario(hand=[charm, "rat"]), scenario(hand=[charm])
    paid.play("charm", pick="rat")
    unpaid.play("charm")
    assert (paid.me.hand, paid.heroes, unpaid.heroes) == ((), (24, 20), (20, 20))


@pytest.mark.parametrize(("others", "can_play"), [((), False), (("boulder",), True)])
def test_a_card_whose_price_cannot_be_paid_is_not_played(others, can_play):
    match = scenario(hand=[spell("To play, discard a card. Gain 4 life."), *others])
    assert any(move.card for move in match.moves()) == can_play


@pytest.mark.parametrize(("victim", "health"), [("bear", 24), ("rat", 20), (None, 20)])
def test_only_a_creature_that_was_there_survives(victim, health):
    charm = spell("Deal 2 damage to a creature. If it survives, gain 4 life.")
    match = scenario(hand=[charm], theirs={1: [victim] if victim else []})
    match.play("charm", pick=victim)
    assert match.me.health == health


def test_another_card_played_is_not_this_one():
    charm = spell("If you have played another card this turn, gain 4 life.")
    match = scenario(hand=[charm, "charm"])
    match.play("charm")
    assert match.me.health == 20
    match.play("charm")
    assert match.me.health == 24


def test_the_other_cards_in_a_hand_are_counted_without_this_one():
    giant = meaning("Costs 1 less for each other card in your hand.")
    match = scenario(hand=[f"giant 9/9 cost=9 {giant}", "rat", "wolf"])
    match.play("giant")
    assert match.me.mana == 3


def test_a_permanent_is_gone_after_its_last_use():
    flask = meaning("Activate: Gain 1 life. After 2 uses, destroy this.", "permanent")
    match = scenario(mine={0: [f"flask type=permanent {flask}"]})
    match.activate("flask")
    assert len(match.board) == 1
    match.end_turn(2)
    match.activate("flask")
    assert (match.board, match.me.health) == ([], 22)


@pytest.mark.parametrize(("lane", "stats", "left"), [(1, (3, 3), []), (2, (1, 1), ["mate"])])
def test_a_card_has_its_bonus_only_on_top_of_another(lane, stats, left):
    text = meaning("You may play this on top of a Pirate. If you do, gain +2/+2.")
    match = scenario(hand=[f"chief 1/1 {text}"], mine={1: ["mate 1/1 tribe=pirate"]})
    match.play("chief", lane=lane)
    assert (match.stats("chief"), [x for x in match.mine(1) if x != "chief"]) == (stats, left)


def test_a_lane_is_filled_however_large():
    text = meaning("Fill this lane with 2/2 Wolves.", "spell")
    match = scenario(hand=[f"howl {text}"], mine={1: ["rat"]}, lane_capacity=8)
    match.play("howl")
    assert match.mine() == ["wolf"] * 7 + ["rat"]


def test_a_creature_that_is_returned_comes_back_cheaper_and_larger():
    charm = spell("Return a friendly creature to your hand. It costs 2 less. It gets +1/+1.")
    match = scenario(hand=[charm], mine={1: ["ogre 4/4 cost=5"]})
    match.play("charm", pick="ogre")
    match.play("ogre")
    assert (match.stats("ogre"), match.me.mana) == ((5, 5), 7)
