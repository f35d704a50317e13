"""Why a bot would make a move, in a sentence or two, and its chance of winning."""

import re
from collections import Counter, defaultdict

from cardsim.kernel.bots.explain import REPLIES, Option
from cardsim.kernel.bots.plans import CERTAIN
from cardsim.kernel.brain.odds import chance
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.limits import MILLION
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.replay.analysis.decisions import Weighing, separating
from cardsim.replay.text.moves import move_text
from cardsim.replay.text.numbers import rounded
from cardsim.replay.text.tag_words import Meaning, meaning

ESTIMATORS = ("planner", "rollout")  # the bots whose scores are chances of winning
POINTS_TOLD = 2
LEAST_SHARE = 4  # A later point is told if it weighs at least this fraction of the first.
_VERBS = {"planner": ("leaves", "avoids leaving"), "classic": ("is favoured for", "avoids")}

_Gain = tuple[int, int, str, Meaning]  # its size, a count, a tag and its meaning


def chance_of(weighing: Weighing, option: Option) -> float | None:
    """Of winning, if the bot estimates one. `rollout` plays nothing out for a forced move."""
    if weighing.kind == "planner":
        return chance(option.score) / MILLION
    return option.score / MILLION if weighing.kind == "rollout" and weighing.count > 1 else None


def percent(share: float) -> str:
    """An estimate never reads as a certainty."""
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"{share:.0%}"


def reason(
    game: Game, position: Snapshot, weighing: Weighing, move: Move, against: Move | None = None
) -> str:
    """How a move compares with another, or else with the best that comes to something different."""
    own = weighing.option_of(move)
    different = (one for one in weighing.options if not _is_alike(one, own, weighing))
    rival = weighing.option_of(against) if against and against != move else next(different, None)
    name = f"“{move_text(game, position, move)}”"
    if weighing.kind == "planner" and not own.tags and own.score == CERTAIN:
        return f"{name} {'leads to a win in this turn' if own.plan else 'wins the match'}."
    if rival is None and weighing.kind == "python":
        return f"{name} scores {rounded(own.score, signed=True)}."
    if rival is None:
        odds = chance_of(weighing, own)
        state = "is the only move" if weighing.count == 1 else "is as good as any other move"
        outlook = "" if odds is None else f" The chance of winning is {percent(odds)}."
        return f"{name} {state}.{outlook}"
    other = f"“{move_text(game, position, rival.move)}”"
    opening = f"{name} {_comparison(weighing, own, rival)} for {other}."
    if own.score <= rival.score and own.acceptable and weighing.kind != "python":
        return f"{opening} Between moves this close, it draws lots."
    if weighing.is_weakened and not own.acceptable and against is None:
        return f"{opening} At its level, it errs on purpose."
    return f"{opening} {_merits(game, weighing.kind, own, rival)}".rstrip()


def _is_alike(one: Option, own: Option, weighing: Weighing) -> bool:
    """Lanes that mirror each other, and the orders of one plan, make no choice."""
    is_same = one.score == own.score and Counter(one.tags) == Counter(own.tags)
    return one is own or (is_same and weighing.kind not in ("rollout", "python"))


def _comparison(weighing: Weighing, own: Option, rival: Option) -> str:
    first, second = chance_of(weighing, own), chance_of(weighing, rival)
    if first is None or second is None:
        scores = [rounded(option.score, signed=True) for option in (own, rival)]
        return f"scores {scores[0]}, against {scores[1]}"
    if weighing.kind == "rollout":
        return f"wins {first:.0%} of random playouts, against {second:.0%}"
    shown = percent(first), percent(second)
    if shown[0] == shown[1]:
        return f"puts the chance of winning at {shown[0]}, much the same as"
    return f"puts the chance of winning at {shown[0]}, against {shown[1]}"


def _merits(game: Game, learner: str, own: Option, rival: Option) -> str:
    """The subjects in which it gains most. A weight says little but beside its kindred."""
    if learner == "planner" and not rival.tags and rival.score == -CERTAIN:
        return "That would lose the match."
    if own.score <= rival.score:
        return ""
    subjects: dict[str, dict[object, list[_Gain]]] = defaultdict(lambda: defaultdict(list))
    for tag, weight, times in separating(own, rival):
        means = meaning(game, learner, tag)
        subjects[means.subject][means.topic].append((weight * times, times, tag, means))
    sums = {name: sum(map(_total, topics.values())) for name, topics in subjects.items()}
    ranked = sorted(sums, key=sums.__getitem__, reverse=True)[:POINTS_TOLD]
    shared = {tag for tag, _ in own.tags} & {tag for tag, _ in rival.tags}
    points: dict[str, list[str]] = defaultdict(list)
    for name in ranked:
        if sums[name] > 0 and LEAST_SHARE * sums[name] >= sums[ranked[0]]:
            verb, thing = _point(max(subjects[name].values(), key=_total), shared, learner)
            points[verb].append(thing)
    clauses = [f"{verb} {', and '.join(things)}" for verb, things in points.items()]
    return f"It {', and '.join(clauses)}." if clauses else ""


def _total(terms: list[_Gain]) -> int:
    return sum(term[0] for term in terms)


def _point(terms: list[_Gain], shared: set[str], learner: str) -> tuple[str, str]:
    """A verb and its object."""
    having, lacking = _VERBS[learner]
    _, times, tag, means = max(terms, key=lambda term: term[0])
    if tag == REPLIES:
        return "holds up better against", "the enemy's likely replies"
    if sorted(term[1] for term in terms) == [-1, 1]:
        theirs, ours = (term[3] for term in sorted(terms, key=lambda term: term[1]))
        if (contrast := ours.rather_than(theirs)) != ours:
            return having, str(contrast)
    thing = re.sub("^an? ", "another ", str(means)) if tag in shared else str(means)
    return having if times > 0 else lacking, thing
