"""`cardsim play --browser` as a process, and small games for it to serve."""

import json
import subprocess
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from support.command import CARDSIM, environment
from support.stories import write_brain

SEED = 918273645
# The opponent's deck has a card that it can never pay for, and so never shows.
SHEET = """name,type,cost,attack,health,text,art
Wolf,creature,1,2,2,,art/wolf.svg
Hawk,creature,2,2,1,Charge. Play: Deal 1 damage to an enemy creature.,
Mage,creature,1,1,3,activate 1: damage 1 chosen enemy or hero,
Fork,spell,1,,,play: choose (damage 2 chosen any hero) or (heal 2 own hero),
Rat,creature,1,1,1,,
Secret Dragon,creature,99,9,9,,art/dragon.svg
"""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
DECKS = """
[decks]
mine = { wolf = 3, hawk = 3, mage = 3, fork = 3 }
theirs = { rat = 6, secret-dragon = 6 }
"""
AUTOMATIC = "hero_health = 9"
CHOSEN = 'hero_health = 9, strikes = "chosen", lanes = 1, lane_capacity = 5'
QUICK = ("--against", "greedy", "--deck1", "mine", "--deck2", "theirs", "--seed", SEED)


def write_game(folder, rules=AUTOMATIC, sheet=SHEET, decks=DECKS):
    (folder / "cards.csv").write_text(sheet, encoding="utf-8")
    (folder / "game.toml").write_text(f'cards = "cards.csv"\nrules = {{ {rules} }}\n{decks}')
    (folder / "art").mkdir(exist_ok=True)
    for name in ("wolf", "dragon"):
        (folder / "art" / f"{name}.svg").write_text(PICTURE)


def write_rival(folder):
    """A brain that plays its rats."""
    return write_brain(folder / "rival.json", {"play_rat_1_1": 5})


class Reply(NamedTuple):
    status: int
    headers: dict
    text: str

    @property
    def data(self):
        return json.loads(self.text)


class Served:
    """The running command, and a client that keeps every reply."""

    def __init__(self, folder, *arguments):
        self.process = subprocess.Popen(
            [CARDSIM, "play", "--browser", "--no-open", *map(str, arguments)],
            cwd=folder,
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://"), self.address + self.stop()
        self.url = urlsplit(self.address)
        self.replies = []

    def ask(self, path, body=None, **headers):
        """A path is within the page's address, unless it starts with a slash."""
        connection = HTTPConnection(self.url.netloc, timeout=120)
        path = path if path.startswith("/") else self.url.path + path
        headers = {"Content-Type": "application/json", **headers}
        connection.request("GET" if body is None else "POST", path, body, headers)
        with connection.getresponse() as answer:
            self.replies.append(Reply(answer.status, dict(answer.headers), answer.read().decode()))
        connection.close()
        return self.replies[-1]

    @property
    def state(self):
        return self.ask("state").data

    def act(self, action, **details):
        request = {"action": action, "version": self.state["version"], **details}
        return self.ask("act", json.dumps(request))

    def start(self, **places):
        """Start a match, and give it at the person's first turn."""
        assert self.act("start", **{**self.state["lobby"]["chosen"], **places}).status == 200
        return self.caught_up()

    def move(self, move):
        assert self.act("move", move=move).status == 200
        return self.caught_up()

    def caught_up(self):
        while (match := self.state["match"])["waiting"]:
            self.act("advance")
        return match

    def stop(self):
        """Ask it to end, and give all that it said after the address."""
        self.process.terminate()
        self.process.wait(timeout=120)
        return self.process.stdout.read()
