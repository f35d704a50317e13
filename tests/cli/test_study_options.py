import pytest

from cardsim.cli.options.studies import study_bar
from cardsim.replay.lab.studies import forecast
from cardsim.replay.lab.studies.design import design_for
from cardsim.replay.lab.workers.pool import Workers
from support.studies import small_game


@pytest.mark.parametrize(
    ("seconds_a_match", "said"), [(0.001, ""), (0.1, "72 minutes"), (1, "12 hours")]
)
def test_a_long_study_says_so_before_it_starts(monkeypatch, capsys, seconds_a_match, said):
    monkeypatch.setattr(forecast, "pace", lambda trial: seconds_a_match)
    monkeypatch.setattr(forecast.sizes, "MEASURED_MATCH_COST", 4)
    game = small_game()
    design = design_for(
        game, trainings=4, training_matches=10_000, matches=800, yardsticks=(), blank=False
    )
    with study_bar("Balance", [game, game], design, Workers(1)):
        told = capsys.readouterr().err
    assert told.partition(" or more.")[0].removeprefix("This will take ") == said
