"""The pages of `replay --html` and `diff --html`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.deck_lists import deck_label
from cardsim.kernel.model.players import LEARNERS, Player
from cardsim.kernel.model.prose import counted
from cardsim.kernel.state.schema import (
    KIND,
    MOVE_CHOSEN,
    REWARDED,
    REWARDED_SEAT,
    TURN_REVALUED,
    TURN_REVALUED_SEAT,
)
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.analysis import audit
from cardsim.replay.analysis.decisions import explain_match, score_meanings
from cardsim.replay.analysis.diff import Comparison, MatchDiff, diff_weights, tags_changed
from cardsim.replay.analysis.reasons import reason
from cardsim.replay.pages.frames import Frame, steps
from cardsim.replay.pages.rendering import render_page
from cardsim.replay.pages.viewer_data import Data, Face, ViewerData
from cardsim.replay.text.narration import described, ending
from cardsim.replay.text.numbers import exact, rounded

# A long match shows less of each decision and reward, so that its page stays small.
OPTIONS_IN_ALL = 3_000
MOVED_WEIGHTS_IN_ALL = 10_000
WEIGHTS_LISTED = 500

_SEAT_OF = {REWARDED: REWARDED_SEAT, TURN_REVALUED: TURN_REVALUED_SEAT}
_Moved = dict[int, list[tuple[audit.TagChange, audit.WeightStep]]]  # by the event of the reward


def options_shown(recording: Recording) -> int:
    """How many of each decision's best options a page of this match shows."""
    decisions = len(recording.places_of(MOVE_CHOSEN))
    return max(4, min(24, OPTIONS_IN_ALL // max(1, decisions)))


def replay_page(
    recording: Recording, turn: int | None = None, faces: Mapping[str, Face] = {}
) -> bytes:
    """The page of a match that has verified, which opens at the deal or at `turn`."""
    game = recording.header.game
    viewer = ViewerData(game, faces=faces)
    decisions = explain_match(recording, most=options_shown(recording))
    moved = _moved_weights(recording)
    most_moved = max(20, MOVED_WEIGHTS_IN_ALL // max(1, len(moved)))
    shown: list[Data] = []
    for step in steps(recording):
        data = viewer.step(step, holders(recording, step))
        if step.kind == "decision":
            decision = next(decisions)
            data["made"] = viewer.made(step.position, decision.made)
            if weighing := decision.weighing:
                why = reason(game, step.position, weighing, decision.made)
                data["weighings"] = [viewer.weighing(step.position, weighing, decision.made, why)]
        elif step.kind == "reward":
            data["rewards"] = _rewards(viewer, recording, step, moved, most_moved)
        shown.append(data)
    start = next((at for at, data in enumerate(shown) if data["turn"] == turn), 0)
    title = _title(*recording.header.players[:2])
    return _viewer("replay", title, recording, viewer, shown, {"start": start})


def diff_page(
    first: Player,
    second: Player,
    recording: Recording,
    result: MatchDiff,
    cautions: Sequence[str] = (),
    top: int | None = None,
) -> bytes:
    """Two brains' preferences side by side. Give `diff_match` the number from `options_shown`.

    With `top`, only that many of the largest disagreements are marked and visited.
    """
    viewer = ViewerData(recording.header.game)
    comparisons = {comparison.event: comparison for comparison in result.decisions}
    shown: list[Data] = []
    places = {}
    for step in steps(recording):
        if step.kind != "reward":  # Both brains are frozen.
            places[step.events.start] = len(shown)
            shown.append(viewer.step(step, holders(recording, step)))
        if step.kind == "decision":
            shown[-1].update(_comparison(viewer, comparisons[step.events.start]))
    ranking = [places[disagreement.event] for disagreement in result.disagreements]
    scores = score_meanings(viewer.game)
    brains = [{"name": brain.name, "scores": scores[brain.kind]} for brain in (first, second)]
    extra = {
        "brains": brains,
        "ranking": ranking[:top],
        "disagreements": len(ranking),
        "start": ranking[0] if ranking else 0,
    }
    facts = [
        f"They disagree in {len(ranking):,} of {counted(len(comparisons), 'decision')}",
        f"Weights differ in {counted(tags_changed(first, second), 'tag')}",
    ]
    if top and top < len(ranking):
        facts[0] += f"; the {top:,} largest are marked" if top > 1 else "; the largest is marked"
    title = f"{first.name} compared with {second.name}"
    return _viewer("diff", title, recording, viewer, shown, extra, facts, cautions)


def weights_page(
    first: Player, second: Player, most: int | None = None, cautions: Sequence[str] = ()
) -> bytes:
    """The weights in which two brains differ most."""
    differences = diff_weights(first, second, most or WEIGHTS_LISTED)
    widest = max((abs(b - a) for _, a, b in differences), default=1)
    rows = [
        (tag, exact(a), exact(b), exact(b - a, signed=True), round(100 * (b - a) / widest))
        for tag, a, b in differences
    ]
    title = f"{first.name} compared with {second.name}"
    changed = tags_changed(first, second)
    return render_page(
        "weights.html",
        "diff",
        title,
        brains=(first, second),
        rows=rows,
        changed=changed,
        cautions=cautions,
    )


def holders(recording: Recording, step: Frame) -> list[int]:
    """Which of the match's players has each seat at the end of a step."""
    return [recording.holder(seat, step.events[-1]) for seat in (1, 2)]


def _title(first: Player, second: Player) -> str:
    """A match does not know the names of its brains' files, so two may share their learner's."""
    if first.name == second.name and first.name in LEARNERS and (first.weights or second.weights):
        return f"A match of two {first.name} brains"
    return f"{first.name} against {second.name}"


def _viewer(
    kind: str,
    title: str,
    recording: Recording,
    viewer: ViewerData,
    shown: list[Data],
    extra: Data,
    facts: list[str] | None = None,
    cautions: Sequence[str] = (),
) -> bytes:
    header = recording.header
    scores = score_meanings(header.game)
    players = [
        {"name": described(player), "scores": scores.get(player.kind), "rerun": player.can_be_rerun}
        for player in header.players
    ]
    decks = [deck_label(header.game, deck) for deck in header.decks]
    match = {"steps": shown, "players": players, "decks": decks, **extra, **viewer.lists()}
    final = snapshot(recording.final_state())
    result = ending(recording).removesuffix(".")
    facts = [*(facts or []), result, counted(final.turn, "turn"), f"Seed {header.seed}"]
    return render_page(
        "viewer.html", kind, title, mode=kind, facts=facts, match=match, cautions=cautions
    )


def _moved_weights(recording: Recording) -> _Moved:
    moved: _Moved = defaultdict(list)
    if recording.places_of(REWARDED) or recording.places_of(TURN_REVALUED):
        for change in audit.audit_match(recording).changes:
            for step in change.steps:
                moved[step.reward.event].append((change, step))
    return dict(moved)


def _rewards(
    viewer: ViewerData, recording: Recording, step: Frame, moved: _Moved, most: int
) -> list[Data]:
    """For each seat that was rewarded in this step, the weights that moved most."""
    courses: dict[int, dict[str, tuple[int, int]]] = defaultdict(dict)
    for event in step.events:
        row = recording.rows[event]
        if row[KIND] not in _SEAT_OF:
            continue
        course = courses[row[_SEAT_OF[row[KIND]]]]
        for change, (_, _, amount, after) in moved.get(event, ()):
            before, _ = course.get(change.tag, (after - amount, 0))
            course[change.tag] = before, after
    shown = []
    for seat, course in courses.items():
        changed = [(tag, ends) for tag, ends in course.items() if ends[0] != ends[1]]
        largest = sorted(changed, key=lambda item: -abs(item[1][1] - item[1][0]))[:most]
        weights = [
            (
                viewer.texts[tag],
                rounded(before),
                rounded(after - before, signed=True),
                rounded(after),
            )
            for tag, (before, after) in largest
        ]
        shown.append({"seat": seat, "count": len(changed), "weights": weights})
    return shown


def _comparison(viewer: ViewerData, comparison: Comparison) -> Data:
    position, made = comparison.position, comparison.made
    data: Data = {"made": viewer.made(position, made), "weighings": []}
    for at, weighing in enumerate(comparison.weighings):
        moves = [weighing.options[0].move]
        if comparison.preferences:
            moves = [comparison.preferences[at].own.move, comparison.preferences[at].other.move]
        why = reason(viewer.game, position, weighing, *moves)
        data["weighings"].append(viewer.weighing(position, weighing, made, why))
    if comparison.preferences:
        data["preferences"] = [
            {
                "move": viewer.move(position, preference.own.move),
                "text": viewer.texts[preference.sentence(viewer.game, position)],
                "tags": viewer.listed(term for term in preference.tags if term[1]),
            }
            for preference in comparison.preferences
        ]
    return data
