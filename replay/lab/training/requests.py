"""From what a user asks for to the history that training will extend. Refusals happen here."""

from collections.abc import Mapping
from typing import NamedTuple

import attrs

from cardsim.kernel.language.tag_checks import check_tags
from cardsim.kernel.match.seating import checked_seed
from cardsim.kernel.model.bot_settings import (
    are_valid,
    default_settings,
    held_settings,
    shown_settings,
)
from cardsim.kernel.model.cards import Game, Phrase
from cardsim.kernel.model.errors import BadInput, suggestion
from cardsim.kernel.model.limits import MATCH_LIMIT
from cardsim.kernel.model.players import LEARNERS, VERSIONS, Player
from cardsim.kernel.model.prose import listed
from cardsim.replay.brains import schedule
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.brains.fit import game_differences
from cardsim.replay.brains.history import (
    Stretch,
    Training,
    WeightsSnapshot,
    batch_size,
    checksum,
    last_training,
    read_history,
    snapshot_of,
    versions,
    whole_batches,
)
from cardsim.replay.brains.practice import DECKS, DEFAULT_DECKS, decks_in
from cardsim.replay.lab.workers.chunks import checked_count


class Request(NamedTuple):
    """Whatever is `None` is a default or, on resuming, what the brain was trained with."""

    game: Game | None = None
    learner: str | None = None
    matches: int | None = None
    seed: int | None = None
    against: Player | None = None
    settings: Mapping[str, object] | None = None
    decks: str | None = None
    tags: Mapping[str, Phrase] | None = None  # beside those of the game and of the starting brain


class TrainingPlan(NamedTuple):
    """`training` goes on from `weights`, after the `earlier` stretches."""

    earlier: list[Stretch]
    training: Training
    weights: dict[str, int]
    snapshot: WeightsSnapshot | None = None  # if one had to be added to `earlier`


def new_plan(
    request: Request, start_from: Brain | None = None, name: str = "The brain"
) -> TrainingPlan:
    """A new training, from no weights or from those of another brain."""
    if start_from is None:
        learner = _checked_learner(request.learner or "classic")
        return TrainingPlan([], _first_stretch(request, Brain(learner)), {})
    _check_learner(request, start_from, name)
    snapshot = snapshot_of(start_from.weights, "imported")
    return TrainingPlan(
        [snapshot], _first_stretch(request, start_from), start_from.weights, snapshot
    )


def resumed_plan(request: Request, brain: Brain, name: str = "The brain") -> TrainingPlan:
    """More of the training that made a brain, up to a new total."""
    _check_learner(request, brain, name)
    history = read_history(brain, name)
    last = last_training(history)
    snapshot = _needed_snapshot(brain, history)
    earlier = [*history, snapshot] if snapshot else history
    if last is None:
        return TrainingPlan(earlier, _first_stretch(request, brain), brain.weights, snapshot)
    _check_unchanged(request, brain, last, name)
    opponent = _same_opponent(request.against, last.opponent, name)
    goal = _goal(
        brain.learner, last.goal if request.matches is None else request.matches, last.stop
    )
    if goal < last.stop:
        raise BadInput(
            f"{name} already has {last.stop:,} matches. On resuming, --matches is the new total."
        )
    if earlier[-1] is last and (brain.settings, brain.own_tags) == (last.settings, last.own_tags):
        return TrainingPlan(
            earlier[:-1], attrs.evolve(last, goal=goal, opponent=opponent), brain.weights
        )
    training = _stretch(brain, last.game, last.decks, last.seed, opponent, last.stop, goal)
    return TrainingPlan(earlier, training, brain.weights, snapshot)


def _needed_snapshot(brain: Brain, history: list[Stretch]) -> WeightsSnapshot | None:
    """None if the brain is where its history ends, and this release can go on from there."""
    if not history:
        return snapshot_of(brain.weights, "imported")
    end = history[-1]
    if isinstance(end, WeightsSnapshot):
        return None if end.weights == brain.weights else snapshot_of(brain.weights, "edited")
    if end.checksum != checksum(brain.weights):
        return snapshot_of(brain.weights, "edited")
    return None if end.is_current else snapshot_of(brain.weights, "unrepeatable")


def _first_stretch(request: Request, brain: Brain) -> Training:
    from cardsim.replay.content.loading import load_game

    learner = brain.learner
    decks = DEFAULT_DECKS[learner] if request.decks is None else request.decks
    game = request.game or load_game()
    usual = schedule.default_matches(learner, game.rules)
    matches = usual if request.matches is None else request.matches
    own_tags = _own_tags(request, brain)
    check_tags(own_tags)
    check_tags(request.tags or {}, game)  # The others may be from a game that has since changed.
    return _stretch(
        attrs.evolve(brain, settings=_settings(request, brain), own_tags=own_tags),
        game,
        decks_in(game, _checked_decks(decks)),
        checked_seed(request.seed),
        request.against and _frozen(request.against),
        0,
        _goal(learner, matches, 0),
    )


def _stretch(
    brain: Brain, game: Game, decks: str, seed: int, opponent: Player | None, start: int, goal: int
) -> Training:
    learner_version, schedule_version, rules_version = versions(brain.learner)
    return Training(
        learner=brain.learner,
        learner_version=learner_version,
        schedule_version=schedule_version,
        rules_version=rules_version,
        seed=seed,
        start=start,
        stop=start,
        goal=goal,
        decks=decks,
        settings=brain.settings,
        own_tags=brain.own_tags,
        checksum="",
        curve=(),
        opponent=opponent,
        game=game,
    )


def _goal(learner: str, matches: int, start: int) -> int:
    """Whole batches from `start`, which an earlier release may have left between two of them."""
    goal = start + whole_batches(learner, checked_count("matches", matches, 1) - start)
    return goal if goal <= MATCH_LIMIT else goal - batch_size(learner)


def _settings(request: Request, brain: Brain) -> dict[str, int]:
    shown = shown_settings(brain.learner, brain.settings)
    return held_settings(brain.learner, {**shown, **(request.settings or {})})


def _own_tags(request: Request, brain: Brain) -> dict[str, Phrase]:
    tags = {**brain.own_tags, **(request.game.tags if request.game else {}), **(request.tags or {})}
    return dict(sorted(tags.items()))


def _frozen(player: Player) -> Player:
    if player.kind not in VERSIONS and player.make_chooser is None:
        raise BadInput(f"A brain cannot train against {player.name}. Name a bot.")
    return attrs.evolve(player, learns=False, weights=dict(sorted(player.weights.items())))


def _checked_learner(learner: str) -> str:
    if learner not in LEARNERS:
        raise BadInput(
            f'There is no learner "{learner}".{suggestion(str(learner), LEARNERS)} '
            f"The learners are {listed(LEARNERS, 'and')}."
        )
    return learner


def _checked_decks(decks: str) -> str:
    if decks not in tuple(DECKS):
        raise BadInput(
            f'--decks is listed, random or both, not "{decks}".{suggestion(str(decks), DECKS)}'
        )
    return decks


def _check_learner(request: Request, brain: Brain, name: str) -> None:
    if _checked_learner(request.learner or brain.learner) != brain.learner:
        raise BadInput(
            f"{name} is a {brain.learner} brain, whose tags mean nothing to the {request.learner} "
            "learner. Leave out --learner, or train a new brain."
        )


def _cannot_change(name: str, what: str) -> BadInput:
    return BadInput(
        f"{name} was trained {what}, and resuming keeps that. To go on from its weights in "
        "another way, start a new brain with --from."
    )


def _check_unchanged(request: Request, brain: Brain, last: Training, name: str) -> None:
    if request.seed not in (None, last.seed):
        raise _cannot_change(name, f"with seed {last.seed}")
    if request.game is not None and (differences := game_differences(last.game, request.game)):
        raise _cannot_change(name, f"on another game ({differences})")
    kept = decks_in(last.game, last.decks)
    if request.decks is not None and decks_in(last.game, _checked_decks(request.decks)) != kept:
        raise _cannot_change(name, f"on {DECKS[kept]}")
    shown = shown_settings(brain.learner, brain.settings)
    for setting, value in _settings(request, brain).items():
        if value != brain.settings[setting]:
            raise _cannot_change(name, f"with {setting}={shown[setting]:g}")
    for tag, phrase in _own_tags(request, brain).items():
        if phrase != brain.own_tags.get(tag):
            raise _cannot_change(name, f'without the tag {tag} = "{phrase}"')


def _same_opponent(asked: Player | None, kept: Player | None, name: str) -> Player | None:
    """A bot in Python is taken from the request, since a file never runs what it names."""
    if kept is None:
        if asked is not None:
            raise _cannot_change(name, "by self-play")
        return None
    if kept.kind in VERSIONS and not kept.can_be_rerun:
        settings = (
            kept.settings if are_valid(kept.kind, kept.settings) else default_settings(kept.kind)
        )
        kept = attrs.evolve(kept, version=VERSIONS[kept.kind], settings=settings)
    if asked is None:
        if not kept.can_be_rerun:
            raise BadInput(
                f"{name} was trained against {kept.name}, and a file never runs the code that it "
                "names. Name that bot again with --against."
            )
        return kept
    asked = _frozen(asked)
    if kept.can_be_rerun:
        asked = attrs.evolve(asked, name=kept.name)
    if asked != kept:
        raise _cannot_change(name, f"against another opponent ({opponent_name(kept)})")
    return asked


def opponent_name(opponent: Player) -> str:
    """A history holds an opponent's weights, but not the name of their file."""
    if opponent.weights and opponent.name == opponent.kind:
        return f"a {opponent.kind} brain of {len(opponent.weights):,} tags"
    return opponent.name
