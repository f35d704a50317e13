"""The ways to narrow a group by what its members are. Those by lane are in `places`."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from cardsim.kernel.model.syntax import (
    CARD_ID,
    CARDS,
    COMPARISON,
    FACTION,
    KEYWORD,
    MEASURE,
    OWN_KEYWORD,
    RARITY,
    READ,
    STAT,
    TRIBE,
    TYPE,
    WITH_A_CARD,
    Part,
    Syntax,
    Word,
    narrowing,
)
from cardsim.kernel.model.words import TRIGGERS
from cardsim.kernel.rules.conditions import compares
from cardsim.kernel.rules.parts import Amount, Group, Target
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.things import card_of, stat_of, traits_in
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.catalog import keyword_trait, trait_named
from cardsim.kernel.state.codes import ANY_ABILITY, IN_DIED
from cardsim.kernel.state.modifiers import list_abilities
from cardsim.kernel.state.packing import (
    AS_AURA,
    NO_CARD,
    NOBODY,
    is_card,
    is_lane,
    thing_card,
    thing_zone,
)
from cardsim.kernel.state.state import State

JUDGED: Final = Part("one")


class Narrowed(Group):
    """Those members of another group that it `keeps`."""

    def __init__(self, whole: Group) -> None:
        self.whole: Final = whole

    def measure(self, scope: Scope) -> i64:
        """What `keeps` judges by, worked out once. It may leave things on `scope.found`."""
        return 0

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        raise NotImplementedError

    def list(self, scope: Scope) -> None:
        found = scope.found
        kept = found.size
        self.whole.list(scope)
        end = found.size
        measure = self.measure(scope)
        for index in range(kept, end):
            thing = found.at(index)
            if self.keeps(scope, thing, measure):
                found.items[kept] = thing
                kept += 1
        found.size = kept

    def holds(self, scope: Scope, thing: i64) -> bool:
        start = scope.found.size
        is_kept = self.whole.holds(scope, thing) and self.keeps(scope, thing, self.measure(scope))
        scope.found.size = start
        return is_kept

    def sides(self) -> i64:
        return self.whole.sides()


@final
class ButSelf(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "but self",
        means="all but the source",
        example="play: kill highest health creature but self",
        suits=("creature", "permanent"),
    )

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return thing != scope.source()


@final
class JustEntered(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "just entered",
        means="those that entered in this turn",
        example="play: grant charge all friendly creatures just entered",
        suits=("creature", "permanent"),
    )

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return thing > NOBODY and scope.state.just_entered(thing)


@final
class Dead(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "that died",
        means="those that are dying or dead, and cards that came to a graveyard so",
        example="play: put random card in your graveyard that died into your hand",
        suits=WITH_A_CARD,
    )

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        if thing > NOBODY:
            return scope.state.is_dying(thing)
        return is_card(thing) and thing_zone(thing) == IN_DIED


@final
class WithKeyword(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "with {}",
        KEYWORD,
        means="those that have the keyword",
        example="play: kill all enemies with flying",
        suits=WITH_A_CARD,
    )

    def __init__(self, whole: Group, keyword: i64) -> None:
        super().__init__(whole)
        self.trait = keyword_trait(keyword)

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return traits_in(scope, thing) & self.trait != 0


@final
class WithTrigger(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "with trigger {}",
        Word("TRIGGER", tuple(TRIGGERS)),
        means="those that have such an ability",
        example="play: silence all enemies with trigger turn_start",
        suits=WITH_A_CARD,
    )

    def __init__(self, whole: Group, trigger: i64) -> None:
        super().__init__(whole)
        self.trait = trait_named(list(TRIGGERS)[trigger])

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return traits_in(scope, thing) & self.trait != 0


@final
class WithOwnKeyword(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "with keyword {}",
        OWN_KEYWORD,
        means="those that have that keyword of the game file's",
        example="play: kill all enemies with keyword regenerate",
        suits=WITH_A_CARD,
    )

    def __init__(self, whole: Group, abilities: Buffer) -> None:
        super().__init__(whole)
        self.abilities: Final = abilities

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        found = scope.found
        start = found.size
        if is_card(thing):
            printed = scope.state.catalog.cards[thing_card(thing)].abilities
            found.push_span(printed, 0, len(printed))
        elif not is_lane(thing):
            list_abilities(scope.state, thing, ANY_ABILITY, found, scope.until != AS_AURA)
        has_it = False
        while found.size > start:
            has_it |= self.abilities.at(found.pop()) != 0
        return has_it


@final
class WithStat(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "with {} {} {}",
        STAT,
        COMPARISON,
        MEASURE,
        means="those whose stat compares so",
        example="play: kill all enemies with health <= 1",
    )

    def __init__(self, whole: Group, stat: i64, comparison: i64, amount: Amount) -> None:
        super().__init__(whole)
        self.stat = stat
        self.comparison = comparison
        self.amount: Final = amount

    def measure(self, scope: Scope) -> i64:
        return self.amount.read(scope)

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return compares(stat_of(scope, thing, self.stat), self.comparison, measure)


class Labelled(Narrowed):
    """`cards` has a flag for each card of the game."""

    def __init__(self, whole: Group, cards: Buffer) -> None:
        super().__init__(whole)
        self.cards: Final = cards

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        card = card_of(scope.state, thing)
        return card != NO_CARD and self.cards.at(card) != 0


@final
class OfTribe(Labelled):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "of tribe {}",
        TRIBE,
        means="those that have the tribe",
        example="play: buff +1/+1 all allies of tribe beast",
        suits=WITH_A_CARD,
    )


@final
class OfFaction(Labelled):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "of faction {}",
        FACTION,
        means="those of the faction",
        example="play: grant ward all creatures of faction sun",
        suits=WITH_A_CARD,
    )


@final
class OfRarity(Labelled):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "of rarity {}",
        RARITY,
        means="those of the rarity",
        example="play: grant ward all creatures of rarity rare",
        suits=WITH_A_CARD,
    )


@final
class OfType(Labelled):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "of type {}",
        TYPE,
        means="those of the type; a token is a creature too",
        example="play: put all cards in your hand of type creature into your graveyard",
        suits=WITH_A_CARD,
    )


@final
class Named(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "named {}",
        CARD_ID,
        means="copies of that card",
        example="play: kill all creatures named rat",
        suits=WITH_A_CARD,
    )

    def __init__(self, whole: Group, card: i64) -> None:
        super().__init__(whole)
        self.card = card

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return card_of(scope.state, thing) == self.card


@final
class Outside(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "that is no ({})",
        JUDGED,
        means="those not in that group",
        example="play: freeze all enemies that is no (creature with flying)",
    )

    def __init__(self, whole: Group, others: Group) -> None:
        super().__init__(whole)
        self.others: Final = others

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return not self.others.holds(scope, thing)


@final
class InEither(Narrowed):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "that is ({}) or ({})",
        JUDGED,
        JUDGED,
        means="those in either group",
        example="play: freeze all enemies that is (creature with flying) or (creature named rat)",
    )

    def __init__(self, whole: Group, first: Group, second: Group) -> None:
        super().__init__(whole)
        self.first: Final = first
        self.second: Final = second

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        return self.first.holds(scope, thing) or self.second.holds(scope, thing)


class Related(Narrowed):
    """Those that relate to any of a target's things, or if not `is_wanted`, to none."""

    def __init__(self, whole: Group, target: Target, is_wanted: bool) -> None:
        super().__init__(whole)
        self.target: Final = target
        self.is_wanted = is_wanted

    def relates(self, state: State, thing: i64, to: i64) -> bool:
        raise NotImplementedError

    def measure(self, scope: Scope) -> i64:
        start = scope.found.size
        self.target.find(scope)
        return start

    def keeps(self, scope: Scope, thing: i64, measure: i64) -> bool:
        for index in range(measure, scope.found.size):
            if self.relates(scope.state, thing, scope.found.at(index)):
                return self.is_wanted
        return not self.is_wanted


@final
class Except(Related):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "except ({})",
        READ,
        means="all but those",
        example="play: freeze all enemies except (opposite)",
    )

    def __init__(self, whole: Group, target: Target) -> None:
        super().__init__(whole, target, False)

    def relates(self, state: State, thing: i64, to: i64) -> bool:
        return thing == to


@final
class Kindred(Related):
    SYNTAX: ClassVar[Syntax] = narrowing(
        "sharing a tribe with ({})",
        CARDS,
        means="those that have a tribe of one of those; what has no tribe shares none",
        example="play: summon wolf then grant ward all allies sharing a tribe with (them)",
        suits=WITH_A_CARD,
    )

    def __init__(self, whole: Group, target: Target) -> None:
        super().__init__(whole, target, True)

    def relates(self, state: State, thing: i64, to: i64) -> bool:
        return not set(_tribes_of(state, thing)).isdisjoint(_tribes_of(state, to))


def _tribes_of(state: State, thing: i64) -> tuple[str, ...]:
    card = card_of(state, thing)
    return () if card == NO_CARD else state.catalog.game.cards[card].tribes
