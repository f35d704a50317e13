"""The review of a match: the viewer from a person's seat, with a bot's opinion of each move."""

from collections.abc import Mapping

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import deck_label
from cardsim.kernel.model.players import Player
from cardsim.kernel.model.prose import counted
from cardsim.replay.analysis.decisions import score_meanings
from cardsim.replay.analysis.hindsight import Judged, Swing, judge, swings
from cardsim.replay.analysis.reasons import percent, reason
from cardsim.replay.pages.frames import steps
from cardsim.replay.pages.rendering import render_page
from cardsim.replay.pages.viewer import holders, options_shown
from cardsim.replay.pages.viewer_data import Data, Face, ViewerData
from cardsim.replay.text.moves import move_text

ROUGH = (
    "These chances come from random playouts, and are rough. "
    "For better ones, train a planner on this game, and name it with --hints."
)


def review_page(
    recording: Recording, seat: int, bot: Player, opponent: str, faces: Mapping[str, Face]
) -> bytes:
    """It holds only what the seat could see. `bot` is one of `reasons.ESTIMATORS`."""
    header = recording.header
    viewer = ViewerData(header.game, seat, faces)
    decisions = {one.event: one for one in judge(recording, seat, bot, options_shown(recording))}
    shown: list[Data] = []
    places = {}
    for step in steps(recording, seat):
        decision = decisions.get(step.events.start)
        if step.kind == "decision" and not decision:
            viewer.last_made = {}
            continue
        places[step.events.start] = len(shown)
        shown.append(viewer.step(step, holders(recording, step)))
        if decision:
            shown[-1].update(_judgement(viewer, decision))
    end = step.position
    if end.reason != "abandoned":
        shown[-1]["chances"] = [{seat: 1, None: 0.5}.get(end.winner, 0)] * 2
    found = [
        {"step": places[swing.at.event], **_swing(header.game, swing, bot.name)}
        for swing in swings([*decisions.values()])
    ]
    match = {
        "steps": shown,
        "players": [{"name": "" if one.kind == "person" else one.name} for one in header.players],
        "decks": [deck_label(header.game, deck) for deck in header.decks],
        "judge": {"name": bot.name, "scores": score_meanings(header.game)[bot.kind]},
        "swings": found,
        "start": max(found, key=lambda one: one["size"], default={"step": 0})["step"],
        **viewer.lists(),
    }
    return render_page(
        "viewer.html",
        "review",
        f"You against {opponent}",
        mode="review",
        facts=[shown[-1]["result"].removesuffix("."), counted(end.turn, "turn")],
        match=match,
        cautions=[ROUGH] * (bot.kind == "rollout"),
    )


def _judgement(viewer: ViewerData, decision: Judged) -> Data:
    position, made, weighing = decision.position, decision.made, decision.weighing
    why = reason(viewer.game, position, weighing, decision.preferred, made)
    data = {
        "made": viewer.made(position, made),
        "weighings": [viewer.weighing(position, weighing, made, why)],
    }
    return data if decision.best is None else {**data, "chances": [decision.best, decision.after]}


def _swing(game: Game, swing: Swing, bot: str) -> Data:
    at = swing.at
    made, preferred = (move_text(game, at.position, move) for move in (at.made, at.preferred))
    text = f"You chose “{made}”, where {bot} would choose “{preferred}”."
    if not swing.by_move:
        way = "better" if swing.after > swing.before else "worse"
        text = f"The opponent's turn and your draw left you {way} off than {bot} expected."
    return {
        "turn": at.position.turn - (not swing.by_move),
        "before": percent(swing.before),
        "after": percent(swing.after),
        "rose": swing.after > swing.before,
        "size": abs(swing.after - swing.before) + swing.by_move,  # It opens at a move, if any.
        "text": text,
    }
