"""The event schema: every event, as users meet it, with the sentence that tells it.

A row of the log holds an event's kind, then its fields in this order, each as one integer. The
kinds, offsets, writers and fold in `state` are generated from these classes, as is the manual's
table. A field that is added later needs a default, which older files then get.
"""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

import attrs
from attrs import NOTHING

from cardsim.kernel.model.deferred import Deferred, frozen

# An annotation is the field's form: how its integer is read. Any other field is a plain number.
CardId = Annotated[str, "card"]
CardIds = Annotated[tuple[str, ...], "cards"]
TagList = Annotated[tuple[str, ...], "tags"]
Weight = Annotated[float, "millionths"]
Pick = Annotated[int | None, "pick"]
NoneForZero = Annotated[int | None, "none for 0"]
KeywordName = Annotated[str, "keyword"]
TriggerName = Annotated[str, "cause"]
Reason = Annotated[str, "reason"]
RewardCause = Annotated[str, "reward"]
MaybeCard = Annotated[str | None, "card or none"]
AbilityText = Annotated[str | None, "ability"]
Quality = Annotated[str, "quality"]
Zone = Annotated[str, "zone"]
LISTS = ("cards", "tags")  # Such a field is its length, then its items.


@attrs.frozen
class Cause:
    """Why something happened: a trigger or a rule, and the card and creature behind it, if any."""

    kind: str
    card: str | None
    creature: int | None


Caused = Annotated[Cause, "packed cause"]


class Event:
    """One step of a match. Seats are 1 and 2, lanes count from 1, and creatures have numbers.

    `sentence` tells it. There may be one for each kind of cause, with "" for the others. It takes
    the event's fields, and the words of `narration.WORDS`. `mark` is the style and the
    label that a page puts on its creature, or else on its seat's hero.
    """

    __slots__ = ()

    sentence: ClassVar[str | dict[str, str]]
    mark: ClassVar[tuple[str, str] | None] = None
    private: ClassVar[tuple[str, ...]] = ()  # fields that only its own seat sees
    secret: ClassVar[tuple[str, ...]] = ()  # fields that neither seat sees


class Note(Event):
    """What a player thought or learnt. It never changes the position."""

    __slots__ = ()


@frozen
class DeckShuffled(Event):
    """The whole deck, bottom card first."""

    seat: int
    cards: CardIds

    sentence = ""
    secret = ("cards",)


@frozen
class TurnStarted(Event):
    """`mana` includes seat 2's extra, and `turn` counts the turns of both seats."""

    seat: int
    mana: int
    turn: int

    sentence = "Turn {turn}: seat {seat}, {mana} mana"


@frozen
class CardDrawn(Event):
    """The top card went to the end of the hand."""

    seat: int
    card: CardId
    cause: Caused

    sentence = {"opening_hand": "Seat {seat} opens with {hand}.", "": "Seat {seat} draws {card}."}
    private = ("card",)


@frozen
class CardBurned(Event):
    """The top card was lost to a full hand."""

    seat: int
    card: CardId
    cause: Caused

    sentence = "Seat {seat}'s hand is full, so {card} is burned."
    secret = ("card",)


@frozen
class CardPlayed(Event):
    """The oldest copy left the hand, and its cost was paid. `target` is the pick."""

    seat: int
    card: CardId
    lane: int
    target: Pick

    sentence = "Seat {seat} plays {newcomer}{in_lane}{on_target}."


@frozen
class CreatureEntered(Event):
    """It was played (its cause is `hand`) or summoned, in front. A permanent has lane 0."""

    creature: int
    seat: int
    card: CardId
    lane: int
    cause: Caused

    sentence = {"hand": "", "": "{creature} is summoned for seat {seat}{in_lane}."}
    mark = ("entered", "")


@frozen
class AbilityFired(Event):
    """The events of its effects follow. A spell has no `creature`."""

    seat: int
    card: CardId
    creature: NoneForZero
    trigger: TriggerName

    sentence = "{creature}, {ability}."


@frozen
class TurnPassed(Event):
    """`turn_end` abilities and the clash follow."""

    seat: int

    sentence = "Seat {seat} passes."


@frozen
class CreatureStruck(Event):
    """`creature` is the striker, and `seat` its own. `target` is 0 for the hero."""

    creature: int
    seat: int
    target: int

    sentence = ""  # A strike is told with what it did.


@frozen
class CreatureDamaged(Event):
    """Overkill counts, unless it broke through."""

    creature: int
    amount: int
    cause: Caused

    sentence = {
        "strike": "{source} strikes {creature} for {amount} ({health_now} left).",
        "": "{creature} takes {amount} damage ({health_now} left).",
    }
    mark = ("hurt", "-{amount}")


@frozen
class HeroDamaged(Event):
    """`seat` is the victim. Overkill counts."""

    seat: int
    amount: int
    cause: Caused

    sentence = {
        "strike": "{source} strikes seat {seat}'s hero for {amount} ({hero_now} left).",
        "breakthrough": "{source} breaks through to seat {seat}'s hero for {amount}"
        " ({hero_now} left).",
        "fatigue": "Seat {seat}'s hero takes {amount} fatigue damage ({hero_now} left).",
        "": "Seat {seat}'s hero takes {amount} damage ({hero_now} left).",
    }
    mark = ("hurt", "-{amount}")


@frozen
class CreatureHealed(Event):
    """`amount` is the health that it regained."""

    creature: int
    amount: int
    cause: Caused

    sentence = "{creature} heals {amount} (now {health_now})."
    mark = ("healed", "+{amount}")


@frozen
class HeroHealed(Event):
    """A hero gained health."""

    seat: int
    amount: int
    cause: Caused

    sentence = {
        "drain": "{source} drains {amount} for seat {seat}'s hero (now {hero_now}).",
        "": "Seat {seat}'s hero heals {amount} (now {hero_now}).",
    }
    mark = ("healed", "+{amount}")


@frozen
class WardSpent(Event):
    """Its ward cancelled the damage, and is gone."""

    creature: int
    cause: Caused

    sentence = {
        "strike": "{source} strikes {creature}, whose ward cancels it.",
        "": "The ward of {creature} cancels the damage.",
    }
    mark = ("changed", "ward spent")


@frozen
class CreatureKilled(Event):
    """It is dying of `kill` or `lethal`, though it has health left."""

    creature: int
    cause: Caused

    sentence = {"lethal": "{creature} is killed by the lethal strike.", "": "{creature} is killed."}
    mark = ("hurt", "killed")


@frozen
class CreatureDied(Event):
    """It left the board. The cause is what made it dying."""

    creature: int
    seat: int
    card: CardId
    lane: int
    cause: Caused

    sentence = "{creature} dies."


@frozen
class CreatureStolen(Event):
    """It moved to the front of `seat`'s side of its lane."""

    creature: int
    seat: int
    cause: Caused

    sentence = "Seat {seat} steals {creature} from seat {other_seat}."
    mark = ("changed", "stolen")


@frozen
class CreatureBuffed(Event):
    """Signed changes. `attack` never takes it below 0."""

    creature: int
    attack: int
    health: int
    cause: Caused

    sentence = "{creature} gets {attack:+}/{health:+} (now {stats})."
    mark = ("changed", "{attack:+}/{health:+}")


@frozen
class KeywordGranted(Event):
    """It has the keyword, whether or not it had it before."""

    creature: int
    keyword: KeywordName
    cause: Caused

    sentence = "{creature} {gains_keyword}."
    mark = ("changed", "+{keyword}")


@frozen
class CreatureSilenced(Event):
    """It lost its keywords and abilities."""

    creature: int
    cause: Caused

    sentence = "{creature} is silenced."
    mark = ("changed", "silenced")


@frozen
class TurnEnded(Event):
    """The pass has resolved, and the match goes on."""

    seat: int

    sentence = ""


@frozen
class MatchEnded(Event):
    """A draw has no `winner`. Only the last rewards follow."""

    winner: NoneForZero
    reason: Reason

    sentence = "{outcome}"


@frozen
class MoveChosen(Note):
    """Comes before every move, forced passes included. Only a brain has tags."""

    seat: int
    tags: TagList
    score: Weight

    sentence = ""
    private = ("tags", "score")


@frozen
class Rewarded(Note):
    """The classic rule added `amount` to each entry of the seat's engaged list."""

    seat: int
    cause: RewardCause
    amount: Weight

    sentence = "Seat {seat} learns: {gain} per engaged tag ({cause})."
    private = ("cause", "amount")


@frozen
class TurnRevalued(Note):
    """The planner's rule added `amount` to each tag of the pass that ended `turn`."""

    seat: int
    turn: int
    cause: RewardCause
    amount: Weight

    sentence = "Seat {seat} learns: it revalues the positions that it passed in."
    private = ("turn", "cause", "amount")


@frozen
class ControlChanged(Note):
    """The match's `players[player]` took over the seat."""

    seat: int
    player: int

    sentence = "Seat {seat} is taken over by {player}."


@frozen
class KeywordLost(Event):
    """It no longer has the keyword, printed or granted."""

    creature: int
    keyword: KeywordName
    cause: Caused

    sentence = "{creature} {loses_keyword}."
    mark = ("changed", "-{keyword}")


@frozen
class ModeChosen(Event):
    """Part of the move just made: which of its `choose` it takes, from 1."""

    seat: int
    mode: int

    sentence = "Seat {seat} chooses option {mode}."


@frozen
class TargetPicked(Event):
    """Part of the move just made: its first or second pick, where `CardPlayed` cannot say it.

    It is a creature, or a lane, or a card of `owner` in a zone, or else the hero of `owner`.
    """

    seat: int
    order: int
    creature: NoneForZero
    lane: NoneForZero
    owner: NoneForZero
    card: MaybeCard
    zone: Zone

    sentence = "Seat {seat} picks {picked}."
    private = ("card",)


@frozen
class AbilityActivated(Event):
    """A move, whose cost was paid. With no `creature` it is the hero's. `number` counts from 1."""

    seat: int
    creature: NoneForZero
    number: int
    ability: AbilityText
    cost: int

    sentence = "Seat {seat} activates {activated} for {cost} mana."
    mark = ("changed", "activated")


@frozen
class NamedAbilityFired(Event):
    """As `AbilityFired`, for an ability that a card and a trigger do not single out."""

    seat: int
    card: MaybeCard
    creature: NoneForZero
    ability: AbilityText

    sentence = "{speaker}, {ability_text}."


@frozen
class ModifierAdded(Event):
    """A creature, or else `seat`'s hero, gained `amount` of a quality, which may be negative.

    `until` is the turn that it ends with, 0 for good, or -1 for an aura. A keyword has 1, or -1
    where it is taken away. `ability` goes with the quality "ability".
    """

    creature: NoneForZero
    seat: int
    quality: Quality
    ability: AbilityText
    amount: int
    until: int
    cause: Caused

    sentence = {"setting": "{Holder} has {modifier}.", "": "{Holder} {gains}{lasting}{stats_now}."}
    mark = ("changed", "{change}")


@frozen
class ModifierEnded(Event):
    """So much of what was added with this `until` has run out or been spent."""

    creature: NoneForZero
    seat: int
    quality: Quality
    ability: AbilityText
    amount: int
    until: int
    cause: Caused

    sentence = "{Holder} {ends}{stats_now}."
    mark = ("changed", "{change} ends")


@frozen
class StatSet(Event):
    """Its lasting attack, or its health and full health, became `value`."""

    creature: int
    quality: Quality
    value: int
    cause: Caused

    sentence = "The {quality} of {creature} is set to {value} (now {stats})."
    mark = ("changed", "{quality} {value}")


@frozen
class DamagePrevented(Event):
    """A creature, or else `seat`'s hero, was spared `amount` by `immune`, armor or a shield."""

    creature: NoneForZero
    seat: int
    amount: int
    cause: Caused

    sentence = "{Holder} is spared {amount} damage."
    mark = ("changed", "spared {amount}")


@frozen
class CreatureMoved(Event):
    """It moved to the front of its side of that lane."""

    creature: int
    lane: int
    cause: Caused

    sentence = "{creature} moves to lane {lane}."
    mark = ("changed", "moved")


@frozen
class CreatureLeft(Event):
    """It left the board without dying. `CardMoved` follows if its card went anywhere."""

    creature: int
    cause: Caused

    sentence = "{creature} leaves the board."


@frozen
class CreatureTransformed(Event):
    """It became that card, as printed, and kept its number and its place."""

    creature: int
    card: CardId
    cause: Caused

    sentence = "{former} turns into {card} ({stats})."
    mark = ("changed", "transformed")


@frozen
class ManaChanged(Event):
    """A signed change to the mana that `seat` has left in this turn."""

    seat: int
    amount: int
    cause: Caused

    sentence = {
        "discount": "It costs {difference} ({mana_now} mana left).",
        "": "Seat {seat} {gains_mana} (now {mana_now}).",
    }


@frozen
class CardMoved(Event):
    """It left a zone of `seat` for one of `to_seat`. A new card comes from "nowhere".

    `place` and `to_place` count from the bottom of a deck, and are 0 for any other zone.
    """

    seat: int
    card: CardId
    zone: Zone
    place: int
    to_seat: int
    to_zone: Zone
    to_place: int
    cause: Caused

    sentence = "{card} {journey}."
    secret = ("place", "to_place")


@frozen
class CardMovedUnseen(CardMoved):
    """The same, between a seat's own deck and hand, where the other seat does not see the card."""

    sentence = "Seat {seat} {unseen_journey}."
    private = ("card",)


@frozen
class DeckRanOut(Event):
    """`seat` had to draw from an empty deck, and loses when this step is over."""

    seat: int

    sentence = "Seat {seat} has no card to draw."


@frozen
class AttackDeclared(Event):
    """A move, under chosen attacks. `target` is 0 for the hero. The strikes follow."""

    seat: int
    creature: int
    target: int

    sentence = "{creature} attacks {defender}."


@frozen
class DrawsDeferred(Event):
    """`seat` will draw so many more cards at the start of its next turn."""

    seat: int
    count: int
    cause: Caused

    sentence = "Seat {seat} will draw {count} more next turn."


@frozen
class RuneBroken(Event):
    """Its hero has fallen to the rune at this `health`."""

    seat: int
    health: int

    sentence = "Seat {seat}'s rune at {health} breaks."
    mark = ("changed", "rune broken")


@frozen
class ExtraManaSpent(Event):
    """Seat 2 has used up its extra mana, and gets no more."""

    seat: int

    sentence = "Seat {seat} has spent its extra mana."


@frozen
class HeroHealthSet(Event):
    """Its hero's health became `value`, by neither damage nor healing."""

    seat: int
    value: int
    cause: Caused

    sentence = "The health of seat {seat}'s hero is set to {value}."
    mark = ("changed", "health {value}")


@frozen
class PermanentPlaced(Event):
    """The permanent that has just entered lies in that lane, where it takes no room."""

    creature: int
    lane: int

    sentence = "{creature} lies in lane {lane}."


@frozen
class CardAltered(Event):
    """Signed changes to a card in `seat`'s hand, which both seats now know to be there.

    `copy` counts its copies from 1, in the order in which they will leave.
    """

    seat: int
    card: CardId
    copy: int
    cost: int
    attack: int
    health: int
    cause: Caused

    sentence = "{card} in seat {seat}'s hand gets {attack:+}/{health:+} and {cost:+} cost."


@frozen
class CreatureAimed(Event):
    """In this turn its strikes go to `target`, which is 0 for the enemy hero."""

    creature: int
    seat: int
    target: int
    cause: Caused

    sentence = "{creature} is aimed at {defender}."
    mark = ("changed", "aimed")


@frozen
class CreatureReset(Event):
    """Its attack and full health are as printed, with what auras give."""

    creature: int
    cause: Caused

    sentence = "The stats of {creature} are reset (now {stats})."
    mark = ("changed", "reset")


@frozen
class CardGifted(Event):
    """As `CardAltered`, for a keyword, or for the quality "ability" and that `ability`."""

    seat: int
    card: CardId
    copy: int
    quality: Quality
    ability: AbilityText
    cause: Caused

    sentence = "{card} in seat {seat}'s hand gains {modifier}."


@frozen
class OptionScored(Note):
    """A Python bot's own score for a legal move of its last decision. `option` counts from 0."""

    seat: int
    option: int
    score: Weight

    sentence = ""
    private = ("option", "score")


class Field(NamedTuple):
    name: str
    form: str
    default: Any


def _fields(declared: type) -> list[Field]:
    return [
        Field(name, getattr(form, "__metadata__", ["number"])[0], vars(base).get(name, NOTHING))
        for base in reversed(declared.__mro__)
        if "sentence" in vars(base)
        for name, form in base.__annotations__.items()
    ]


# The fields of each event, in the order of its row. Its kind is its place here and in this file.
FIELDS = {
    name: _fields(each)
    for name, each in globals().items()
    if isinstance(each, type) and "sentence" in vars(each)
}
EVENT_TYPES: Sequence[type[Event]] = Deferred(globals(), FIELDS)


def fields_of(event_type: type) -> list[Field]:
    return FIELDS[event_type.__name__]


def as_seen(event: Any, seat: int | None) -> Any:
    """The event with None in each field that is hidden from this seat. No seat is an onlooker."""
    if seat is None:
        return event
    hidden = event.secret + (event.private if event.private and event.seat != seat else ())
    return attrs.evolve(event, **dict.fromkeys(hidden)) if hidden else event


def as_json(event: Any) -> dict[str, Any]:
    """An event as plain data: `type`, then its fields."""
    return {"type": type(event).__name__, **attrs.asdict(event)}
