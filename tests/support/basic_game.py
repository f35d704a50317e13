"""The example game that never changes, for tests that need a whole game's particular cards."""

from cardsim.replay.content.loading import load_game
from cardsim.replay.content.starter import EXAMPLES

BASIC = load_game(EXAMPLES["basic"])
