"""Matches played through the server's requests."""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardsim.replay import api
from support.command import cardsim
from support.served import AUTOMATIC, CHOSEN, DECKS, QUICK, SEED, SHEET, write_game, write_rival

posix = pytest.mark.skipif(os.name != "posix", reason="needs a signal that can be caught")


def first_move(match):
    return next((one["move"] for one in match["turn"]["moves"]), match["turn"]["pass"])


def played_out(served, match, hints=False):
    while match["turn"]:
        assert not hints or served.act("hint").data["match"]["turn"]["hint"]["weighing"]
        match = served.move(first_move(match))
    return match


def verified(path):
    return api.verify(api.load_match(path))


@pytest.mark.parametrize("rules", [AUTOMATIC, CHOSEN])
@pytest.mark.parametrize("seat", [1, 2])
def test_no_reply_holds_a_hidden_card_or_the_seed(serve, tmp_path, rules, seat):
    write_game(tmp_path, rules)
    decks = ("--deck1", "theirs", "--deck2", "mine") * (seat == 2)
    served = serve(*QUICK, *decks, "--seat", seat, "--hints", "rollout:5")
    served.ask("")
    match = served.start()
    assert served.ask("review").status == 302
    served.act("move", move={**first_move(match), "card": "secret-dragon"})
    match = played_out(served, match, hints=True)
    assert "your chance of winning" in served.ask("review").text
    sent = "".join(f"{reply.headers}{reply.text}" for reply in served.replies).lower()
    assert "hawk" in sent
    assert [word for word in ("secret", "dragon", str(SEED)) if word in sent] == []
    result = verified(tmp_path / "play.msgpack")
    assert (result.seed, result.reason) == (SEED, "health")
    assert match["notes"] == ["Saved as play.msgpack."]


def test_the_replies_are_the_same_whatever_the_opponent_holds_unseen(serve, tmp_path):
    other = SHEET + "Hidden Blast,spell,50,,,play: draw 3,\n"
    told = []
    for hidden in ("secret-dragon", "hidden-blast"):
        write_game(tmp_path, sheet=other, decks=DECKS.replace("secret-dragon", hidden))
        served = serve(*QUICK, "--against", "random", "-o", "match.msgpack", "--force")
        played_out(served, served.start())
        told.append([re.sub(r"art/\w+", "", reply.text) for reply in served.replies])
    assert len(told[0]) > 20
    assert told[0] == told[1]


def test_illegal_stale_and_repeated_moves_change_nothing(serve, tmp_path):
    write_game(tmp_path)
    served = serve(*QUICK)
    assert served.act("move", move={}).data["error"] == "No match is being played."
    for deck in (None, -1, 9, "mine", True):
        assert served.act("start", deck=deck).data["error"] == "Give deck as a number from 0 to 3."
    match = served.start()
    move, before = first_move(match), served.state
    for wrong in (None, "pass", {}, {**move, "lane": 9}, {**move, "card": "hawk"}):
        assert served.act("move", move=wrong).data["error"] == "That move is not legal."
    for action in ("advance", "undo", "all", "start"):
        assert served.act(action).status == 400
    for version in (None, before["version"] - 1, before["version"] + 1):
        assert served.act("move", move=move, version=version).status == 409
    assert served.state == before

    end_turn = {"action": "move", "move": match["turn"]["pass"], "version": before["version"]}
    with ThreadPoolExecutor(4) as tabs:
        replies = tabs.map(lambda _: served.ask("act", json.dumps(end_turn)), range(4))
    statuses = sorted(reply.status for reply in replies)
    assert statuses == [200, 409, 409, 409]
    assert served.act("move", move=move).data["error"] == "It is not your turn."
    assert served.state["version"] == before["version"] + 1


def test_undo_gives_back_the_same_match(serve, tmp_path):
    write_game(tmp_path)
    served = serve(*QUICK)
    match = served.start()
    assert served.move(first_move(match))["turn"]["undo"]
    assert served.act("undo").data["match"] == match


@posix
def test_each_match_has_its_own_file_and_seed_and_one_that_is_left_can_go_on(serve, tmp_path):
    write_game(tmp_path)
    (tmp_path / "mine.msgpack").write_text("old")
    served = serve(*QUICK, "-o", "mine.msgpack", "--force")
    played_out(served, served.start())
    match = served.start(opponent=2, seat=1, deck=2, their_deck=1)
    assert (match["seat"], match["decks"]) == (2, ["mine", "theirs"])
    assert match["players"][0]["name"] == "random"
    match = served.move(match["turn"]["pass"])
    assert "cardsim play --from mine-2.msgpack --against random" in served.stop()
    assert served.process.returncode == 0
    first, second = (verified(tmp_path / f"{name}.msgpack") for name in ("mine", "mine-2"))
    assert (first.seed, second.reason) == (SEED, "abandoned")
    assert second.seed != SEED
    resumed = serve("--from", "mine-2.msgpack")
    assert resumed.state["match"]["turn"]["moves"] == match["turn"]["moves"]
    played_out(resumed, resumed.caught_up())
    assert verified(tmp_path / "play.msgpack").seed == second.seed


def test_a_brain_plays_at_the_level_that_is_chosen_and_other_bots_have_none(serve, tmp_path):
    write_game(tmp_path)
    write_rival(tmp_path)
    served = serve(*QUICK, "--against", "rival.json@medium")
    lobby = served.state["lobby"]
    assert [one["name"] for one in lobby["opponents"] if one["levels"]] == ["rival.json"]
    assert lobby["levels"][lobby["chosen"]["level"]]["name"] == "medium"
    assert served.act("start", **{**lobby["chosen"], "level": 3}).status == 400
    met = []
    for places in ({}, {"level": 2}, {"level": 0}, {"opponent": 3}):
        met.append(served.start(**places)["players"][1]["name"])
        served.act("leave")
    assert met == ["rival.json@medium", "rival.json", "rival.json@easy", "random"]
    files = ("play", "play-2", "play-3")
    bots = [api.load_match(tmp_path / f"{file}.msgpack").header.players[1] for file in files]
    assert [bot.slack > 0 for bot in bots] == [True, False, True]
    assert "--from play-3.msgpack --against rival.json@easy" in served.stop()


def test_a_brain_learns_from_each_match(serve, tmp_path):
    write_game(tmp_path)
    brain = write_rival(tmp_path)
    served = serve(*QUICK, "--against", "rival.json", "--learn")
    assert [one["levels"] for one in served.state["lobby"]["opponents"]] == [False]
    versions = {brain.read_text()}
    for _ in range(2):
        played_out(served, served.start())
        versions.add(brain.read_text())
    assert len(versions) == 3
    cardsim("audit", "play-2.msgpack", cwd=tmp_path)


def test_a_failing_bot_is_reported_only_in_the_terminal_and_the_match_is_kept(serve, tmp_path):
    write_game(tmp_path)
    (tmp_path / "bad.py").write_text("class Bot:\n def choose(self, *_): raise KeyError('dragon')")
    served = serve(*QUICK, "--against", "bad:Bot")
    match = served.move(served.start()["turn"]["pass"])
    assert match["notes"][0] == "The opponent failed. The terminal says why."
    assert served.ask("review").status == 200
    assert not any("dragon" in reply.text for reply in served.replies)
    assert verified(tmp_path / "play.msgpack").reason == "abandoned"
    said = served.stop()
    assert "dragon" in said
    assert str(SEED) not in said


def test_a_failing_adviser_gives_nothing_away_and_the_match_goes_on(serve, tmp_path):
    write_game(tmp_path)
    (tmp_path / "bad.py").write_text("class Bot:\n def choose(self, *_): raise KeyError('stuck')")
    served = serve(*QUICK, "--hints", "bad:Bot")
    match = served.start()
    reply = served.act("hint")
    assert "stuck" in reply.data["error"]
    assert str(SEED) not in reply.text
    assert served.move(first_move(match))["turn"]
