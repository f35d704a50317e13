import attrs

from cardsim.replay.analysis.verify import verify
from cardsim.replay.content.changes import variants
from cardsim.replay.lab.studies.tables import summary
from support.studies import DECKS, balance_of, by_id, small_game, whatif_of

GAME = small_game(decks=DECKS)


def changed(*changes):
    return [version for _, version in variants(GAME, changes)]


def by_key(version):
    return {found.metric.key: found for found in version.differences}


def test_a_change_that_no_match_can_feel_changes_no_figure_even_after_retraining():
    (version,) = whatif_of(GAME, *changed("rules.turn_limit=190"), bot=None, matches=400).versions
    assert {found.delta.value for found in version.differences} == {0}
    assert summary(version).startswith("No measured match felt this change")
    assert version.findings == []


def test_a_change_too_small_to_show_is_no_effect_found():
    (version,) = whatif_of(GAME, *changed("giant.attack=6"), matches=400).versions
    assert summary(version).startswith("No effect found")


def test_a_large_change_that_few_matches_miss_is_not_called_no_effect():
    (version,) = whatif_of(GAME, *changed("wolf.cost=1"), matches=16).versions
    assert summary(version) == "Too few matches to tell whether any figure moved."


def test_an_idle_change_is_not_left_to_the_luck_of_new_trainings():
    (version,) = whatif_of(GAME, *changed("wolf.abilities+=charge"), bot=None, matches=100).versions
    assert {found.delta.value for found in version.differences} == {0}
    assert summary(version).startswith("This change can do nothing here. ")


def test_a_change_that_only_stirs_the_deals_is_within_noise():
    cards = [attrs.evolve(card, id="kite") if card.id == "hawk" else card for card in GAME.cards]
    (version,) = whatif_of(GAME, attrs.evolve(GAME, cards=tuple(cards))).versions
    assert by_key(version)["impact:ogre"].delta.value != 0
    assert not any(found.real for found in version.differences)
    assert [lone.metric.key for lone in version.removed] == ["impact:hawk"]
    assert [lone.metric.key for lone in version.added] == ["impact:kite"]


def test_the_order_of_rows_and_decks_is_no_change():
    shuffled = attrs.evolve(GAME, cards=GAME.cards[::-1], decks=dict(reversed(DECKS.items())))
    (version,) = whatif_of(GAME, shuffled, matches=200).versions
    assert {found.delta.value for found in version.differences} == {0}


def test_a_real_change_is_found_with_an_example_from_the_changed_game():
    (buffed,) = changed("crab.attack=8", "crab.health=8")
    (version,) = whatif_of(GAME, buffed, bot=None, matches=3000).versions
    crab = by_key(version)["impact:crab"]
    assert crab.real
    assert 0.05 < crab.delta.low < crab.delta.value < crab.delta.high
    assert version.findings[0].metric == crab.metric
    recording = version.findings[0].example.recording
    assert recording.header.game.cards == buffed.cards
    verify(recording)


def test_before_is_what_balance_gives_on_the_same_seed():
    (version,) = whatif_of(GAME, *changed("wolf.cost=3"), matches=300).versions
    alone = by_id(balance_of(GAME, matches=300))["wolf"].impact
    assert by_key(version)["impact:wolf"].before == alone


def test_the_same_deals_make_a_small_change_far_sharper_than_its_figures():
    (version,) = whatif_of(GAME, *changed("giant.health=5")).versions
    rat = by_key(version)["impact:rat"]
    assert rat.delta.high - rat.delta.low < (rat.before.high - rat.before.low) / 2


def test_a_sweep_compares_each_value_with_the_original():
    report = whatif_of(GAME, *changed("rules.hero_health=6,12,24"), matches=400)
    lower, same, higher = (by_key(version)["turns_mean"] for version in report.versions)
    assert lower.delta.high < same.delta.value == 0 < higher.delta.low
    assert (lower.real, same.real, higher.real) == (True, False, True)
