"""The decisions of a recorded match, and what a bot makes of each."""

from collections import Counter
from collections.abc import Iterator, Sequence

import attrs

from cardsim.kernel.bots.bot import ScoringBot
from cardsim.kernel.bots.classic import ClassicBot
from cardsim.kernel.bots.explain import REPLIES, Option, option_at, weighed_tags
from cardsim.kernel.bots.greedy import GreedyBot
from cardsim.kernel.bots.planner import PlannerBot
from cardsim.kernel.bots.recorded import recorded_scores
from cardsim.kernel.bots.rollout import RolloutBot
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.kernel.rules.moves.legal import MOVE_ROWS, NOT_A_MOVE, recorded_move, unpacked
from cardsim.kernel.rules.view import View
from cardsim.kernel.state.packing import PASS
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.analysis.verify import Rerun
from cardsim.replay.text.attacks import has_attacks
from cardsim.replay.text.moves import move_text

_SCORES = {
    "classic": "the sum of the weights of the move's tags",
    "planner": (
        "the log-odds of winning after the plan{and_clash}, summed over that position's tags. "
        f"Between close plans, {REPLIES} is the correction for the enemy's likely answers"
    ),
    "greedy": "the lead in health and board after {end}",
    "rollout": "the share of random playouts won",
    "python": "whatever the bot gave the move, if it gave any",
}

_KINDS: dict[type[ScoringBot], str] = {
    ClassicBot: "classic",
    PlannerBot: "planner",
    GreedyBot: "greedy",
    RolloutBot: "rollout",
}

Term = tuple[str, int, int]  # a tag, its weight in millionths, and how many times it counts


def score_meanings(game: Game) -> dict[str, str]:
    """What each kind of bot's score is."""
    words = {"and_clash": " and the clash", "end": "the clash"}
    if has_attacks(game):
        words = {"and_clash": "", "end": "the move and a pass, counting attack twice"}
    return {kind: meaning.format_map(words) for kind, meaning in _SCORES.items()}


@attrs.frozen
class Weighing:
    """A bot's options, best first. `count` and `acceptable` include any that were left out."""

    kind: str  # of the bot
    options: tuple[Option, ...]
    margin: int
    count: int
    acceptable: int
    is_weakened: bool = False  # by a level

    def option_of(self, move: Move) -> Option:
        """That of one of the moves that were asked for."""
        return next(option for option in self.options if option.move == move)


@attrs.frozen
class Decision:
    """A position and the move made in it. `event` is the place of its `MoveChosen` in the log.

    `player` counts from 0 in the match's players. `weighing` is None if that player scores no
    options, or cannot be re-run.
    """

    event: int
    position: Snapshot
    player: int
    made: Move
    weighing: Weighing | None


def explain_match(
    recording: Recording, *, turn: int | None = None, most: int | None = None
) -> Iterator[Decision]:
    """Each decision, or those of one turn, with the weights as they were at that moment.

    `most` keeps only that many of the best options, and the one that was taken.
    """
    rerun = Rerun(recording)
    referee = rerun.referee
    for event in rerun.decisions():
        state = referee.state
        if turn is not None and state.turn > turn:
            return
        if turn in (None, state.turn):
            view, bot = referee.look(), referee.bot(state.active)
            made = move_after(recording, event, view)
            weighing: Weighing | None
            if isinstance(bot, ScoringBot):
                bot.consider(view)
                weighing = weighed(bot, view, most, [made])
            else:
                weighing = _as_scored(recorded_scores(recording.rows, event), view, most, made)
            player = rerun.seating.seated[state.active - 1]
            yield Decision(event, snapshot(state), player, unpacked(view.rulebook, made), weighing)


def _as_scored(
    scores: list[tuple[int, int]], view: View, most: int | None, made: int
) -> Weighing | None:
    """What a Python bot noted, if that covers the move that it made."""
    moves = dict(enumerate(view.moves.to_list()))
    scored = {moves[option]: score for option, score in scores if option in moves}
    if made not in scored:
        return None
    order = sorted(scored, key=lambda move: (-scored[move], move != made))
    best = scored[order[0]]
    options = (
        Option(unpacked(view.rulebook, move), scored[move], (), scored[move] == best)
        for move in dict.fromkeys([*order[:most], made])
    )
    return Weighing("python", tuple(options), 0, len(scored), [*scored.values()].count(best))


def move_after(recording: Recording, event: int, view: View) -> int:
    """The legal move that follows a `MoveChosen`. If none does, the re-run is about to say so."""
    rows = recording.rows
    move = recorded_move(rows[event + 1 : event + 1 + MOVE_ROWS], view.moves)
    return PASS if move == NOT_A_MOVE else move


def ranked(bot: ScoringBot) -> list[int]:
    """The places of the options that a bot has just considered, best first."""
    scores = bot.options.scores.to_list()
    return sorted(range(len(scores)), key=scores.__getitem__, reverse=True)


def weighed(bot: ScoringBot, view: View, most: int | None, also: Sequence[int]) -> Weighing:
    """The `most` best options of a bot that has just considered the view, and the moves `also`.

    Those moves come first among their equals.
    """
    order, moves = ranked(bot), bot.options.moves.to_list()
    options = [option_at(bot, view, index) for index in order[:most]]
    listed = {moves[index] for index in order[:most]}
    for move in dict.fromkeys(also):
        if move not in listed and (
            bot.stand_in(view, move) in moves or isinstance(bot, ClassicBot)
        ):
            options.append(option_for(bot, view, move))
    first = {unpacked(view.rulebook, move) for move in also}
    options.sort(key=lambda option: (-option.score, option.move not in first))
    acceptable = sum(bot.options.is_acceptable(index, bot.margin) for index in order)
    kind = _KINDS[type(bot)]
    return Weighing(kind, tuple(options), bot.margin, len(order), acceptable, bot.slack > 0)


def option_for(bot: ScoringBot, view: View, move: int) -> Option:
    """How a bot that has just considered the view scores any legal move."""
    moves = bot.options.moves.to_list()
    if move in moves or not isinstance(bot, ClassicBot):
        option = option_at(bot, view, moves.index(bot.stand_in(view, move)))
        return attrs.evolve(option, move=unpacked(view.rulebook, move))
    # Only a card's heaviest pick is an option of the classic bot, but it can score the others.
    start = bot.options.slots.size
    score = bot.tagger.describe(view, move)
    tags = weighed_tags(bot, bot.options.slots.to_list()[start:])
    return Option(unpacked(view.rulebook, move), score, tags, acceptable=False)


def option_text(game: Game, position: Snapshot, option: Option) -> str:
    """An option's move, with the rest of a planner's plan."""
    text = ", then ".join(move_text(game, position, move) for move in (option.move, *option.plan))
    if option.is_decisive:
        return f"{text} ({'wins' if option.score > 0 else 'loses'} the match)"
    return text


def terms(tags: Counter[tuple[str, int]]) -> list[Term]:
    """Counted tags, those that add or take away the most first."""
    found = [(tag, weight, times) for (tag, weight), times in tags.items() if times]
    if replies := [term for term in found if term[0] == REPLIES]:
        # Each option has a figure of its own, and only the difference of two says anything.
        found = [term for term in found if term[0] != REPLIES]
        found.append((REPLIES, sum(weight * times for _, weight, times in replies), 1))
    return sorted(found, key=lambda term: -abs(term[1] * term[2]))


def separating(own: Option, other: Option) -> list[Term]:
    """The tags that account for the gap. Those of the other option count a negative `times`."""
    if not (own.tags and other.tags):
        return []  # A plan that ends the match is scored by its result.
    counts = Counter(own.tags)
    counts.subtract(other.tags)
    return terms(counts)


def split_shared(options: Sequence[Option]) -> tuple[list[Term], list[list[Term]]]:
    """The tags that all options have, and then the rest of each. A planner's share most of theirs.

    An option's own tags start with those that its rival lacks, the heaviest first. That rival is
    the best option, and for the best, the next that differs. An option without tags, which ends
    the match, is left out of what is shared.
    """
    counts = [Counter(option.tags) for option in options]
    tagged = [count for count in counts if count]
    shared: Counter[tuple[str, int]] = tagged[0] if len(tagged) > 1 else Counter()
    for count in tagged[1:]:
        shared = shared & count
    own = [terms(count - shared) for count in counts]
    sets = [set(found) for found in own]
    runner_up = next((found for found in sets if found != sets[0]), set())
    for found, as_set in zip(own, sets, strict=True):
        found.sort(key=(runner_up if as_set == sets[0] else sets[0]).__contains__)
    return terms(shared), own
