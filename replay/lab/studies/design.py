"""The design of a study: who plays, on which decks, how much, and on which seeds."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence

import attrs

from cardsim.kernel.match.seating import checked_seed
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import is_spelt_out, listed_cards
from cardsim.kernel.model.errors import BadInput, suggestion
from cardsim.kernel.model.players import Player
from cardsim.kernel.model.prose import quoted
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.replay.brains.history import whole_batches
from cardsim.replay.brains.practice import DECKS, randomised
from cardsim.replay.lab import sizes
from cardsim.replay.lab.studies.crediting import crediting_for, dealt_copies
from cardsim.replay.lab.workers.chunks import checked_count

FEWEST_MATCHES = 8
FEWEST_TRAININGS = 4
MOST_TRAININGS = 64
BATCHES = 24  # the replicates of a given bot, which differ only in their deals

STREAMS = ("training", "randomised", "listed", "yardsticks", "deck training", "blank")


@attrs.frozen
class Design:
    """With a `bot` there are no trainings. Every version of a game gets the same seeds.

    A size of 0 leaves that part out, and any other is at least the number of replicates.
    `cautions` are reasons to doubt the study that are known before it starts.
    """

    seed: int
    bot: Player | None
    trainings: int
    training_matches: int  # on randomised decks
    deck_training_matches: int  # that follow on the listed decks, if the game has any
    matches: int  # on randomised decks
    listed_matches: int  # on the listed decks, if the game has any
    blank_matches: int  # on randomised decks with a blank card among them
    yardsticks: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()  # the only listed decks to play; two never meet themselves
    lists: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the cards of those that were spelt out
    cautions: tuple[str, ...] = ()

    @property
    def replicates(self) -> int:
        return self.trainings or min(BATCHES, (self.matches or self.listed_matches) // 2)

    def stream(self, name: str) -> int:
        """The seed of one of `STREAMS`."""
        return mixed_seed(self.seed, STREAMS.index(name))

    def parts(self, deals: int) -> list[range]:
        """Each replicate's own part of a series."""
        cuts = [deals * index // self.replicates for index in range(self.replicates + 1)]
        return [range(*ends) for ends in itertools.pairwise(cuts)]

    def yardstick_deals(self, name: str, turns: float = 0) -> int:
        """For a game whose matches last so many turns."""
        size = max(self.matches / sizes.MATCHES, self.listed_matches / sizes.LISTED_MATCHES)
        part = min(1, size) / max(1, turns / sizes.USUAL_TURNS)
        return max(2, round(sizes.YARDSTICKS[name] * part / 2))

    def plays_decks(self, game: Game) -> bool:
        return bool((game.decks or self.lists) and self.listed_matches)

    def narrowed(self, game: Game) -> Game:
        """The game with only the chosen decks. One that lacks what is to be played is refused."""
        spelt = {name: Counter(listed_cards(game, ids)) for name, ids in self.lists}
        known = {**game.decks, **spelt}
        if not (known or self.matches):
            raise BadInput("The game lists no deck. Add one, or leave out --decks and --deck.")
        for name in self.decks:
            if name not in known:
                raise BadInput(
                    f"There is no deck {quoted(name)}.{suggestion(str(name), game.decks)} "
                    f"Decks: {', '.join(game.decks) or 'none'}."
                )
        if not self.decks:
            return game
        heroes = {
            name: hero for name, hero in game.hero_abilities.items() if name in ("", *self.decks)
        }
        decks = {name: known[name] for name in self.decks}
        return attrs.evolve(game, decks=decks, hero_abilities=heroes)


def design_for(
    game: Game,
    *,
    bot: Player | None = None,
    matches: int | None = None,
    trainings: int | None = None,
    training_matches: int | None = None,
    seed: int | None = None,
    decks: str | None = None,
    only: Sequence[Sequence[str]] = (),
    blank: bool = True,
    yardsticks: tuple[str, ...] = tuple(sizes.YARDSTICKS),
    cautions: Iterable[str] = (),
) -> Design:
    """A checked design. Whatever is `None` gets the default for this game.

    `decks` is what to measure on: "random", "listed" or "both". `only` has the decks to play,
    by name or as lists. `matches` and `training_matches` are for random decks, if there are any.
    """
    decks = _checked_decks(decks, only)
    names, lists = _named(game, only)
    trainings, length = _trainings(bot, trainings, training_matches)
    if matches is None:
        matches = _default_matches(game, bot)
        listed = sizes.LISTED_MATCHES
    else:
        matches = listed = max(checked_count("matches", matches, FEWEST_MATCHES), trainings)
        listed = listed if decks == "listed" else 0
    further = whole_batches("planner", int(length * sizes.DECK_TRAINING_SHARE))
    design = Design(checked_seed(seed), bot, trainings, length, further, matches, 0, 0)
    if decks == "listed":
        design = attrs.evolve(design, training_matches=0, deck_training_matches=length, matches=0)
    elif decks == "both":
        listed = max(listed, int(matches * sizes.LISTED_SHARE), design.replicates)
    else:
        design, listed = attrs.evolve(design, deck_training_matches=0), 0
    design = attrs.evolve(
        design,
        listed_matches=listed,
        blank_matches=_blank_matches(game, design) if blank and design.matches else 0,
        yardsticks=yardsticks,
        decks=tuple(dict.fromkeys(names)),
        lists=tuple(lists.items()),
        cautions=tuple(cautions),
    )
    design.narrowed(game)
    return design


def _named(
    game: Game, only: Sequence[Sequence[str]]
) -> tuple[list[str], dict[str, tuple[str, ...]]]:
    """Each deck's name, and the cards of those that are lists. These become custom-1 and so on."""
    free = (name for number in itertools.count(1) if (name := f"custom-{number}") not in game.decks)
    names, lists = [], {}
    for deck in only:
        if isinstance(deck, str) and not is_spelt_out(game, deck):
            names.append(deck)
        else:
            names.append(next(free))
            lists[names[-1]] = tuple(listed_cards(game, deck))
    return names, lists


def _checked_decks(decks: str | None, only: Sequence[Sequence[str]]) -> str:
    if isinstance(only, str):
        raise BadInput(f"Name decks in a list, as in [{quoted(only)}].")
    if decks is None:
        return "listed" if only else "both"
    if decks not in tuple(DECKS):
        raise BadInput(
            f"--decks is listed, random or both, not {quoted(decks)}."
            f"{suggestion(str(decks), DECKS)} To name a deck, use --deck."
        )
    if only and decks == "random":
        raise BadInput("With --decks random no listed deck is played. Leave out it or --deck.")
    return decks


def _trainings(bot: Player | None, count: int | None, length: int | None) -> tuple[int, int]:
    if bot is not None:
        if count is None and length is None:
            return 0, 0
        raise BadInput("With --bot nothing is trained. Leave out --bot or the training options.")
    count = sizes.TRAININGS if count is None else count
    length = sizes.TRAINING_MATCHES if length is None else length
    checked_count("trainings", count, FEWEST_TRAININGS, MOST_TRAININGS)
    return count, whole_batches("planner", checked_count("training matches", length, 1))


def _default_matches(game: Game, bot: Player | None) -> int:
    cards = sum(card.type != "token" for card in game.cards)
    needed = max(sizes.MATCHES, sizes.MATCHES_PER_CARD_AND_PLACE * cards // game.rules.deck_size)
    factor = 1 + (sizes.UNAIDED - 1) * _unaided_share(randomised(game), bot)
    return min(round(int(needed * factor), -3), sizes.MOST_MATCHES)


def _unaided_share(game: Game, bot: Player | None) -> float:
    """Roughly, of the matches."""
    crediting, copies = crediting_for(game, bot), dealt_copies(game)
    if crediting.at_deal or not crediting.estimates:
        return 1
    searching = sum(n for n, searches in zip(copies, crediting.searchers, strict=True) if searches)
    return 1 - (1 - searching / max(sum(copies), 1)) ** sizes.USUAL_DRAWS


def _blank_matches(game: Game, design: Design) -> int:
    """Enough to deal it twice as often as an average card is dealt in the others."""
    cards = sum(map(bool, dealt_copies(game)))
    share = min(2 * sizes.BLANK_PLACES / max(cards, 1), sizes.MOST_BLANK_SHARE)
    return max(int(design.matches * share), design.replicates)
