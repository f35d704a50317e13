"""One match: stepping it, having bots play it, saving it, and comparing brains over it."""

from os import PathLike, fspath

from cardsim.kernel.match import positions
from cardsim.kernel.match.advice import Advisor
from cardsim.kernel.match.live import Match, deal, resume
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating, checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import DeckChoice
from cardsim.kernel.model.players import CALLER
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.replay.analysis import diff
from cardsim.replay.analysis.diff import MatchDiff, WeightDifference
from cardsim.replay.api.arguments import AnyBot, AnyBrain, checked_game, player_for, warn
from cardsim.replay.brains.brain_file import Brain
from cardsim.replay.files import match_file
from cardsim.replay.play import branching
from cardsim.replay.players.bot_names import brain_named


def new_match(
    game: Game,
    seed: int | None = None,
    *,
    deck1: DeckChoice = None,
    deck2: DeckChoice = None,
    shuffle: bool = True,
) -> Match:
    """A match to step by hand, dealt as `cardsim run` deals this seed. `None` is a fresh seed.

    A deck is a name or a list of card ids. Without `shuffle`, a list is drawn in its order.
    """
    return deal(checked_game(game), checked_seed(seed), deck1, deck2, bool(shuffle))


def match_from(
    game: Game,
    snapshot: Snapshot,
    seed: int | None = None,
    *,
    deck1: DeckChoice = None,
    deck2: DeckChoice = None,
) -> Match:
    """A match at any position. The seed deals its hidden cards, from the decks if they are given.

    It has no past, so it cannot be saved.
    """
    return positions.match_from(checked_game(game), snapshot, checked_seed(seed), (deck1, deck2))


def advisor(game: Game, bot: AnyBrain) -> Advisor:
    """A built-in bot or a brain, frozen, to ask for its move in any match of this game."""
    return Advisor(game, player_for(bot, checked_game(game)))


def match_at(recording: Recording, turn: int) -> Match:
    """A recorded match at the first decision of a turn, to step on by hand."""
    seating = branching.rewind(recording, turn)
    for seat in (1, 2):
        seating.hand_over(seat, CALLER)
    return resume(seating.referee.engine, seating.recording())


def run(
    game: Game,
    p1: AnyBot = "classic",
    p2: AnyBot = "classic",
    *,
    seed: int | None = None,
    deck1: DeckChoice = None,
    deck2: DeckChoice = None,
    shuffle: bool = True,
    frozen: bool = False,
) -> Recording:
    """One match between two bots. Unless `frozen`, each brain learns, on a copy of its own."""
    first, second = (player_for(bot, checked_game(game), learns=not frozen) for bot in (p1, p2))
    return Seating(game, first, second, (deck1, deck2), shuffle=bool(shuffle)).play(
        checked_seed(seed)
    )


def branch(
    recording: Recording,
    turn: int,
    p1: AnyBot | None = None,
    p2: AnyBot | None = None,
    *,
    frozen: bool = False,
) -> Recording:
    """A recorded match, played on from a turn by other bots. `None` keeps a seat's bot."""
    first, second = (
        None if bot is None else player_for(bot, recording.header.game, learns=not frozen)
        for bot in (p1, p2)
    )
    seating = branching.branch(recording, turn, (first, second), learns=not frozen, warn=warn)
    return seating.recording()


def save_match(match: Match | Recording, path: str | PathLike[str], *, force: bool = False) -> None:
    """Write a match file. Without `force`, only a match between bots is replaced."""
    recording = match.recording() if isinstance(match, Match) else match
    match_file.save_match(recording, path, force=force)


def diff_match(first: AnyBrain, second: AnyBrain, recording: Recording) -> MatchDiff:
    """Where two brains, frozen, would choose differently in the positions of a match."""
    game = recording.header.game
    return diff.diff_match(player_for(first, game), player_for(second, game), recording)


def diff_weights(first: AnyBrain, second: AnyBrain) -> list[WeightDifference]:
    """The weights that differ between two brains, the largest difference first."""
    one, two = (
        brain.player() if isinstance(brain, Brain) else brain_named(fspath(brain), None)
        for brain in (first, second)
    )
    return diff.diff_weights(one, two)
