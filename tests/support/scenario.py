"""Positions set up by hand, for tests that read like rulings.

A card is written as its id, then `attack/health` unless it is a spell, then `cost=`, `faction=`,
`type=`, `tribe=`, `rarity=` or `copies=` if wanted, then its abilities:
"imp 2/1 cost=2 play: draw 1". An id alone is a card of `PLAIN`, or one written out elsewhere in
the same scenario.
"""

import re

import attrs

from cardsim.kernel.language.abilities import parse_abilities
from cardsim.kernel.language.checks import check_game
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model import events
from cardsim.kernel.model.bot_settings import held_settings
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import PERSON, built_in
from cardsim.kernel.model.settings import Rules
from cardsim.kernel.model.words import CAUSES, QUALITIES, ZONES
from support import insides

MILLION = 1_000_000
PLAIN = ("rat 1/1", "wolf 2/2", "bear 3/3", "dragon 8/8", "wall 0/5", "boulder 0/1 cost=99")
UNPLAYABLE_DECK = ("boulder",) * 12
_WRITTEN = re.compile(r"(\S+)(?: (\d+)/(\d+))?((?: \w+=\S+)*) ?(.*)")


def card(text, ids=()):
    """`ids` are the cards that its text may name."""
    id_, attack, health, pairs, abilities = _WRITTEN.fullmatch(text).groups()
    given = dict(pair.split("=") for pair in pairs.split())
    return Card(
        id_,
        id_.title(),
        int(given.get("cost", 0)),
        int(attack or 0),
        int(health or 0),
        given.get("type", "creature" if health else "spell"),
        given.get("faction", "neutral"),
        *parse_abilities(abilities, cards={id_: id_ for id_ in ids}),
        copies=int(given.get("copies", 1)),
        tribes=given["tribe"].split(",") if "tribe" in given else (),
        rarity=given.get("rarity", ""),
    )


def game_of(*cards, decks=None, hero_abilities="", **rules):
    """A checked game of these cards."""
    ids = [text.split()[0] for text in cards]
    heroes = {"": card(f"hero 1/1 {hero_abilities}", ids).abilities} if hero_abilities else {}
    game = Game([card(text, ids) for text in cards], Rules(**rules), decks or {}, heroes)
    check_game(game)
    return game


def bot(kind, weights=None, *, learns=False, **settings):
    """A built-in player, with weights and settings as a user gives them."""
    return attrs.evolve(
        built_in(kind, learns=learns),
        settings=held_settings(kind, settings),
        weights={tag: round(weight * MILLION) for tag, weight in (weights or {}).items()},
    )


def row(event_type, *fields):
    """An event as a match file holds it."""
    return [events.EVENT_TYPES.index(event_type), *fields]


class Scenario:
    """A match seen from `seat`. Either seat's moves can be made, each in its turn."""

    def __init__(self, seating, seat=1, skipped=0):
        self.seating = seating
        self.seat = seat
        self.skipped = skipped

    def play(self, card, lane=1, pick=None, second=None, mode=None):
        """A pick is a creature's id, "hero", "lane 2" or a card's id. A permanent has lane 0."""
        self._choose(Move(card, lane or None, mode=mode), pick, second)

    def activate(self, card=None, pick=None, second=None, mode=None, ability=1):
        """With no card, the hero's."""
        creature = card and self[card].number
        self._choose(Move(mode=mode, creature=creature, ability=ability), pick, second)

    def attack(self, card, target="hero"):
        self._choose(Move(creature=self[card].number), target, None)

    def _choose(self, move, *picks):
        numbers = {each.card: each.number for each in self.board} | {"hero": 0}
        first, second = (numbers.get(pick, pick) for pick in picks)
        wanted = attrs.evolve(move, target=first, second=second)
        seatless = {attrs.evolve(x, target_seat=None, second_seat=None): x for x in self.moves()}
        self.make(seatless[wanted])

    def make(self, move):
        insides.make(self.seating, move)

    def end_turn(self, times=1):
        for _ in range(times):
            insides.make(self.seating, Move())

    def decide(self):
        return insides.decide(self.seating)

    def moves(self):
        return insides.legal_moves(self.seating)

    def options(self):
        return insides.explanation(self.seating).options

    def weights(self, seat=None):
        table = insides.weights(self.seating, (seat or self.seat) - 1)
        return {tag: weight / MILLION for tag, weight in table.items()}

    @property
    def now(self):
        return insides.position(self.seating)

    @property
    def me(self):
        return self.now.sides[self.seat - 1]

    @property
    def them(self):
        return self.now.sides[2 - self.seat]

    @property
    def heroes(self):
        """My hero's health, then theirs."""
        return self.me.health, self.them.health

    @property
    def result(self):
        return self.now.winner, self.now.reason

    def mine(self, lane=1):
        return [creature.card for creature in self.me.lanes[lane - 1]]

    def theirs(self, lane=1):
        return [creature.card for creature in self.them.lanes[lane - 1]]

    @property
    def board(self):
        """Every creature and permanent."""
        sides = self.now.sides
        return [each for side in sides for lane in (side.permanents, *side.lanes) for each in lane]

    def __getitem__(self, card):
        """The one creature or permanent of this id on the board."""
        (found,) = (each for each in self.board if each.card == card)
        return found

    def stats(self, card):
        return self[card].attack, self[card].health

    def events(self, *types):
        """Those since the set-up: all, or only those of these types."""
        found = self.seating.recording().events()[self.skipped :]
        return [event for event in found if isinstance(event, types or events.Event)]

    def fired(self):
        """The cards whose abilities have fired, in order."""
        return [event.card for event in self.events(events.AbilityFired, events.NamedAbilityFired)]


def dealt(game, seed=0, decks=(None, None), first=PERSON, second=PERSON, **options):
    """A match from its real start."""
    seating = Seating(game, first, second, decks, **options)
    insides.start(seating, seed)
    return Scenario(seating)


def scenario(
    *,
    hand=(),
    mine=None,
    theirs=None,
    their_hand=(),
    deck=UNPLAYABLE_DECK,
    their_deck=UNPLAYABLE_DECK,
    graveyard=(),
    wounds=None,
    cards=(),
    heroes=(20, 20),
    mana=10,
    seat=1,
    player=PERSON,
    opponent=PERSON,
    shared_brain=False,
    seed=0,
    **rules,
):
    """My first turn. Lanes list creatures front to back, and decks list cards from the top.

    Lane 0 holds permanents. `graveyard` is mine, and `wounds` maps creatures' ids to damage.
    """
    sides = [
        (player, hand, deck, mine or {}, heroes[0]),
        (opponent, their_hand, their_deck, theirs or {}, heroes[1]),
    ][:: 1 if seat == 1 else -1]
    named = [*PLAIN, *cards, *hand, *deck, *their_hand, *their_deck, *graveyard]
    named += [text for side in sides for lane in side[3].values() for text in lane]
    written = {text.split()[0]: text for text in named if " " in text}
    game = game_of(*written.values(), **{"hero_health": min(heroes), "deck_size": 120, **rules})
    match = dealt(game, seed, first=sides[0][0], second=sides[1][0], shared_brain=shared_brain)
    rows = []
    for number, (_, *side) in enumerate(sides, 1):
        _set_up(rows, game, number, *side)
    rows += _history(game, rows, seat, graveyard, wounds or {})
    rows.append(row(events.TurnStarted, seat, mana, seat))
    insides.arrange(match.seating, rows)
    return Scenario(match.seating, seat, len(rows))


def _history(game, rows, seat, graveyard, wounds):
    cause = CAUSES.index("opening_hand")
    nowhere, died = ZONES.index("nowhere"), ZONES.index("died")
    dead = [game.places[text.split()[0]] for text in graveyard]
    entered = {game.cards[x[3]].id: x[1] for x in rows if x[:1] == row(events.CreatureEntered)}
    added = [row(events.CardMoved, seat, card, nowhere, 0, seat, died, 0, cause) for card in dead]
    added += [row(events.CreatureDamaged, entered[id_], n, cause) for id_, n in wounds.items()]
    quality = QUALITIES.index("ability")
    for number in (game.abilities[ability] for ability in game.hero_abilities.get("", ())):
        added += [row(events.ModifierAdded, 0, x, quality, number, 1, 0, cause) for x in (1, 2)]
    return added


def _set_up(rows, game, seat, hand, deck, board, health):
    def index(text):
        return [card.id for card in game.cards].index(text.split()[0])

    cause = CAUSES.index("opening_hand")
    pile = [index(text) for text in (*hand, *deck)][::-1]
    rows.append(row(events.DeckShuffled, seat, len(pile), *pile))
    rows.extend(row(events.CardDrawn, seat, index(text), cause) for text in hand)
    rows.append(row(events.HeroHealed, seat, health - game.rules.hero_health, cause))
    for lane, creatures in board.items():
        for text in reversed(creatures):
            number = 1 + sum(earlier[:1] == row(events.CreatureEntered) for earlier in rows)
            rows.append(row(events.CreatureEntered, number, seat, index(text), lane, cause))
