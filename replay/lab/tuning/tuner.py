"""A tuning from start to end: measure, search, confirm, and look for what is still wrong."""

from collections.abc import Callable

import attrs

from cardsim.kernel.model.cards import Game
from cardsim.replay.lab import sizes
from cardsim.replay.lab.decks.search import search_decks
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.study import TRAINING, Measured, Planners, Step, run_study
from cardsim.replay.lab.tuning.best_deck import BestDeck
from cardsim.replay.lab.tuning.plan import Plan
from cardsim.replay.lab.tuning.report import Round, Tuning, edits_to, levels_of
from cardsim.replay.lab.tuning.search import Search
from cardsim.replay.lab.tuning.seats import seat_advice
from cardsim.replay.lab.tuning.unfixed import unfixed
from cardsim.replay.lab.workers.pool import Workers

# Hears how much of the work is done, how much there is, and what is under way.
Progress = Callable[[int, int, str], None]


class Tuner:
    """`report` is what has been found so far, so an interruption loses only the stage under way.

    It is `None` until the game has been measured once.
    """

    def __init__(self, plan: Plan, progress: Progress | None = None) -> None:
        self.report: Tuning | None = None
        self._plan = plan
        self._progress = progress
        self._done = 0.0
        designs = [*map(plan.round, range(plan.rounds + 1)), plan.design]
        self._total = sum(_work(design, plan.game) for design in designs) + plan.deck_matches

    def run(self, workers: Workers) -> Tuning:
        plan = self._plan
        report = self._search(workers)
        measured = self._study(report.game, plan.design, "confirming", workers)
        after = levels_of(measured)
        found, more = unfixed(plan, report, measured)
        self.report = report = attrs.evolve(report, after=after, findings=found, more_findings=more)
        if advice := seat_advice(measured, plan.round(plan.rounds + 1), workers):
            self.report = report = attrs.evolve(report, more_findings=[*more, advice])
        if plan.deck_matches:
            best = self._best_deck(report.game, workers)
            found = [*found, *[best.finding()] * best.is_too_good]
            report = attrs.evolve(report, best_deck=best, findings=found)
        self.report = attrs.evolve(report, finished=True)
        return self.report

    def _best_deck(self, game: Game, workers: Workers) -> BestDeck:
        plan, began = self._plan, self._done

        def heard(done: int, total: int, stage: str) -> None:
            self._done = max(self._done, began + (self._total - began) * done / total)
            self._tell("searching for the best deck")

        seed = plan.seed_of(plan.rounds + 2)
        return BestDeck(
            search_decks(
                game, workers, seed=seed, matches=plan.deck_matches, combos=False, heard=heard
            )
        )

    def _tell(self, stage: str) -> None:
        if self._progress:
            self._progress(round(self._done), round(self._total), stage)

    def _search(self, workers: Workers) -> Tuning:
        plan = self._plan
        search = Search(plan.game, plan.cards, plan.most_edits, plan.tolerance)
        planners = None
        rounds: list[Round] = []
        for number in range(plan.rounds + 1):
            stage = f"round {number} of {plan.rounds}" if number else "measuring the game"
            if rounds:
                stage += f", spread {100 * rounds[-1].spread:.2f}"
            measured = self._study(search.game, plan.round(number), stage, workers, planners)
            planners, levels = measured.planners, levels_of(measured)
            rounds.append(Round(len(edits_to(search.game, plan)), levels.spread))
            search.hear(measured)
            assert search.tolerance is not None
            best = search.best()
            self.report = Tuning(
                plan.game,
                best,
                plan.design,
                search.tolerance,
                edits_to(best, plan),
                [*rounds],
                self.report.before if self.report else levels,
            )
            if number < plan.rounds:
                search.move(caution=(number + 1) / plan.rounds)
        assert self.report is not None
        return self.report

    def _study(
        self,
        game: Game,
        design: Design,
        stage: str,
        workers: Workers,
        start: Planners | None = None,
    ) -> Measured:
        def heard(step: Step) -> None:
            self._done += step.matches * (
                1 if step.stage == TRAINING else sizes.MEASURED_MATCH_COST
            )
            self._tell(stage)

        (measured,) = run_study([game], design, workers, heard, start=start)
        return measured


def _work(design: Design, game: Game) -> float:
    """In matches of training."""
    decks = design.plays_decks(game)
    training = design.trainings * (design.training_matches + decks * design.deck_training_matches)
    return training + (design.matches + decks * design.listed_matches) * sizes.MEASURED_MATCH_COST
