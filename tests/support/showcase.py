"""Playing the example of a part of card text, in the position that the reference describes."""

import difflib
from functools import cache

from cardsim.kernel.model import events
from cardsim.replay.text.narration import Narrator
from support.scenario import scenario

SAMPLE = "sample 3/9 cost=3"
MINE = {
    0: ["idol type=permanent"],
    1: ["wolf 2/2 tribe=beast"],
    2: ["knight 1/6 faction=sun rarity=rare"],
}
THEIRS = {
    0: ["totem type=permanent"],
    1: ["bat 1/3 flying"],
    2: ["troll 2/5 regenerate 1 = turn_start: heal 1 self", "rat 1/1"],
}
BOLT = "bolt cost=1 play: damage 1 chosen enemy"
LANE = 2
# These say what is about to happen, and are no outcome.
_ANNOUNCING = (
    events.AbilityFired,
    events.NamedAbilityFired,
    events.AbilityActivated,
    events.ModeChosen,
    events.TargetPicked,
    events.CardPlayed,
)


def _make_first(match, is_wanted):
    for move in filter(is_wanted, match.moves()):
        match.make(move)
        return True
    return False


@cache
def _told(text):
    """What happens in three turns after a creature with this text is played."""
    match = scenario(
        hand=[f"{SAMPLE} {text}", "bear", BOLT],
        their_hand=["bolt"],
        mine=MINE,
        theirs=THEIRS,
        deck=["dragon", "bolt", "wall", "wall", "wall"],
        their_deck=["dragon", "wall", "wall", "wall", "wall"],
        graveyard=["ghost 2/1"],
        wounds={"knight": 2},
        summoning_sickness=True,
    )
    number = len(match.board) + 1
    _make_first(match, lambda move: (move.card, move.lane) == ("sample", LANE))
    _make_first(match, lambda move: move.kind == "activate")
    match.end_turn()
    _make_first(match, lambda move: (move.card, move.target) == ("bolt", number))
    match.end_turn()
    _make_first(match, lambda move: move.card == "bolt")
    _make_first(match, lambda move: (move.card, move.lane) == ("bear", LANE))
    match.end_turn()
    recording = match.seating.recording()
    happened = recording.events()
    return [
        line.text
        for line in Narrator(recording.header.game).tell(recording.rows)
        if line.event >= match.skipped and not isinstance(happened[line.event], _ANNOUNCING)
    ]


def first_difference(example):
    """The first lines that its last clause adds to the story, and those that it takes away."""
    without, told = _told(example.rpartition(";")[0]), _told(example)
    matcher = difflib.SequenceMatcher(None, without, told, autojunk=False)
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        if change != "equal":
            return told[new_start:new_end], without[start:end]
    return [], []
