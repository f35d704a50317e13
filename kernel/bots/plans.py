"""A beam search over the ways to play out one turn."""

from typing import Final, final

from mypy_extensions import i64

from cardsim.kernel.bots.planner_tags import PlannerTagger, hashed
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.legal import kind_of, list_moves, make_move, may_plan_on
from cardsim.kernel.signals import check_signals
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import NOBODY, PASS, move_kind, move_subject
from cardsim.kernel.state.position import Position, other

CERTAIN: Final = 1000 * MILLION  # the score of a plan that wins the match

# A plan is known by where its words start. They are these.
MOVE: Final = 0  # its last
PARENT: Final = MOVE + 1  # the plan without that move
SCORE: Final = PARENT + 1  # of passing after it
OUTCOME: Final = SCORE + 1  # a hash that other orders of the same moves share
SPENT: Final = OUTCOME + 1  # a hash of the cards played and the creatures used
KNOWN: Final = SPENT + 1  # how many of the cards in hand were there at the root
OPENS: Final = KNOWN + 1  # 1 if it may go on
CHILDREN: Final = OPENS + 1  # the first, or UNMADE
FIRST: Final = CHILDREN + 1  # the place of its first move among the root's children
REPLIED: Final = FIRST + 1  # where `Replies` keeps its results, or UNMADE
WORDS: Final = REPLIED + 1

UNMADE: Final = -1


def result_score(position: Position, seat: i64) -> i64:
    """What a match that is over is worth to a seat."""
    if position.winner == NOBODY:
        return 0
    return i64(CERTAIN) if position.winner == seat else i64(-CERTAIN)


@final
class Plans:
    """A tree of plans, for the seat to move in `root`. A plan's last child is the pass.

    At each length, the `width` best plans that can go on are extended by every further move.
    """

    def __init__(self, tagger: PlannerTagger, width: i64) -> None:
        self.width: Final = width
        self.tagger: Final = tagger
        self.root: Final = Engine(tagger.rulebook)
        self.top: i64 = 0  # the plan that leads to `root`
        self.reached: Final = Buffer()  # by the latest search. The root's children come first.
        self._words: Final = Buffer()
        self._stem: Final = Engine(tagger.rulebook)
        self._trial: Final = Engine(tagger.rulebook)
        self._legal: Final = Buffer()
        self._beam: Final = Buffer()
        self._next: Final = Buffer()

    def get(self, plan: i64, word: i64) -> i64:
        return self._words.at(plan + word)

    def put(self, plan: i64, word: i64, value: i64) -> None:
        at = plan + word
        self._words.items[at] = value

    def restart(self) -> None:
        """Forget all plans, as `root` is new."""
        state = self.root.state
        self._words.clear()
        self.top = self._new(PASS, 0, state.hand_size(state.active), 0)
        self._trial.copy(self.root)
        self._score(self.top)

    def advance(self, child: i64) -> bool:
        """Make a first move in `root`, and say whether the plans that start with it still hold."""
        state = self.root.state
        decks = state.deck_size(1), state.deck_size(2)
        make_move(self.root, self.get(child, MOVE))
        self.top = child
        is_known = self.get(child, KNOWN) == state.hand_size(state.active)
        return is_known and decks[0] == state.deck_size(1) and decks[1] == state.deck_size(2)

    def search(self) -> None:
        """Fill `reached`. It finds the same plans whichever of them were made before."""
        self.reached.clear()
        self._next.clear()
        self._visit(self.top)
        while self._next.size and not self._has_enough():
            self._beam.clear()
            self._beam.push_all(self._next, 0, self._next.size)
            self._next.clear()
            for index in range(self._beam.size):
                self._visit(self._beam.at(index))

    def best(self) -> i64:
        best = self.reached.at(0)
        for index in range(i64(1), self.reached.size):
            if self.get(self.reached.at(index), SCORE) > self.get(best, SCORE):
                best = self.reached.at(index)
        return best

    def are_alike(self, plan: i64, other: i64) -> bool:
        """Whether the two are the same moves, in orders that come to the same."""
        is_level = self.get(plan, SCORE) == self.get(other, SCORE)
        return is_level and self.get(plan, OUTCOME) == self.get(other, OUTCOME)

    def rank(self, plan: i64, best: Buffer, count: i64) -> None:
        """Keep it in `best`, highest first, if it is among the `count` best that differ."""
        score = self.get(plan, SCORE)
        at = best.size
        while at and self.get(best.at(at - 1), SCORE) < score:
            at -= 1
        if at == count:
            return
        twin = at
        while twin and self.get(best.at(twin - 1), SCORE) == score:
            twin -= 1
            if self.are_alike(best.at(twin), plan):
                return
        if best.size < count:
            best.push(plan)
        items = best.items
        for index in range(best.size - 1, at, -1):
            items[index] = items[index - 1]
        items[at] = plan

    def follow(self, plan: i64, engine: Engine, is_root: bool) -> None:
        """Make a plan's moves, in a copy of `root` or else as far as they are legal."""
        if plan == self.top:
            return
        self.follow(self.get(plan, PARENT), engine, is_root)
        move = self.get(plan, MOVE)
        if not is_root:
            list_moves(engine, self._legal)
        if move != PASS and (is_root or self._legal.holds(move)):
            make_move(engine, move)

    def describe(self, plan: i64) -> None:
        """Leave its tags in the tagger's `slots`. One that ends the match has none."""
        trial = self._trial
        state = trial.state
        trial.copy(self.root)
        self.follow(plan, trial, True)
        if not state.is_over():
            make_move(trial, PASS)
        self.tagger.slots.clear()
        if not state.is_over():
            known = min(self.get(plan, KNOWN), state.hand_size(state.active))
            self.tagger.list_tags(state, known)

    def _has_enough(self) -> bool:
        """In a long turn of attacks, a win that is put off can drop out of the next search."""
        return not self.tagger.has_clash and self.get(self.best(), SCORE) == CERTAIN

    def _visit(self, plan: i64) -> None:
        if self.get(plan, CHILDREN) < 0:
            self._extend(plan)
        is_top = plan == self.top
        child = self.get(plan, CHILDREN)
        while True:
            is_pass = self.get(child, MOVE) == PASS
            if is_top or not is_pass:
                self.put(child, FIRST, self.reached.size if is_top else self.get(plan, FIRST))
                self.reached.push(child)
            if is_pass:
                return
            if self.get(child, OPENS):
                self.rank(child, self._next, self.width)
            child += WORDS

    def _extend(self, plan: i64) -> None:
        check_signals()
        stem = self.root
        if plan != self.top:
            stem = self._stem
            stem.copy(self.root)
            self.follow(plan, stem, True)
        self.put(plan, CHILDREN, self._words.size)
        known = self.get(plan, KNOWN)
        legal = self._legal
        list_moves(stem, legal)
        for index in range(legal.size):
            move = legal.at(index)
            if kind_of(move).can_be_planned(stem, move, known):
                self._add(stem, move, plan)
        passing = self._new(PASS, plan, known, self.get(plan, SPENT))
        self.put(passing, SCORE, self.get(plan, SCORE))
        self.put(passing, OUTCOME, self.get(plan, OUTCOME))

    def _add(self, stem: Engine, move: i64, parent: i64) -> None:
        trial = self._trial
        state = trial.state
        trial.copy(stem)
        make_move(trial, move)
        # A card drawn on the way is a guess: no plan plays it or counts on what it is.
        known = self.get(parent, KNOWN) - kind_of(move).cards_spent
        known = min(known, state.hand_size(state.active))
        used = hashed(move_kind(move), move_subject(move)) >> 8
        plan = self._new(move, parent, known, self.get(parent, SPENT) + used)
        self.put(plan, OPENS, i64(not state.is_over() and may_plan_on(trial, known)))
        self._score(plan)

    def _new(self, move: i64, parent: i64, known: i64, spent: i64) -> i64:
        plan = self._words.add_room(WORDS)
        words = self._words.items
        words[plan + MOVE] = move
        words[plan + PARENT] = parent
        words[plan + KNOWN] = known
        words[plan + SPENT] = spent
        words[plan + CHILDREN] = UNMADE
        words[plan + REPLIED] = UNMADE
        return plan

    def _score(self, plan: i64) -> None:
        """Pass in `_trial`, which has made its moves."""
        state = self._trial.state
        if not state.is_over():
            make_move(self._trial, PASS)
        if state.is_over():
            self.put(plan, SCORE, result_score(state, state.active))
            self.put(plan, OUTCOME, self.get(plan, SPENT))
        else:
            known = min(self.get(plan, KNOWN), state.hand_size(state.active))
            self.put(plan, SCORE, self.tagger.describe(state, known))
            board = self.tagger.board_hash + state.hero_health(other(state.active))
            self.put(plan, OUTCOME, board + self.get(plan, SPENT))
