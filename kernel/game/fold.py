"""Folding stored rows into a state, through the same functions that live play applies."""

from mypy_extensions import i64

from cardsim.kernel.game import apply, kinds
from cardsim.kernel.game.buffer import Buffer
from cardsim.kernel.game.catalog import Catalog
from cardsim.kernel.game.log import Log
from cardsim.kernel.game.state import State
from cardsim.kernel.game.vocabulary import KEYWORD_COUNT


def blank_state(catalog: Catalog) -> State:
    """The state before the first event."""
    state = State(catalog)
    state.reset()
    return state


def fold(catalog: Catalog, log: Log) -> State:
    """The state after all of a log. Only verification says whether its events obey the rules."""
    state = blank_state(catalog)
    state.log.reserve(log.size)
    at: i64 = 0
    while at < log.size:
        at = fold_row(state, log, at)
    return state


def fold_row(state: State, log: Log, at: i64) -> i64:
    """Apply the row at word `at`, and say where the next starts."""
    end = log.after(at)
    kind = log.words[at]
    if kind >= kinds.FIRST_NOTE:
        return end
    a = log.words[at + 1]
    b = log.words[at + 2] if at + 2 < end else i64(0)
    c = log.words[at + 3] if at + 3 < end else i64(0)
    if kind == kinds.DECK_SHUFFLED:
        cards = Buffer()
        cards.items = log.words[at + 3 : end]
        cards.size = b
        apply.deck_shuffled(state, a, cards)
    elif kind == kinds.TURN_STARTED:
        apply.turn_started(state, a, b, c)
    elif kind == kinds.CARD_DRAWN:
        apply.card_drawn(state, a, b, c)
    elif kind == kinds.CARD_BURNED:
        apply.card_burned(state, a, b, c)
    elif kind == kinds.CARD_PLAYED:
        apply.card_played(state, a, b, c, log.words[at + 4])
    elif kind == kinds.CREATURE_ENTERED:
        apply.creature_entered(state, a, b, c, log.words[at + 4], log.words[at + 5])
    elif kind == kinds.ABILITY_FIRED:
        apply.ability_fired(state, a, b, c, log.words[at + 4])
    elif kind == kinds.TURN_PASSED:
        apply.turn_passed(state, a)
    elif kind == kinds.CREATURE_STRUCK:
        apply.creature_struck(state, a, b, c)
    elif kind == kinds.CREATURE_DAMAGED:
        apply.creature_damaged(state, a, b, c)
    elif kind == kinds.HERO_DAMAGED:
        apply.hero_damaged(state, a, b, c)
    elif kind == kinds.CREATURE_HEALED:
        apply.creature_healed(state, a, b, c)
    elif kind == kinds.HERO_HEALED:
        apply.hero_healed(state, a, b, c)
    elif kind == kinds.WARD_SPENT:
        apply.ward_spent(state, a, b)
    elif kind == kinds.CREATURE_KILLED:
        apply.creature_killed(state, a, b)
    elif kind == kinds.CREATURE_DIED:
        apply.creature_died(state, a, b, c, log.words[at + 4], log.words[at + 5])
    elif kind == kinds.CREATURE_STOLEN:
        apply.creature_stolen(state, a, b, c)
    elif kind == kinds.CREATURE_BUFFED:
        apply.creature_buffed(state, a, b, c, log.words[at + 4])
    elif kind == kinds.KEYWORD_GRANTED:
        if not 0 <= b < KEYWORD_COUNT:  # It becomes the size of a shift.
            raise ValueError(f"there is no keyword {b}")
        apply.keyword_granted(state, a, b, c)
    elif kind == kinds.CREATURE_SILENCED:
        apply.creature_silenced(state, a, b)
    elif kind == kinds.TURN_ENDED:
        apply.turn_ended(state, a)
    else:
        apply.match_ended(state, a, b)
    return end
