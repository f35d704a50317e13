"""Plays Legends of Code and Magic 1.2 over the competition's protocol, one match after another.

python benchmarks/locm/agent.py DIR BRAIN
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from convert import KEYWORDS

from cardsim.replay import api

IN_HAND, MINE, THEIRS = 0, 1, -1
NO_CREATURE = -1


class Gamer(NamedTuple):
    health: int
    mana: int
    deck: int
    rune: int
    draws: int


class Shown(NamedTuple):
    card: str
    instance: int
    location: int
    attack: int
    health: int
    keywords: tuple[str, ...]
    lane: int


class Turn(NamedTuple):
    """One input. `their_plays` has the cards that the enemy summoned or used in its last turn."""

    me: Gamer
    enemy: Gamer
    their_hand: int
    their_plays: list[str]
    cards: list[Shown]


def read_turns(lines: Iterator[str]) -> Iterator[Turn]:
    for first in lines:
        me, enemy = (Gamer(*map(int, line.split())) for line in (first, next(lines)))
        their_hand, count = map(int, next(lines).split())
        actions = [next(lines).split() for _ in range(count)]
        plays = [action[0] for action in actions if action[1] != "ATTACK"]
        cards = [read_card(next(lines)) for _ in range(int(next(lines)))]
        yield Turn(me, enemy, their_hand, plays, cards)


def read_card(line: str) -> Shown:
    card, instance, location, _, _, attack, health, marks, *_, lane = line.split()
    keywords = tuple(KEYWORDS[mark] for mark in marks if mark != "-")
    return Shown(card, int(instance), int(location), int(attack), int(health), keywords, int(lane))


def draft_values(game: api.Game, weights: dict[str, int]) -> dict[str, int]:
    """A planner's weight for holding each card, or a classic brain's weights for playing it."""
    values = dict.fromkeys(game.places, 0)
    for tag, weight in weights.items():
        family, _, rest = tag.partition("_")
        card = rest.partition("_")[0]
        if family in ("holding", "play") and card in values:
            values[card] += weight
    return values


class Agent:
    def __init__(self, game: api.Game, bot: str) -> None:
        brain = api.load_brain(bot) if Path(bot).is_file() else None
        self.game = game
        self.advisor = api.advisor(game, brain or bot)
        self.values = draft_values(game, dict(brain.weights) if brain else {})
        self.begin()

    def begin(self) -> None:
        self.picks: list[str] = []
        self.turn = 0
        self.spent_extra = False
        self.drawn: dict[int, str] = {}  # by instance
        self.their_plays: list[str] = []

    def answer(self, turn: Turn) -> str:
        if turn.me.mana:
            return self.battle(turn)
        if turn.me.deck == 0:
            self.begin()
        offered = [shown.card for shown in turn.cards]
        self.picks.append(max(offered, key=self.values.__getitem__))
        return f"PICK {offered.index(self.picks[-1])}"

    def battle(self, turn: Turn) -> str:
        # In its first turn, a seat has as much mana as its number.
        self.turn = self.turn + 2 if self.turn else turn.me.mana
        hand = [shown for shown in turn.cards if shown.location == IN_HAND]
        board = [shown for shown in turn.cards if shown.location != IN_HAND]
        self.drawn |= {shown.instance: shown.card for shown in hand}
        self.their_plays += turn.their_plays
        self.note_extra_mana(turn)
        match = self.match_at(turn, hand, board)
        instances = [NO_CREATURE, *(shown.instance for shown in board)]  # by creature number
        actions = []
        while not match.is_over and (move := self.advisor.move(match)).kind != "pass":
            match.step(move)
            target = instances[int(move.target or 0)]
            if move.creature:
                actions.append(f"ATTACK {instances[move.creature]} {target}")
                continue
            played = next(shown for shown in hand if shown.card == move.card)
            hand.remove(played)
            if self.game.card(played.card).type == "creature":
                instances.append(played.instance)
                actions.append(f"SUMMON {played.instance} {(move.lane or 1) - 1}")
            else:
                actions.append(f"USE {played.instance} {target}")
        return ";".join(actions) or "PASS"

    def note_extra_mana(self, turn: Turn) -> None:
        if self.turn % 2 == 0:
            self.spent_extra = turn.me.mana <= min(self.turn // 2, self.game.rules.mana_max)
        elif sum(self.game.card(card).cost for card in turn.their_plays) == turn.enemy.mana:
            self.spent_extra = True

    def match_at(self, turn: Turn, hand: list[Shown], board: list[Shown]) -> api.Match:
        """Both seats were offered the same cards, so the enemy is taken to have drafted alike."""
        seat = 2 - self.turn % 2
        held = tuple(shown.card for shown in hand)
        mine = self.side(turn.me, board, MINE, seat, hand=held, mana=turn.me.mana)
        waiting = max(turn.enemy.draws - 1, 0)
        theirs = self.side(
            turn.enemy, board, THEIRS, 3 - seat, hand_size=turn.their_hand, deferred=waiting
        )
        own_deck = self.deck(list(self.drawn.values()), held, board, MINE)
        their_deck = self.deck(self.their_plays, (), board, THEIRS)
        if seat == 1:
            sides, deck1, deck2 = (mine, theirs), own_deck, their_deck
        else:
            sides, deck1, deck2 = (theirs, mine), their_deck, own_deck
        position = api.Snapshot(self.turn, seat, sides)
        return api.match_from(self.game, position, self.turn, deck1=deck1, deck2=deck2)

    def side(
        self, gamer: Gamer, board: list[Shown], location: int, seat: int, **more: object
    ) -> api.Side:
        lanes: dict[int, list[api.Creature]] = {1: [], 2: []}
        for number, shown in enumerate(board, 1):
            if shown.location == location:
                stats = {"attack": shown.attack, "health": shown.health, "keywords": shown.keywords}
                creature = api.Creature.of(self.game.card(shown.card), number=number, **stats)
                lanes[shown.lane + 1].insert(0, creature)
        hero = {"health": gamer.health, "rune": gamer.rune, "deck_size": gamer.deck}
        spent_extra = seat == 2 and self.spent_extra
        return api.Side.of(self.game, lanes, (), spent_extra=spent_extra, **hero, **more)

    def deck(
        self, gone: list[str], held: tuple[str, ...], board: list[Shown], location: int
    ) -> list[str] | None:
        """Without the cards that have been and gone, of which a snapshot says nothing."""
        unseen = (Counter(self.picks) - Counter(gone)).elements()
        standing = (shown.card for shown in board if shown.location == location)
        return [*unseen, *held, *standing] or None


def main(folder: Path, brain: str) -> None:
    agent = Agent(api.load_game(folder), brain)
    for turn in read_turns(line for line in sys.stdin if line.strip()):
        # The official referee asks once more after a draw from an empty deck has ended the match.
        is_over = min(turn.me.health, turn.enemy.health) <= 0
        print("PASS" if is_over else agent.answer(turn), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("brain", help="a brain file, or the name of a built-in bot")
    try:
        main(**vars(parser.parse_args()))
    except api.CardsimError as error:
        sys.exit(str(error))
