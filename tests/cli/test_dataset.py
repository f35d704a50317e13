from itertools import pairwise

import attrs
import pyarrow.parquet as pq
import pytest

from cardsim.kernel.model.events import as_json
from cardsim.replay import api
from cardsim.replay.api.arguments import player_for
from cardsim.replay.environments import TwoSeatEnv
from cardsim.replay.lab.datasets import writing
from cardsim.replay.lab.workers.pool import Workers
from support.attack_game import DUEL
from support.command import cardsim, cardsim_json, refusal
from support.rich_game import RICH_GAME
from support.workplace import files_in, furnish

DATASET = ("dataset", "one.json", "greedy", "--matches=9", "--seed=1")


def read(folder):
    names = "matches", "decisions", "events"
    return [pq.read_table(folder / f"{name}.parquet").to_pylist() for name in names]


def flat(event):
    """As a row of the table has it."""
    row = as_json(event)
    if isinstance(row.get("cause"), dict):
        row["cause"], row["cause_card"], row["cause_creature"] = row["cause"].values()
    if isinstance(row.get("amount"), float):
        row["reward"] = row.pop("amount")
    return {key: list(x) if type(x) is tuple else x for key, x in row.items() if x is not None}


@pytest.mark.parametrize("game", [RICH_GAME, DUEL], ids=["rich", "duel"])
def test_the_tables_hold_the_matches_that_run_plays(game, tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "GROUP_BYTES", 1)
    api.dataset(game, "classic", "random", out=tmp_path, matches=5, seed=1, observations=True)
    matches, decisions, events = read(tmp_path)
    assert [row["bot1"] for row in matches] == ["classic", "random"] * 2 + ["classic"]
    for match in matches:
        recording = api.run(game, match["bot1"], match["bot2"], seed=match["seed"], frozen=True)
        own = [row for row in events if row["match"] == match["match"]]
        assert [{key: x for key, x in row.items() if x is not None} for row in own] == [
            {"match": match["match"], "event": place, **flat(event)}
            for place, event in enumerate(recording.events())
        ]
        assert (match["deck1"], match["deck2"]) == recording.header.decks
        rows = [row for row in decisions if row["match"] == match["match"]]
        assert {own[row["event"]]["type"] for row in rows} == {"MoveChosen"}
        check_in_the_environment(game, match, rows)


def check_in_the_environment(game, match, rows):
    env = TwoSeatEnv(game)
    env.reset(seed=match["seed"])
    for row in rows:
        assert env.agent_selection == f"seat_{row['seat']}"
        assert env.last()[0]["observation"].tolist() == row["observation"]
        assert env.legal_actions() == row["legal_actions"]
        move = env.move(row["action"])
        for name, value in {"kind": move.kind, **attrs.asdict(move)}.items():
            assert str(row[name]) == str(value)
        env.step(row["action"])
    for row in rows:
        assert row["result"] == (env.rewards[f"seat_{row['seat']}"] + 1) / 2
    assert all(env.terminations.values())


def test_any_number_of_workers_gives_the_same_rows(tmp_path):
    furnish(tmp_path)
    report = cardsim_json(*DATASET, "-o", "one", "--workers=1", cwd=tmp_path)
    cardsim(*DATASET, "-o", "two", "--workers=2", cwd=tmp_path)
    tables = read(tmp_path / "one")
    assert tables == read(tmp_path / "two")
    assert list(map(len, tables)) == [report[name] for name in ("matches", "decisions", "events")]
    assert "exists" in refusal(*DATASET, "-o", "one", cwd=tmp_path)


def test_bots_of_one_name_are_told_apart(tmp_path):
    api.dataset(DUEL, "random", "random", out=tmp_path, matches=4)
    assert [row["bot1"] for row in read(tmp_path)[0]] == ["random (1)", "random (2)"] * 2


@pytest.mark.parametrize("turns", [10, 100])
def test_few_events_are_held_at_once_however_long_the_matches(turns, tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "CHUNK_BYTES", 500_000)
    game = attrs.evolve(DUEL, rules=attrs.evolve(DUEL.rules, hero_health=10**6, turn_limit=turns))
    players, done = [player_for("random", game)] * 2, [0]
    with Workers(1) as workers:
        writing.write_dataset(
            game,
            players,
            tmp_path,
            workers,
            matches=200,
            seed=1,
            progress=lambda n, _: done.append(n),
        )
    events = pq.read_table(tmp_path / "matches.parquet")["events"].to_pylist()
    assert sum(events) > 15_000
    assert max(sum(events[before:after]) for before, after in pairwise(done)) < 5_000


def test_a_run_that_fails_leaves_the_old_files(tmp_path):
    def stop(done, _):
        if done > 1:
            raise KeyboardInterrupt

    api.dataset(DUEL, "random", "random", out=tmp_path / "old", matches=1, seed=1)
    before, players = files_in(tmp_path), [player_for("random", DUEL)] * 2
    for name in ("old", "new"):
        with pytest.raises(KeyboardInterrupt), Workers(1) as workers:
            writing.write_dataset(
                DUEL, players, tmp_path / name, workers, matches=50, force=True, progress=stop
            )
    assert files_in(tmp_path) == before
    assert not (tmp_path / "new").exists()
