"""Write the tests' stored files again: `python tests/rewrite.py golden fixtures`, or either.

Fixtures are written for the present format versions. Those of earlier versions stay as they are.
"""

import sys

from cardsim.kernel.players import LEARNERS
from cardsim.replay import api
from cardsim.replay.brain_file import brain_bytes
from support.fixtures import BRAINS, MATCHES
from support.golden import GOLDEN, GOLDEN_MATCHES, told
from support.sample_game import SAMPLE_GAME


def golden():
    for name in GOLDEN_MATCHES:
        (GOLDEN / f"{name}.txt").write_text(told(name))


def fixtures():
    BRAINS.mkdir(parents=True, exist_ok=True)
    MATCHES.mkdir(parents=True, exist_ok=True)
    for learner in LEARNERS:
        brain = api.train(SAMPLE_GAME, learner=learner, matches=1000, seed=1)
        (BRAINS / f"{learner}.json").write_bytes(brain_bytes(brain))
        match = api.run(SAMPLE_GAME, brain, "greedy", seed=1)
        api.save_match(match, MATCHES / f"{learner}.msgpack", force=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or sys.exit(__doc__):
        {"golden": golden, "fixtures": fixtures}[part]()
