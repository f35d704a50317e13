"""What a tuning may change and how much it plays, all checked before any work."""

from collections.abc import Iterator, Mapping, Sequence
from math import isfinite

import attrs

from cardsim.kernel.language.checks import card_faults
from cardsim.kernel.language.names import card_index, to_id
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.prose import counted, listed, quoted, shortened
from cardsim.kernel.rules.generator import mixed_seed
from cardsim.replay.brains.history import whole_batches
from cardsim.replay.brains.practice import randomised
from cardsim.replay.content.amounts import FIELDS
from cardsim.replay.content.edited_folder import EditedFolder
from cardsim.replay.content.sheets.columns import ROLES, header_key
from cardsim.replay.lab import sizes
from cardsim.replay.lab.decks.search import checked_sizes
from cardsim.replay.lab.decks.sizes import FEWEST_MATCHES
from cardsim.replay.lab.studies.crediting import dealt_copies
from cardsim.replay.lab.studies.design import FEWEST_TRAININGS, Design, design_for
from cardsim.replay.lab.tuning.versions import Versions, versions_of
from cardsim.replay.lab.workers.chunks import checked_count

MOST_ROUNDS = 100
LOCKED = "it is locked"
_FORMS = "Lock a card, a field or both: wolf, cost or wolf.cost."


@attrs.frozen
class Plan:
    """`design` is that of the confirmation. `cards` are those that random decks hold.

    `fixed` has the fields that stay, by card, each with the reason. `tolerance` is in points.
    """

    game: Game
    design: Design
    rounds: int
    cards: Sequence[Versions]
    fixed: Mapping[str, Mapping[str, str]]
    most_edits: int | None
    tolerance: float | None
    deck_matches: int  # of the search for the best deck, if there is to be one
    folder: EditedFolder | None

    def round(self, number: int) -> Design:
        """Round 0 measures the game as it is. Later ones train its planners a little further."""
        design = attrs.evolve(
            self.design,
            seed=self.seed_of(number),
            trainings=max(FEWEST_TRAININGS, self.design.trainings // 2),
        )
        if number == 0:
            return design
        further = int(design.training_matches * sizes.TUNING_TRAINING_SHARE)
        # While many cards still change, their effect on one another outweighs the luck of the deal.
        part = 2 if 2 * number <= self.rounds else 1
        return attrs.evolve(
            design,
            matches=max(design.matches // part, design.trainings),
            training_matches=whole_batches("planner", max(further, 1)),
            deck_training_matches=whole_batches("planner", max(further // 2, 1)),
            listed_matches=max(design.listed_matches // (2 * part), design.trainings),
        )

    def seed_of(self, stage: int) -> int:
        """None of these is a seed of the confirmation."""
        return mixed_seed(mixed_seed(self.design.seed, MOST_ROUNDS), stage)


def plan_for(
    game: Game,
    folder: EditedFolder | None = None,
    *,
    lock: Sequence[str] = (),
    max_edits: int | None = None,
    tolerance: float | None = None,
    rounds: int | None = None,
    matches: int | None = None,
    trainings: int | None = None,
    training_matches: int | None = None,
    best_deck: bool = True,
    seed: int | None = None,
) -> Plan:
    """With a `folder`, only edits that can be written there are tried."""
    rounds = checked_count(
        "rounds", sizes.TUNING_ROUNDS if rounds is None else rounds, 1, MOST_ROUNDS
    )
    if max_edits is not None:
        checked_count("--max-edits", max_edits, 1)
    if tolerance is not None and not (
        isinstance(tolerance, int | float) and isfinite(tolerance) and 0.01 <= tolerance <= 100
    ):
        raise BadInput(f"--tolerance is in points, from 0.01 to 100, not {tolerance!r}.")
    design = design_for(
        game,
        matches=matches,
        trainings=trainings,
        training_matches=training_matches,
        seed=seed,
        blank=False,
        yardsticks=(),
    )
    copies = dealt_copies(randomised(game))
    dealt = [card for card, count in zip(game.cards, copies, strict=True) if count]
    if len(dealt) < 2:
        raise BadInput("Decks hold only one card, so there is nothing to level it with.")
    fixed = {card.id: _unwritable(card, folder) for card in game.cards}
    for card_id, field in _locks(game, lock):
        fixed[card_id][field] = LOCKED
    types = {card.id: card.type for card in game.cards}

    def can_word(card: Card) -> bool:
        is_sound = not any(card_faults(card, types))
        return is_sound and (folder is None or folder.words_for(card) is not None)

    cards = [versions_of(card, game, fixed[card.id], can_word) for card in dealt]
    if all(len(versions) == 1 for versions in cards):
        raise BadInput(_nothing_to_edit([fixed[card.id] for card in dealt]))
    deck_matches = _deck_matches(game, matches) if best_deck else 0
    return Plan(game, design, rounds, cards, fixed, max_edits, tolerance, deck_matches, folder)


def _deck_matches(game: Game, matches: int | None) -> int:
    """It shrinks with a small confirmation. Deck rules that no deck can meet are refused."""
    share = sizes.TUNING_DECK_SHARE * min(1, (matches or sizes.MATCHES) / sizes.MATCHES)
    return max(FEWEST_MATCHES, round(share * checked_sizes(game).matches))


def _unwritable(card: Card, folder: EditedFolder | None) -> dict[str, str]:
    if folder:
        return dict(folder.fixed.get(card.id, {}))
    return {"abilities": "its printed text is not what is simulated"} if card.printed else {}


def _locks(game: Game, locks: Sequence[str]) -> Iterator[tuple[str, str]]:
    if isinstance(locks, str) or not all(isinstance(lock, str) for lock in locks):
        raise BadInput('Give locks as a list of text, as in ["wolf", "cost"].')
    index = card_index((card.id, card.name) for card in game.cards)

    def named(text: str) -> list[str]:
        """Cards that share a name are all locked by it."""
        key = to_id(text)
        return [index[key]] if key in index else [c.id for c in game.cards if to_id(c.name) == key]

    for lock in locks:
        subject, dot, last = lock.rpartition(".")
        field = ROLES.get(header_key(last), "").replace("text", "abilities")
        if cards := named(lock):
            # A card may be called Power, which is also a word for a field.
            fields: Sequence[str] = FIELDS
            if to_id(lock) in FIELDS:
                yield from ((card.id, field) for card in game.cards)
        elif field in FIELDS and (cards := named(subject) if dot else [*game.places]):
            fields = [field]
        else:
            fault: Fault = unknown("card or field", to_id(lock), (*index, *FIELDS), _FORMS)
            if dot and named(subject):
                advice = f"Tuning changes only {listed(FIELDS, 'and')}."
                fault = unknown("field", last, FIELDS, advice)
            elif dot:
                fault = unknown("card", to_id(subject), index, _FORMS)
            raise BadInput(f"--lock {quoted(shortened(lock))}: {fault}")
        yield from ((card, field) for card in cards for field in fields)


def _nothing_to_edit(fixed: Sequence[Mapping[str, str]]) -> str:
    reasons = [reason for fields in fixed for reason in dict.fromkeys(fields.values())]
    if set(reasons) == {LOCKED}:
        return "The locks leave nothing to edit. Take away a --lock."
    counts = (f"for {counted(reasons.count(x), 'card')}, {x}" for x in dict.fromkeys(reasons))
    return f"There is nothing to edit: {'; '.join(counts)}. Unlock a card, or give it plain values."
