"""When edits to cards leave a seat with the edge: which amends for seat 2 would level it."""

import attrs

from cardsim.kernel.model.settings import SETTINGS
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.figures import game_figures
from cardsim.replay.lab.studies.findings import SEAT_GAP
from cardsim.replay.lab.studies.metrics import FIRST_SEAT
from cardsim.replay.lab.studies.study import Measured, measure
from cardsim.replay.lab.workers.pool import Workers

STEPS = {"second_extra_mana_turns": (1, 3), "second_extra_cards": (1, 2)}


def seat_advice(measured: Measured, design: Design, workers: Workers) -> str:
    """Nothing if the seats are level, or no amends help. The rules are the designer's to change."""
    seat = game_figures(measured.usual)[FIRST_SEAT].estimate()
    if abs(seat.value - 0.5) < SEAT_GAP or seat.low <= 0.5 <= seat.high:
        return ""
    game, sign = measured.game, 1 if seat.value > 0.5 else -1
    changes = [
        (rule, value)
        for rule, steps in STEPS.items()
        for value in dict.fromkeys(max(0, getattr(game.rules, rule) + sign * x) for x in steps)
        if value != getattr(game.rules, rule) and value in SETTINGS[rule].values
    ]
    games = [attrs.evolve(game, rules=attrs.evolve(game.rules, **{r: v})) for r, v in changes]  # type: ignore[arg-type]
    design = attrs.evolve(design, matches=0 if game.decks else design.listed_matches)
    planners = type(measured.planners)(*(some[: design.trainings] for some in measured.planners))
    tried = measure(games, [planners] * len(games), design, workers)
    scores = [game_figures(one.usual)[FIRST_SEAT].value for one in tried]
    if not (better := [score for score in scores if abs(score - 0.5) < abs(seat.value - 0.5)]):
        return ""
    best = min(better, key=lambda score: abs(score - 0.5))
    rule, value = changes[scores.index(best)]
    return (
        f"A rule levels seats better than cards can. With {rule} = {value}, the same bots "
        f"score {best:.1%} in seat 1. To be sure: cardsim whatif rules.{rule}={value}"
    )
