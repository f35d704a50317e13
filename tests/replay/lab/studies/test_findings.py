"""A report neither hides what it measured nor claims what it did not."""

import pytest
from attrs import evolve

from cardsim.replay.content.changes import variants
from cardsim.replay.lab.studies import metrics
from cardsim.replay.lab.studies.answers import version_answer
from cardsim.replay.lab.studies.edits import edits
from cardsim.replay.lab.studies.estimates import Estimate
from cardsim.replay.lab.studies.findings import too_few
from cardsim.replay.lab.studies.tables import no_finding, summary
from support.scenario import game_of
from support.studies import DECKS, balance_of, by_id, small_game, whatif_of

BOMB = "bomb 1/1 cost=1 death: damage 1 all allies then summon bomb then kill all allies"


def texts(report):
    return [found.text for found in report.findings]


def test_a_useless_card_is_no_better_than_a_blank_whether_or_not_it_gets_played():
    useless = ("statue 0/1 cost=7", "sigh cost=0 play: heal 0 own hero")
    spells = (f"zap{n} cost=0 play: damage {n} enemy hero" for n in (2, 3, 4, 5))
    game = game_of(*useless, *spells, hero_health=14, deck_size=10, mana_max=5)
    report = balance_of(game, matches=8000)
    cards = by_id(report)
    assert {card for card in cards if cards[card].like_blank} == {"statue", "sigh"}
    assert cards["statue"].flag == "weak"
    assert any(text.startswith("Statue is no better than a blank card") for text in texts(report))
    blank, statue = report.figures[metrics.BLANK], cards["statue"].impact
    assert max(blank.low, statue.low) < min(blank.high, statue.high)


def test_a_small_sample_is_too_few_to_tell_and_a_large_one_finds_nothing():
    game = game_of(*(f"c{n} 2/2 cost=1" for n in range(4)), hero_health=8)
    few = balance_of(game, matches=40)
    assert no_finding(few) == "Too few matches to tell."
    assert few.cautions[0].startswith("Too few matches to tell")
    enough = balance_of(game, matches=1500)
    assert no_finding(enough) == "No outlying card or lopsided seat was found."
    assert enough.cautions == []


def test_findings_beyond_the_first_five_are_counted_and_named():
    strong = (f"doom{n} play: damage 9 enemy hero" for n in range(8))
    game = game_of(*strong, *(f"c{n} 0/1 cost=1" for n in range(24)), hero_health=9, deck_size=5)
    report = balance_of(game, matches=6000)
    shown = [text.split()[0] for text in texts(report) if " is strong" in text]
    counted, rest = report.more_findings[0].split(" The rest: ")
    assert counted == "In all, 8 cards are strong."
    assert sorted([*shown, *rest.rstrip(".").split(", ")]) == [f"Doom{n}" for n in range(8)]


@pytest.mark.parametrize(("decks", "where"), [(None, ""), (DECKS, " on random decks")])
def test_a_loop_names_its_card_even_if_no_listed_deck_holds_it(decks, where):
    report = balance_of(small_game(BOMB, decks=decks), bot="random", matches=16)
    assert texts(report)[-1].endswith(
        f"matches{where} are drawn by the effect or event limit, in loops of Bomb."
    )


def test_a_change_that_makes_a_loop_says_so_first():
    (version,) = whatif_of(small_game(), small_game(BOMB), bot="random", matches=16).versions
    assert "in loops of Bomb" in summary(version)


def test_a_new_card_is_the_headline():
    (version,) = whatif_of(small_game(), small_game("titan 9/9 cost=1"), matches=1000).versions
    assert summary(version).startswith("New card Titan is above average: its impact is +")
    assert str(version_answer(version)).count("New card Titan") == 1
    assert version.edits == [("titan", None, "1-mana 9/9")]


def test_the_largest_move_comes_first_whatever_its_kind():
    changes = ["crab.attack=4", "rules.second_extra_cards=6", "rules.second_extra_mana_turns=9"]
    game = small_game(second_extra_mana_turns=0)
    ((_, edited),) = variants(game, changes)
    (version,) = whatif_of(game, edited, matches=3000).versions
    keys = [found.metric.key for found in version.findings]
    assert keys[0] == "first_seat"
    assert "impact:crab" in keys


def test_every_edit_is_listed():
    game = small_game(decks=DECKS)
    changes = ["wolf.cost=3", "rat.abilities=ward", "giant.remove", "rules.lanes=3"]
    ((_, edited),) = variants(game, [*changes, "decks.big.ogre=1"])
    assert edits(game, evolve(edited, decks={"big": edited.decks["big"]})) == [
        ("rat.abilities", "", "ward"),
        ("wolf.cost", 2, 3),
        ("giant", "4-mana 5/4", None),
        ("rules.lanes", 2, 3),
        ("decks.small", "12 cards", None),
        ("decks.big.ogre", 0, 1),
    ]


def test_a_group_s_impact_is_that_of_a_random_one_of_its_copies():
    labels = {"rat": {"tribes": ["beast", "pest"], "copies": 3}, "wolf": {"tribes": ["beast"]}}
    game = small_game()
    game = evolve(game, cards=[evolve(card, **labels.get(card.id, {})) for card in game.cards])
    report = balance_of(game, matches=400)
    groups = {(found.by, found.name): found for found in report.groups}
    assert list(groups) == [("tribe", "beast"), ("tribe", "pest"), *(("cost", n) for n in "1234")]
    rat, wolf = (by_id(report)[card] for card in ("rat", "wolf"))
    assert groups["tribe", "pest"].impact == rat.impact
    beasts = groups["tribe", "beast"]
    assert beasts.impact.value == pytest.approx((3 * rat.impact[0] + wolf.impact[0]) / 4, abs=2e-6)
    assert beasts.played.sample == rat.played.sample + wolf.played.sample


@pytest.mark.parametrize(
    ("matches", "trainings", "advice"),
    [
        (200, 0, "Raise --matches."),
        (200, 8, "Raise --matches and --trainings."),
        (30_000, 8, "Raise --trainings: the bots differ more than the deals do."),
    ],
)
def test_a_rough_score_gets_the_advice_that_would_narrow_it(matches, trainings, advice):
    seat = Estimate(0.5, 0.43, 0.57, matches)
    assert too_few([(metrics.FIRST_SEAT, seat)], trainings).endswith(f"±7.0 points. {advice}")
