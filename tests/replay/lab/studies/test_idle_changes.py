import attrs
import pytest

from cardsim.kernel.model.players import built_in
from cardsim.replay.content.changes import variants
from cardsim.replay.lab.studies.idle_changes import Idle, idle_changes
from support.basic_game import BASIC


def changed(*changes, game=BASIC):
    ((_, version),) = variants(game, changes)
    return version


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ("wolf.abilities+=charge", "summoning_sickness is false"),
        ("fire-imp.abilities=", "summoning_sickness is false"),
        ("wolf.abilities+=play: grant charge neighbour", "summoning_sickness is false"),
        ("wolf.copies=0", "wolf.remove"),
        ("wolf.name=Dog", "a name"),
        ("wolf.faction=tide", "a faction"),
        ("wolf.cost=2", "the same game"),
        ("cub.cost=3", "only summoned"),
        ("cub.abilities=play: draw 1", "only summoned"),
    ],
)
def test_a_change_that_can_do_nothing_says_why(change, why):
    whole, (reason,) = idle_changes(BASIC, changed(change))
    assert whole
    assert why in reason


@pytest.mark.parametrize(
    "changes",
    [
        "wolf.abilities+=charge rules.summoning_sickness=true",
        "wolf.copies=2",
        "wolf.cost=99",
        "wolf.remove",
        "cub.attack=3",
        "decks.grove.wolf=0",
    ],
)
def test_a_change_that_may_matter_is_left_to_be_measured(changes):
    assert idle_changes(BASIC, changed(*changes.split())) == Idle(False, [])


def test_what_is_idle_depends_on_the_game_and_the_bot():
    deckless = attrs.evolve(BASIC, decks={})
    assert not idle_changes(deckless, changed("wolf.copies=0", game=deckless)).whole
    assert not idle_changes(BASIC, changed("wolf.faction=tide"), built_in("classic")).whole


def test_a_card_that_is_never_played_counts_only_if_it_is_dealt_or_summoned():
    dear = changed("wolf.cost=50")
    whole, (reason,) = idle_changes(dear, changed("wolf.attack=9", game=dear))
    assert (whole, "it costs 50" in reason) == (True, True)
    assert not idle_changes(dear, changed("wolf.copies=5", game=dear)).whole
    called = changed("squire.abilities=death: summon wolf", game=dear)
    assert not idle_changes(called, changed("wolf.attack=9", game=called)).whole


def test_the_idle_part_of_a_real_change_is_named():
    idle = idle_changes(BASIC, changed("wolf.abilities+=charge; ward"))
    assert idle.sentences()[0].startswith("Part of this change can do nothing here. Wolf: charge")


@pytest.mark.parametrize(
    ("first", "change", "why"),
    [
        ("wolf.cost=2", "rules.harmless_attacks=true", '"chosen"'),
        ("rules.second_extra_mana_turns=0", "rules.extra_mana_until_spent=true", "no extra mana"),
        ("rules.second_extra_mana_turns=500", "rules.second_extra_mana_turns=900", "100 turns"),
        ("wolf.cost=2", "rules.rune_health=40", "below rules.hero_health"),
        ("wolf.cost=2", "rules.deck_turns=100", "ends the match first"),
    ],
)
def test_a_setting_that_the_others_make_idle_says_why(first, change, why):
    game = changed(first)
    whole, (reason,) = idle_changes(game, changed(change, game=game))
    assert (whole, why in reason) == (True, True)


@pytest.mark.parametrize("change", ["rules.rune_health=39", "rules.deck_turns=99"])
def test_a_setting_just_within_reach_may_matter(change):
    assert idle_changes(BASIC, changed(change)) == Idle(False, [])


@pytest.mark.parametrize("keyword", ["flying", "cannot_block"])
def test_under_chosen_attacks_some_keywords_matter_only_beside_guards(keyword):
    def is_idle(*changes):
        game = changed(*changes)
        return idle_changes(game, changed(f"wolf.abilities+={keyword}", game=game)).whole

    guardless = ("bramble-wall.abilities=", "elder-oak.abilities=")
    assert is_idle("rules.strikes=chosen", *guardless)
    assert not is_idle("rules.strikes=chosen")
    assert not is_idle(*guardless)
    assert not is_idle(
        "rules.strikes=chosen", *guardless, "squire.abilities=play: grant guard self"
    )
