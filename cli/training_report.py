"""What `train` prints before and after its work."""

from pathlib import Path

from cardsim.cli.curve_chart import curve_chart
from cardsim.cli.output import say
from cardsim.cli.story import as_argument, say_next
from cardsim.kernel.settings import shown_settings
from cardsim.replay.history import REASONS, Training
from cardsim.replay.lab.curve import Point
from cardsim.replay.lab.plans import Plan, opponent_name
from cardsim.replay.lab.training import Trainer
from cardsim.replay.numbers import counted


def manner(training: Training) -> str:
    """Such as "by self-play, seed 1"."""
    opponent = training.opponent
    how = "by self-play" if opponent is None else f"against {opponent_name(opponent)}"
    return f"{how}, seed {training.seed}"


def settings_text(learner: str, settings: dict[str, int]) -> str:
    """As `--set` takes them."""
    shown = shown_settings(learner, settings)
    return ", ".join(f"{name}={value:.15g}" for name, value in shown.items())


def say_plan(plan: Plan) -> None:
    """Comes first, so that the seed is known however the run ends."""
    training = plan.training
    count = counted(training.goal, "match")
    if training.stop:
        say(
            f"Resuming a {training.learner} brain {manner(training)}: {training.stop:,} of {count}."
        )
    else:
        say(f"Training a {training.learner} brain {manner(training)}: {count}.")
    say(f"Settings: {settings_text(training.learner, training.settings)}.")
    if plan.snapshot is not None:
        say(f"It starts from {REASONS[plan.snapshot.reason]}; an audit takes those on trust.")
    if training.obstacle:
        say(f"An audit will not be able to re-run this training: {training.obstacle}.")


def training_json(trainer: Trainer, output: Path, interrupted: bool) -> dict[str, object]:
    """The keys of `train --json`, but for those of the game."""
    training = trainer.training
    return {
        "matches": trainer.step.matches,
        "tags": len(trainer.step.weights),
        "learner": training.learner,
        "seed": training.seed,
        "settings": shown_settings(training.learner, training.settings),
        "against": training.opponent and opponent_name(training.opponent),
        "file": str(output),
        "interrupted": interrupted,
        "curve": [point._asdict() for point in trainer.curve()],
    }


def say_outcome(
    trainer: Trainer, output: Path, csv: Path | None, game: Path | None, *, saved: bool
) -> None:
    """The learning curve, what was saved, and what to try next."""
    _say_curve(trainer.curve())
    done, goal = trainer.step.matches, trainer.training.goal
    size = f"{counted(done, 'match')}, {counted(len(trainer.step.weights), 'tag')}"
    say()
    if csv:
        say(f"Saved {csv}.")
    if not saved:
        advice = " To train it further, give a higher total with --matches." if done == goal else ""
        say(f"Nothing was trained, and {output} is as it was.{advice}")
        return
    file = as_argument(output)
    if done < goal:
        opponent = trainer.training.opponent
        again = (
            f" --against {as_argument(opponent.name)}"
            if opponent and trainer.training.obstacle
            else ""
        )
        say(f"Stopped, and saved {output}: {size}. To go on:")
        say(f"  cardsim train --resume -o {file}{again}")
        return
    on_game = f" --game {as_argument(game)}" if game else ""
    commands = [
        (f"run --p1 {file}{on_game}", "see it play"),
        (f"arena {file} random greedy{on_game}", "measure its strength"),
        (f"audit {file} --tag '*'", "confirm and explain its weights"),
    ]
    say_next(f"{output}: {size}", commands)


def _say_curve(points: list[Point]) -> None:
    if len(points) < 2:
        return
    first, last = points[0], points[-1]
    say(f"\nScore against {last.against}", bold=True)
    say("\n".join(curve_chart(points)))
    say(
        f"From {first.score:.0%} to {last.score:.0%} (95% interval {last.low:.0%} to "
        f"{last.high:.0%}, over {last.played:,} matches with the brain frozen)."
    )
