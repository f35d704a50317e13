"""Training into a file, so that stopping at any moment loses little."""

from time import monotonic

from cardsim.replay.held_brain import HeldBrain
from cardsim.replay.lab.stints import Progress
from cardsim.replay.lab.training import Trainer
from cardsim.replay.lab.workers import Workers

SECONDS_APART = 1.0
# A large brain is slow to save, so checkpoints also lie this many times their own cost apart.
COST_MULTIPLE = 50


class Checkpoints:
    """`saved` is the number of matches that the file was last given, if it was given any."""

    def __init__(self, trainer: Trainer, held: HeldBrain) -> None:
        self._trainer = trainer
        self._held = held
        self._start = trainer.step.matches
        self._due = monotonic() + SECONDS_APART
        self._can_save = True
        self.saved: int | None = None

    def run(self, workers: Workers, progress: Progress) -> None:
        """Train to the goal and save. Whatever ends it early, what was learnt is saved first."""

        def heard(done: int, total: int) -> None:
            if monotonic() >= self._due and self._has_news():
                self._save()
            progress(done, total)

        try:
            self._trainer.run(workers, heard)
            self._save()
        except BaseException as error:
            # Stopped by hand, even a brain that has learnt nothing is worth having, to resume it.
            is_new = isinstance(error, KeyboardInterrupt) and not self._held.path.exists()
            if self._can_save and (self._has_news() or is_new):
                self._save()
            raise

    def _has_news(self) -> bool:
        return self._trainer.step.matches > (self.saved or self._start)

    def _save(self) -> None:
        began = monotonic()
        try:
            self._held.save(self._trainer.brain())
        except Exception:
            self._can_save = False
            raise
        self.saved = self._trainer.step.matches
        now = monotonic()
        self._due = now + max(SECONDS_APART, COST_MULTIPLE * (now - began))
