"""`cardsim play`: a person against a bot, in the terminal or a browser."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from cardsim.cli.options.branches import FromOption, TurnOption, check_branch_options, match_output
from cardsim.cli.options.common import Deck1Option, Deck2Option, ForceOption, SeedOption
from cardsim.cli.options.games import EncodingOption, GameOption, SkipInvalidOption, chosen_game
from cardsim.cli.terminal.conversation import converse
from cardsim.cli.terminal.farewell import DEFAULT_FILE, Keeper
from cardsim.cli.terminal.instructions import first_advice
from cardsim.cli.terminal.interruptions import Interruptions
from cardsim.cli.terminal.levels import say_levels, say_next_level
from cardsim.cli.terminal.opening import say_game
from cardsim.cli.terminal.output import note, say
from cardsim.cli.terminal.saving import Saving
from cardsim.kernel.match.recording import Recording
from cardsim.kernel.match.seating import Seating, checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import deck_label
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.players import PERSON, Player
from cardsim.kernel.state.position import other
from cardsim.replay.content.loading import LoadedGame
from cardsim.replay.files.match_file import load_match
from cardsim.replay.play.branching import is_held_whole, rewind
from cardsim.replay.play.learning_opponent import LearningOpponent
from cardsim.replay.play.opponents import has_levels, split_level
from cardsim.replay.play.person import PersonSeat
from cardsim.replay.players.bot_names import BOT_HELP, player_named, strongest_player

STRONGEST = "expert, or rollout on another game"

Decks = tuple[str | None, str | None]


def play(
    against: Annotated[
        str | None, typer.Option("--against", metavar="BOT", help=BOT_HELP, show_default=STRONGEST)
    ] = None,
    browser: Annotated[
        bool, typer.Option("--browser", help="Play on a page that this computer serves.")
    ] = False,
    no_open: Annotated[
        bool, typer.Option("--no-open", help="With --browser: only print the page's address.")
    ] = False,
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
    """Play against a bot. The match is saved, also if you quit.

    For an easier match, give a trained brain a level: --against expert@easy, or @medium.
    """
    reading = {"game": game, "encoding": encoding, "skip_invalid": skip_invalid}
    check_branch_options(source, turn, seed=seed, deck1=deck1, deck2=deck2, **reading)
    if no_open and not browser:
        raise BadInput("--no-open needs --browser.")
    seed = checked_seed(seed)
    with LearningOpponent(against) if learn else nullcontext() as learner:
        if source is None:
            loaded = chosen_game(game, encoding, skip_invalid)
            seat = seat or 1
            opponent = _bot(against, loaded.game, learner)
            seating = _dealt(loaded.game, seat, opponent, (deck1, deck2), seed)
        else:
            seating, seat = _take_over(load_match(source), turn, seat, against, learner)
            loaded = LoadedGame(seating.game, f"that of {source}")
        person = PersonSeat(seating, seat, _bot(hints, loaded.game, None))
        keeper = Keeper(output, force, learner)
        if browser:
            decks = None if source else (deck1, deck2)
            _play_in_browser(loaded, person, against, decks, learner, keeper, opens=not no_open)
        else:
            say_game(loaded)
            _play_in_terminal(person, keeper, against)


def _bot(name: str | None, game: Game, learner: LearningOpponent | None) -> Player:
    if learner is not None:
        return learner.player(game, warn=note)
    return strongest_player(game) if name is None else player_named(name, game, warn=note)


def _dealt(game: Game, seat: int, opponent: Player, decks: Decks, seed: int) -> Seating:
    first, second = (PERSON, opponent) if seat == 1 else (opponent, PERSON)
    seating = Seating(game, first, second, decks)
    seating.referee.start(seed)
    return seating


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


def _say_welcome(person: PersonSeat, opponent: str) -> None:
    names = person.referee.deck1.name(), person.referee.deck2.name()
    decks = {seat: deck_label(person.seating.game, name) for seat, name in enumerate(names, 1)}
    say(f"You: seat {person.seat}, {decks[person.seat]} deck")
    say(f"Opponent: {opponent}, {decks[other(person.seat)]} deck")


def _play_in_terminal(person: PersonSeat, keeper: Keeper, against: str | None) -> None:
    bot = person.seating.player(other(person.seat))
    name = against or bot.name
    _say_welcome(person, name)
    say_levels(bot, name)
    say(first_advice(person.game))
    with Interruptions() as interruptions, Saving() as saving:
        try:
            converse(person, interruptions)
        finally:
            keeper.keep(person, against, saving)
    if (winner := person.position().winner) and has_levels(bot):
        say_next_level(name, has_won=winner == person.seat)


def _play_in_browser(
    loaded: LoadedGame,
    first: PersonSeat,
    against: str | None,
    decks: Decks | None,
    learner: LearningOpponent | None,
    keeper: Keeper,
    *,
    opens: bool,
) -> None:
    """Without `decks`, the match `first` was taken over. With them, it only gives the defaults."""
    from cardsim.cli.terminal.serving import Serving
    from cardsim.replay.server.lobby import YARDSTICKS, Choice, Lobby

    game, seeds = loaded.game, iter([first.referee.seed] if decks else [])
    opponent = first.seating.player(other(first.seat))
    name, level = split_level(against or opponent.name)
    strongest = strongest_player(game)
    offered = {strongest.name: strongest, name: opponent}
    ready = {against: opponent}  # A level takes a while to measure, so each is kept.

    def deal(choice: Choice, bot: str) -> PersonSeat:
        if learner or bot not in ready:
            ready[bot] = _bot(bot, game, learner)
        chosen_decks = _by_seat((choice.deck, choice.their_deck), choice.seat)
        seed = checked_seed(next(seeds, None))
        seating = _dealt(game, choice.seat, ready[bot], chosen_decks, seed)
        return PersonSeat(seating, choice.seat, first.adviser)

    lobby = Lobby(
        game,
        [name] if learner else [*dict.fromkeys([name, strongest.name, *YARDSTICKS])],
        [one for one, bot in offered.items() if has_levels(bot)],
        Choice(*_by_seat(decks or (None, None), first.seat), name, level, first.seat),
    )
    Serving(deal, keeper).serve(loaded, lobby, None if decks else first, opens=opens)


def _by_seat(decks: Decks, seat: int) -> Decks:
    """From the order of the seats to the person's first, or back."""
    return decks if seat == 1 else (decks[1], decks[0])
