"""cardsim from Python. Everything that docs/python.md promises is imported from here."""

from cardsim.kernel.match.advice import Advisor
from cardsim.kernel.match.live import Match, SeatView
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model import events
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.errors import (
    BadInput,
    BotFailed,
    CardsimError,
    DamagedFile,
    Diverged,
    IllegalMove,
    TooNew,
)
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.settings import Rules
from cardsim.kernel.model.snapshot import Creature, Modifier, PastCard, Side, Snapshot
from cardsim.replay.analysis.audit import MatchAudit, audit_match
from cardsim.replay.analysis.diff import MatchDiff, WeightDifference
from cardsim.replay.analysis.verify import Verification, verify
from cardsim.replay.api.arguments import AnyBot
from cardsim.replay.api.matches import (
    advisor,
    branch,
    diff_match,
    diff_weights,
    match_at,
    match_from,
    new_match,
    run,
    save_match,
)
from cardsim.replay.api.series import arena, dataset, train
from cardsim.replay.api.studies import balance, decks, tune, whatif
from cardsim.replay.brains.any_game import ClassicBrain, ClassicSeat
from cardsim.replay.brains.brain_file import Brain, load_brain
from cardsim.replay.brains.locking import save_brain
from cardsim.replay.content.loading import load_game
from cardsim.replay.files.match_file import load_match
from cardsim.replay.lab.arena import Arena
from cardsim.replay.lab.training.brain_audit import BrainAudit, audit_brain
from cardsim.replay.players.python_bots import Bot
from cardsim.replay.text.loops import cards_in_loop

__all__ = [
    "Advisor",
    "AnyBot",
    "Arena",
    "BadInput",
    "Bot",
    "BotFailed",
    "Brain",
    "BrainAudit",
    "Card",
    "CardsimError",
    "ClassicBrain",
    "ClassicSeat",
    "Creature",
    "DamagedFile",
    "Diverged",
    "Game",
    "IllegalMove",
    "Match",
    "MatchAudit",
    "MatchDiff",
    "Modifier",
    "Move",
    "PastCard",
    "Recording",
    "Rules",
    "SeatView",
    "Side",
    "Snapshot",
    "TooNew",
    "Verification",
    "WeightDifference",
    "advisor",
    "arena",
    "audit_brain",
    "audit_match",
    "balance",
    "branch",
    "cards_in_loop",
    "dataset",
    "decks",
    "diff_match",
    "diff_weights",
    "events",
    "load_brain",
    "load_game",
    "load_match",
    "match_at",
    "match_from",
    "new_match",
    "run",
    "save_brain",
    "save_match",
    "train",
    "tune",
    "verify",
    "whatif",
]
