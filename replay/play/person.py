"""A person in one seat of a match: what they are told, and their hints and undoing."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardsim.kernel.bots.bot import ScoringBot
from cardsim.kernel.bots.making import make_bot
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.cards import Ability
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.events import AbilityFired, CardPlayed, NamedAbilityFired
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import Player
from cardsim.kernel.model.snapshot import Creature, Side, Snapshot
from cardsim.kernel.rules.declarations import SYNTAXES
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.legal import unpacked
from cardsim.kernel.state.codec import Codec
from cardsim.kernel.state.log import is_note
from cardsim.kernel.state.packing import HERO, PASS
from cardsim.kernel.state.schema import KIND
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.analysis.decisions import Weighing, weighed
from cardsim.replay.analysis.reasons import reason
from cardsim.replay.text.abilities import abilities_of, ability_spelt, on_board
from cardsim.replay.text.attacks import ready_creatures
from cardsim.replay.text.costs import hand_costs
from cardsim.replay.text.narration import Line, Narrator

OPTIONS_WEIGHED = 24


class Hint(NamedTuple):
    """`weighing` is None, and `reason` empty, from an adviser that scores no options."""

    move: Move
    reason: str
    weighing: Weighing | None


class _Checkpoint(NamedTuple):
    engine: Engine
    words: int
    notes: int
    move: Move


class PersonSeat:
    """Takes a seating whose match has started. All that it gives out, the person may know."""

    def __init__(self, seating: Seating, seat: int, adviser: Player) -> None:
        self.seating = seating
        self.game = seating.game
        self.adviser = adviser
        self.seat = seat
        self.referee = seating.referee
        self._rulebook = seating.referee.engine.rulebook
        self._state = seating.referee.state
        # Frozen, and on a table of its own, so that a hint leaves no trace in the match.
        self._adviser = make_bot(adviser, self._rulebook, Weights(Tags(), adviser.weights))
        self._checkpoints: list[_Checkpoint] = []
        self._obstacle = "You have made no move yet."
        self._cursor = 0
        self._start_telling()

    @property
    def is_over(self) -> bool:
        return self._state.is_over()

    @property
    def is_to_move(self) -> bool:
        return self._state.active == self.seat

    def position(self) -> Snapshot:
        return snapshot(self._state, self.seat)

    def costs(self) -> tuple[int, ...]:
        """What each card in the person's hand costs now."""
        return hand_costs(self._state)[self.seat - 1]

    def ready(self) -> list[int]:
        """The creatures that can attack now."""
        return ready_creatures(self._state)

    def news(self) -> list[Line]:
        """What has happened since the last call."""
        log = self._state.log
        rows, self._cursor = log.rows(self._cursor), log.size
        return self._narrator.tell(rows)

    def _start_telling(self) -> None:
        names = [player.name for player in self.seating.players]
        self._narrator = Narrator(self.game, self.seat, names)
        self._cursor = 0

    def legal_moves(self) -> list[Move]:
        return list(self.packed_moves())

    def packed_moves(self) -> dict[Move, int]:
        """Each legal move, with the kernel's form of it."""
        moves = self.referee.look().moves.to_list()
        return {unpacked(self._rulebook, move): move for move in moves}

    def attacks_on_hero(self) -> list[Move]:
        return [
            move for move in self.legal_moves() if move.kind == "attack" and move.target == HERO
        ]

    def hint(self) -> Hint:
        """The adviser's move, from the person's own view."""
        bot, view = self._adviser, self.referee.look()
        bot.begin(self.seat, self._state.log, self._state.turn)
        if not isinstance(bot, ScoringBot):
            return Hint(unpacked(self._rulebook, bot.choose(view)), "", None)
        # Not by `choose`, after which a planner has moved on from these options.
        bot.consider(view)
        chosen = bot.options.moves.at(bot.options.choose(bot.margin, view.generator))
        move, weighing = (
            unpacked(self._rulebook, chosen),
            weighed(bot, view, OPTIONS_WEIGHED, [chosen]),
        )
        return Hint(move, reason(self.game, self.position(), weighing, move), weighing)

    def attack_the_hero(self) -> None:
        """With every creature that can."""
        if not self.attacks_on_hero():
            guards = " Something stands in the way, such as a guard." if self.ready() else ""
            raise BadInput(f"None of your creatures can attack the hero now.{guards}")
        while attacks := self.attacks_on_hero():
            self.make(attacks[0])

    def make(self, move: Move) -> None:
        """Make one of the legal moves."""
        engine, log = self.referee.engine, self._state.log
        before = _Checkpoint(Engine(self._rulebook), log.size, log.notes, move)
        before.engine.copy(engine)
        packed = self.packed_moves()[move]
        self.referee.make(packed)
        self._checkpoints.append(before)
        events: list[Any] = Codec(self._rulebook, []).events(
            [row for row in log.rows(before.words) if not is_note(row[KIND])]
        )
        if packed == PASS:
            self._seal("A pass is final, since you have seen what followed it.")
        elif any(event.private and event.seat == self.seat for event in events):
            self._seal("A move that drew a card is final, since you have seen that card.")
        elif engine.dice.bits != before.engine.dice.bits:
            self._seal("A move with a random effect is final, since you have seen how it fell.")
        elif any(map(_reads_hidden_cards, self._abilities_at_work(before, events))):
            self._seal("A move whose effect turned on hidden cards is final.")

    def _abilities_at_work(self, before: _Checkpoint, events: list[Any]) -> Iterator[Ability]:
        """Those that fired, and those that tell something by not firing: auras, and any `if`."""
        game = self.game
        for event in events:
            if isinstance(event, NamedAbilityFired):
                yield ability_spelt(game, str(event.ability))
            elif isinstance(event, AbilityFired | CardPlayed):
                trigger = getattr(event, "trigger", "play")
                yield from (a for a in game.card(event.card).abilities if a.trigger == trigger)
        sides = (*snapshot(before.engine.state).sides, *self.position().sides)
        holders: list[Creature | Side] = [*sides, *on_board(*sides)]
        for ability in (one for holder in holders for one in abilities_of(game, holder)):
            is_watching = ability.trigger != "play" and (ability.test or ability.subject)
            if is_watching or ability.trigger == "always":
                yield ability

    def _seal(self, obstacle: str) -> None:
        self._checkpoints.clear()
        self._obstacle = obstacle

    @property
    def can_undo(self) -> bool:
        return bool(self._checkpoints) and not self.is_over

    def undo(self) -> Move:
        """Take back the latest play, if it showed nothing that was hidden.

        Such a play lies within the person's turn, which the bot and its learner have yet to read.
        """
        if not self._checkpoints:
            raise BadInput(f"There is nothing to undo. {self._obstacle}")
        before = self._checkpoints.pop()
        self.referee.engine.copy(before.engine)
        self._state.log.size = before.words
        self._state.log.notes = before.notes
        self._start_telling()
        self.news()
        return before.move


def _reads_hidden_cards(ability: Ability) -> bool:
    forms = (phrase.form for phrase in ability.quoted().within())
    return any("hidden" in SYNTAXES[form].traits for form in forms if form in SYNTAXES)
