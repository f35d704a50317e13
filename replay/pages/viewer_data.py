"""The data that the viewer plays: every position, sentence and score, ready to be shown.

What repeats from step to step is listed once, and named by its place in that list.
"""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.snapshot import Creature, Side, Snapshot
from cardsim.kernel.model.words import KEYWORD_TABLE
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state.position import other
from cardsim.replay.analysis.decisions import Term, Weighing, option_text, split_shared
from cardsim.replay.analysis.reasons import chance_of, percent
from cardsim.replay.pages.frames import Frame, marks, strikes
from cardsim.replay.text.abilities import (
    abilities_text,
    ability_text,
    card_text,
    granted,
    spaced,
    traits,
)
from cardsim.replay.text.addressing import addressed
from cardsim.replay.text.attacks import has_attacks, reminder
from cardsim.replay.text.moves import move_name, move_text, picks_of
from cardsim.replay.text.narration import CONSEQUENCE
from cardsim.replay.text.numbers import rounded

LINES_SHOWN = 300  # in one step; only a game that loops has more
PLACES_SHOWN = 3  # on each side of a lane, unless more are ever filled
LANES_ABREAST = 2  # the most in which creatures that choose their attacks stand side by side

Data = dict[str, Any]
Item = TypeVar("Item", bound=Hashable)


class Listing(dict[Item, int]):
    """Gives each item its place, in order of first use."""

    def __missing__(self, item: Item) -> int:
        place = self[item] = len(self)
        return place


def faction_colours(game: Game) -> dict[str, int]:
    """A number for each faction but neutral, which the page turns into a hue."""
    factions = [faction for faction in rulebook_of(game).factions if faction != "neutral"]
    return {faction: place for place, faction in enumerate(factions)}


class Face(NamedTuple):
    """A card as its designer made it: the sheet's own words, and the address of its picture."""

    text: str = ""
    image: str = ""


class ViewerData:
    """Turns a match's steps into data, and keeps the lists that they refer to.

    A page with a `seat` is that seat's: it sits at the bottom, and is addressed as "you".
    """

    def __init__(self, game: Game, seat: int | None = None, faces: Mapping[str, Face] = {}) -> None:
        self.game = game
        self.seat = seat
        self.faces = faces
        self.texts = Listing[str]()
        self.terms = Listing[Term]()
        self.cards = Listing[str]()
        self.creatures = Listing[Creature]()
        self.lanes = Listing[tuple[Creature, ...]]()
        self.sides = Listing[tuple[Side, tuple[int, ...]]]()  # each with the costs of its hand
        self.last_made: Data = {}

    def told(self, text: str) -> int:
        """The place of a sentence that may name the seats."""
        return self.texts[addressed(text, self.seat) if self.seat else text]

    def lines(self, step: Frame) -> list[tuple[int, int]]:
        """The depth and the text of each."""
        lines = [(line.depth, self.told(line.text)) for line in step.lines[:LINES_SHOWN]]
        if more := len(step.lines) - len(lines):
            lines.append((CONSEQUENCE, self.texts[f"… and {more:,} more."]))
        return lines

    def step(self, step: Frame, players: Sequence[int]) -> Data:
        """All that is shown of a step, but for a decision's options and a reward's weights."""
        position = step.position
        details: Data = {
            "lines": self.lines(step),
            "strikes": strikes(step.happened),
            "marks": marks(step.happened),
            "ready": step.ready,
            "played": step.kind in ("play", "attack") and self.last_made,
            "result": addressed(step.result, self.seat) if self.seat else step.result,
        }
        return {
            "kind": step.kind,
            "event": step.events.start,
            "turn": position.turn,
            "seat": position.active,
            "players": players,
            "sides": [self.sides[side] for side in zip(position.sides, step.costs, strict=True)],
            **{key: detail for key, detail in details.items() if detail},
        }

    def move(self, position: Snapshot, move: Move) -> Data:
        """What the board points out: a name, any card and lane, and the creatures and heroes."""
        picks = [(move.creature, None), *picks_of(move)]
        if move.kind == "attack":
            picks = [(move.creature, None), (move.target, other(position.active))]
        who = [pick or -(seat or 0) for pick, seat in picks if isinstance(pick, int)]
        details = {"lane": move.lane, "who": [one for one in who if one]}
        return {
            "name": self.texts[move_name(self.game, position, move)],
            **({} if move.card is None else {"card": self.cards[move.card]}),
            **{key: detail for key, detail in details.items() if detail},
        }

    def made(self, position: Snapshot, move: Move) -> Data:
        """The move that the match went on with. The step that follows points it out too."""
        self.last_made = self.move(position, move)
        return {"move": self.last_made, "text": self.texts[move_text(self.game, position, move)]}

    def weighing(self, position: Snapshot, weighing: Weighing, made: Move, why: str) -> Data:
        """A bot's options in one position, under the reason for one of them."""
        shared, own = split_shared(weighing.options)
        options = [
            {
                "move": self.move(position, option.move),
                "text": self.texts[option_text(self.game, position, option)],
                "score": option.score / MILLION,
                "shown": rounded(option.score, signed=True),
                "tags": self.listed(tags),
                **({} if odds is None else {"chance": percent(odds)}),
                **({"acceptable": 1} if option.acceptable else {}),
                **({"made": 1} if option.move == made else {}),
            }
            for option, tags in zip(weighing.options, own, strict=True)
            for odds in [chance_of(weighing, option)]
        ]
        return {
            "reason": self.texts[why],
            "options": options,
            "shared": self.listed(shared),
            "margin": weighing.margin / MILLION,
            "count": weighing.count,
            "acceptable": weighing.acceptable,
        }

    def listed(self, terms: Iterable[Term]) -> list[int]:
        """The places of these tags with their weights."""
        return [self.terms[term] for term in terms]

    def lists(self) -> Data:
        """Call last. Each list here may still add to those after it."""
        game = self.game
        return {
            "seat": self.seat,
            "holdings": any(game.hero_abilities.values())
            or any(card.type == "permanent" for card in game.cards),
            "reminders": {spaced(word.name): reminder(game, word) for word in KEYWORD_TABLE},
            "depth": min(self.game.rules.lane_capacity, PLACES_SHOWN),
            "abreast": has_attacks(self.game) and self.game.rules.lanes <= LANES_ABREAST,
            "sides": [self._side(*side) for side in self.sides],
            "lanes": [[self.creatures[creature] for creature in lane] for lane in self.lanes],
            "creatures": [self._creature(creature) for creature in self.creatures],
            "cards": self._cards(),
            "terms": [
                (self.texts[tag], rounded(weight if times > 0 else -weight, signed=True), times)
                for tag, weight, times in self.terms
            ],
            "texts": list(self.texts),
        }

    def _side(self, side: Side, costs: tuple[int, ...]) -> Data:
        extras = {
            "permanents": [self.creatures[one] for one in side.permanents],
            "traits": traits(self.game, side),
            "abilities": [self.texts[ability_text(self.game, a)] for a in granted(self.game, side)],
            "shown": [self.cards[card] for card in side.shown],
            "graveyard": [self.cards[card] for card in side.graveyard],
            "unseen": side.hand is None and side.hand_size - len(side.shown),
            "rune": side.rune,
            "deferred": side.deferred,
        }
        return {
            "health": side.health,
            "mana": side.mana,
            "deck": side.deck_size,
            "fatigue": side.fatigue,
            "hand": [self.cards[card] for card in (side.shown if side.hand is None else side.hand)],
            "costs": costs,
            "lanes": [self.lanes[lane] for lane in side.lanes],
            **{key: extra for key, extra in extras.items() if extra},
        }

    def _creature(self, creature: Creature) -> list[int]:
        stats = creature.attack, creature.health, creature.full_health
        is_silenced = self.game.card(creature.card).abilities and not creature.has_abilities
        flags = int(bool(is_silenced)), int(creature.dying)
        keywords = self.texts["\n".join(traits(self.game, creature))]
        given = self.texts[abilities_text(self.game, granted(self.game, creature))]
        return [creature.number, self.cards[creature.card], *stats, keywords, *flags, given]

    def _tile_text(self, card: Card) -> str:
        """A tile lists keywords apart, the designer's among them."""
        unnamed = [ability for ability in card.abilities if not ability.keyword]
        if not unnamed:
            return ""
        written = self._face(card).text or card.printed
        keywords = "|".join(map(spaced, card.keywords))
        rest = re.sub(rf"(?i)^(?:(?:{keywords})[.,;\n]\s*)+", "", written)
        return rest or abilities_text(self.game, unnamed)

    def _face(self, card: Card) -> Face:
        return self.faces.get(card.id, Face())

    def _cards(self) -> list[Data]:
        colours = faction_colours(self.game)
        return [
            {
                "id": card.id,
                "name": card.name,
                "type": card.type,
                "faction": card.faction,
                "colour": colours.get(card.faction),
                "cost": card.cost,
                "attack": card.attack,
                "health": card.health,
                "text": self._face(card).text or card_text(self.game, card),
                "keywords": [*map(spaced, card.keywords)],
                "tribes": card.tribes,
                "image": self._face(card).image,
                "abilities": self._tile_text(card),
            }
            for card in (self.game.card(id) for id in self.cards)
        ]
