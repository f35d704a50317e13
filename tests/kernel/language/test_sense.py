"""Text whose literal reading is not what its writer can have meant is refused, with its cause."""

import pytest

from support.reading import meaning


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
