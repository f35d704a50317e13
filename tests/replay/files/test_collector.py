"""Opening a file leaves the garbage collector as its caller had it."""

import gc

import pytest

from cardsim.kernel.model.errors import DamagedFile
from cardsim.replay.brains.brain_file import brain_from_bytes


@pytest.mark.parametrize("is_on", [True, False])
def test_even_a_damaged_file_leaves_the_collector_as_it_was(is_on):
    (gc.enable if is_on else gc.disable)()
    try:
        with pytest.raises(DamagedFile):
            brain_from_bytes(b"{")
        assert gc.isenabled() == is_on
    finally:
        gc.enable()
