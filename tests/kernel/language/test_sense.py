"""Text whose literal reading is not what its writer can have meant is refused, with its cause."""

import pytest

from support.reading import meaning
from support.scenario import scenario


def check(doubtful, clear, cause, holder="creature"):
    found = meaning(doubtful, holder)
    assert found.startswith("refused")
    assert cause in found
    assert not meaning(clear, holder).startswith("refused")


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        (
            "On death: If a friendly creature died this turn, draw 2.",
            "On death: If an enemy creature died this turn, draw 2.",
        ),
        (
            "When you cast a spell, if you have cast a spell this turn, draw 1.",
            "When you play a Pirate, if you have cast a spell this turn, draw 1.",
        ),
        (
            "Has Flying while there are no creatures here.",
            "Has Flying while there are no other creatures here.",
        ),
        (
            "Play: If you control an undamaged creature, draw 1.",
            "Activate: If you control an undamaged creature, draw 1.",
        ),
        ("Costs 1 less if you're holding a creature.", "Costs 1 less if you're holding a spell."),
        (
            "On death: If there is a creature in your graveyard, draw 1.",
            "Play: If there is a creature in your graveyard, draw 1.",
        ),
        (
            "When you play a Pirate, if you control a Pirate, draw 1.",
            "When you play a Pirate, if you control a Sea Elf, draw 1.",
        ),
        (
            "When you draw a card, if your hand is empty, gain 1 life.",
            "When your opponent draws a card, if your hand is empty, gain 1 life.",
        ),
        (
            "When a creature dies, if a creature died this turn, draw 1.",
            "When an enemy dies, if a friendly creature died this turn, draw 1.",
        ),
    ],
)
def test_a_condition_that_is_always_met(doubtful, clear):
    check(doubtful, clear, "would always find")


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        (
            "Silence a creature. If it has Guard, draw 1.",
            "Freeze a creature. If it has Guard, draw 1.",
        ),
        (
            "Give a creature Ward this turn. If it has Ward, draw 1.",
            "Give a creature Ward this turn. If it has Guard, draw 1.",
        ),
        (
            "Freeze a creature. If it has Frozen, destroy it.",
            "Freeze a creature. If it has Frozen, destroy it instead.",
        ),
        (
            "Deal 1 to a creature. If it's damaged, draw 1.",
            "Freeze a creature. If it's damaged, draw 1.",
        ),
        (
            "Discard your hand. Gain 1 life for each card in your hand.",
            "Gain 1 life for each card in your hand. Discard your hand.",
        ),
        (
            "Steal an enemy creature. Its controller draws 2.",
            "Destroy an enemy creature. Its controller draws 2.",
        ),
        (
            "Transform a creature into a Wolf. If it's a Pirate, draw 1.",
            "Transform a creature into a Wolf. Give it Guard.",
        ),
        (
            "Set a creature's attack to 0. Gain life equal to its attack.",
            "Set a creature's attack to 0. Gain life equal to its health.",
        ),
        (
            "Fully heal a creature. If it's damaged, draw 1.",
            "Fully heal a creature. If it's frozen, draw 1.",
        ),
        (
            "Deal 2 to a creature. If it has Ward, draw 1.",
            "Deal 2 to a creature. If it has 1 or less health, draw 1.",
        ),
        (
            "Deal 4 to a creature. If it dies, gain life equal to its health.",
            "Deal 4 to a creature. If it dies, gain life equal to its full health.",
        ),
    ],
)
def test_an_effect_that_answers_a_later_question(doubtful, clear):
    check(doubtful, clear, "decides what a later one asks", "spell")


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        (
            "Deal 1 to all creatures, then destroy a damaged creature.",
            "Deal 1 to your hero, then destroy a damaged creature.",
        ),
        (
            "Give all creatures -2/-0. Destroy a creature with no attack.",
            "Give all creatures -2/-0. Destroy all creatures with no attack.",
        ),
        (
            "Freeze all creatures. Destroy a creature with Frozen.",
            "Freeze all creatures. Destroy a creature with Guard.",
        ),
        (
            "Discard the top 2 cards of your deck, then draw a Pirate from your graveyard.",
            "Draw a Pirate from your graveyard, then discard the top 2 cards of your deck.",
        ),
        (
            "Summon a Wolf, then give a friendly creature Guard.",
            "Summon a Wolf for your opponent, then give a friendly creature Guard.",
        ),
        (
            "Silence a creature. Destroy a creature without Flying.",
            "Silence a creature. Destroy a Pirate.",
        ),
    ],
)
def test_a_pick_that_an_earlier_effect_would_widen(doubtful, clear):
    check(doubtful, clear, "a pick is made before", "spell")


@pytest.mark.parametrize(
    ("doubtful", "clear", "cause"),
    [
        (
            "When you cast a spell, give it +1/+0.",
            "When you cast a spell, give this +1/+0.",
            "would be the spell",
        ),
        (
            "Play: Put a Wolf into your hand. Costs 1 less.",
            "Play: Put a Wolf into your hand. It costs 1 less.",
            "always cost the same",
        ),
        (
            "Play: Give a creature +3/+0. If it dies, draw 1.",
            "Play: Give a creature +3/-1. If it dies, draw 1.",
            "nothing that could kill it",
        ),
        (
            "Play: Summon a Wolf. This gets +1/+0 when it attacks.",
            "Guard. This gets +1/+0 when it attacks.",
            '"when it" could be',
        ),
        (
            "Play: Return a creature to your hand.",
            "Play: Return a friendly creature to your hand.",
            "of either side",
        ),
        (
            "Activate: Freeze a creature and silence another creature.",
            "Play: Freeze a creature and silence another creature.",
            '"other" could leave out',
        ),
        (
            "When this strikes the enemy hero, if it has 5 or less health, draw 1.",
            "When this strikes, if it has 5 or less health, draw 1.",
            "could mean the hero",
        ),
        (
            "Play: Restore 1 to 3 health to all creatures.",
            "Play: Restore 1 to 3 health to a creature.",
            "rolled once",
        ),
        (
            "When a player summons a Pirate, draw 1.",
            "When your opponent summons a Pirate, draw 1.",
            "includes this card in some games",
        ),
        (
            "Play: Summon a 1/1 Crab with Guard, Last Gasp: Draw 1.",
            "Play: Summon a 1/1 Crab with Guard. Last Gasp: Draw 1.",
            "after a comma",
        ),
        (
            "When this attacks, if there is an enemy Pirate, gain 2 life and destroy it.",
            "When this attacks, if there is an enemy Pirate, gain 2 life and destroy this.",
            "counted, sought or drawn",
        ),
        (
            "Play: Gain +1/+1 for each enemy Pirate, then freeze it.",
            "When this attacks, it gets +1/+1 for each enemy Pirate.",
            "counted, sought or drawn",
        ),
        (
            "When this attacks, your opponent draws 1. If it's a Pirate, gain 2 life.",
            "Play: Draw 1. If it's a Pirate, gain 2 life.",
            "counted, sought or drawn",
        ),
        (
            "Play: If your hand is empty, summon a Wolf. Otherwise, give it Guard.",
            "Play: If your hand is empty, destroy a creature. Otherwise, give it Guard.",
            "stands for nothing",
        ),
        (
            "When this strikes, return this to your hand and gain +1/+1.",
            "When this strikes, return this to your hand. It gets +1/+1.",
            "has left the board",
        ),
        ("Your Pirates have 3/3.", "Your Pirates have +3/+3.", "added, or set"),
        ("Has 4/4 while damaged.", "Has +4/+4 while damaged.", "added, or set"),
        ("Play: Heal 2 friendly creatures.", "Play: Heal 2 friendly creatures for 3.", "or count"),
        ("Play: Damage 2 enemy creatures.", "Play: Damage 2 enemy creatures for 3.", "or count"),
    ],
)
def test_a_reading_that_no_writer_means(doubtful, clear, cause):
    check(doubtful, clear, cause)


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        (
            "Freeze all creatures in a lane and deal 1 to all creatures in adjacent lanes.",
            "Deal 1 to all creatures in adjacent lanes and freeze all creatures in a lane.",
        ),
        (
            "Destroy all creatures in a lane. Summon a Wolf.",
            "Destroy all creatures in this lane. Summon a Wolf.",
        ),
        (
            "Give a friendly creature +1/+1 and freeze the opposing creature.",
            "Draw a card and freeze the opposing creature.",
        ),
        (
            "Destroy a creature. Summon a Wolf in each adjacent lane.",
            "Draw a card. Summon a Wolf in each adjacent lane.",
        ),
    ],
)
def test_a_spell_has_no_lane_that_comes_before_its_pick(doubtful, clear):
    check(doubtful, clear, "could be counted from this card", "spell")


@pytest.mark.parametrize(
    ("doubtful", "clear", "cause"),
    [
        (
            "Return a random spell from your graveyard to your hand.",
            "Return a spell from your graveyard to your hand.",
            "would find itself",
        ),
        (
            "Gain 1 life for each card in your graveyard.",
            "Gain 1 life for each creature in your graveyard.",
            "would find itself",
        ),
        (
            "When you discard this, draw 1. Gain 4 life.",
            "Gain 4 life. When you discard this, draw 1.",
            "the spell's own",
        ),
        (
            "Silence a creature. Freeze all creatures in this lane.",
            "Silence a creature in this lane. Freeze all creatures in this lane.",
            "or that of its pick",
        ),
    ],
)
def test_what_is_in_doubt_only_on_a_spell(doubtful, clear, cause):
    check(doubtful, clear, cause, "spell")


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        ("When an undamaged creature takes damage", "When a Pirate takes damage"),
        ("When a damaged creature is healed", "When a damaged friendly creature attacks"),
        ("When this strikes a damaged creature", "When this attacks a damaged creature"),
        ("When a creature with 4 or more health dies", "When a 4+ attack creature dies"),
        ("When a creature with Ward loses Ward", "When a creature with Guard loses Ward"),
        ("When a creature with Stealth strikes", "When a creature with Flying strikes"),
    ],
)
def test_a_trigger_that_asks_about_what_it_has_just_changed(doubtful, clear):
    check(f"{doubtful}, draw 1.", f"{clear}, draw 1.", "has just changed")


def test_the_dead_have_no_health_left_to_count():
    written = "When a Pirate dies, gain life equal to its {}."
    check(written.format("health"), written.format("full health"), "has just changed")
    text = meaning(written.format("full health").replace("Pirate", "creature"))
    assert cast("Deal 5 to a creature.", "bear", mine={1: [f"crow 1/1 {text}", "bear"]}).heroes == (
        23,
        20,
    )


def cast(written, pick=None, **position):
    match = scenario(hand=[f"charm {meaning(written, 'spell')}"], **position)
    match.play("charm", pick=pick)
    return match


@pytest.mark.parametrize(
    ("test", "top", "health"),
    [
        ("has Guard", "post 3/3 guard", 22),
        ("has Guard", "bear", 20),
        ("has 2 or less attack", "wolf", 22),
        ("has 2 or less attack", "bear", 20),
        ("has 2 or less attack", "spark play: draw 1", 20),
    ],
)
def test_a_drawn_card_is_asked_about_as_a_creature(test, top, health):
    assert cast(f"Draw a card. If it {test}, gain 2 life.", deck=[top]).heroes == (health, 20)


@pytest.mark.parametrize(("foes", "health"), [(["rat"], 22), ([], 20)])
def test_a_pick_that_was_not_made_has_no_low_stat(foes, health):
    written = "Freeze a creature. If it has 1 or less health, gain 2 life."
    assert cast(written, *foes, theirs={1: foes}).heroes == (health, 20)


@pytest.mark.parametrize(("stat", "health"), [("attack", 20), ("health", 22)])
def test_a_hero_may_have_a_low_health_but_has_no_attack(stat, health):
    written = f"Deal 1 to an enemy character. If it has 19 or less {stat}, gain 2 life."
    assert cast(written, "hero").heroes == (health, 19)


@pytest.mark.parametrize("seed", range(6))
def test_a_random_foe_is_never_the_fighter(seed):
    written = "A friendly creature fights a random creature."
    assert cast(written, "bear", mine={1: ["bear"]}, theirs={2: ["rat"]}, seed=seed).theirs(2) == []


def test_another_victim_is_other_than_the_one_that_strikes():
    text = meaning("When an enemy creature damages another creature, gain 1 life.")
    match = scenario(mine={1: [f"monk 0/9 {text}"]}, theirs={1: ["rat"]})
    match.end_turn()
    assert match.heroes == (21, 20)


def test_each_creature_is_transformed_by_its_own_cost():
    ladder = [f"{name} 1/1 cost={at}" for at, name in enumerate(("egg", "grub", "moth"), 11)]
    written = "Each friendly creature transforms into a random creature that costs 1 more."
    match = cast(written, cards=ladder, mine={1: ["egg", "grub", "moth"]})
    assert match.mine() == ["grub", "moth", "moth"]


def test_a_creature_that_can_neither_attack_nor_block_stays_out_of_both_clashes():
    text = meaning("Can't attack or block.")
    match = scenario(hand=[f"idler 5/5 {text}"], theirs={1: ["rat"]})
    match.play("idler")
    match.end_turn(2)
    assert (match.stats("idler"), match.theirs(), match.heroes) == ((5, 5), ["rat"], (18, 20))


def test_a_permanent_here_is_one_that_lies_in_this_lane():
    text = meaning("Has +2/+0 while there is a permanent here.")
    mud = "mud type=permanent always: grant guard all creatures in lane"
    match = scenario(hand=[mud], mine={1: [f"toad 1/1 {text}"], 2: [f"newt 1/1 {text}"]})
    match.play("mud", lane=2)
    assert (match.stats("toad"), match.stats("newt")) == ((1, 1), (3, 1))


def test_a_reminder_is_refused_until_the_game_file_drops_it():
    written = "Guard (Takes the blows.) Play: Draw a card."
    assert '"(Takes the blows.)" could be a reminder or a rule' in meaning(written)
    assert meaning(written, words={"(Takes the blows.)": "."}) == "guard; play: draw 1"
