"""The referee's side of the competition's protocol: what it tells a player, and what it accepts."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from convert import OFFERED, Listed, letters

from cardsim.replay import api

TYPES = ("creature", "itemGreen", "itemRed", "itemBlue")
POOL = 60  # of the cards, from which a draft's offers come
NO_CREATURE = -1

Action = tuple[str, int, int]


class Unreadable(Exception):
    """An answer for which the official referee would end the match."""

    def __str__(self) -> str:
        return f"An answer is not in the protocol: {self.args[0]!r}."


def offers(cards: Sequence[Listed], picks: int, rng: Random) -> list[list[Listed]]:
    pool = rng.sample(cards, min(POOL, len(cards)))
    return [rng.sample(pool, OFFERED) for _ in range(picks)]


def card_line(card: Listed, instance: int, location: int = 0, lane: int = -1) -> str:
    stats = TYPES.index(card.type), card.cost, card.attack, card.defence, letters(card.keywords)
    effects = card.own_health, card.enemy_health, card.draws
    return "".join(f"{cell} " for cell in (card.number, instance, location, *stats, *effects, lane))


def draft_input(seat: int, picked: int, offered: Sequence[Listed]) -> list[str]:
    heroes = f"30 0 {picked} 25 0", f"30 0 {picked + seat - 1} 25 0"
    return [*heroes, "0 0", "3", *(card_line(card, NO_CREATURE) for card in offered)]


def read_pick(answer: str, offered: Sequence[Listed]) -> Listed:
    choices = {("PASS",): offered[0]}
    for place, card in enumerate(offered):
        choices |= {("PICK", str(place)): card, ("CHOOSE", card.number): card}
    words = tuple(answer.split())
    if choice := choices.get(words[:1]) or choices.get(words[:2]):
        return choice
    raise Unreadable(answer)


def read_actions(answer: str) -> Iterator[Action]:
    """A PASS among them ends nothing, and text may follow each."""
    for words in (part.split() for part in answer.split(";")):
        if words and words[0] != "PASS":
            try:
                action = words[0], int(words[1]), int(words[2])
            except (IndexError, ValueError):
                raise Unreadable(answer) from None
            if words[0] not in ("SUMMON", "ATTACK", "USE"):
                raise Unreadable(answer)
            yield action


class Battle:
    """A match of cardsim's, with the instance ids and counters that the protocol shows."""

    def __init__(self, game: api.Game, decks: Mapping[int, Sequence[Listed]]) -> None:
        deck1, deck2 = ([card.number for card in decks[seat]] for seat in (1, 2))
        self.match = api.new_match(game, 0, deck1=deck1, deck2=deck2, shuffle=False)
        self.cards = {
            2 * place + seat: card for seat in (1, 2) for place, card in enumerate(decks[seat])
        }
        self.deck_sizes = {seat: len(decks[seat]) for seat in (1, 2)}
        self.played: set[int] = set()
        self.instances = [NO_CREATURE]  # by creature number
        self.touched: set[int] = set()  # The official referee forgets their effects on play.
        self.full_mana = {1: self.match.snapshot().sides[0].mana, 2: 1}
        self.draws = 1  # of the seat to move, in this turn
        self.actions: list[str] = []
        self.last_actions: list[str] = []

    def hand(self, seat: int, side: api.Side) -> list[int]:
        drawn = range(seat, 2 * (self.deck_sizes[seat] - side.deck_size) + 1, 2)
        return [instance for instance in drawn if instance not in self.played]

    def input(self) -> list[str]:
        seat, sides = self.match.active, self.match.snapshot().sides
        mine, theirs = sides[seat - 1], sides[2 - seat]
        cards = [card_line(self.cards[instance], instance) for instance in self.hand(seat, mine)]
        cards += [*self._board_lines(mine, 1), *self._board_lines(theirs, -1)]
        return [
            self._hero_line(seat, mine, self.draws),
            self._hero_line(3 - seat, theirs, 1 + theirs.deferred),
            f"{theirs.hand_size} {len(self.last_actions)}",
            *self.last_actions,
            str(len(cards)),
            *cards,
        ]

    def _hero_line(self, seat: int, side: api.Side, draws: int) -> str:
        return f"{side.health} {self.full_mana[seat]} {side.deck_size} {side.rune} {draws}"

    def _board_lines(self, side: api.Side, location: int) -> Iterator[str]:
        board = [(one.number, lane, one) for lane, row in enumerate(side.lanes) for one in row]
        for number, lane, one in sorted(board):
            instance = self.instances[number]
            card = self.cards[instance]._replace(
                attack=one.attack, defence=one.health, keywords=list(one.keywords)
            )
            if instance in self.touched:
                card = card._replace(own_health=0, enemy_health=0, draws=0)
            yield card_line(card, instance, location, lane)

    def act(self, action: Action) -> bool:
        """Whether it was legal. If not, nothing has happened."""
        verb, subject, target = action
        move = self._legal_actions().get(action)
        if move is None:
            return False
        self.match.step(move)
        self.actions.append(f"{self.cards[subject].number} {verb} {subject} {target}")
        self.played.add(subject)
        if verb == "SUMMON":
            self.instances.append(subject)
        else:
            self.touched |= {subject, target}
        return True

    def _legal_actions(self) -> dict[Action, api.Move]:
        seat, sides = self.match.active, self.match.snapshot().sides
        hand = self.hand(seat, sides[seat - 1])
        enemies = [self.instances[one.number] for lane in sides[2 - seat].lanes for one in lane]
        legal: dict[Action, api.Move] = {}
        for move in self.match.legal_moves():
            target = self.instances[int(move.target or 0)]
            if move.creature:
                legal["ATTACK", self.instances[move.creature], target] = move
            for instance in (one for one in hand if self.cards[one].number == move.card):
                if self.cards[instance].type == "creature":
                    legal["SUMMON", instance, (move.lane or 1) - 1] = move
                else:
                    # A blue item that does nothing to a creature may still be aimed at one.
                    for aim in (target, *(enemies if move.target is None else ())):
                        legal["USE", instance, aim] = move
        return legal

    def end_turn(self) -> None:
        following = 3 - self.match.active
        self.draws = 1 + self.match.snapshot().sides[following - 1].deferred
        self.match.step(api.Move())
        self.full_mana[following] = self.match.snapshot().sides[following - 1].mana
        self.last_actions, self.actions = self.actions, []
