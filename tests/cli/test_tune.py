import pytest

from cardsim.replay import api
from cardsim.replay.brains.practice import randomised
from support.command import cardsim, cardsim_json, refusal
from support.studies import SHEET

RULES = "hero_health = 8\ndeck_size = 12\nlanes = 1\nmana_max = 5\n"
SMALL = {"matches": 3000, "trainings": 4, "training_matches": 1, "rounds": 2, "seed": 1}
OPTIONS = [f"--{name.replace('_', '-')}={value}" for name, value in SMALL.items()]


def furnished(folder, rules=""):
    (folder / "cards.csv").write_text(SHEET.replace("Titan,1,7,7", "<b>Titan,1,4,4"))
    (folder / "game.toml").write_text(f'cards = "cards.csv"\n[rules]\n{RULES}{rules}')
    return folder


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    folder = furnished(tmp_path_factory.mktemp("game"))
    words = ("tune", "-o", "out", "--html", "out/page.html", "--workers=2")
    return folder, cardsim_json(*words, *OPTIONS, cwd=folder)


def test_a_planted_card_is_tamed_and_the_folder_has_just_the_edits(tuned):
    folder, report = tuned
    assert report["after"]["spread"] < report["before"]["spread"] / 2
    old, new = api.load_game(folder), api.load_game(folder / "out")
    assert new.card("<b>titan").cost > old.card("<b>titan").cost == 1
    assert report["edits"] == [
        {"card": a.id, "field": field, "before": getattr(a, field), "after": getattr(b, field)}
        for a, b in zip(old.cards, new.cards, strict=True)
        for field in ("cost", "attack", "health")
        if getattr(a, field) != getattr(b, field)
    ]


def test_the_page_keeps_a_name_as_text(tuned):
    page = (tuned[0] / "out" / "page.html").read_text()
    assert "&lt;b&gt;Titan" in page
    assert "<b>Titan" not in page


def test_the_api_on_one_worker_gives_what_the_command_gave_on_two(tuned):
    folder, printed = tuned
    heard = []
    game = api.load_game(folder)
    report = api.tune(game, **SMALL, progress=lambda *told: heard.append(told))
    assert [edit._asdict() for edit in report.edits] == printed["edits"]
    assert report.after.spread == printed["after"]["spread"]
    assert report.best_deck.deck.cards == printed["best_deck"]["cards"]
    assert heard == sorted(heard)
    assert heard[-1][0] == heard[-1][1]


def test_a_best_deck_with_close_rivals_is_not_too_good(tuned):
    assert not tuned[1]["best_deck"]["too_good"]
    assert "best_deck" not in [finding["metric"] for finding in tuned[1]["findings"]]


def test_a_best_deck_that_crushes_the_listed_ones_is_too_good(tmp_path):
    furnished(tmp_path, "[decks.slow]\ntroll = 12\n")
    report = api.tune(tmp_path, **SMALL | {"matches": 1000, "rounds": 1}, max_edits=1)
    assert "is still too good" in report.best_deck.text
    assert report.findings[-1].example == report.best_deck.deck.example


def test_the_api_opens_a_path_as_load_game_does(tmp_path):
    sheet = furnished(tmp_path) / "cards.csv"
    text = sheet.read_text().replace("<b>Titan", "Géant") + "Unread,lots,1,1\n"
    sheet.write_text(text, encoding="cp1252")
    reading = {"encoding": "cp1252", "skip_invalid": True}
    small = SMALL | {"matches": 1000, "rounds": 1, "max_edits": 1, "best_deck": False}
    report = api.tune(tmp_path, out=tmp_path / "out", **reading, **small)
    assert report.edits
    assert api.load_game(tmp_path / "out", **reading) == report.game


def test_it_says_what_it_could_not_fix_and_why(tmp_path):
    furnished(tmp_path, "second_extra_mana_turns = 3\n")
    words = ("tune", "-o", "out", "--lock", "<b>titan", "--workers=1", "--no-best-deck")
    said = " ".join(cardsim(*words, *OPTIONS, "--rounds=1", cwd=tmp_path).stdout.split())
    assert "<b>Titan is strong" in said
    assert "It is locked. Example: " in said
    (example,) = (tmp_path / "out").glob("*/impact-b-titan-*")
    assert api.load_match(example).header.game == randomised(api.load_game(tmp_path / "out"))
    assert "cardsim whatif rules.second_extra_" in said


def test_an_interruption_keeps_the_edits_so_far_within_their_cap(tmp_path):
    def press(done, total):
        if done > 0.7 * total:
            raise KeyboardInterrupt

    options = {"max_edits": 1, "best_deck": False, "progress": press}
    with pytest.raises(KeyboardInterrupt):
        api.tune(furnished(tmp_path), out=tmp_path / "out", **SMALL, **options)
    old, new = api.load_game(tmp_path), api.load_game(tmp_path / "out")
    assert [card.id for card in old.cards if card not in new.cards] == ["<b>titan"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("-o . --force", "holds the game itself"),
        ("-o new/.. --force", "holds the game itself"),
        ("-o cards.csv", "is not a folder"),
        ("-o out --html out/cards.csv", "a name of their own"),
        ("-o out --lock cost --lock attack --lock health", "The locks leave nothing to edit"),
    ],
)
def test_bad_input_is_refused_before_the_work(tmp_path, words, message):
    assert message in refusal("tune", *words.split(), cwd=furnished(tmp_path))
    assert not (tmp_path / "out").exists()


def test_deck_rules_that_no_deck_can_meet_are_refused_before_the_work(tmp_path):
    furnished(tmp_path, "[deck_rules]\ncopies = 1\n")
    assert "no deck can have 12 cards" in refusal("tune", "-o", "out", cwd=tmp_path)
