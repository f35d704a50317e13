"""A match in progress, as the page of one seat is told of it."""

from collections.abc import Mapping

from cardsim.kernel.model.deck_lists import deck_label
from cardsim.kernel.model.moves import Move
from cardsim.replay.pages.frames import Frame, Framer
from cardsim.replay.pages.viewer_data import Data, Face, ViewerData
from cardsim.replay.play.person import Hint, PersonSeat
from cardsim.replay.server.clicks import clicks_of, excuses
from cardsim.replay.text.moves import move_text

TURNS_SENT = 3  # with their boards: enough for a page to show all that it has missed
STEPS_TOLD = 200  # in words


class LiveMatch:
    """Everything here comes from `PersonSeat`, or from frames that are cut for its seat."""

    def __init__(self, person: PersonSeat, opponent: str) -> None:
        self.person = person
        self.opponent = opponent
        self.hint: Hint | None = None
        self.start_over()

    def start_over(self) -> None:
        """Follow the log from its start, as is needed once a move is undone."""
        person = self.person
        names = [player.name for player in person.seating.players]
        self._framer = Framer(person.game, names, person.seat)
        self._frames: list[Frame] = []
        self._moves: dict[int, Move] = {}  # by the event of their decision
        self._cursor = 0
        self.follow()

    def follow(self, move: Move | None = None) -> None:
        """Take in what has happened since the last call. It began with `move`, if given."""
        log = self.person.referee.state.log
        rows, self._cursor = log.rows(self._cursor), log.size
        frames = list(self._framer.frames(rows))
        if move:
            self._moves[frames[0].events.start] = move
        self._frames += frames
        self.hint = None

    def data(self, faces: Mapping[str, Face]) -> Data:
        """The latest steps, the story so far, and all that the person can do now."""
        person = self.person
        game, referee = person.game, person.referee
        viewer = ViewerData(game, person.seat, faces)
        first_turn = referee.state.turn - TURNS_SENT + 1
        steps = []
        for frame in (one for one in self._frames if one.position.turn >= first_turn):
            if frame.kind != "decision":
                steps.append(viewer.step(frame, (0, 1)))
            else:
                move = self._moves.get(frame.events.start)
                viewer.last_made = viewer.move(frame.position, move) if move else {}
        story = [(one.events.start, viewer.lines(one)) for one in self._frames[-STEPS_TOLD:]]
        is_asked = person.is_to_move and not person.is_over
        return {
            "steps": steps,
            "story": [entry for entry in story if entry[1]],
            "players": [{"name": "" if seat == person.seat else self.opponent} for seat in (1, 2)],
            "decks": [deck_label(game, deck.name()) for deck in (referee.deck1, referee.deck2)],
            "waiting": not is_asked and not person.is_over,
            "turn": self._turn(viewer) if is_asked else None,
            **viewer.lists(),
        }

    def _turn(self, viewer: ViewerData) -> Data:
        person, clicks = self.person, clicks_of(self.person)
        return {
            "moves": [{"move": move.as_dict(), "clicks": path} for move, path in clicks.items()],
            "pass": Move().as_dict(),
            "excuses": excuses(person, clicks),
            "undo": person.can_undo,
            "all": len(person.attacks_on_hero()) > 1,
            "hint": self.hint and self._hint(viewer, self.hint),
        }

    def _hint(self, viewer: ViewerData, hint: Hint) -> Data:
        position, (move, why, weighing) = self.person.position(), hint
        return {
            "adviser": self.person.adviser.name,
            "move": move.as_dict(),
            "aim": viewer.move(position, move),
            "text": move_text(viewer.game, position, move),
            "weighing": weighing and viewer.weighing(position, weighing, move, why),
        }
