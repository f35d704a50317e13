import attrs
import pytest

from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.brains.fit import misfit
from cardsim.replay.brains.history import after_play
from cardsim.replay.brains.locking import save_brain
from cardsim.replay.content.loading import load_game
from cardsim.replay.lab.training.trainer import train
from cardsim.replay.players.bot_names import player_named
from support.training import GAME, SHEET, edited, write_game

RAT, *OTHERS = GAME.cards
DEARER_RAT = attrs.evolve(GAME, cards=(attrs.evolve(RAT, cost=2), *OTHERS))
BRAIN = train(GAME, matches=2, seed=1, curve=False)


@pytest.fixture
def warning(tmp_path):
    def of(brain, game):
        heard = []
        save_brain(brain, tmp_path / "b.json", force=True)
        player = player_named(str(tmp_path / "b.json"), game, warn=heard.append)
        assert player.weights == brain.weights
        return "".join(heard)

    return of


def test_a_brain_says_nothing_on_its_own_game_or_if_it_knows_of_none(warning):
    assert warning(BRAIN, GAME) == ""
    assert warning(Brain(weights={"a": 1}), GAME) == ""


def test_renaming_and_reordering_cards_makes_no_other_game(warning):
    renamed = attrs.evolve(GAME, cards=(*OTHERS, attrs.evolve(RAT, name="Mouse")))
    assert warning(BRAIN, renamed) == ""


def test_a_brain_says_how_another_game_differs(warning):
    assert "not trained on this game (it differs in 1 card)" in warning(BRAIN, DEARER_RAT)
    wider = attrs.evolve(GAME.rules, lanes=3, hero_health=9)
    assert "(it differs in 1 card, 2 rules)" in warning(
        BRAIN, attrs.evolve(DEARER_RAT, rules=wider)
    )


def test_a_brain_of_random_decks_suits_any_deck_and_one_of_listed_decks_only_those(warning):
    listed = attrs.evolve(GAME, decks={"rats": {"rat": 5}})
    assert warning(BRAIN, listed) == ""
    imps = attrs.evolve(GAME, cards=(attrs.evolve(RAT, copies=0), *OTHERS), decks={"a": {"imp": 5}})
    for decks in ("random", "both"):
        assert warning(train(listed, matches=1, decks=decks, curve=False), imps) == ""
    narrow = train(listed, matches=1, decks="listed", curve=False)
    assert "(it differs in 1 deck)" in warning(narrow, GAME)


def test_random_decks_do_not_prepare_a_brain_for_a_card_that_they_never_held(warning):
    shelved = attrs.evolve(GAME, cards=(attrs.evolve(RAT, copies=0), *OTHERS))
    listed = attrs.evolve(shelved, decks={"rats": {"rat": 5}})
    assert "(it differs in 1 card)" in warning(train(shelved, matches=1, curve=False), listed)
    brain = train(listed, matches=1, decks="random", curve=False)
    assert warning(brain, listed) == warning(brain, shelved) == ""


def test_the_advice_is_to_train_on_from_the_brain_which_keeps_its_learner():
    heard = []
    player_named("expert", GAME, warn=heard.append)
    assert heard[0].endswith("\n  cardsim train --from expert -o retrained.json")
    assert misfit(BRAIN, DEARER_RAT, None).endswith("\n  train(game, start_from=brain)")


def test_renaming_a_card_with_no_id_is_named_as_the_cause_and_its_old_id_is_the_cure(
    warning, tmp_path
):
    def game(sheet, deck):
        (write_game(tmp_path) / "cards.csv").write_text(sheet)
        with (tmp_path / "game.toml").open("a") as file:
            file.write(f"[decks.one]\n{deck} = 8\n")
        return load_game(tmp_path)

    sheet = f"{SHEET}Nest,1,0,2,death: summon Rat\n"
    brain = train(game(sheet, "Rat"), matches=1, decks="listed", curve=False)
    renamed = sheet.replace("Rat", "Mouse")
    said = warning(brain, game(renamed, "Mouse"))
    assert '"rat" is now "mouse"' in said
    assert "not trained" not in said
    dearer = warning(brain, game(renamed.replace("Wolf,2", "Wolf,3"), "Mouse"))
    assert dearer.startswith(said)
    assert "(it differs in 1 card)" in dearer
    rows = zip(("id", "rat", "", "", ""), renamed.splitlines(), strict=True)
    assert warning(brain, game("\n".join(map(",".join, rows)), "Mouse")) == ""


def test_a_card_that_happens_to_be_alike_in_another_game_is_no_renamed_one():
    cards = [attrs.evolve(card, id=f"new-{card.id}", cost=card.cost + 9) for card in OTHERS]
    other = attrs.evolve(GAME, cards=(attrs.evolve(RAT, id="mouse"), *cards), decks={})
    assert misfit(BRAIN, other, "b.json").startswith("b.json was not trained on this game")


def test_a_match_of_play_does_not_change_which_game_a_brain_was_trained_on(warning):
    played = after_play(BRAIN, BRAIN.weights, DEARER_RAT)
    assert warning(played, GAME) == ""
    assert "not trained on this game" in warning(played, DEARER_RAT)


def test_a_brain_of_another_version_of_its_learner_says_so(warning):
    old = edited(BRAIN, lambda content: content["history"][0].update(learner_version=0))
    assert "another version of the classic learner" in warning(old, GAME)


def test_a_brain_with_a_damaged_game_plays_and_says_so(warning):
    damaged = edited(BRAIN, lambda content: content["history"][0].update(game=7))
    assert "damaged history" in warning(damaged, GAME)
