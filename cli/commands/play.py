"""`cardsim play`: a person against a bot, in the terminal."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.options.branches import FromOption, TurnOption, check_branch_options, match_output
from cardsim.cli.options.common import Deck1Option, Deck2Option, ForceOption, SeedOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.terminal.conversation import converse
from cardsim.cli.terminal.instructions import first_advice
from cardsim.cli.terminal.interruptions import Interruptions
from cardsim.cli.terminal.opening import say_game
from cardsim.cli.terminal.output import note, say
from cardsim.cli.terminal.saving import Saving
from cardsim.cli.terminal.story import as_argument
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating, checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import deck_label
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import PERSON, Player
from cardsim.kernel.model.prose import counted
from cardsim.kernel.state.position import other
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.files.match_file import load_match, save_match
from cardsim.replay.files.storage import check_writable, free_name, holds_data
from cardsim.replay.play.branching import is_held_whole, rewind
from cardsim.replay.play.learning_opponent import LearningOpponent
from cardsim.replay.play.person import PersonSeat
from cardsim.replay.players.bot_names import BOT_HELP, player_named, strongest_player

DEFAULT_FILE = Path("play.msgpack")
STRONGEST = "expert, or rollout on another game"


def play(
    against: Annotated[
        str | None, typer.Option("--against", metavar="BOT", help=BOT_HELP, show_default=STRONGEST)
    ] = None,
    learn: Annotated[
        bool, typer.Option("--learn", help="Let the opponent's brain file learn from the match.")
    ] = False,
    hints: Annotated[
        str | None,
        typer.Option("--hints", metavar="BOT", help="Who gives hints.", show_default=STRONGEST),
    ] = None,
    seat: Annotated[
        int | None,
        typer.Option(
            "--seat",
            min=1,
            max=2,
            metavar="N",
            help="Your seat.",
            show_default="1; with --from, a person's",
        ),
    ] = None,
    deck1: Deck1Option = None,
    deck2: Deck2Option = None,
    seed: SeedOption = None,
    source: FromOption = None,
    turn: TurnOption = None,
    output: Annotated[Path | None, match_output(f"{DEFAULT_FILE}, numbered if taken")] = None,
    force: ForceOption = False,
    game: GameOption = None,
    encoding: EncodingOption = None,
    skip_invalid: SkipInvalidOption = False,
) -> None:
    """Play against a bot. The match is saved, also if you quit."""
    reading = {"game": game, "encoding": encoding, "skip_invalid": skip_invalid}
    check_branch_options(source, turn, seed=seed, deck1=deck1, deck2=deck2, **reading)
    seed = checked_seed(seed)
    with LearningOpponent(against) if learn else nullcontext() as learner:
        if source is None:
            loaded = chosen_game(game, encoding, skip_invalid)
            seat = seat or 1
            opponent = _bot(against, loaded.game, learner)
            first, second = (PERSON, opponent) if seat == 1 else (opponent, PERSON)
            seating = Seating(loaded.game, first, second, (deck1, deck2))
            seating.referee.start(seed)
        else:
            seating, seat = _take_over(load_match(source), turn, seat, against, learner)
            loaded = LoadedGame(seating.game, f"that of {source}")
        person = PersonSeat(seating, seat, _bot(hints, loaded.game, None))
        _check_output(output, force)
        say_game(loaded)
        _say_welcome(person, against)
        _play_and_save(person, learner, output, force, against)


def _bot(name: str | None, game: Game, learner: LearningOpponent | None) -> Player:
    if learner is not None:
        return learner.player(game, warn=note)
    return strongest_player(game) if name is None else player_named(name, game, warn=note)


def _take_over(
    recording: Recording,
    turn: int | None,
    seat: int | None,
    against: str | None,
    learner: LearningOpponent | None,
) -> tuple[Seating, int]:
    """Seat the person: where asked, else where a person sat, else in the seat that is to move."""
    seating = rewind(recording, turn)
    people = [held for held in (1, 2) if seating.player(held).kind == PERSON.kind]
    seat = seat or (people[0] if people else seating.referee.state.active)
    seating.hand_over(seat, PERSON)
    if against is not None or not is_held_whole(recording, seating.seated[other(seat) - 1]):
        seating.hand_over(other(seat), _bot(against, seating.game, learner))
    return seating, seat


def _check_output(output: Path | None, force: bool) -> None:
    check_writable(output or free_name(DEFAULT_FILE))
    if output is not None and holds_data(output) and not force:
        raise BadInput(f"{output} exists. Name another file, or replace it with --force.")


def _say_welcome(person: PersonSeat, against: str | None) -> None:
    names = person.referee.deck1.name(), person.referee.deck2.name()
    decks = {seat: deck_label(person.seating.game, name) for seat, name in enumerate(names, 1)}
    theirs = other(person.seat)
    say(f"You: seat {person.seat}, {decks[person.seat]} deck")
    say(f"Opponent: {against or person.seating.player(theirs).name}, {decks[theirs]} deck")
    say(first_advice(person.game))


def _play_and_save(
    person: PersonSeat,
    learner: LearningOpponent | None,
    output: Path | None,
    force: bool,
    against: str | None,
) -> None:
    with Interruptions() as interruptions, Saving() as saving:
        try:
            converse(person, interruptions)
        finally:
            # Saved before a word is printed, since the terminal may be gone.
            if not person.is_over:
                person.referee.abandon()
            recording = person.seating.recording()
            file = saving.save(
                _match_file(output, force), lambda path: save_match(recording, path, force=force)
            )
            same = f" --against {as_argument(against)}" if against else ""
            try:
                changed = learner.keep(person.seating, other(person.seat)) if learner else 0
            finally:
                _say_farewell(person, file, f"{same} --learn" if learner else same)
            if learner:
                say(f"{learner.path} learnt from this match: {counted(changed, 'weight')} changed.")


def _match_file(output: Path | None, force: bool) -> Path:
    """Another match may have taken the name during this one."""
    keeps_name = output is not None and (force or not holds_data(output))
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
