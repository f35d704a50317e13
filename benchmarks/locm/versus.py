"""Referees the agent against a rival's command line, both as processes. It needs Linux.

python benchmarks/locm/versus.py CARDLIST BRAIN RIVAL --matches 1000 --workers 2
"""

import argparse
import ctypes
import select
import shlex
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Self

from convert import Listed, convert, read_cards
from protocol import Battle, Unreadable, draft_input, offers, read_actions, read_pick

from cardsim.replay import api
from cardsim.replay.lab.arena import Duel

PATIENCE = 60  # seconds
ATTEMPTS = 3  # at a deal, before a faulty player stops the run
SLOW = 0.19  # seconds by the clock, at which a bot that minds the official limit stops searching
SIDES = ("agent", "rival")

Tally = Counter[tuple[str, str | int]]


class Failed(Exception):
    """A player gave no answer. A forfeit would pass for a result, so none is scored."""


class Process:
    def __init__(self, side: str, command: list[str], *, quiet: bool) -> None:
        self.side = side
        pipe, errors = subprocess.PIPE, subprocess.DEVNULL if quiet else None
        try:
            self.child = subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=errors)
        except OSError as error:
            raise Failed(f"The {side} cannot be started: {error}") from None
        self.clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.child.pid, ctypes.byref(self.clock))
        self.unread = b""
        self.is_waited_for = False

    def cpu_nanoseconds(self) -> int:
        return time.clock_gettime_ns(self.clock.value)

    def ask(self, lines: list[str]) -> str:
        given, taken = self.child.stdin, self.child.stdout
        assert given is not None
        assert taken is not None
        self.is_waited_for = True
        with suppress(BrokenPipeError):  # Reading will tell.
            given.write("".join(f"{line}\n" for line in lines).encode())
        while b"\n" not in self.unread:
            if not select.select([taken], [], [], PATIENCE)[0]:
                raise Failed(f"The {self.side} gave no answer in {PATIENCE} seconds.")
            if not (more := taken.read(4096)):
                raise Failed(f"The {self.side} ended without an answer.")
            self.unread += more
        self.is_waited_for = False
        answer, _, self.unread = self.unread.partition(b"\n")
        return answer.decode(errors="replace")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self.child:
            self.child.kill()  # A contest bot need not stop at the end of its input.


def draft(
    seats: dict[int, Process], choices: list[list[Listed]], options: argparse.Namespace
) -> dict[int, list[Listed]]:
    """Our own agent learns a shared deck by being offered three copies of each of its cards."""
    rival = next(seat for seat in seats if seats[seat].side == "rival")
    decks = {rival: picks(seats[rival], rival, choices)}
    if not options.own_drafts and not options.command:
        choices = [[card] * 3 for card in decks[rival]]
    own = picks(seats[3 - rival], 3 - rival, choices)
    decks[3 - rival] = own if options.own_drafts else decks[rival].copy()
    return decks


def picks(player: Process, seat: int, choices: list[list[Listed]]) -> list[Listed]:
    return [
        read_pick(player.ask(draft_input(seat, picked, offered)), offered)
        for picked, offered in enumerate(choices)
    ]


def play(battle: Battle, seats: dict[int, Process], tally: Tally) -> None:
    match = battle.match
    while not match.is_over:
        player, lines = seats[match.active], battle.input()
        began, used = time.perf_counter(), player.cpu_nanoseconds()
        answer = player.ask(lines)
        tally[player.side, "nanoseconds"] += player.cpu_nanoseconds() - used
        tally[player.side, "slow"] += time.perf_counter() - began >= SLOW
        tally[player.side, "turns"] += 1
        for action in list(read_actions(answer)):
            if not match.is_over:
                tally[player.side, "actions"] += 1
                tally[player.side, "illegal"] += not battle.act(action)
        if not match.is_over:
            battle.end_turn()


def play_deal(
    options: argparse.Namespace, game: api.Game, kept: Process | None, deal: int
) -> Tally:
    tally: Tally = Counter()
    cards, points = read_cards(options.card_list), 0
    for seat in (1, 2):
        rng = Random(f"{options.seed} {deal}")
        with ExitStack() as stack:
            agent = kept or stack.enter_context(started("agent", options.brain))
            seats = {seat: agent, 3 - seat: stack.enter_context(started("rival", options.rival))}
            decks = draft(seats, offers(cards, game.rules.deck_size, rng), options)
            rng.shuffle(decks[1])
            rng.shuffle(decks[2])
            battle = Battle(game, decks)
            play(battle, seats, tally)
        points += int(2 * battle.match.score(seat))
        tally["wins in seat", seat] += battle.match.winner == seat
    tally["deals by points", points] += 1
    return tally


def play_deals(options: argparse.Namespace, folder: Path, deals: range) -> Tally:
    """Our own agent is kept from match to match. Any other program is started for each."""
    game = api.load_game(folder)
    tally: Tally = Counter()
    ours = [sys.executable, str(Path(__file__).with_name("agent.py")), str(folder), options.brain]
    with ExitStack() as run:
        kept = None if options.command else run.enter_context(Process("agent", ours, quiet=False))
        for deal in deals:
            for attempt in range(1, ATTEMPTS + 1):
                try:
                    tally += play_deal(options, game, kept, deal + (attempt - 1) * options.matches)
                    break
                except (Failed, Unreadable) as fault:
                    if attempt == ATTEMPTS or (kept and kept.is_waited_for):
                        raise
                    print(f"{fault} Another deal takes its place.", file=sys.stderr)
                    tally["deals", "replaced"] += 1
    return tally


def started(side: str, command: str) -> Process:
    return Process(side, shlex.split(command) or [""], quiet=True)


def report(tally: Tally) -> None:
    duel = Duel([tally["deals by points", points] for points in range(5)])
    low, high = duel.interval()
    score = duel.points / (2 * duel.matches)
    print(f"Score: {score:.1%} ({low:.1%} to {high:.1%}) over {duel.matches:,} matches.")
    first, second = (2 * tally["wins in seat", seat] / duel.matches for seat in (1, 2))
    print(f"The agent won {first:.1%} in seat 1, and {second:.1%} in seat 2.")
    for side in SIDES:
        turns = tally[side, "turns"]
        print(
            f"The {side}: {tally[side, 'nanoseconds'] / max(turns, 1) / 1e6:.2f} ms of CPU a turn; "
            f"{tally[side, 'slow']:,} of {turns:,} turns took {SLOW * 1000:.0f} ms by the clock; "
            f"{tally[side, 'illegal']:,} of {tally[side, 'actions']:,} actions were illegal."
        )
    if replaced := tally["deals", "replaced"]:
        print(f"Deals replaced, since a player crashed or could not be read: {replaced:,}.")


def versus(options: argparse.Namespace) -> None:
    deals = range((options.matches + 1) // 2)
    shares = [deals[first :: options.workers] for first in deals[: options.workers]]
    with TemporaryDirectory() as folder, ProcessPoolExecutor(len(shares)) as pool:
        convert(options.card_list, Path(folder))
        report(sum(pool.map(partial(play_deals, options, Path(folder)), shares), Counter()))


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("card_list", type=Path)
    parser.add_argument("brain", help="a brain file, or the name of a built-in bot")
    parser.add_argument("rival", help="a command line")
    parser.add_argument("--matches", type=positive, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=positive, default=1)
    parser.add_argument("--own-drafts", action="store_true", help="each side drafts its own deck")
    parser.add_argument("--command", action="store_true", help="BRAIN is a command line too")
    try:
        versus(parser.parse_args())
    except (Failed, Unreadable, OSError, api.CardsimError) as error:
        sys.exit(str(error))
