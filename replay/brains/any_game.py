"""The classic brain for any game: it needs only options described by tags, damage and a result."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from os import PathLike
from typing import Literal, Self

import attrs

from cardsim.kernel.brain.classic import ClassicLearner
from cardsim.kernel.brain.options import Options
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.match.seating import checked_seed
from cardsim.kernel.model.bot_settings import held_settings, shown_settings
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.rules.generator import Generator, mixed_seed
from cardsim.kernel.state.log import Log
from cardsim.kernel.state.packing import NOBODY
from cardsim.replay.brains.brain_file import Brain, load_brain
from cardsim.replay.brains.history import after_play
from cardsim.replay.brains.locking import save_brain

MAX_TAGS = 4_000  # of one option; keeps the sum of its weights within 63 bits
MAX_DAMAGE = 10**12
_WINNERS = {"win": 1, "loss": 2, "draw": NOBODY}  # to the learner, its own seat is always 1


class ClassicBrain:
    """A table of tags and weights that learns by the classic rule. `seed` decides its choices."""

    def __init__(
        self, seed: int | None = None, *, start: Brain | None = None, **settings: float
    ) -> None:
        """`settings` are `margin`, `damage_reward` and `result_reward`."""
        start = start or Brain()
        if start.learner != "classic":
            raise BadInput(f"A {start.learner} brain cannot learn by the classic rule.")
        asked = {**shown_settings("classic", start.settings), **settings}
        self._start = attrs.evolve(start, settings=held_settings("classic", asked))
        self._weights = Weights(Tags(), start.weights)
        self._seed = checked_seed(seed)
        self._seats_taken = 0

    @classmethod
    def load(cls, path: str | PathLike[str], seed: int | None = None, **settings: float) -> Self:
        """The brain of a file, with its settings unless others are given."""
        return cls(seed, start=load_brain(path), **settings)

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write a brain file. Only `force` replaces one."""
        learnt = bool(self._weights.written())
        brain = after_play(self._start, self._weights.table()) if learnt else self._start
        save_brain(brain, path, force=force)

    def weights(self) -> dict[str, float]:
        """A copy of the table as it is now."""
        return {tag: weight / MILLION for tag, weight in self._weights.table().items()}

    def sit(self, *, frozen: bool = False) -> "ClassicSeat":
        """Take one seat in one match. In self-play, sit once for each side."""
        self._seats_taken += 1
        seed = mixed_seed(self._seed, self._seats_taken)
        return ClassicSeat(self._weights, self._start.settings, seed, frozen)


class ClassicSeat:
    """A brain in one match. Every tag that it has used there shares in each later reward."""

    def __init__(
        self, weights: Weights, settings: Mapping[str, int], seed: int, frozen: bool
    ) -> None:
        self._weights = weights
        self._margin = settings["margin"]
        self._learner = ClassicLearner(
            weights, settings["damage_reward"], settings["result_reward"]
        )
        self._generator = Generator(seed)
        self._options = Options()
        self._frozen = frozen
        self._finished = False

    def choose(self, options: Sequence[Iterable[str]]) -> int:
        """The index of an option within the margin of the best. An option is its list of tags."""
        self._check_open()
        scored = self._options
        scored.clear()
        for index, tags in enumerate(options):
            slots = [self._weights.slot(tag) for tag in _checked_tags(tags)]
            values = self._weights.values
            for slot in slots:
                scored.slots.push(slot)
            scored.add(index, sum(values[slot] for slot in slots))
        if not scored.moves.size:
            raise BadInput("There must be at least one option to choose from.")
        chosen = scored.choose(self._margin, self._generator)
        if not self._frozen:
            self._learner.engaged.push_all(
                scored.slots, scored.start(chosen), scored.ends.at(chosen)
            )
        return chosen

    def damage(self, dealt: float = 0, taken: float = 0) -> None:
        """Reward the whole points of damage dealt and taken since the last call."""
        self._check_open()
        self._learner.dealt, self._learner.taken = _points(dealt), _points(taken)
        self._learner.settle(Log())

    def finish(self, result: Literal["win", "loss", "draw"]) -> None:
        """Reward the result, and leave the seat."""
        self._check_open()
        if result not in _WINNERS:
            raise BadInput(f'A result is "win", "loss" or "draw", not {result!r}.')
        self._learner.conclude(_WINNERS[result], Log())
        self._finished = True

    def _check_open(self) -> None:
        if self._finished:
            raise BadInput("This seat's match has finished. Call brain.sit() for the next one.")


def _checked_tags(tags: Iterable[str]) -> list[str]:
    if isinstance(tags, str) or not isinstance(tags, Iterable):
        raise BadInput(f"An option is a list of tags, such as [{str(tags)!r}], not {tags!r}.")
    listed = list(tags)
    if len(listed) > MAX_TAGS:
        raise BadInput(f"An option has {MAX_TAGS:,} tags at most, not {len(listed):,}.")
    for tag in listed:
        if not isinstance(tag, str):
            raise BadInput(f"A tag is text, not {tag!r}.")
    return listed


def _points(damage: float) -> int:
    if not isinstance(damage, Real) or not 0 <= float(damage) <= MAX_DAMAGE or damage % 1:
        raise BadInput(
            f"Damage is a whole number from 0 to {MAX_DAMAGE:,}, not {damage!r}. "
            "For fractions, count in smaller points and lower damage_reward."
        )
    return int(damage)
