"""What `train` prints before and after its work."""

from collections.abc import Mapping
from pathlib import Path

from cardsim.cli.terminal.curve_chart import curve_chart
from cardsim.cli.terminal.output import say
from cardsim.cli.terminal.story import as_argument, say_next
from cardsim.kernel.model.bot_settings import shown_settings
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.prose import counted
from cardsim.replay.brains.history import SNAPSHOT_REASONS, Training
from cardsim.replay.brains.practice import DECKS, decks_in
from cardsim.replay.brains.schedule import default_matches
from cardsim.replay.lab.training.curve import Point
from cardsim.replay.lab.training.requests import TrainingPlan, opponent_name
from cardsim.replay.lab.training.trainer import Trainer


def manner(training: Training) -> str:
    """Such as "by self-play on random decks, seed 1"."""
    opponent = training.opponent
    how = "by self-play" if opponent is None else f"against {opponent_name(opponent)}"
    return f"{how} on {DECKS[decks_in(training.game, training.decks)]}, seed {training.seed}"


def settings_text(learner: str, settings: dict[str, int]) -> str:
    """As `--set` takes them."""
    shown = shown_settings(learner, settings)
    return ", ".join(f"{name}={value:.15g}" for name, value in shown.items())


def tags_text(own_tags: Mapping[str, Phrase]) -> str:
    return "; ".join(f"{name} = {phrase}" for name, phrase in own_tags.items())


def say_plan(plan: TrainingPlan) -> None:
    """Comes first, so that the seed is known however the run ends."""
    training = plan.training
    count = counted(training.goal, "match")
    if training.stop:
        say(f"Resuming a {training.learner} brain at {training.stop:,} of {count},")
    else:
        say(f"Training a {training.learner} brain for {count},")
    say(f"{manner(training)}.")
    say(f"Settings: {settings_text(training.learner, training.settings)}.")
    if training.own_tags:
        say(f"Its own tags: {tags_text(training.own_tags)}.")
    if plan.snapshot is not None:
        weights = SNAPSHOT_REASONS[plan.snapshot.reason]
        say(f"It starts from {weights}; an audit takes those on trust.")
    if training.obstacle:
        say(f"An audit will not be able to re-run this training: {training.obstacle}.")


def training_json(trainer: Trainer, output: Path | None, interrupted: bool) -> dict[str, object]:
    """The keys of `train --json`, but for those of the game."""
    training = trainer.training
    return {
        "matches": trainer.step.matches,
        "tags": len(trainer.step.weights),
        "learner": training.learner,
        "decks": decks_in(training.game, training.decks),
        "seed": training.seed,
        "settings": shown_settings(training.learner, training.settings),
        "own_tags": {name: str(phrase) for name, phrase in training.own_tags.items()},
        "against": training.opponent and opponent_name(training.opponent),
        "file": output and str(output),
        "interrupted": interrupted,
        "curve": [point._asdict() for point in trainer.curve()],
        "strength": [point._asdict() for point in trainer.strength],
    }


def say_outcome(
    trainer: Trainer, output: Path | None, csv: Path | None, game: Path | None, *, is_new: bool
) -> None:
    """The learning curve, what was saved, and what to try next.

    `output` is where the brain is, if anywhere, and `is_new` whether this run made it.
    """
    _say_curve(trainer.curve())
    _say_strength(trainer.strength or trainer.curve()[-1:], trainer.training.learner)
    done, goal = trainer.step.matches, trainer.training.goal
    size = f"{counted(done, 'match')}, {counted(len(trainer.step.weights), 'tag')}"
    say()
    if csv:
        say(f"Saved {csv}.")
    if output is None:
        say(f"The brain was not saved: {size}.")
        return
    if not is_new:
        advice = " To train it further, give a higher total with --matches." if done == goal else ""
        say(f"Nothing was trained, and {output} is as it was.{advice}")
        return
    file = as_argument(output)
    if done < goal:
        say(f"Stopped, and saved {output}: {size}. To go on:")
        say(f"  {_resuming(trainer.training, output)}")
        return
    on_game = f" --game {as_argument(game)}" if game else ""
    commands = [
        (f"run --p1 {file}{on_game}", "see it play"),
        (f"arena {file} random greedy{on_game}", "measure its strength"),
        (f"audit {file} --tag '*'", "confirm and explain its weights"),
    ]
    say_next(f"{output}: {size}", commands)
    _say_stronger(trainer.training, output, on_game)


def _say_stronger(training: Training, output: Path, on_game: str) -> None:
    usual = default_matches(training.learner, training.game.rules)
    if training.learner == "classic":
        planner = as_argument(output.with_stem(f"{output.stem}-planner"))
        say("\nThe classic rule soon stops improving. A planner is far stronger:")
        say(f"  cardsim train --learner planner -o {planner}{on_game}")
    elif training.goal < usual:
        say("\nThe planner is the strongest learner, and this one can still gain by training:")
        say(f"  {_resuming(training, output)} --matches {usual}")
    else:
        say("\nThe planner is the strongest learner, and further training adds little.")


def _resuming(training: Training, output: Path) -> str:
    opponent = training.opponent
    again = f" --against {as_argument(opponent.name)}" if opponent and training.obstacle else ""
    return f"cardsim train --resume -o {as_argument(output)}{again}"


def _say_curve(points: list[Point]) -> None:
    if len(points) > 1:
        first, last = points[0], points[-1]
        say(
            f"\nScore against {last.against}, from {first.score:.0%} to {last.score:.0%}", bold=True
        )
        say("\n".join(curve_chart(points)))


def _say_strength(points: list[Point], learner: str) -> None:
    if points:
        how = "frozen, with a quick search" if learner == "planner" else "frozen"
        say(f"\nThe brain after {counted(points[0].matches, 'match')}, {how}:", bold=True)
    for point in points:
        verdict = "beats" if point.low > 0.5 else "loses to" if point.high < 0.5 else "is close to"
        say(
            f"  It {verdict} {point.against}: {point.score:.0%} (95% interval {point.low:.0%} to "
            f"{point.high:.0%}, over {point.played:,} matches)."
        )
