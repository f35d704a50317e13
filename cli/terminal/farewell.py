"""The end of a person's match: saving it, and saying how it went."""

from pathlib import Path

from cardsim.cli.terminal.output import say
from cardsim.cli.terminal.saving import Saving
from cardsim.cli.terminal.story import as_argument
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.prose import counted
from cardsim.kernel.state.position import other
from cardsim.replay.files.match_file import save_match
from cardsim.replay.files.storage import check_writable, free_name, holds_data
from cardsim.replay.play.learning_opponent import LearningOpponent
from cardsim.replay.play.person import PersonSeat

DEFAULT_FILE = Path("play.msgpack")


class Keeper:
    """Saves a person's matches. `file` is where the latest is, if anywhere."""

    def __init__(self, output: Path | None, force: bool, learner: LearningOpponent | None) -> None:
        check_writable(output or free_name(DEFAULT_FILE))
        if output is not None and holds_data(output) and not force:
            raise BadInput(f"{output} exists. Name another file, or replace it with --force.")
        self._output = output
        self._force = force
        self._learner = learner
        self.file: Path | None = None

    def keep(self, person: PersonSeat, against: str | None, saving: Saving) -> None:
        """It is saved before a word is printed, since the terminal may be gone."""
        if not person.is_over:
            person.referee.abandon()
        recording, learner, force = person.seating.recording(), self._learner, self._force
        self.file = saving.save(self._name(), lambda path: save_match(recording, path, force=force))
        self._force = False  # The next match must not replace this one.
        same = f" --against {as_argument(against)}" if against else ""
        try:
            changed = learner.keep(person.seating, other(person.seat)) if learner else 0
        finally:
            _say_farewell(person, self.file, f"{same} --learn" if learner else same)
        if learner:
            say(f"{learner.path} learnt from this match: {counted(changed, 'weight')} changed.")

    def _name(self) -> Path:
        """Another match may have taken the name during this one."""
        output = self._output
        keeps_name = output is not None and (self._force or not holds_data(output))
        return output if output and keeps_name else free_name(output or DEFAULT_FILE)


def _say_farewell(person: PersonSeat, file: Path | None, same_opponent: str) -> None:
    end = person.position()
    name = as_argument(file)
    if end.reason == "abandoned":
        how = f" Saved {file}. To go on with it:\n  cardsim play --from {name}{same_opponent}"
        say(f"\nThe match stops in turn {end.turn}.{how if file else ''}")
        return
    result = {person.seat: "You win", None: "A draw"}.get(end.winner, "You lose")
    health = [end.sides[seat - 1].health for seat in (person.seat, other(person.seat))]
    say(f"\n{result}, with {health[0]} health against {health[1]}.", bold=True)
    # Only now: the seed gives away the other hand and both decks.
    if file is None:
        say(f"Its seed was {person.referee.seed}.")
        return
    say(f"Saved {file} (seed {person.referee.seed}). To see it with both hands open:")
    say(f"  cardsim replay {name} --explain")
