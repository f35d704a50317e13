"""A game in the form that the rules play: its catalog, and its abilities built from parts."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.cards import Ability, Game
from cardsim.kernel.model.words import CAUSES
from cardsim.kernel.rules.parts import BOTH_SIDES, Block, Effect, Group, Test
from cardsim.kernel.state.catalog import Catalog

ANY_OPEN_LANE: Final = -1


@final
class Way:
    """One way to play a card or to activate an ability: a mode, and the groups that it picks from.

    `effects` are those that may run, but for the ones that only hold others.
    """

    def __init__(
        self, mode: i64, first: Group | None, second: Group | None, effects: list[Effect]
    ) -> None:
        self.mode = mode  # 0 where there is no choice
        self.first: Final = first
        self.second: Final = second
        self.effects: Final = vec[Effect](effects)
        self.picks_either_side: Final = (first is not None and first.sides() == BOTH_SIDES) or (
            second is not None and second.sides() == BOTH_SIDES
        )
        self.picks_by_lane = True  # whether what it can pick depends on the lane


@final
class AbilitySpec:
    def __init__(
        self, ability: Ability, block: Block, subject: Group | None, test: Test | None
    ) -> None:
        self.trigger: i64 = CAUSES.index(ability.trigger)
        self.cost: i64 = ability.cost
        self.block: Final = block
        self.subject: Final = subject
        self.test: Final = test
        self.is_bare: bool = ability.is_bare
        self.is_given = False  # whether any card can come by it through `teach`
        self.says_them = False
        self.reads_only_lineup = False  # of an aura
        self.changes_costs = False
        self.ways = vec[Way]()  # to activate it


@final
class TextSpec:
    """The ways to play a card, and all its effects in the order of their triggers."""

    def __init__(self, ways: list[Way], effects: list[Effect]) -> None:
        self.ways: Final = vec[Way](ways)
        self.effects: Final = vec[Effect](effects)
        self.has_choices: Final = len(ways) > 1 or ways[0].first is not None
        self.uses_lane = True  # If not, a spell does the same in any lane.


@final
class Rulebook(Catalog):
    """`building.rulebook_of` fills it.

    `mechanics` holds each effect's verb, alone and with its target, as tags spell them.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.specs = vec[AbilitySpec]()
        self.texts = vec[TextSpec]()
        self.lanes_of = vec[i64]()  # by card: a bit for each lane that takes it, or ANY_OPEN_LANE
        self.mechanics: list[str] = []
        self.tag_texts: dict[object, dict[int, str]] = {}  # by tagger and key, once spelt
        # These spare a game what it has no use for.
        self.changes_costs = False
        self.discounts = False  # whether an aura does
        self.rules_places = False  # whether text says where cards may be played
        self.protects = False  # whether a rule can keep something from being picked
        self.cards_answer = False  # whether a card fires as it is itself drawn or discarded
        self.alters = False  # whether cards can be changed in a hand
        self.adds_strikes = False
        self.reads_hidden = False  # whether an effect can depend on a hand or a deck
        self.limits_moves = False  # whether a turn could otherwise go on for ever
        self.watched: i64 = 0  # the traits of the triggers that some ability has with a subject
