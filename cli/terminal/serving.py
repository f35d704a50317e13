"""The terminal side of `play --browser`: it serves the page until Ctrl-C, and saves each match."""

import secrets
import webbrowser
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from threading import Thread

from cardsim.cli.terminal.farewell import Keeper
from cardsim.cli.terminal.interruptions import Interruptions
from cardsim.cli.terminal.opening import say_game
from cardsim.cli.terminal.output import note, say
from cardsim.cli.terminal.saving import Saving
from cardsim.kernel.model.errors import BotFailed, CardsimError
from cardsim.kernel.model.prose import counted
from cardsim.replay.content.art import find_art
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.pages.viewer_data import Face
from cardsim.replay.play.person import PersonSeat
from cardsim.replay.server.app import Server
from cardsim.replay.server.host import Host
from cardsim.replay.server.lobby import Choice, Lobby
from cardsim.replay.text.lists import first_few

PROBLEMS_LISTED = 5


class Serving:
    """The `Organiser` of the page's matches."""

    def __init__(self, deal: Callable[[Choice, str], PersonSeat], keeper: Keeper) -> None:
        self._deal = deal
        self._keeper = keeper
        self._interruptions = Interruptions()
        self._failure: CardsimError | None = None

    def serve(
        self, loaded: LoadedGame, lobby: Lobby, taken_over: PersonSeat | None, *, opens: bool
    ) -> None:
        """If a match could not be saved as asked, it ends in that error."""
        art = find_art(loaded)
        # By lot, so that a page can ask only for the pictures of cards that it was shown.
        addresses = {card: f"art/{secrets.token_hex(8)}" for card in art.files}
        faces = {
            card: Face(loaded.written.get(card, ""), addresses.get(card, ""))
            for card in loaded.game.places
        }
        host = Host(lobby, self, faces)
        if taken_over:
            host.seat(taken_over, lobby.opponent)
        images = {addresses[card]: file for card, file in art.files.items()}
        with self._interruptions, suppress(KeyboardInterrupt):
            server = Server(host, _title(loaded), images)
            print(server.address, flush=True)  # Whole, however narrow the terminal is.
            unused = tuple(name for name in loaded.ignored_columns if name != art.column)
            say_game(loaded._replace(ignored_columns=unused))
            if art.problems:
                count, names = len(art.problems), first_few(art.problems, PROBLEMS_LISTED)
                note(f"The game's folder lacks {counted(count, 'picture')}: {names}.")
            say("Play at the address above. Ctrl-C saves the match, and stops.")
            if opens:  # A text browser would hold up its caller.
                Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
            try:
                while True:
                    with self.thinking():
                        job = server.next_job()
                    job()
            finally:
                host.close()
        if self._failure:
            raise self._failure

    def deal(self, choice: Choice, opponent: str) -> PersonSeat:
        return self._deal(choice, opponent)

    def keep(self, person: PersonSeat, opponent: str) -> str:
        try:
            with Saving() as saving, suppress(OSError):  # The terminal may be gone.
                self._keeper.keep(person, opponent, saving)
        except CardsimError as error:
            self._failure = error
            note(str(error))
            return str(error)
        return f"Saved as {self._keeper.file}."

    def report(self, failure: BotFailed) -> None:
        note(f"Error: {failure}")

    def thinking(self) -> AbstractContextManager[None]:
        return self._interruptions.allowed()


def _title(loaded: LoadedGame) -> str:
    """The name of the game's folder, or of a lone sheet."""
    if not loaded.files:
        return "cardsim"
    file = loaded.files[0].resolve()
    return file.parent.name if file.stem.lower() in ("game", "cards") else file.stem
