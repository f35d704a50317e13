"""Effects that run other effects."""

from typing import ClassVar, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardsim.kernel.model.limits import EFFECT_LIMIT
from cardsim.kernel.model.syntax import AMOUNT, BLOCK, READ, TEST, Part, Syntax, Word, effect
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.parts import Amount, Block, Effect, Target, Test
from cardsim.kernel.rules.scope import Scope
from cardsim.kernel.rules.triggers import run_block
from cardsim.kernel.state.packing import FOR_GOOD, move_mode

# For how many more turns each lasts, from a turn of yours and from one of theirs.
TIMES: Final = {
    "this turn ends": (0, 0),
    "your next turn": (1, 0),
    "your next turn ends": (2, 1),
    "their next turn ends": (1, 2),
}


def _run(scope: Scope, block: Block) -> None:
    run_block(cast(Engine, scope), block)


@final
class Nothing(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "nothing",
        means='Does nothing. As a mode of `choose`, it says "you may".',
        example="play: choose (draw 1) or (nothing)",
        traits=(),
    )

    def run(self, scope: Scope) -> None:
        pass


@final
class If(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "if {} {}",
        TEST,
        BLOCK,
        means="Runs them if the test holds now.",
        example="play: if there is (enemy with flying) (draw 1)",
        traits=(),
    )

    def __init__(self, test: Test, block: Block) -> None:
        super().__init__()
        self.test: Final = test
        self.block: Final = block

    def run(self, scope: Scope) -> None:
        if self.test.holds(scope):
            _run(scope, self.block)


@final
class IfElse(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "if {} {} else {}",
        TEST,
        BLOCK,
        BLOCK,
        means="Runs the first if the test holds, else the second.",
        example="play: if there is (enemy with ward) (draw 1) else (heal 3 own hero)",
        traits=(),
    )

    def __init__(self, test: Test, first: Block, second: Block) -> None:
        super().__init__()
        self.test: Final = test
        self.first: Final = first
        self.second: Final = second

    def run(self, scope: Scope) -> None:
        _run(scope, self.first if self.test.holds(scope) else self.second)


@final
class Repeat(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "repeat {} {}",
        AMOUNT,
        BLOCK,
        means="Runs them that many times, finding targets afresh.",
        example="play: repeat 2 (damage 1 opposite)",
    )

    def __init__(self, times: Amount, block: Block) -> None:
        super().__init__()
        self.times: Final = times
        self.block: Final = block

    def run(self, scope: Scope) -> None:
        for _time in range(min(self.times.read(scope), EFFECT_LIMIT)):
            _run(scope, self.block)


@final
class ForEach(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "for each of {} {}",
        READ,
        BLOCK._replace(offers=("it", "it stands")),
        means="Finds the targets, and then runs the effects for each of them as `it`.",
        example="play: for each of all allies (damage (attack of it) enemy hero)",
    )

    def __init__(self, target: Target, block: Block) -> None:
        super().__init__()
        self.target: Final = target
        self.block: Final = block

    def run(self, scope: Scope) -> None:
        found = scope.found
        start = found.size
        it = scope.it
        self.target.find(scope)
        for index in range(start, found.size):
            scope.it = found.at(index)
            _run(scope, self.block)
        scope.it = it
        found.size = start


@final
class Until(Effect):
    SYNTAX: ClassVar[Syntax] = effect(
        "until {} {}",
        Word("TIME", tuple(TIMES)),
        Part("block", ("mode", "act", "discount")),
        means="The changes end then. A turn ends after its clash.",
        example="play: until this turn ends (buff +2/+0 neighbour)",
    )

    def __init__(self, time: i64, block: Block) -> None:
        super().__init__()
        self.in_your_turn, self.in_theirs = list(TIMES.values())[time]
        self.block: Final = block

    def run(self, scope: Scope) -> None:
        turns = self.in_your_turn if scope.state.active == scope.seat else self.in_theirs
        scope.until = scope.state.turn + turns
        _run(scope, self.block)
        scope.until = FOR_GOOD


class Choice(Effect):
    def __init__(self, modes: list[Block]) -> None:
        super().__init__()
        self.modes: Final = vec[Block](modes)

    def run(self, scope: Scope) -> None:
        mode = move_mode(scope.move) - 1
        _run(scope, self.modes[mode])


@final
class ChoiceOfTwo(Choice):
    SYNTAX: ClassVar[Syntax] = effect(
        "choose {} or {}",
        BLOCK,
        BLOCK,
        means="The player takes one, as part of the move.",
        example="play: choose (draw 1) or (summon wolf)",
        traits=("act", "mode"),
    )

    def __init__(self, first: Block, second: Block) -> None:
        super().__init__([first, second])


@final
class ChoiceOfThree(Choice):
    SYNTAX: ClassVar[Syntax] = effect(
        "choose {} or {} or {}",
        BLOCK,
        BLOCK,
        BLOCK,
        means="The same, of three.",
        example="play: choose (draw 1) or (summon wolf) or (kill opposite)",
        traits=("act", "mode"),
    )

    def __init__(self, first: Block, second: Block, third: Block) -> None:
        super().__init__([first, second, third])
