"""The guards of the server, and the files that it gives out."""

import json

import psutil
import pytest

from support.command import refusal
from support.served import PICTURE, QUICK, SHEET, Served, write_game


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    write_game(folder)
    served = Served(folder, *QUICK)
    served.start()
    yield served
    assert "Traceback" not in served.stop()


def pictures(match):
    return {card["name"]: card["image"] for card in match["cards"] if card["image"]}


def test_it_listens_on_the_loopback_address_only(served):
    command = psutil.Process(served.process.pid)
    sockets = [x for one in (command, *command.children()) for x in one.net_connections()]
    assert {tuple(one.laddr) for one in sockets} == {("127.0.0.1", served.url.port)}


@pytest.mark.parametrize("path", ["/", "/state", "/wrong/state", "/%C3%A9/", "/static/play.js"])
def test_nothing_is_given_without_the_secret(served, path):
    reply = served.ask(path)
    assert reply.status == 403
    assert served.url.path.strip("/") not in reply.text + str(reply.headers)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "127.0.0.1"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_other_hosts_and_origins_are_refused_even_with_the_secret(served, headers):
    before = served.state
    request = json.dumps({"action": "leave", "version": before["version"]})
    assert served.ask("state", **headers).status == 403
    assert served.ask("act", request, **headers).status == 403
    assert served.state == before


def test_its_own_page_may_ask_and_no_other_may_frame_or_keep_it(served):
    own = f"localhost:{served.url.port}"
    reply = served.ask("", Host=own, Origin=f"http://{own}")
    assert reply.status == 200
    assert reply.headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert reply.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    "path",
    ["cards.csv", "../cards.csv", "art/dragon.svg", "art/../game.toml", "art/..%2fgame.toml"],
)
def test_no_file_is_given_by_its_name(served, path):
    assert served.ask(path).status == 404


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("", 400),
        ("{", 400),
        ("[]", 400),
        ('{"action": ["move"]}', 400),
        ('{"action": "win"}', 400),
        pytest.param("[" * 20_000, 400, id="deep"),
        pytest.param(" " * 65_000, 413, id="long"),
    ],
)
def test_a_malformed_request_is_refused_and_changes_nothing(served, body, status):
    before = served.state
    assert served.ask("act", body).status == status
    assert served.state == before


def test_a_card_has_its_own_words_and_its_picture_which_can_run_no_script(served):
    match = served.state["match"]
    texts = {card["name"]: card["text"] for card in match["cards"]}
    assert texts["Hawk"] == "Charge. Play: Deal 1 damage to an enemy creature."
    reply = served.ask(pictures(match)["Wolf"])
    assert (reply.text, reply.headers["Content-Type"]) == (PICTURE, "image/svg+xml")
    assert reply.headers["Content-Security-Policy"].startswith("sandbox;")


def test_a_picture_that_is_missing_or_outside_the_folder_is_named_and_not_shown(serve, tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    (tmp_path / "outside.svg").write_text(PICTURE)
    sheet = SHEET.replace("art/wolf", "art\\wolf").replace("creature.,", "creature.,../outside.svg")
    write_game(folder, sheet=sheet.replace("or hero,", "or hero,absent.png"))
    served = serve(*QUICK, "--game", "game")
    [(name, address)] = pictures(served.start()).items()
    assert (name, served.ask(address).status) == ("Wolf", 200)
    (folder / "art" / "wolf.svg").unlink()
    assert served.ask(address).status == 404
    said = " ".join(served.stop().split())
    assert 'lacks 2 pictures: "../outside.svg" (Hawk)' in said
    assert "Ignored" not in said


def test_no_open_needs_browser(tmp_path):
    assert "--no-open needs --browser" in refusal("play", "--no-open", cwd=tmp_path)
