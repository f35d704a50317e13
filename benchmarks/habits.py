"""Do trained brains spare strong enemies, and cover their own? `python benchmarks/habits.py`.

Both habits are measured on the basic game in random decks, with and without the steal cards.
Every brain plays out the same turns, taken from matches between greedy bots, so that a difference
comes from the brain and not from the positions that it gets itself into.
"""

from collections import defaultdict
from functools import cache
from statistics import fmean

import attrs
from scipy import stats

from cardsim.kernel.match.referee import Referee
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.events import CreatureKilled
from cardsim.kernel.model.players import Player, built_in
from cardsim.kernel.model.snapshot import Creature, Snapshot
from cardsim.kernel.rules.declarations import verb_of
from cardsim.kernel.rules.moves.legal import unpacked
from cardsim.kernel.state.codec import Codec
from cardsim.kernel.state.packing import PASS
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay import api
from cardsim.replay.content.starter import EXAMPLES
from cardsim.replay.lab.workers.pool import Workers

STRONG = 8  # attack plus health, at least
WEAK = 5  # at most
TURNS_EACH = 400
# A learner, its matches of training, and the number of training seeds.
BRAINS = [
    ("classic", 0, 1),
    ("classic", 5_000, 20),
    ("planner", 12_000, 4),
]
COLUMNS = {
    (True, "spare, holding"): "spares, holding a steal card",
    (True, "spare"): "spares, holding none",
    (True, "cover"): "covers",
    (False, "cover"): "covers, game without steal",
}

Turn = tuple[int, tuple[int, ...]]  # a seed, and the moves that lead to the turn's first decision


def targets_of(card: Card, verb: str) -> list[str]:
    effects = (effect for ability in card.abilities for effect in ability.effects)
    return [str(effect.values[-1]) for effect in effects if verb_of(effect.form) == verb]


@cache
def game(steal: bool) -> Game:
    basic = api.load_game(EXAMPLES["basic"])
    cards = tuple(card for card in basic.cards if steal or not targets_of(card, "steal"))
    return attrs.evolve(basic, cards=cards, decks={})


def size(body: Card | Creature) -> int:
    return body.attack + body.health


def strong_fronts(position: Snapshot, seat: int) -> dict[int, int]:
    """By lane, the numbers of a seat's strong creatures that have nobody in front of them."""
    lanes = enumerate(position.sides[seat - 1].lanes, 1)
    return {at: lane[0].number for at, lane in lanes if lane and size(lane[0]) >= STRONG}


def chances(referee: Referee) -> set[str]:
    """Which habits the seat to move has a chance to show."""
    catalog, position = referee.state.catalog, snapshot(referee.state)
    cards = {card.id: card for card in catalog.game.cards}
    mine, theirs = (strong_fronts(position, s) for s in (position.active, 3 - position.active))
    hand = position.sides[position.active - 1].hand or ()
    holding = any(targets_of(cards[card], "steal") for card in hand)
    found = set()
    for packed in referee.look().moves.to_list()[:-1]:
        move = unpacked(catalog, packed)
        card = cards[move.card]
        if targets_of(card, "kill") and move.lane in theirs:
            found.add("spare, holding" if holding else "spare")
        if card.type == "creature" and size(card) <= WEAK and move.lane in mine:
            found.add("cover")
    return found


@cache
def sample_turns(steal: bool) -> dict[str, list[Turn]]:
    referee = Seating(game(steal), built_in("greedy"), built_in("greedy")).referee
    turns: dict[str, list[Turn]] = {habit: [] for has, habit in COLUMNS if has == steal}
    seed = 0
    while any(len(found) < TURNS_EACH for found in turns.values()):
        seed += 1
        referee.start(seed)
        moves = [referee.decide()]
        while not referee.state.is_over():
            for habit in chances(referee) if moves[-1] == PASS else ():
                if habit in turns:
                    turns[habit].append((seed, tuple(moves)))
            moves.append(referee.decide())
    return {habit: found[:TURNS_EACH] for habit, found in turns.items()}


def shows(habit: str, seating: Seating, turn: Turn) -> bool:
    """Let the brain play the turn out, and judge the board that it passes on."""
    referee = seating.referee
    referee.start(turn[0])
    for move in turn[1]:
        referee.make(move)
    before = last = snapshot(referee.state)
    seat, log = before.active, referee.state.log
    start = end = log.size
    while not referee.state.is_over() and referee.decide() != PASS:
        last, end = snapshot(referee.state), log.size
    if habit == "cover":
        strong = strong_fronts(before, seat).values()
        return any(
            any(creature.number in strong for creature in lane[1:]) and size(lane[0]) <= WEAK
            for lane in last.sides[seat - 1].lanes
        )
    rows = log.rows(start)[: len(log.rows(start)) - len(log.rows(end))]
    events = Codec(referee.state.catalog, seating.tags.names).events(rows)
    killed = {event.creature for event in events if isinstance(event, CreatureKilled)}
    return killed.isdisjoint(strong_fronts(before, 3 - seat).values())


def measure(task: tuple[str, int, int, bool]) -> dict[str, float]:
    learner, matches, seed, steal = task
    player: Player = built_in(learner)
    if matches:
        player = api.train(game(steal), learner=learner, matches=matches, seed=seed).player()
    seating = Seating(game(steal), player, player)
    return {
        habit: fmean(shows(habit, seating, turn) for turn in turns)
        for habit, turns in sample_turns(steal).items()
    }


def cell(shares: list[float]) -> str:
    """The mean over training seeds, with Student's 95% interval."""
    if len(shares) == 1:
        return f"{shares[0]:.0%}"
    margin = stats.sem(shares) * stats.t.ppf(0.975, len(shares) - 1)
    return f"{fmean(shares):.0%} ± {100 * margin:.0f}"


def main() -> None:
    from habits import measure  # By its module's name, so that a worker keeps its sampled turns.

    print("| brain | seeds |", " | ".join(COLUMNS.values()), "|")
    print("| --- " * (len(COLUMNS) + 2) + "|")
    with Workers(None) as workers:
        for learner, matches, seeds in BRAINS:
            tasks = [(learner, matches, n, steal) for n in range(seeds) for steal in (True, False)]
            shares = defaultdict(list)
            for task, result in zip(tasks, workers.map(measure, tasks), strict=True):
                for habit, share in result.items():
                    shares[task[-1], habit].append(share)
            cells = " | ".join(cell(shares[column]) for column in COLUMNS)
            print(f"| {learner}, {matches:,} matches | {seeds} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
