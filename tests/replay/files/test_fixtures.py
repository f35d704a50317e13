"""Files of every format version still open, and say what they said when they were written.

`python tests/rewrite.py fixtures` adds a version's.
"""

import json
from decimal import Decimal

import attrs
import pytest

from cardsim.kernel.model.events import MoveChosen
from cardsim.replay import api
from support.fixtures import FIXTURES, VERSIONS
from support.freezing import (
    LEARNERS,
    decoded_brain,
    decoded_game,
    decoded_match,
    reading_of,
    stored_files,
)
from support.sample_game import SAMPLE_GAME


def stored(kind, suffix):
    folders = (FIXTURES / f"{kind}-{version}" for version in range(1, VERSIONS[kind] + 1))
    return [path for folder in folders for path in stored_files(folder, suffix)]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.name}")


def frozen(path):
    return json.loads(reading_of(path).read_bytes())


def as_far_as(then, now):
    """`now` without the fields of events, cards and rules that were added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        grows = {"type", "hero_health"}.intersection(then)
        keys = [key for key in now if key in then or not grows]
        return {key: as_far_as(then.get(key), now[key]) for key in keys}
    if isinstance(then, list) and isinstance(now, list | tuple) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


@each(stored("match", ".msgpack"))
def test_a_match_opens_whole_and_its_seed_gives_it_again(path):
    then = frozen(path)
    now = as_far_as(then, decoded_match(path))
    # The first planner chose otherwise, so its moves are now checked as a person's are.
    has_it = any((one["kind"], one["version"]) == ("planner", 1) for one in then["players"])
    newly = {"version 1 of the planner bot"} if has_it else set()
    assert {*now["verification"].pop("not_rerun")} == {
        *then["verification"].pop("not_rerun")
    } | newly
    assert now == then


@each(stored("brain", ".json"))
def test_a_brain_opens_whole_and_its_history_gives_it_again(path):
    neurons = json.loads(path.read_bytes(), parse_float=Decimal)["neurons"]
    assert frozen(path)["weights"] == {each["tag"]: each["weight"] * 10**6 for each in neurons}
    then = frozen(path)
    if (path.parent.name, then["learner"]) == ("brain-1", "planner") and then["audit"]["matches"]:
        # The first planner's matches cannot be played again, which the audit says.
        then["audit"] = {"ok": True, "matches": 0, "confirmed": 0, "rerun": False}
    assert decoded_brain(path) == then


@each(stored("game", ""))
def test_a_game_file_opens_whole(path):
    assert as_far_as(frozen(path), decoded_game(api.load_game(path))) == frozen(path)


@each([path for path in stored("brain", ".json") if path.stem in LEARNERS])
def test_a_brain_still_fits_its_game_and_plays_by_what_it_learnt(path, recwarn):
    brain = api.load_brain(path)
    recording = api.run(SAMPLE_GAME, brain, brain, seed=5, frozen=True)
    tags = [
        tag for event in recording.events() if isinstance(event, MoveChosen) for tag in event.tags
    ]
    assert not recwarn
    assert api.verify(recording).reason == "health"
    assert sum(tag in brain.weights for tag in tags) > 0.9 * len(tags)


@each([path for path in stored("brain", ".json") if "python" not in path.name])
def test_a_brain_resumes_and_the_whole_still_audits(path):
    brain = api.load_brain(path)
    done = max((stretch.get("stop", 0) for stretch in brain.history), default=0)
    game = attrs.evolve(SAMPLE_GAME, decks={}) if "random-decks" in path.name else SAMPLE_GAME
    resumed = api.train(game, resume=brain, matches=done + 10)
    audit = api.audit_brain(resumed)
    assert (audit.ok, audit.confirmed) == (True, len(resumed.weights))
    assert resumed.weights != brain.weights


def test_the_first_version_has_every_event_cause_and_word():
    readings = [frozen(path) for path in stored_files(FIXTURES / "match-1", ".msgpack")]
    events = [event for reading in readings for event in reading["events"]]

    def values(field):
        found = (event[field] for event in events if field in event)
        return {value["kind"] if isinstance(value, dict) else value for value in found}

    counts = {field: len(values(field)) for field in ("type", "cause", "keyword", "trigger")}
    assert counts == {"type": 26, "cause": 12 + 6, "keyword": 7, "trigger": 4}
    assert values("reason") == {"health", "effect_limit", "turn_limit", "abandoned"}
    assert len({player["kind"] for reading in readings for player in reading["players"]}) == 8


@pytest.mark.parametrize("learner", LEARNERS)
def test_the_first_version_has_every_kind_of_history(learner):
    readings = [frozen(path) for path in stored_files(FIXTURES / "brain-1", ".json")]
    reasons = {why for one in readings if one["learner"] == learner for _, why in one["history"]}
    assert reasons == {None, "imported", "edited", "played", "unrepeatable"}


def test_the_second_version_has_the_events_of_the_card_language_and_of_chosen_attacks():
    readings = [frozen(path) for path in stored_files(FIXTURES / "match-2", ".msgpack")]
    assert {event["type"] for reading in readings for event in reading["events"]} >= {
        *("ModifierAdded", "AbilityActivated", "TargetPicked", "ModeChosen", "CardMoved"),
        *("AttackDeclared", "RuneBroken", "DrawsDeferred", "ExtraManaSpent"),
    }
