"""Text that a player could take in another way than its plainest reading is refused."""

import pytest

from support.reading import meaning
from support.scenario import scenario


def is_refused(written):
    return meaning(written).startswith("refused")


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        (
            "Play: Give a creature +3 attack and give it Lethal this turn.",
            "Play: Give a creature +3 attack and Lethal this turn.",
        ),
        (
            "Play: Draw a card and gain 1 life for each enemy Pirate.",
            "Play: Draw a card, then gain 1 life for each enemy Pirate.",
        ),
        ("Play: Destroy a Pirate and gain +1/+3.", "Play: Destroy a Pirate. Gain +1/+3."),
        (
            "Play: For each Pirate, deal 2 damage to a creature.",
            "Play: Deal 2 damage to a creature for each Pirate.",
        ),
        (
            "Play: Deal 2 to 5 damage to all enemy creatures.",
            "play: damage (from 2 to 5) all enemies",
        ),
        (
            "Play: Deal 2 to 5 damage to the enemy hero for each Pirate.",
            "Play: Deal 2 to 5 damage to the enemy hero.",
        ),
        (
            "Play: If your hand is empty, silence a creature. Freeze it.",
            "Play: If your hand is empty, silence a creature and freeze it.",
        ),
        (
            "Play: If your hand is empty, draw a card. Then summon a Wolf.",
            "Play: If your hand is empty, draw a card, then summon a Wolf.",
        ),
        (
            "Choose one: draw a card, or gain 3 life. Summon a Wolf.",
            "Choose one: draw a card, or gain 3 life, then summon a Wolf.",
        ),
        (
            "Play: Deal 1 to a creature and 1 to a Pirate. If your hand is empty, deal 3 instead.",
            "Play: Deal 1 to a creature. If your hand is empty, deal 3 instead.",
        ),
        (
            "Your Pirates get +1/+0. Give all enemy creatures -1/-0.",
            "Your Pirates get +1/+0. Play: Give all enemy creatures -1/-0.",
        ),
        (
            "Play: Steal an enemy creature and give it Charge this turn.",
            "Play: Steal an enemy creature. Give it Charge this turn.",
        ),
        ("Play: Gain +2/+0 and gain 1 mana this turn.", "Play: Gain +2/+0. Gain 1 mana this turn."),
        ("Play: Gain 2 life and draw 1 next turn.", "Play: Gain 2 life. Draw 1 next turn."),
        (
            "Play: Both players draw a card and gain 2 life.",
            "Play: Both players draw a card. You gain 2 life.",
        ),
        (
            "Play: Deal 3 damage to your hero and 2 enemy creatures.",
            "Play: Deal 3 damage to your hero and 2 to enemy creatures.",
        ),
        (
            "Play: Gain +1/+1 and +2 attack this turn.",
            "Play: Gain +1 health and +2 attack this turn.",
        ),
        (
            "Play: Deal 3 to a creature and 1 to your hero if your hand is empty.",
            "Play: If your hand is empty, deal 3 to a creature and 1 to your hero.",
        ),
        (
            "Choose one: gain +2/+0 or gain +0/+3 this turn.",
            "Choose one: gain +2/+0 this turn or gain +0/+3 this turn.",
        ),
        (
            "Play: Destroy a Pirate and a Sea Elf you control.",
            "Play: Destroy a friendly Pirate and a friendly Sea Elf.",
        ),
        ("When a friendly Pirate attacks: +1/+0.", "When a friendly Pirate dies: +1/+0."),
        ("When this strikes a creature: -1/-0.", "When this strikes the enemy hero: -1/-0."),
        (
            "Play: Draw a card for each creature that entered this turn.",
            "Play: Freeze each creature that was summoned this turn.",
        ),
        ("Play: A creature gains 2 life.", "Play: Each player gains 2 life."),
        ("When a Pirate is attacked, draw 1.", "When a friendly Pirate is attacked, draw 1."),
        ("When an ally is attacked, draw 1.", "When an ally creature is attacked, draw 1."),
    ],
)
def test_words_whose_reach_is_in_doubt(doubtful, clear):
    assert is_refused(doubtful)
    assert not is_refused(clear)


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        (
            "When this attacks, if there is an enemy Pirate, destroy it.",
            "When this attacks, give it +1/+0 if there is an enemy Pirate.",
        ),
        (
            "When this strikes the enemy hero, deal 2 damage to it.",
            "When this strikes the enemy hero, give it +1/+0.",
        ),
        (
            "When your opponent plays a Pirate, deal 2 damage to them.",
            "When your opponent plays a Pirate, deal 2 damage to it.",
        ),
        (
            "When a player casts a spell, deal 2 damage to him.",
            "When a player casts a spell, deal 2 damage to your hero.",
        ),
        (
            "Play: Freeze all creatures. Draw cards equal to its attack.",
            "Play: Freeze a random creature. Draw cards equal to its attack.",
        ),
        ("Play: Draw a card and give it Guard.", "Play: Summon a Wolf and give it Guard."),
        ("Play: Draw a card and give it +2/+0 and Guard.", "Play: Draw a card and give it +2/+0."),
        (
            "Play: Give a random card in your hand +1/+1. Give it Guard.",
            "Play: Give a random card in your hand +1/+1.",
        ),
        (
            "Play: Put two Wolves into your hand. They cost 1 less.",
            "Play: Draw two cards. They cost 1 less.",
        ),
        ("Play: A creature strikes itself.", "Play: Deal 2 damage to itself."),
        (
            "Play: Silence a random creature. Freeze another creature.",
            "Play: Silence a creature. Freeze another creature.",
        ),
        (
            "Play: Deal 3 to your hero and 1 to all other characters.",
            "Play: Deal 3 to your hero and 1 to all other creatures.",
        ),
        (
            "On death: If another creature died this turn, draw 2.",
            "Play: If a creature died this turn, draw 2.",
        ),
        (
            "When an enemy creature moves, freeze all enemy creatures in its lane.",
            "When an enemy creature moves, freeze all enemy creatures in this lane.",
        ),
        ("Play: Silence a creature and freeze its neighbour.", "Play: Freeze the neighbour."),
        (
            "Play: Silence a creature and freeze all creatures in adjacent lanes.",
            "Play: Draw a card and freeze all creatures in adjacent lanes.",
        ),
        (
            "Play: Each friendly creature fights the opposite enemy.",
            "Play: This fights the opposite enemy.",
        ),
        (
            "When a friendly Pirate attacks, freeze the opposing creature.",
            "When this attacks, freeze the opposing creature.",
        ),
        (
            "Play: Freeze all creatures in an adjacent lane.",
            "Play: Freeze a creature in an adjacent lane.",
        ),
        (
            "Play: If there is a Pirate in a lane, draw 2.",
            "Play: If there is a Pirate in this lane, draw 2.",
        ),
        (
            "When this is healed, deal 1 to the enemy hero and gain that much life.",
            "When this is healed, gain that much life and deal 1 to the enemy hero.",
        ),
        (
            'Play: Give a creature "When this attacks, Oda gains +1/+0."',
            'Play: Give a creature "When this attacks, this gains +1/+0."',
        ),
    ],
)
def test_words_that_could_point_at_something_else(doubtful, clear):
    assert is_refused(doubtful)
    assert not is_refused(clear)


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        ("Your Pirates have Lethal, Flying.", "Your Pirates have Lethal; Flying."),
        ("Play: A creature loses Ward, Lethal", "Play: A creature loses Ward; Lethal"),
        (
            "Play: Give a creature Ward, Last Gasp: Draw 2.",
            "Play: Give a creature Ward. Last Gasp: Draw 2.",
        ),
    ],
)
def test_a_list_that_may_go_on_after_a_comma(doubtful, clear):
    assert is_refused(doubtful)
    assert not is_refused(clear)


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        (
            "Play: Return an enemy creature to hand.",
            "Play: Return an enemy creature to its owner's hand.",
        ),
        ("Play: Add a Pirate to your hand.", "Play: Add a random Pirate to your hand."),
        (
            "At the end of your turn, move a random Pirate to another lane.",
            "Play: Move a Pirate to another lane.",
        ),
        ("When you summon a Pirate, draw a card.", "When you summon another Pirate, draw a card."),
    ],
)
def test_a_hand_a_lane_or_a_summons_that_is_left_open(doubtful, clear):
    assert is_refused(doubtful)
    assert not is_refused(clear)


def test_a_creature_that_is_moved_cannot_stay_in_its_lane():
    text = meaning("Move an enemy creature to another lane.", "spell")
    match = scenario(cards=[f"shove {text}"], hand=["shove"], theirs={2: ["bear"]})
    assert {move.second for move in match.moves() if move.card} == {"lane 1", "lane 3"}
    match.play("shove", pick="bear", second="lane 3")
    assert match.theirs(3) == ["bear"]


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        ("Play: Draw a card, then discard a card.", "Play: Discard a card, then draw a card."),
        ("Play: Move a creature here.", "Play: Move a creature to this lane."),
        ("Can't attack enemies.", "Can't attack creatures."),
        ("Your creatures have +1/+0 while damaged.", "Has +1/+0 while damaged."),
        ("Play: Your creatures can't be hurt this turn.", "Play: This can't be hurt this turn."),
        ("Play: Summon a copy of a creature.", "Play: Summon an exact copy of a creature."),
        ("When this strikes, gain that much health.", "When this strikes, gain that much life."),
        ("When you play a Pirate, she gets +1/+1.", "When this attacks, she gets +1/+1."),
        ("Play: You may draw a card and gain 2 life.", "Play: You may draw a card."),
        ("Play: Freeze a Pirate or Sea Elf with Guard.", "Play: Freeze a Pirate or Sea Elf."),
        ("Play: Freeze a non-Pirate Sea Elf.", "Play: Freeze a non-Pirate creature."),
        (
            "Play: This turn, give a creature +1/+1 and give it Guard.",
            "Play: This turn, give a creature +1/+1 and Guard.",
        ),
        (
            "Play: Deal 1 damage to all enemy creatures and permanents.",
            "Play: Deal 1 damage to all enemy creatures and the enemy hero.",
        ),
        (
            "Play: Give a creature +1/+1 and Ward. If your hand is empty, give it +2/+2 instead.",
            "Play: Give a creature +1/+1. If your hand is empty, give it +2/+2 instead.",
        ),
        (
            'Play: Give a creature "When this is summoned, draw a card."',
            'Play: Give a creature "When this dies, draw a card."',
        ),
    ],
)
def test_prices_alternatives_and_limits_that_are_left_open(doubtful, clear):
    assert is_refused(doubtful)
    assert not is_refused(clear)


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        ("After this attacks, draw a card.", "When this attacks, draw a card."),
        ("After this is attacked, draw a card.", "After this takes damage, draw a card."),
        ("After this attacks a hero, destroy this.", "After this strikes a hero, destroy this."),
        (
            "After a friendly Pirate attacks here, draw a card.",
            "After a friendly Pirate dies here, draw a card.",
        ),
        (
            "Play: Each friendly Pirate fights a random enemy creature.",
            "Play: A friendly Pirate fights a random enemy creature.",
        ),
        (
            "Play: Your opponent takes 1 damage for each card in hand.",
            "Play: Your opponent takes 1 damage for each card in your hand.",
        ),
        (
            "Your Pirates have +1/+0 for each creature in adjacent lanes.",
            "Has +1/+0 for each creature in adjacent lanes.",
        ),
        (
            "When you cast a spell, draw cards equal to its attack.",
            "When you play a Pirate, draw cards equal to its attack.",
        ),
        (
            "Play: Deal 3 damage to an undamaged creature or player.",
            "Play: Deal 3 damage to an undamaged character.",
        ),
    ],
)
def test_a_time_a_count_or_a_roll_that_could_be_another(doubtful, clear):
    assert is_refused(doubtful)
    assert not is_refused(clear)


@pytest.mark.parametrize(
    ("doubtful", "clear"),
    [
        (
            "Play: If you control no creatures, draw 2.",
            "Play: If you control no other creatures, draw 2.",
        ),
        (
            "Has Guard while you control a creature.",
            "On death: If you control a creature, draw 2.",
        ),
        ("Costs 2 less if your hand is empty.", "Costs 2 less if you control no creatures."),
    ],
)
def test_a_condition_that_the_card_itself_would_always_decide(doubtful, clear):
    assert is_refused(doubtful)
    assert not is_refused(clear)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Play: Draw a card next turn.", "play: draw 1 next turn"),
        ("On death: Draw two cards at the start of your next turn.", "death: draw 2 next turn"),
        (
            "Play: If your opponent has 5 or more cards in hand, draw a card.",
            "play: if (count cards in their hand) >= 5 (draw 1)",
        ),
        (
            "Activate (1) if this is damaged: Draw a card.",
            "activate 1 if (wounds of self) >= 1: draw 1",
        ),
        ("While damaged, has Lethal.", "always if (wounds of self) >= 1: grant lethal self"),
        (
            "Play: Silence a creature. Its controller gains 3 life.",
            "play: silence chosen creature then heal 3 hero of (chosen creature)",
        ),
        (
            "Play: Each player discards a random card.",
            "play: put random card in your hand into your graveyard"
            " then put random card in their hand into their graveyard",
        ),
        ("When this is attacked, draw 1.", "attacked if not your turn: draw 1"),
        ("When an enemy creature attacks, freeze it.", "strikes enemy if not your turn: freeze it"),
        (
            "When an enemy Pirate is attacked, draw 1.",
            "attacked enemy of tribe pirate if your turn: draw 1",
        ),
        ("Play, even on itself: Freeze an enemy creature.", "play: freeze chosen enemy"),
        ("Play, even on itself: Freeze another creature.", "play: freeze chosen creature"),
    ],
)
def test_whose_and_when_are_kept(written, meant):
    assert meaning(written) == meant


@pytest.mark.parametrize(
    ("allies", "mode", "pick", "left"),
    [(["rat"], 1, "rat", ["ghoul"]), (["rat"], 2, None, ["rat"]), ([], 1, None, [])],
)
def test_a_card_that_may_pick_itself_must_when_it_is_alone(allies, mode, pick, left):
    text = meaning("Play, even on itself: Destroy a friendly creature.")
    match = scenario(hand=[f"ghoul 4/4 {text}"], mine={1: allies})
    match.play("ghoul", mode=mode, pick=pick)
    assert match.mine() == left


@pytest.mark.parametrize(
    "effect",
    ["Freeze a Pirate.", "Freeze a creature. Silence a creature.", "You may freeze a creature."],
)
def test_a_card_picks_itself_only_as_its_one_plain_pick(effect):
    assert "needs one pick" in meaning(f"Play, even on itself: {effect}")


@pytest.mark.parametrize(
    ("line", "meant"),
    [("creatures", "play: heal 1 all allies"), ("characters", "play: heal 1 all allies and hero")],
)
def test_the_line_that_settles_allies_still_leaves_the_card_out(line, meant):
    written = "Play: Restore 1 health to all allies."
    assert f'"to all ally {line}"' in meaning(written)
    assert meaning(written, words={"to all allies": f"to all ally {line}"}) == meant
