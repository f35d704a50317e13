import copy
import hashlib
import pickle
import random
from collections import Counter
from random import Random

import attrs
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import example, given, settings
from pettingzoo.test import api_test, render_test, seed_test

from cardsim.kernel.model.words import KEYWORDS
from cardsim.replay import api
from cardsim.replay.environments import AgainstBotEnv, TwoSeatEnv, actions_of, encode
from support import insides
from support.attack_game import DUEL, RUNE_GAME
from support.games import games
from support.matches import shortened
from support.rich_game import RICH_GAME
from support.sample_game import SAMPLE_GAME
from support.scenario import game_of

AMOUNTS = ("shield", "counters", "crystals", "armor", "spell_power", "extra_strikes", "lane")
PICKERS = (
    "duel play: damage 1 chosen creature or hero then kill second chosen enemy",
    "shift play: choose (move chosen ally to second chosen lane) or (kill chosen any permanent)",
    "dig play: put chosen card in any graveyard into your hand",
    "idol type=permanent activate 0: put chosen card in your hand into your graveyard",
    "mage 1/3 activate 1: store +2 shield self; activate 0: move chosen ally to second chosen lane",
    "herald 1/2 always: cost -1 for your cards",
    'tutor 1/1 cost=2 play: teach "activate 0: heal 1 own hero" own hero then freeze opposite',
)
WIDE = game_of(*PICKERS, turn_limit=16, hand_max=6)
LARGEST = game_of(
    *(f"imp{number} 2/2 play: damage 1 chosen enemy or hero" for number in range(2000)),
    lanes=8,
    lane_capacity=8,
)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    "game", [None, SAMPLE_GAME, WIDE, LARGEST], ids=["starter", "sample", "wide", "largest"]
)
def test_it_passes_pettingzoos_own_tests(game):
    api_test(TwoSeatEnv(game), num_cycles=200)
    seed_test(lambda: TwoSeatEnv(game))


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("game", [None, LARGEST], ids=["starter", "largest"])
def test_it_passes_gymnasiums_checker_which_ignores_the_mask(game):
    env = gymnasium.make("cardsim/AgainstBot-v0", game=game, opponent="greedy", illegal="pass")
    check_env(env.unwrapped)


def released_action(move, match):
    """In a game with only creatures and spells, and one pick of one side's creatures or hero."""
    if move.card is None:
        return 0
    rules, sides = match.game.rules, match.snapshot().sides
    places = {
        creature.number: 1 + lane * rules.lane_capacity + depth
        for side in sides
        for lane, creatures in enumerate(side.lanes)
        for depth, creature in enumerate(creatures)
    }
    picks = rules.lanes * rules.lane_capacity + 2
    slot = sides[match.active - 1].hand.index(move.card)
    pick = {None: 0, 0: picks - 1, **places}[move.target]
    return 1 + (slot * rules.lanes + move.lane - 1) * picks + pick


def test_a_game_with_simple_picks_numbers_them_as_documented():
    env, match, rng = TwoSeatEnv(SAMPLE_GAME), api.new_match(SAMPLE_GAME, 7), Random(0)
    env.reset(seed=7)
    while not match.is_over:
        moves = {action: env.move(action) for action in env.legal_actions()}
        assert moves == {released_action(move, match): move for move in match.legal_moves()}
        action = rng.choice(env.legal_actions())
        env.step(action)
        match.step(moves[action])


SIMPLE_SHEET = """\
name,cost,attack,health,type,abilities
Frozen,1,1,1,token,guard
Imp,1,2,1,creature,lethal; death: summon frozen then draw 1
Monk,2,1,4,creature,ward; turn_end: heal 1 own hero
Siren,3,1,1,creature,play: steal opposite
"""
SIMPLE_PICKS = """\
Bolt,1,,,spell,play: damage 2 chosen enemy or hero
Smith,2,2,2,creature,play: buff +1/+1 chosen ally then grant flying chosen ally
"""


@pytest.mark.parametrize(
    ("sheet", "released"),
    [
        (SIMPLE_SHEET, (559, 31, "5e6f2ab059c98a13")),
        (SIMPLE_SHEET + SIMPLE_PICKS, (563, 331, "55c71c3d59ef69bc")),
    ],
    ids=["no picks", "picks"],
)
def test_a_simple_game_keeps_the_observations_and_actions_of_the_first_release(
    tmp_path, sheet, released
):
    (tmp_path / "cards.csv").write_text(sheet)
    env, rng, digest = (
        TwoSeatEnv(api.load_game(tmp_path / "cards.csv")),
        Random(0),
        hashlib.sha256(),
    )
    for seed in range(3):
        env.reset(seed=seed)
        while not env.terminations["seat_1"]:
            for agent in env.agents:
                seen = env.observe(agent)
                digest.update(repr([seen[key].tolist() for key in sorted(seen)]).encode())
            env.step(rng.choice(env.legal_actions()))
    assert (len(seen["observation"]), len(seen["action_mask"]), digest.hexdigest()[:16]) == released


def check_amounts(named, holder):
    amounts = {name: named[name] for name in AMOUNTS if named.get(name)}
    assert amounts == dict(holder.amounts)


def check_creatures(rows, names, creatures, ids):
    assert not rows[len(creatures) :].any()
    for values, one in zip(rows.tolist(), creatures, strict=False):
        stats = [one.attack, one.health, one.full_health, one.just_entered]
        assert values[:5] == [ids.index(one.card) + 1, *stats]
        named = dict(zip(names, values, strict=True))
        assert tuple(word for word in KEYWORDS if named.get(word)) == one.keywords
        check_amounts(named, one)


def check_parts(env, seat, position, game):
    parts, names = env.split(env.observe(f"seat_{seat}")), env.columns()
    ids = [card.id for card in game.cards]
    mine, theirs = position.sides[seat - 1], position.sides[2 - seat]
    assert list(parts["match"][:2]) == [seat, position.turn]
    for index, side in enumerate((mine, theirs)):
        hero = parts["heroes"][index].tolist()
        assert hero[:5] == [side.health, side.mana, side.hand_size, side.deck_size, side.fatigue]
        check_amounts(dict(zip(names["heroes"], hero, strict=True)), side)
        for rows, lane in zip(parts["board"][index], side.lanes, strict=True):
            check_creatures(rows, names["board"], lane, ids)
        if side.permanents:
            check_creatures(parts["permanents"][index], names["board"], side.permanents, ids)
        for part, cards in (("graveyards", side.graveyard), ("shown", side.shown)):
            if cards or part in parts:
                assert parts[part][index].tolist() == [cards.count(card) for card in ids]
        state, own = env._episodes.state, 3 - seat if index else seat
        unseen = Counter(ids[card] for card in state.deck_and_burned(own))
        unseen += Counter(side.hand) - Counter(side.shown) if index else Counter()
        assert parts["unseen"][index].tolist() == [unseen[card] for card in ids]
    hand = [game.card(card) for card in mine.hand]
    assert not parts["hand"][len(hand) :].any()
    assert parts["hand"][: len(hand), [0, 2, 3, 4]].tolist() == [
        [ids.index(card.id) + 1, card.attack, card.health, card.type == "spell"] for card in hand
    ]


def check_episode(game, seed):
    env, match, rng = TwoSeatEnv(game), api.new_match(game, seed), Random(0)
    env.reset(seed=seed)
    while not match.is_over:
        assert env.agent_selection == f"seat_{match.active}"
        actions = env.legal_actions()
        assert len(set(actions)) == len(actions)
        assert list(map(env.move, actions)) == list(match.legal_moves())
        for seat in (1, 2):
            seen = env.observe(f"seat_{seat}")
            assert seen in env.observation_space(f"seat_{seat}")
            allowed = set(np.flatnonzero(seen["action_mask"]))
            assert allowed == (set(actions) if seat == match.active else set())
            check_parts(env, seat, match.snapshot(), game)
        action = rng.choice(actions)
        match.step(env.move(action))
        env.step(action)
    env.step(None if env.terminations["seat_1"] else 0)
    assert env._episodes.recording() == match.recording()


def small(game):
    """So that even two picks of anything fit in the action space."""
    rules = game.rules
    limits = {"hand_max": min(rules.hand_max, 7), "lanes": min(rules.lanes, 3)}
    return shortened(attrs.evolve(game, rules=attrs.evolve(rules, **limits)), 10)


@settings(max_examples=25)
@given(games(flavours=("plain", "plain", "overflow")))
def test_each_legal_move_has_one_action_and_the_observation_is_the_position(game):
    check_episode(small(game), 7)


@pytest.mark.parametrize("seed", range(3))
def test_that_holds_with_every_kind_of_pick(seed):
    check_episode(WIDE, seed)


def test_the_blocks_of_actions_are_laid_out_as_documented():
    env = TwoSeatEnv(WIDE)
    assert env.action_shapes() == {
        "plays": (6 * 3, 2, 1 + 2 * (9 + 1) + 2 * 4 + 2 * 7, 1),
        "plays with two picks": (6 * 3, 1, 1 + 2 * (9 + 1), 1 + 9 + 1 + 3),
        "activations": ((1 + 4 + 9) * 3, 1, 1 + 9 + 1 + 6, 1),
        "activations with two picks": ((1 + 4 + 9) * 3, 1, 1 + 9 + 1, 1 + 3),
    }
    assert env.action_space("seat_1").n == 1 + sum(map(np.prod, env.action_shapes().values()))


def test_a_hand_shows_the_cost_in_force():
    env = TwoSeatEnv(game_of("herald 1/2 cost=1 always: cost +2 for your cards"))
    env.reset(seed=0)
    env.step(1)
    costs = [env.split(env.observe(agent))["hand"][0, 1] for agent in env.agents]
    assert costs == [3, 1]


def test_a_game_with_too_many_actions_is_refused():
    game = game_of(*PICKERS, hand_max=100, lanes=8, lane_capacity=8)
    with pytest.raises(api.BadInput, match="actions, and an environment has at most 1,000,000"):
        TwoSeatEnv(game)


def test_a_card_in_hand_is_described_by_its_keywords_triggers_and_effects():
    env = TwoSeatEnv(game_of("imp 3/4 cost=2 lethal; death: draw 1 then draw 2 then kill opposite"))
    env.reset(seed=0)
    assert env.split(env.observe("seat_1"))["hand"][0].tolist() == [
        *(1, 2, 3, 4, 0),
        *(0, 1, 0, 0, 0, 0, 0),
        *(0, 1, 0, 0),
        *(1, 0, 0, 2, 0, 0, 0, 0, 0),
    ]


@settings(max_examples=25)
@example(SAMPLE_GAME)
@example(WIDE)
@given(games(flavours=("plain",)).map(small))
def test_an_observation_does_not_depend_on_hidden_cards(game):
    env, rng = TwoSeatEnv(game), Random(0)
    env.reset(seed=1)
    while not env.terminations["seat_1"]:
        before = env.last()[0]["observation"]
        insides.redeal_hidden_cards(env._episodes._seating, rng)
        assert (env.last()[0]["observation"] == before).all()
        env.step(rng.choice(env.legal_actions()))


def test_each_agent_gets_its_result_and_only_then_the_seed(tmp_path):
    env, last = TwoSeatEnv(SAMPLE_GAME), {}
    env.reset(seed=np.int64(5))
    for agent in env.agent_iter():
        _, reward, over, _, info = env.last()
        assert over or (reward, info) == (0, {})
        last[agent] = reward, info.get("seed")
        env.step(None if over else env.legal_actions()[0])
    env.save(tmp_path / "episode.msgpack")
    winner = api.verify(api.load_match(tmp_path / "episode.msgpack")).winner
    assert last == {f"seat_{winner}": (1, 5), f"seat_{3 - winner}": (-1, 5)}


@pytest.mark.parametrize("action", [1, -1, 10**30, None, 0.0, "0"])
def test_an_illegal_action_raises_and_changes_nothing(action):
    env = TwoSeatEnv(game_of("dragon 8/8 cost=9"))
    env.reset(seed=0)
    with pytest.raises(api.IllegalMove):
        env.step(action)
    assert env.agent_selection == "seat_1"


def test_stepping_before_a_reset_is_refused():
    with pytest.raises(api.BadInput, match=r"reset\(\)"):
        AgainstBotEnv(SAMPLE_GAME).step(0)


@pytest.mark.parametrize("seat", [1, 2, None])
def test_a_later_episode_against_a_brain_is_saved_as_a_match_that_verifies(tmp_path, seat):
    brain = api.train(SAMPLE_GAME, matches=20, seed=1)
    env = pickle.loads(pickle.dumps(AgainstBotEnv(SAMPLE_GAME, brain, seat=seat, deck="wild")))
    seats = set()
    for seed in (2, None, None, 3):
        env.reset(seed=seed)
        seats.add(env.seat)
        over = False
        while not over:
            _, reward, over, _, _ = env.step(np.flatnonzero(env.action_masks())[-1])
    env.save(tmp_path / "episode.msgpack")
    recording = api.load_match(tmp_path / "episode.msgpack")
    verified = api.verify(recording)
    assert seats == ({seat} if seat else {1, 2})
    assert (verified.not_rerun, recording.header.decks[env.seat - 1]) == (
        ("a Python program",),
        "wild",
    )
    assert reward == {env.seat: 1, None: 0}.get(verified.winner, -1)


def test_a_match_lost_before_the_agents_first_move_ends_on_its_first_step():
    env = AgainstBotEnv(game_of("giant 9/9", hero_health=1), "greedy", seat=2)
    seen, _ = env.reset(seed=0)
    assert np.flatnonzero(seen["action_mask"]).tolist() == [0]
    assert env.step(0)[1:3] == (-1, True)


def pickled(env):
    return pickle.loads(pickle.dumps(env))


class Remembering:
    """What it plays depends on its dice and on how often it has moved."""

    moved = 0

    def choose(self, view, moves, rng):
        self.moved += 1
        return moves[(self.moved + rng.randrange(2)) % len(moves)]


class Unrepeatable:
    def choose(self, view, moves, rng):
        return random.choice(moves)


def play_on(env, steps):
    """All that an agent is told over so many steps, with the actions that the space samples."""
    told, seen = [], {"action_mask": env.unwrapped.action_masks().astype(np.int8)}
    for _ in range(steps):
        seen, reward, over, _, info = env.step(env.action_space.sample(seen["action_mask"]))
        told.append((seen["observation"].tolist(), reward, info))
        if over:
            recording = env.unwrapped._episodes.recording()
            told.append((api.verify(recording), list(recording.events())))
            seen, _ = env.reset()
    return told


@pytest.mark.parametrize("copied", [copy.deepcopy, pickled])
@pytest.mark.parametrize("opponent", ["random", "expert", Remembering])
def test_a_copy_in_mid_episode_goes_on_as_the_original_does_and_apart_from_it(copied, opponent):
    env = gymnasium.make("cardsim/AgainstBot-v0", opponent=opponent)
    env.reset(seed=3)
    env.reset()
    env.action_space.seed(1)
    play_on(env, 6)
    twin = copied(copied(env))
    told = play_on(twin, 80)
    assert len(told) >= 80 + 2, "Two episodes have ended."
    assert play_on(env, 80) == told


def test_a_copy_has_the_same_position_even_if_the_bot_does_not_repeat_itself():
    env = AgainstBotEnv(opponent=Unrepeatable)
    env.reset(seed=3)
    play_on(env, 8)
    assert copy.deepcopy(env)._episodes.recording() == env._episodes.recording()


@pytest.mark.parametrize("copied", [copy.deepcopy, pickled])
def test_both_seats_can_be_copied_at_every_step_and_before_the_first(copied):
    env, rng = TwoSeatEnv(SAMPLE_GAME, deck1="wild"), Random(0)
    twin = copied(env)
    for each in (env, twin):
        each.reset()
    for agent in env.agent_iter():
        twin = copied(twin)
        (seen, *rest), (twins, *twins_rest) = env.last(), twin.last()
        assert (twin.agent_selection, twins_rest) == (agent, rest)
        assert all((seen[key] == twins[key]).all() for key in seen)
        action = None if rest[1] else rng.choice(env.legal_actions())
        env.step(action)
        twin.step(action)
    assert copied(twin).agents == []


def test_a_step_after_the_end_warns_and_gives_no_second_reward():
    env = AgainstBotEnv(game_of("giant 9/9", hero_health=1), "greedy", seat=2)
    for _ in range(2):
        env.reset(seed=0)
        assert env.step(0)[1:3] == (-1, True)
        with pytest.warns(UserWarning, match=r"reset\(\)"):
            assert copy.deepcopy(env).step(1)[1:3] == (0, True)


def test_a_step_after_both_agents_have_left_warns_and_changes_nothing(caplog):
    env = TwoSeatEnv(SAMPLE_GAME)
    env.reset(seed=0)
    for agent in env.agent_iter():
        env.step(None if env.terminations[agent] else 0)
    env.step(0)
    assert "reset()" in caplog.text
    assert (env.agents, env.rewards) == ([], {})


def test_it_passes_pettingzoos_render_test():
    render_test(TwoSeatEnv)


def test_human_mode_prints_the_board_at_each_reset_and_step(capsys):
    env, text = (AgainstBotEnv(render_mode=mode) for mode in ("human", "ansi"))
    for act in (lambda each: each.reset(seed=2), lambda each: each.step(0)):
        act(env)
        act(text)
        assert capsys.readouterr().out.rstrip() == text.render()


def test_a_cards_name_cannot_act_on_the_terminal(capsys):
    game = game_of("imp 1/1")
    renamed = (attrs.evolve(card, name="\x1b[2J") for card in game.cards)
    TwoSeatEnv(attrs.evolve(game, cards=tuple(renamed)), render_mode="human").reset(seed=0)
    assert r"\x1b[2J" in capsys.readouterr().out


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("game", [None, LARGEST], ids=["starter", "largest"])
def test_it_is_made_by_id_with_frames_of_one_size_as_stable_baselines3_asks(game):
    env = gymnasium.make("cardsim/AgainstBot-v0", game=game, render_mode="rgb_array")
    env.reset(seed=2)
    first = env.render()
    play_on(env, 12)
    later = env.render()
    assert first.shape == later.shape == (720, 720, 3)
    assert (first != later).any()


def test_attacks_are_the_last_block_and_the_observation_shows_who_is_ready_and_the_runes():
    env = TwoSeatEnv(RUNE_GAME)
    env.reset(seed=3)
    match, names = api.new_match(RUNE_GAME, seed=3), env.columns()
    assert list(env.action_shapes().items())[-1] == ("attacks", (6, 1, 4, 1))
    assert names["heroes"][-3:] == ["rune", "deferred", "spent_extra"]
    assert names["board"][-2:] == ["ready", "attacks"]
    start, attacks = env.action_space("seat_1").n - 24, 0
    while not match.is_over:
        sides = match.snapshot().sides[:: 1 if match.active == 1 else -1]
        parts = env.split(env.observe(env.agent_selection))
        assert parts["heroes"][:, -3:].tolist() == [
            [s.rune, s.deferred, s.spent_extra] for s in sides
        ]
        ready = {move.creature for move in match.legal_moves() if move.kind == "attack"}
        for side, lanes in zip(sides, parts["board"], strict=True):
            for lane, rows in zip(side.lanes, lanes, strict=True):
                expected = [[one.number in ready, one.attacks] for one in lane]
                assert rows[: len(lane), -2:].tolist() == expected
        for action in (one for one in env.legal_actions() if one >= start):
            place, pick = divmod(action - start, 4)
            lane, depth = divmod(place, 3)
            target = 0 if pick == 3 else sides[1].lanes[lane][pick].number
            attacker = sides[0].lanes[lane][depth].number
            assert env.move(action) == api.Move(creature=attacker, target=target)
            attacks += 1
        action = max(env.legal_actions())
        match.step(env.move(action))
        env.step(action)
    assert attacks > 10


@pytest.mark.parametrize(("aim", "shown"), [("enemy hero", -1), ("all allies", 2)])
def test_the_observation_shows_where_a_creature_is_aimed(aim, shown):
    game = game_of(f"imp 1/1 play: aim self at {aim}")
    env, match = TwoSeatEnv(game), api.new_match(game, seed=0)
    env.reset(seed=0)
    for move in (api.Move("imp", 2), api.Move("imp", 1)):
        env.step(env.legal_actions()[match.legal_moves().index(move)])
        match.step(move)
    board = env.split(env.observe("seat_1"))["board"]
    assert board[0, 0, 0, env.columns()["board"].index("aim")] == shown


@pytest.mark.parametrize("game", [RICH_GAME, DUEL], ids=["rich", "duel"])
def test_a_view_is_encoded_as_the_environment_shows_it(game):
    env, match, rng = TwoSeatEnv(game), api.new_match(game, 3), Random(1)
    env.reset(seed=3)
    while not match.is_over:
        for seat in (1, 2):
            seen, shown = encode(match.view(seat)), env.observe(f"seat_{seat}")
            assert {k: v.tolist() for k, v in seen.items()} == {
                k: v.tolist() for k, v in shown.items()
            }
        assert actions_of(match.view(3 - match.active)) == {}
        moves = actions_of(match.view())
        assert (list(moves), tuple(moves.values())) == (env.legal_actions(), match.legal_moves())
        action = rng.choice(list(moves))
        env.step(action)
        match.step(moves[action])
