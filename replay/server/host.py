"""One person's matches in a browser, one after another. Every tab of theirs sees the same one."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from cardsim.kernel.model.errors import BadInput, BotFailed, IllegalMove
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.moves.legal import unpacked
from cardsim.replay.analysis.reasons import ESTIMATORS
from cardsim.replay.pages.review import review_page
from cardsim.replay.pages.viewer_data import Data, Face
from cardsim.replay.play.person import PersonSeat
from cardsim.replay.players.bot_names import strongest_player
from cardsim.replay.server.live import LiveMatch
from cardsim.replay.server.lobby import Choice, Lobby

Request = Mapping[str, object]


class Stale(BadInput):
    """A request that was made in an earlier state: a repeat, or one from a tab that is behind."""


class Organiser(Protocol):
    """What the command does for a host."""

    def deal(self, choice: Choice, opponent: str) -> PersonSeat:
        """A match that has just started. `opponent` is the chosen one, with its level."""

    def keep(self, person: PersonSeat, opponent: str) -> str:
        """Save a match, abandoning it if it is not over, and say in a sentence where it is."""

    def report(self, failure: BotFailed) -> None:
        """Tell of it in the terminal. It may name the bot's cards, so no page is told."""

    def thinking(self) -> AbstractContextManager[None]:
        """Within this, nothing is changed, so the program may be stopped."""


class Host:
    """`state` is all that a page is told. It is replaced whole, so any thread may read it."""

    def __init__(self, lobby: Lobby, organiser: Organiser, faces: Mapping[str, Face]) -> None:
        self.lobby = lobby
        self._organiser = organiser
        self._faces = faces
        self._live: LiveMatch | None = None
        self._notes: list[str] = []  # on how the match ended, once it has
        self._review = b""
        self._matches = 0
        self.state: Data = {"version": 0}
        self._publish()

    def seat(self, person: PersonSeat, opponent: str) -> None:
        """Go on with this match."""
        self._live, self._notes, self._review = LiveMatch(person, opponent), [], b""
        self._matches += 1
        self._publish()

    def act(self, request: Request) -> Data:
        """Do what a page asks, if it has seen the present state, and give the next state."""
        actions: dict[str, Callable[[], object]] = {
            "start": lambda: self._start(request),
            "move": lambda: self._move(request.get("move")),
            "all": self._attack_the_hero,
            "undo": self._undo,
            "hint": self._hint,
            "advance": self._advance,
            "leave": self._leave,
        }
        name = request.get("action")
        if not isinstance(name, str) or name not in actions:
            raise BadInput(f"The action must be one of: {', '.join(actions)}.")
        if request.get("version") != self.state["version"]:
            raise Stale("The match had already moved on, so that was not done.")
        actions[name]()
        self._publish()
        return self.state

    def review(self) -> bytes:
        """The page that looks back on the match."""
        live = self._live
        if live is None or not live.person.is_over:
            raise BadInput("There is no finished match to review.")
        if not self._review:
            person = live.person
            is_able = person.adviser.kind in ESTIMATORS
            bot = person.adviser if is_able else strongest_player(person.game)
            with self._organiser.thinking():
                recording = person.seating.recording()
                self._review = review_page(recording, person.seat, bot, live.opponent, self._faces)
        return self._review

    def close(self) -> None:
        """Save the match, unless that has been done."""
        if self._live and not self._notes:
            self._notes = [self._organiser.keep(self._live.person, self._live.opponent)]
            self._live.follow()

    def _publish(self) -> None:
        live = self._live
        if live and live.person.is_over:
            self.close()
        about = {"number": self._matches, "notes": self._notes}
        self.state = {
            "version": self.state["version"] + 1,
            "lobby": self.lobby.data(),
            "match": live and {**live.data(self._faces), **about},
        }

    def _playing(self, is_own_turn: bool = True) -> LiveMatch:
        live = self._live
        if live is None or live.person.is_over:
            raise BadInput("No match is being played.")
        if live.person.is_to_move != is_own_turn:
            raise BadInput(f"It is {'not ' * is_own_turn}your turn.")
        return live

    def _start(self, request: Request) -> None:
        if self._live and not self._live.person.is_over:
            raise BadInput("A match is being played. Leave it first.")
        lobby = self.lobby
        lobby.choose(request)
        with self._organiser.thinking():  # A level is measured when it is first chosen.
            person = self._organiser.deal(lobby.chosen, lobby.opponent)
        self.seat(person, lobby.opponent)

    def _move(self, asked: object) -> None:
        live = self._playing()
        move = next((one for one in live.person.legal_moves() if one.as_dict() == asked), None)
        if move is None:
            raise IllegalMove("That move is not legal.")
        live.person.make(move)
        live.follow(move)

    def _attack_the_hero(self) -> None:
        live = self._playing()
        live.person.attack_the_hero()
        live.follow()

    def _undo(self) -> None:
        live = self._playing()
        live.person.undo()
        live.start_over()

    def _hint(self) -> None:
        live = self._playing()
        with self._organiser.thinking():
            live.hint = live.person.hint()

    def _advance(self) -> None:
        """One move of the bot. The page asks for each, so a slow bot's turn unfolds as it goes."""
        live = self._playing(is_own_turn=False)
        referee = live.person.referee
        try:
            with self._organiser.thinking():
                move = referee.ask()
        except BotFailed as failure:
            self._organiser.report(failure)
            self.close()
            self._notes.insert(0, "The opponent failed. The terminal says why.")
            return
        referee.accept(move)
        live.follow(unpacked(rulebook_of(live.person.game), move))

    def _leave(self) -> None:
        self.close()
        self._live = None
