import pytest

from cardsim.kernel.bots.tagger import Tagger
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.model.limits import EVENT_LIMIT, MAX_CARDS, MAX_CREATURES, MAX_LANES
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state import packing
from cardsim.kernel.state.buffer import Buffer
from cardsim.replay.api import load_game


@pytest.mark.parametrize("kind", [0, 15, 16, 255])
@pytest.mark.parametrize(("card", "creature"), [(-1, 0), (MAX_CARDS - 1, MAX_CREATURES)])
def test_a_cause_holds_its_largest_parts(kind, card, creature):
    cause = packing.pack_cause(kind, card, creature)
    parts = packing.cause_kind(cause), packing.cause_card(cause), packing.cause_creature(cause)
    assert parts == (kind, card, creature)
    assert cause == kind % 16 + 16 * (card + 1) + 2**20 * creature + 2**44 * (kind // 16)


PICKS = [0, -2, EVENT_LIMIT, packing.card_thing(packing.PICKED_ZONES - 1, 2, MAX_CARDS - 1)]


@pytest.mark.parametrize("pick", PICKS)
@pytest.mark.parametrize("second", PICKS)
def test_a_move_holds_its_largest_parts(pick, second):
    move = packing.with_mode(packing.pack_move(3, EVENT_LIMIT, MAX_LANES), 3)
    move = packing.with_second_pick(packing.with_pick(move, pick), second)
    readers = packing.move_kind, packing.move_subject, packing.move_slot, packing.move_mode
    assert [read(move) for read in readers] == [3, EVENT_LIMIT, MAX_LANES, 3]
    assert (packing.move_pick(move), packing.move_second_pick(move)) == (pick, second)


@pytest.mark.parametrize(
    "values", [(128, 0, 0, 0), (1, 2**16, 0, 0), (1, 0, 2**16, 0), (1, 0, 0, 2**24), (1, 0, 0, -1)]
)
def test_a_tag_that_would_spill_into_another_is_refused(values):
    tagger = Tagger(rulebook_of(load_game()), Weights(Tags(), {}), Buffer(), {})
    with pytest.raises(OverflowError):
        tagger.tag(*values)
