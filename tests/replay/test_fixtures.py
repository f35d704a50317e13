"""Files of every format version still open. `python tests/rewrite.py fixtures` adds a version's."""

import json
from decimal import Decimal

import msgpack
import pytest

from cardsim.kernel.events import MatchEnded, MoveChosen
from cardsim.kernel.players import LEARNERS
from cardsim.replay import api, brain_file, match_file
from cardsim.replay.history import read_history
from support.fixtures import FIXTURES
from support.sample_game import SAMPLE_GAME


def stored(kind, newest, suffix):
    names = [
        f"{kind}-{version}/{learner}{suffix}"
        for version in range(1, newest + 1)
        for learner in LEARNERS
    ]
    return pytest.mark.parametrize("path", [FIXTURES / name for name in names], ids=names)


every_match = stored("match", match_file.FORMAT_VERSION, ".msgpack")
every_brain = stored("brain", brain_file.FORMAT_VERSION, ".json")


@every_match
def test_the_match_opens_whole(path):
    content = msgpack.unpackb(path.read_bytes())
    recording = api.load_match(path)
    names = [content["types"][row[0]][0] for row in content["events"]]
    assert [type(event).__name__ for event in recording.events()] == names
    assert recording.header.game == SAMPLE_GAME
    assert recording.header.players[0].weights == content["header"]["players"][0]["weights"] != {}


@every_match
def test_the_match_verifies(path):
    recording = api.load_match(path)
    verdict = api.verify(recording)
    assert MatchEnded(verdict.winner, verdict.reason) in recording.events()


@every_brain
def test_the_brain_opens_whole(path):
    neurons = json.loads(path.read_bytes(), parse_float=Decimal)["neurons"]
    brain = api.load_brain(path)
    assert brain.learner == path.stem
    assert brain.weights == {neuron["tag"]: neuron["weight"] * 10**6 for neuron in neurons}
    assert [stretch.game for stretch in read_history(brain)] == [SAMPLE_GAME]


@every_brain
def test_the_brain_still_plays_by_what_it_learnt(path):
    brain = api.load_brain(path)
    recording = api.run(SAMPLE_GAME, brain, brain, seed=5, frozen=True)
    tags = [
        tag for event in recording.events() if isinstance(event, MoveChosen) for tag in event.tags
    ]
    assert api.verify(recording).reason == "health"
    assert sum(tag in brain.weights for tag in tags) > 0.9 * len(tags)
