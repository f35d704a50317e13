"""Telling a match in words, to an onlooker or to one seat. Each event declares its sentence."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from cardsim.kernel.match.recording import Recording
from cardsim.kernel.model import events
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.events import EVENT_TYPES, Cause, Note, as_seen
from cardsim.kernel.model.limits import EVENT_LIMIT, MILLION
from cardsim.kernel.model.players import LEARNERS, Player
from cardsim.kernel.model.prose import counted, listed
from cardsim.kernel.model.words import KEYWORDS, REASONS
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state.codec import Codec
from cardsim.kernel.state.fold import blank_state, fold_row
from cardsim.kernel.state.log import log_of
from cardsim.kernel.state.packing import HERO
from cardsim.kernel.state.position import other
from cardsim.kernel.state.schema import KIND
from cardsim.kernel.state.state import State
from cardsim.replay.text.abilities import abilities_text, ability_spelt, ability_text, spaced
from cardsim.replay.text.loops import Rows, loop_of
from cardsim.replay.text.numbers import exact

HEADING, ACTION, CONSEQUENCE = range(3)
LOOP_LISTED = 8
_ADJECTIVES = ("frozen", "immune")
_HIT_BACK = "{source} hits back at {creature} for {amount} ({health_now} left)."
_DETAILS = (
    *("AbilityFired", "NamedAbilityFired", "ModeChosen", "TargetPicked"),
    *("DeckRanOut", "RuneBroken", "ExtraManaSpent"),
)


class Line(NamedTuple):
    """A sentence about the event at place `event` in the log, counted from 0.

    `depth` is HEADING for the start of a turn, ACTION for what a seat does, else CONSEQUENCE.
    """

    event: int
    turn: int
    depth: int
    text: str


def ending(recording: Recording) -> str:
    """How a recorded match ended, as a sentence."""
    return outcome(recording.final_state(), recording.rows)


def outcome(state: State, rows: Rows) -> str:
    """Two limits share the reason `effect_limit`. The count of events tells them apart."""
    reason = REASONS[state.reason]
    if reason == "empty_deck":
        return f"Seat {state.winner} wins: seat {other(state.winner)} had no card to draw."
    if state.winner:
        return f"Seat {state.winner} wins."
    if reason == "effect_limit" and state.log.events - 1 > EVENT_LIMIT:
        return f"A draw: the match passed the limit of {EVENT_LIMIT:,} events."
    if reason == "effect_limit":
        return f"A draw: the limit on effects was reached{_in_a_loop(state.catalog.game, rows)}."
    return {
        "health": "A draw: both heroes fell, with equal health.",
        "turn_limit": "A draw: the last turn has passed.",
        "abandoned": "The match was abandoned.",
        "": "The match goes on.",
    }[reason]


def _in_a_loop(game: Game, rows: Rows) -> str:
    names = [
        game.card(holder).name if isinstance(holder, str) else f"seat {holder}'s hero"
        for holder in loop_of(game, rows)
    ]
    if len(names) > LOOP_LISTED:
        names[LOOP_LISTED:] = [f"{len(names) - LOOP_LISTED:,} more"]
    return f", in a loop of {listed(names, 'and')}" if names else ""


def described(player: Player) -> str:
    """A player's name, and for a brain, its learner and whether it learns."""
    if player.kind not in LEARNERS:
        return player.name
    kind = "" if player.name == player.kind else f"{player.kind}, "
    return f"{player.name} ({kind}{'learning' if player.learns else 'frozen'})"


class Narrator:
    """Follows a match from its first event, in as many calls of `tell` as it takes.

    With `seen_by`, it tells each event as that seat sees it. Nobody is told the order of a deck.
    `players` names those whom a `ControlChanged` may bring in.
    """

    def __init__(self, game: Game, seen_by: int | None = None, players: Sequence[str] = ()) -> None:
        self.game = game
        self.seen_by = seen_by
        self.players = players
        self.state = blank_state(rulebook_of(game))
        self.event: Any = None  # the one being told
        self.ahead: list[Any] = []  # the next two, as far as they have come and have sentences
        self.rows: list[list[int]] = []  # so far
        self.former = ""  # what the creature being transformed was
        self.attack: Any = None  # the one that the present move declared
        self._codec = Codec(rulebook_of(game), [])

    def tell(self, rows: list[list[int]]) -> list[Line]:
        """The lines for the next rows of the log. `state` is then the position after them."""
        return list(self._lines(rows))

    def _lines(self, rows: list[list[int]]) -> Iterator[Line]:
        log = log_of(rows)
        at = 0
        spoken = [
            self._codec.event(row) if EVENT_TYPES[row[KIND]].sentence else None for row in rows
        ]
        for place, event in enumerate(spoken):
            self.ahead = spoken[place + 1 : place + 3]
            self.rows.append(rows[place])
            if isinstance(event, events.CreatureTransformed):
                self.former = self.creature(event.creature)
            if event and _depth_of(event) != CONSEQUENCE:
                self.attack = event if isinstance(event, events.AttackDeclared) else None
            at = fold_row(self.state, log, at)
            is_told = event and not is_bookkeeping(event) and not _is_told_with(event, self.ahead)
            if is_told and (text := self._sentence(event)):
                turn = self.state.turn
                yield Line(len(self.rows) - 1, turn, _depth_of(event) if turn else ACTION, text)

    def _sentence(self, event: Any) -> str:
        self.event = seen = as_seen(event, self.seen_by)
        if isinstance(event, Note) and seen is not event:
            return ""
        sentence = event.sentence
        if not isinstance(sentence, str):
            sentence = sentence.get(event.cause.kind, sentence[""])
        return str((_HIT_BACK if self._is_hit_back(event) else sentence).format_map(self))

    def _is_hit_back(self, event: Any) -> bool:
        if self.attack is None or not isinstance(event, events.CreatureDamaged):
            return False
        blow = event.cause.kind, event.cause.creature, event.creature
        return blow == ("strike", self.attack.target, self.attack.creature)

    def __getitem__(self, word: str) -> object:
        """What fills a blank of a sentence: one of `WORDS`, or else a field of the event."""
        return WORDS[word](self, self.event) if word in WORDS else getattr(self.event, word)

    def card(self, card: str | None) -> str:
        return "a card" if card is None else self.game.card(card).name

    def creature(self, number: int) -> str:
        return f"{self.game.cards[self.state.card(number)].name} #{number}"


def _hand(narrator: Narrator, event: Any) -> str:
    hand = narrator.state.hand(event.seat)
    if event.card is None:
        return counted(len(hand), "card")
    return ", ".join(narrator.game.cards[card].name for card in hand)


def _newcomer(narrator: Narrator, event: Any) -> str:
    card = narrator.game.card(event.card)
    return card.name if card.type == "spell" else f"{card.name} #{narrator.state.creatures + 1}"


def _on_target(narrator: Narrator, event: Any) -> str:
    picks = (one for one in narrator.ahead if isinstance(one, events.TargetPicked))
    if event.target is None or any(pick.order == 1 for pick in picks):
        return ""
    return f" on {'the hero' if event.target == HERO else narrator.creature(event.target)}"


def _defender(narrator: Narrator, event: Any) -> str:
    is_hero = event.target == HERO
    return f"seat {other(event.seat)}'s hero" if is_hero else narrator.creature(event.target)


def _ability(narrator: Narrator, event: Any) -> str:
    abilities = narrator.game.card(event.card).abilities
    fired = (one for one in abilities if one.trigger == event.trigger and one.is_bare)
    return abilities_text(narrator.game, fired)


def _ability_text(narrator: Narrator, event: Any) -> str:
    return ability_text(narrator.game, ability_spelt(narrator.game, event.ability))


def _holder(narrator: Narrator, event: Any) -> str:
    return narrator.creature(event.creature) if event.creature else f"Seat {event.seat}'s hero"


def _activated(narrator: Narrator, event: Any) -> str:
    return narrator.creature(event.creature) if event.creature else "its hero's ability"


def _picked(narrator: Narrator, event: Any) -> str:
    if event.creature or event.lane:
        return narrator.creature(event.creature) if event.creature else f"lane {event.lane}"
    if event.zone == "board":
        return f"seat {event.owner}'s hero"
    return f"{narrator.card(event.card)} in {_zone(event.owner, event.zone)}"


def _zone(seat: int, zone: str) -> str:
    return f"seat {seat}'s {zone if zone in ('hand', 'deck') else 'graveyard'}"


def _journey(_: Narrator, event: Any) -> str:
    origin = "" if event.zone in ("nowhere", "board") else f" from {_zone(event.seat, event.zone)}"
    if event.to_zone == "nowhere":
        return f"leaves the match{origin}" if event.zone != "nowhere" else "is lost: it has no room"
    if event.to_zone == "board":
        return f"is taken{origin}"
    if (event.zone, event.to_zone, event.to_seat) == ("hand", "discarded", event.seat):
        return f"is discarded{origin}"
    verb = "is created in" if event.zone == "nowhere" else f"goes{origin} to"
    return f"{verb} {_zone(event.to_seat, event.to_zone)}"


def _unseen_journey(narrator: Narrator, event: Any) -> str:
    card = narrator.card(event.card)
    if event.zone == event.to_zone:
        return f"moves {card} within its deck"
    if event.to_zone == "hand":
        return f"takes {card} from its deck into its hand"
    return f"puts {card} from its hand into its deck"


def _modifier(narrator: Narrator, event: Any) -> str:
    if event.ability is not None:
        return f'"{_ability_text(narrator, event)}"'
    return _keyword(event.quality) if event.quality in KEYWORDS else change_text(event)


def _keyword(keyword: str) -> str:
    return f'"{spaced(keyword)}"' if keyword.startswith("cannot") else spaced(keyword)


def _keyword_change(keyword: str, sign: int) -> str:
    if keyword in _ADJECTIVES:
        return f"is {keyword}" if sign > 0 else f"is no longer {keyword}"
    return f"{'gains' if sign > 0 else 'loses'} {_keyword(keyword)}"


def change_text(event: Any) -> str:
    """What a modifier gives or takes, in a word or two."""
    if event.quality in (*KEYWORDS, "ability"):
        return f"{'+' if event.amount > 0 else '-'}{spaced(event.quality)}"
    is_one = abs(event.amount) == 1 and event.quality in ("counters", "crystals")
    return f"{event.amount:+} {spaced(event.quality[:-1] if is_one else event.quality)}"


def _gains(narrator: Narrator, event: Any) -> str:
    if event.quality in KEYWORDS:
        return _keyword_change(event.quality, event.amount)
    return f"{'gains' if event.ability else 'gets'} {_modifier(narrator, event)}"


def _ends(narrator: Narrator, event: Any) -> str:
    """It may still have a keyword from elsewhere, so this says only that one gift has ended."""
    modifier = _modifier(narrator, event)
    if event.quality in ("shield", "counters"):
        return f"loses {modifier.removeprefix('+')}"
    if event.quality in KEYWORDS and event.amount < 0:
        verb = "being" if modifier in _ADJECTIVES else "having"
        return f"is no longer kept from {verb} {modifier}"
    return f"{'is no longer made' if modifier in _ADJECTIVES else 'no longer gets'} {modifier}"


def _lasting(narrator: Narrator, event: Any) -> str:
    if event.until < 0:
        source = event.cause.creature
        if source and source == event.creature:
            return " under its own aura"
        return f" under the aura of {narrator.creature(source) if source else 'a hero'}"
    if event.until == narrator.state.turn:
        return " for this turn" if event.until else ""
    return f" through turn {event.until}" if event.until else ""


def _stats(narrator: Narrator, event: Any) -> str:
    return f"{narrator.state.attack(event.creature)}/{narrator.state.health(event.creature)}"


def _stats_now(narrator: Narrator, event: Any) -> str:
    return f" (now {_stats(narrator, event)})" if event.quality in ("attack", "health") else ""


def _player(narrator: Narrator, event: Any) -> str:
    known = event.player < len(narrator.players)
    return str(narrator.players[event.player]) if known else "another player"


# What a sentence may say beside its event's fields. Values are those after the event.
WORDS: dict[str, Callable[[Narrator, Any], object]] = {
    "card": lambda n, event: n.card(event.card),
    "creature": lambda n, e: n.creature(e.creature) if e.creature else n.card(e.card),
    "source": lambda n, event: n.creature(event.cause.creature),
    "health_now": lambda n, event: n.state.health(event.creature),
    "hero_now": lambda n, event: n.state.hero_health(event.seat),
    "mana_now": lambda n, event: n.state.mana(event.seat),
    "other_seat": lambda _, event: other(event.seat),
    "gain": lambda _, event: exact(round(event.amount * MILLION), signed=True),
    "outcome": lambda n, _: outcome(n.state, n.rows),
    "hand": _hand,
    "newcomer": _newcomer,
    "on_target": _on_target,
    "defender": _defender,
    "ability": _ability,
    "player": _player,
    "Holder": _holder,
    "activated": _activated,
    "gains_keyword": lambda _, event: _keyword_change(event.keyword, 1),
    "loses_keyword": lambda _, event: _keyword_change(event.keyword, -1),
    "speaker": lambda n, e: n.card(e.card) if e.card and not e.creature else _holder(n, e),
    "ability_text": _ability_text,
    "former": lambda n, _: n.former,
    "difference": lambda _, e: f"{abs(e.amount)} {'less' if e.amount > 0 else 'more'}",
    "gains_mana": lambda _, e: f"{'gains' if e.amount > 0 else 'loses'} {abs(e.amount)} mana",
    "in_lane": lambda n, e: f" in lane {e.lane}" if e.lane and n.game.rules.lanes > 1 else "",
    "picked": _picked,
    "journey": _journey,
    "unseen_journey": _unseen_journey,
    "modifier": _modifier,
    "gains": _gains,
    "ends": _ends,
    "stats": _stats,
    "lasting": _lasting,
    "stats_now": _stats_now,
}


def _depth_of(event: Any) -> int:
    if isinstance(event, events.TurnStarted):
        return HEADING
    cause = getattr(event, "cause", None)
    if isinstance(cause, Cause):
        return ACTION if cause.kind in ("opening_hand", "turn") else CONSEQUENCE
    return CONSEQUENCE if type(event).__name__ in _DETAILS else ACTION


def is_bookkeeping(event: Any) -> bool:
    """Whether it only makes an ability ready again, or shuffles in a card of a mulligan."""
    if isinstance(event, events.CardMovedUnseen):
        return event.cause.kind == "setting" and event.zone == event.to_zone
    return getattr(event, "quality", "") == "used"


def _is_told_with(event: Any, ahead: list[Any]) -> bool:
    """An opening hand is one sentence, and so are a planner's many rewards."""
    following: Any = ahead[0] if ahead else None
    if type(event) is not type(following):
        return False
    if isinstance(event, events.CardDrawn):
        return bool(following.seat == event.seat and following.cause.kind == "opening_hand")
    return isinstance(event, events.TurnRevalued) and following.seat == event.seat
