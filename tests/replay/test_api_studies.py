import pytest
from attrs import evolve

from cardsim.replay import api
from support.command import cardsim_json
from support.studies import SHEET

SMALL = {"bot": "greedy", "matches": 200, "seed": 1, "yardsticks": False}
OPTIONS = ("--bot=greedy", "--matches=200", "--seed=1", "--no-yardsticks", "--workers=1")


@pytest.fixture
def game(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET)
    return api.load_game(tmp_path / "cards.csv")


def test_balance_gives_the_command_s_figures_and_tells_its_progress(game, tmp_path):
    heard = []
    report = api.balance(game, **SMALL, progress=lambda *told: heard.append(told))
    printed = cardsim_json("balance", *OPTIONS, cwd=tmp_path)
    assert [one.impact.value for one in report.cards] == [one["impact"] for one in printed["cards"]]
    assert report.first_seat.value == printed["first_seat"]["score"]
    assert heard[-1][0] == heard[-1][1]


def test_whatif_takes_changes_or_another_game(game):
    (by_text,) = api.whatif(game, "rules.hero_health=9", **SMALL).versions
    other = evolve(game, rules=evolve(game.rules, hero_health=9))
    (by_game,) = api.whatif(game, to=other, **SMALL).versions
    assert by_text.differences == by_game.differences
    assert by_game.edits == [("rules.hero_health", 40, 9)]
    with pytest.raises(api.BadInput, match="as `to`"):
        api.whatif(game, other)


def test_a_stale_brain_is_a_warning_and_a_caution(game):
    with pytest.warns(UserWarning, match="not trained on this game"):
        report = api.balance(game, **SMALL | {"bot": "expert", "matches": 8})
    assert "not trained on this game" in report.cautions[0]
