"""Printing why a bot would make a move: its options, and their tags and weights."""

from collections.abc import Iterable
from textwrap import wrap

from cardsim.cli.terminal.output import prose_width, say, say_prose
from cardsim.kernel.bots.explain import Option
from cardsim.kernel.match.recording import Header
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.model.prose import counted
from cardsim.replay.analysis.decisions import (
    Decision,
    Term,
    option_text,
    score_meanings,
    split_shared,
)
from cardsim.replay.analysis.reasons import chance_of, reason
from cardsim.replay.text.numbers import rounded


def say_legend(header: Header) -> None:
    """Print what the marks and each player's scores mean."""
    say("Options are listed best first: * is within the margin, and > was taken.")
    scores = score_meanings(header.game)
    explained = (one for one in header.players if one.can_be_rerun or one.kind == "python")
    for kind in dict.fromkeys(player.kind for player in explained):
        meaning = f"A {kind} score is {scores[kind]}." if kind in scores else None
        say_prose(meaning or f"{kind} scores no options.")


def say_decision(game: Game, decision: Decision) -> None:
    """Print the options of one decision, if its player weighed any."""
    weighing = decision.weighing
    if weighing is None:
        return
    options = weighing.options
    why = reason(game, decision.position, weighing, decision.made)
    lines = [
        *wrap(why, prose_width(), initial_indent="  ", subsequent_indent="  "),
        f"  Seat {decision.position.active} weighs {counted(weighing.count, 'option')}, "
        f"{weighing.acceptable:,} within the margin of {rounded(weighing.margin)}:",
    ]
    scores = [rounded(option.score, signed=True) for option in options]
    width = max(map(len, scores))
    shared, own = split_shared(options)
    for option, score, tags in zip(options, scores, own, strict=True):
        marks = f"{'>' if option.move == decision.made else ' '}{'*' if option.acceptable else ' '}"
        lines.append(
            f"    {marks} {score:>{width}}  {option_text(game, decision.position, option)}"
        )
        lines += _wrapped(tags, " " * (width + 11))
    if shared:
        lines += ["    Each score above also counts:", *_wrapped(shared, " " * 6)]
    if left_out := weighing.count - len(options):
        turn = decision.position.turn
        lines.append(f"    ({left_out:,} more, none better; --turn {turn} lists them)")
    say("\n".join(lines), colour="cyan")


def _wrapped(tags: Iterable[Term], indent: str) -> list[str]:
    text = "  ".join(
        f"{tag}={rounded(weight, signed=True)}{f'×{times}' if times > 1 else ''}"
        for tag, weight, times in tags
    )
    return wrap(
        text,
        prose_width(),
        initial_indent=indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
        break_long_words=False,
    )


def option_json(option: Option) -> dict[str, object]:
    """An option as plain data, with weights as decimals."""
    return {
        "move": option.move.as_dict(),
        "plan": [move.as_dict() for move in option.plan],
        "score": option.score / MILLION,
        "acceptable": option.acceptable,
        "tags": [{"tag": tag, "weight": weight / MILLION} for tag, weight in option.tags],
    }


def decision_json(game: Game, decision: Decision) -> dict[str, object]:
    """A decision as plain data. All but the move made is null if its player weighed none."""
    weighing = decision.weighing
    return {
        "event": decision.event,
        "turn": decision.position.turn,
        "seat": decision.position.active,
        "made": decision.made.as_dict(),
        "reason": weighing and reason(game, decision.position, weighing, decision.made),
        "chance": weighing and chance_of(weighing, weighing.option_of(decision.made)),
        "margin": weighing and weighing.margin / MILLION,
        "options": weighing and [option_json(option) for option in weighing.options],
    }
