"""Effects that change nothing, and answer when `asking` puts their question."""

from typing import ClassVar, Final, final

from librt.vecs import append
from mypy_extensions import i64

from cardsim.kernel.model.syntax import (
    ANY_TARGET,
    CREATURES,
    LANES,
    Part,
    Syntax,
    Word,
    effect,
    only,
)
from cardsim.kernel.rules.asking import (
    COVERED,
    NOT_AFFECTED,
    NOT_ATTACKED,
    NOT_BLOCKING,
    NOT_DAMAGED,
    NOT_ENTERED,
    NOT_PICKED,
)
from cardsim.kernel.rules.groups import Found
from cardsim.kernel.rules.parts import Effect, Group, Target
from cardsim.kernel.rules.scope import Scope

PLACED: Final = Part("many", ("hero", "permanent", "lanes"))
HARMS: Final = {"picks": NOT_PICKED, "damage effects": NOT_DAMAGED, "effects": NOT_AFFECTED}


class Permission(Effect):
    """It answers with its target, if the thing asked about is among `subjects`, or is its card."""

    def __init__(self, question: i64, subjects: Group | None, answer: Target) -> None:
        super().__init__()
        self.question = question
        self.subjects: Final = subjects
        self.answer: Final = answer

    def run(self, scope: Scope) -> None:
        subjects = self.subjects
        if scope.question != self.question:
            return
        if subjects is None or subjects.holds(scope, scope.it):
            start = scope.found.size
            self.answer.find(scope)
            while scope.found.size > start:
                scope.answers = append(scope.answers, scope.found.pop())


@final
class ForbidBlocking(Permission):
    SYNTAX: ClassVar[Syntax] = effect(
        "forbid {} to block {}",
        CREATURES,
        CREATURES,
        means="In the turn of one of the second, its strikes go past the first, who do not strike"
        " it either. Their `guard` does not stop it.",
        example="rule: forbid all enemies that is no (creature with flying) to block all allies",
        traits=("rule",),
    )

    def __init__(self, blockers: Target, attackers: Target) -> None:
        super().__init__(NOT_BLOCKING, Found(attackers), blockers)


@final
class ForbidAttacking(Permission):
    SYNTAX: ClassVar[Syntax] = effect(
        "forbid {} to attack {}",
        CREATURES,
        ANY_TARGET,
        means="In its own turn, one of the first cannot attack the second. In a clash its strikes"
        " go past such a creature, and it does not strike such a hero.",
        example="rule: forbid all enemies to attack own hero",
        traits=("rule",),
    )

    def __init__(self, attackers: Target, victims: Target) -> None:
        super().__init__(NOT_ATTACKED, Found(attackers), victims)


@final
class Protect(Permission):
    SYNTAX: ClassVar[Syntax] = effect(
        "protect {} from {} of {}",
        only("hero", "creature", "permanent"),
        Word("HARM", tuple(HARMS)),
        Part("many", ("lanes", "pool", "past")),
        means="The text of those cards or heroes cannot pick it, or its `damage` passes over it,"
        " or it can neither pick it nor reach it with any effect. Strikes and auras still do.",
        example="rule: protect self from effects of their cards of type spell",
        traits=("rule", "protects"),
    )

    def __init__(self, protected: Target, harm: i64, sources: Group) -> None:
        super().__init__(list(HARMS.values())[harm], sources, protected)


@final
class Bar(Permission):
    SYNTAX: ClassVar[Syntax] = effect(
        "bar {} from {}",
        PLACED,
        LANES,
        means="They cannot be played, summoned or moved there. A card that needs no lane cannot"
        " be played if it is barred from all.",
        example="rule: bar their cards of type spell from all lanes",
        traits=("rule", "places"),
    )

    def __init__(self, cards: Group, lanes: Target) -> None:
        super().__init__(NOT_ENTERED, cards, lanes)


@final
class BarItself(Permission):
    SYNTAX: ClassVar[Syntax] = effect(
        "bar from {}",
        LANES,
        means="Under `held`, this card cannot be played there.",
        example="held if there is (enemy with flying): bar from all lanes",
        traits=("own place", "places"),
    )

    def __init__(self, lanes: Target) -> None:
        super().__init__(NOT_ENTERED, None, lanes)


@final
class AllowCovering(Permission):
    SYNTAX: ClassVar[Syntax] = effect(
        "allow {} to cover {}",
        Part("many", ("hero", "creature", "permanent", "lanes")),
        CREATURES,
        means="Such a creature card is played on top of such a creature of its own side, even in a"
        " full or barred lane. That one goes to the graveyard without dying.",
        example="rule: allow your cards to cover self",
        traits=("rule", "places", "keeps past"),
    )

    def __init__(self, cards: Group, creatures: Target) -> None:
        super().__init__(COVERED, cards, creatures)


@final
class Cover(Permission):
    SYNTAX: ClassVar[Syntax] = effect(
        "cover {}",
        CREATURES,
        means="Under `held`, the same for this card.",
        example="held: cover all allies of rarity rare",
        traits=("own place", "body", "places", "keeps past"),
    )

    def __init__(self, creatures: Target) -> None:
        super().__init__(COVERED, None, creatures)
