"""Cardsim.cs, compiled with Mono, does exactly what the kernel does."""

import json
import shutil
import subprocess
from itertools import islice
from pathlib import Path
from random import Random

import attrs
import pytest

from cardsim.kernel.bots.classic_tags import ClassicTagger
from cardsim.kernel.bots.planner_tags import PlannerTagger
from cardsim.kernel.brain.options import EARLY_PASS
from cardsim.kernel.brain.weights import Tags, Weights
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.legal import make_move
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import PASS, differ_only_in_pick
from cardsim.replay import api
from cardsim.replay.brains.brain_file import brain_from_bytes
from cardsim.replay.content.texts import read_tags
from cardsim.replay.players.levels import Level
from cardsim.replay.unity import csharp
from cardsim.replay.unity.checks import checks_for
from cardsim.replay.unity.descriptions import option_of, position_of
from cardsim.replay.unity.export import EXAMPLE_SEARCH, brain_data
from support.attack_game import DUEL, RUNE_GAME
from support.basic_game import BASIC
from support.command import cardsim
from support.generated import random_game
from support.rich_game import RICH_GAME

pytestmark = pytest.mark.skipif(not shutil.which("mcs"), reason="Mono's mcs is not on the path")

TAGS = {
    "lead": "(health of own hero) minus (health of enemy hero)",
    "opposed": "there is (enemy in lane)",
}
GAMES = [BASIC, DUEL, RUNE_GAME, RICH_GAME, *(random_game(Random(seed), 30) for seed in range(16))]
NO_LEVELS = dict.fromkeys(("easy", "medium"), Level(0, 0.5))


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mono")
    (folder / "Cardsim.cs").write_text(csharp.library())
    (folder / "Example.cs").write_text(csharp.example())
    sources = ["Cardsim.cs", "Example.cs", Path(__file__).with_name("Driver.cs")]
    options = ["-warnaserror", "-checked", "-r:System.Web.Extensions", "-out:driver.exe"]
    subprocess.run(["mcs", *options, *sources], cwd=folder, check=True)

    def answers(requests):
        lines = "".join(f"{json.dumps(request)}\n" for request in requests)
        said = subprocess.check_output(["mono", folder / "driver.exe"], input=lines.encode())
        return [answer for answer in map(json.loads, said.splitlines()) if answer is not None]

    return answers


def load(brain, game, levels=NO_LEVELS):
    return {"verb": "load", "brain": brain_data(brain, game, levels)}


@pytest.mark.parametrize("learner", ["classic", "planner"])
def test_five_thousand_positions_have_the_same_tags_and_scores(ask, learner):
    requests, expected, rng = [], [], Random(1)
    for game in GAMES:
        brain = api.Brain(learner, own_tags=read_tags(TAGS, game, Wording()))
        checks = list(islice(checks_for(game, brain.player(), 200), 300))
        weights = {tag: rng.randint(-(10**14), 10**14) for one in checks for tag in one["tags"]}
        requests.append(load(attrs.evolve(brain, weights=weights), game))
        requests += ({"verb": "check", "check": one | {"board": []}} for one in checks)
        expected += ([sum(map(weights.get, one["tags"])), []] for one in checks)
    assert len(expected) >= 5_000
    assert ask(requests) == expected


@pytest.mark.parametrize("name", ["classic.json", "planner.json"])
def test_the_exported_checks_hold_and_a_wrong_description_is_named(ask, tmp_path, name):
    brain = api.train(BASIC, learner=Path(name).stem, matches=200, seed=1, settings={"margin": 0})
    api.save_brain(brain, tmp_path / name)
    cardsim("export", name, "-o", "out", "--matches=2", "--workers=1", cwd=tmp_path)
    loading = {"verb": "load", "brain": json.loads((tmp_path / "out/brain.json").read_bytes())}
    checks = json.loads((tmp_path / "out/checks.json").read_bytes())["checks"]
    wrong = checks[0] | {"tags": ["other", *checks[0]["tags"][1:]]}
    *right, last = ask([loading, *({"verb": "check", "check": one} for one in (*checks, wrong))])
    assert right == [[one["score"], []] for one in checks]
    assert any(one["score"] for one in checks)
    assert last[1] == ["missing other", f"surplus {checks[0]['tags'][0]}"]


def test_the_words_of_the_cards_and_of_own_tags_can_be_loaded(ask, tmp_path):
    api.save_brain(api.train(BASIC, matches=9, seed=1, tags=TAGS), tmp_path / "own.json")
    said = cardsim("export", "own.json", "-o", "out", "--matches=2", "--workers=1", cwd=tmp_path)
    assert f"opposed = {TAGS['opposed']}" in said.stdout
    cards = json.loads((tmp_path / "out/cards.json").read_bytes())
    opposed = {"name": "opposed", "text": TAGS["opposed"], "isTest": True, "isByLane": True}
    assert cards["ownTags"][1] == opposed
    (loaded,) = ask([load(api.Brain(), BASIC), {"verb": "cards", "cards": cards}])
    for card in loaded["cards"]:
        for effect in (effect for play in card["plays"] for effect in play["effects"]):
            del effect["target"]
    assert loaded == cards


def decisions(game, player, seeds):
    """A referee at each decision of a bot that plays itself."""
    referee = Seating(game, player, player).referee
    for seed in seeds:
        referee.start(seed)
        while not referee.state.is_over():
            yield referee
            referee.decide()


def options(view):
    tagger = ClassicTagger(view.rulebook, Weights(Tags(), {}), Buffer(), {})
    moves = view.moves.to_list()
    groups = [
        next(n for n, one in enumerate(moves, 1) if differ_only_in_pick(one, move))
        for move in moves
    ]
    return [
        option_of(view, move, tagger) | {"group": n} for move, n in zip(moves, groups, strict=True)
    ]


def outcomes(referee):
    """In a game that draws no card within a turn."""
    rulebook = referee.engine.rulebook
    tagger, trial = PlannerTagger(rulebook, Weights(Tags(), {}), {}), Engine(rulebook)
    state, found = trial.state, []
    for move in referee.look().moves.to_list():
        trial.copy(referee.engine)
        make_move(trial, move)
        if move != PASS and not state.is_over():
            make_move(trial, PASS)
        if state.is_over():
            found.append({"result": state.winner and (1 if state.winner == state.active else -1)})
        else:
            found.append({"position": position_of(state, state.hand_size(state.active), tagger)})
    return found


def acceptable(referee):
    view, bot = referee.look(), referee.bot(referee.state.active)
    bot.consider(view)
    options, moves = bot.options, view.moves.to_list()
    kept = [n for n in range(options.moves.size) if options.is_acceptable(n, bot.margin)]
    return {moves.index(options.moves.at(n)) for n in kept}


@pytest.mark.parametrize("game", [BASIC, DUEL], ids=["basic", "duel"])
def test_the_classic_bot_chooses_among_the_same_options(ask, game):
    brain = api.train(game, matches=3, seed=1, settings={"result_reward": 1})
    requests, expected = [load(brain, game)], []
    for referee in decisions(game, brain.player(), range(3)):
        requests.append({"verb": "choose", "options": options(referee.look()), "times": 300})
        expected.append(acceptable(referee))
    assert list(map(set, ask(requests))) == expected
    assert max(map(len, expected)) > 1


def test_the_example_is_the_search_whose_strength_is_reported(ask):
    plain = [attrs.evolve(card, abilities=()) for card in BASIC.cards if card.type == "creature"]
    game = api.Game(plain, attrs.evolve(BASIC.rules, hero_health=15))
    brain = api.train(game, learner="planner", matches=1, seed=1)
    requests, expected = [load(brain, game)], []
    for referee in decisions(game, brain.player().hurried(EXAMPLE_SEARCH), range(3)):
        requests.append({"verb": "choose", "outcomes": outcomes(referee), "times": 100})
        expected.append(acceptable(referee))
    assert list(map(set, ask(requests))) == expected


def test_a_level_slips_within_its_slack_and_to_the_pass_only_as_a_last_resort(ask):
    weights = {"play_a_0_0": 9, "play_b_0_0": 7, "play_c_0_0": 4, "nothing_0": 8}
    brain = api.Brain(weights={tag: weight * 10**6 for tag, weight in weights.items()})
    brain = attrs.evolve(brain, settings=brain.settings | {"margin": 0})
    levels = {"easy": Level(8 * 10**6, 0), "medium": Level(4 * 10**6, 0)}
    moves = [*({"kind": "play", "card": card} for card in "abc"), {"kind": "pass"}]
    asked = ({"verb": "choose", "options": moves, "level": n, "times": 100} for n in range(3))
    assert list(map(set, ask([load(brain, BASIC, levels), *asked]))) == [{0}, {0, 1}, {0, 1, 2}]
    levels["easy"] = Level(2 * EARLY_PASS, 0)
    easy = {"verb": "choose", "options": moves, "level": 2, "times": 100}
    asked = (easy | {"mayStop": moved} for moved in (False, True))
    assert list(map(set, ask([load(brain, BASIC, levels), *asked]))) == [{2}, {2, 3}]


def test_the_classic_bot_learns_the_same_weights(ask):
    player = api.Brain().player(learns=True)
    seating = Seating(BASIC, player, attrs.evolve(player, learns=False))
    referee, requests = seating.referee, [load(api.Brain(), BASIC)]
    for seed in range(5):
        referee.start(seed)
        taken = []
        while not referee.state.is_over():
            move, view = referee.ask(), referee.view
            taken.append(options(view)[view.moves.to_list().index(move)])
            referee.accept(move)
        requests += lessons(seating.recording().events(), iter(taken))
    saved = brain_from_bytes(json.dumps(ask([*requests, {"verb": "save"}])[-1]).encode())
    assert saved.weights == seating.weights_of(1).table() != {}


def lessons(events, taken):
    """What seat 1's game would tell its brain."""
    damage = {"verb": "damage", "dealt": 0, "taken": 0}
    for event in events:
        match event:
            case api.events.MoveChosen(seat):
                option = next(taken)
                yield from [{"verb": "choose", "options": [option]}] * (seat == 1)
            case api.events.HeroDamaged(seat, amount):
                damage["taken" if seat == 1 else "dealt"] += amount
            case api.events.TurnEnded(1) | api.events.MatchEnded():
                yield dict(damage)
                damage |= {"dealt": 0, "taken": 0}
        if isinstance(event, api.events.MatchEnded):
            yield {"verb": "finish", "result": {1: 1, 2: -1}.get(event.winner, 0)}
