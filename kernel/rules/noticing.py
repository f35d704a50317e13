"""Reading the log for the events that triggers wait for."""

from mypy_extensions import i64

from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.queueing import queue_all, queue_departed
from cardsim.kernel.state import schema
from cardsim.kernel.state.catalog import keyword_trait
from cardsim.kernel.state.codes import (
    BY_BREAKTHROUGH,
    BY_COPYING,
    BY_COVERING,
    BY_SETTING,
    BY_STRIKE,
    HAS_DAMAGED,
    HAS_DEALS,
    HAS_DISCARDED,
    HAS_DRAWN,
    HAS_ENTERS,
    HAS_GAINS,
    HAS_HEALED,
    HAS_HITS,
    HAS_LEAVES,
    HAS_LOSES,
    HAS_MOVES,
    HAS_STRUCK,
    IN_DISCARDED,
    IN_HAND,
    OF_KEYWORD,
    ON_DAMAGED,
    ON_DEALS,
    ON_DISCARDED,
    ON_DRAWN,
    ON_ENTERS,
    ON_GAINS,
    ON_HEALED,
    ON_HITS,
    ON_LEAVES,
    ON_LOSES,
    ON_MOVES,
    ON_STRUCK,
    WARD_KEYWORD,
)
from cardsim.kernel.state.log import Log
from cardsim.kernel.state.packing import (
    NOBODY,
    by_rule,
    card_thing,
    cause_creature,
    cause_kind,
)


def notice(engine: Engine) -> None:
    """Queue the answers to the events that no trigger has seen yet."""
    log = engine.state.log
    of_damage: i64 = HAS_HITS | HAS_STRUCK | HAS_DEALS | HAS_DAMAGED
    others: i64 = HAS_ENTERS | HAS_DRAWN | HAS_DISCARDED | HAS_MOVES | HAS_HEALED
    of_keywords: i64 = HAS_GAINS | HAS_LOSES
    awaited = engine.state.traits_seen & (of_damage | others | of_keywords | HAS_LEAVES)
    if awaited or engine.rulebook.cards_answer:
        at = engine.noticed
        while at < log.size:
            _notice_event(engine, log, at)
            if awaited & of_keywords:
                _notice_keyword(engine, log, at)
            at = log.after(at)
    engine.noticed = log.size


def _notice_event(engine: Engine, log: Log, at: i64) -> None:
    kind = log.kind(at)
    if kind == schema.CREATURE_DAMAGED:
        victim = log.field(at, schema.CREATURE_DAMAGED_CREATURE)
        amount = log.field(at, schema.CREATURE_DAMAGED_AMOUNT)
        _notice_damage(engine, victim, amount, log.field(at, schema.CREATURE_DAMAGED_CAUSE))
    elif kind == schema.HERO_DAMAGED:
        victim = -log.field(at, schema.HERO_DAMAGED_SEAT)
        amount = log.field(at, schema.HERO_DAMAGED_AMOUNT)
        _notice_damage(engine, victim, amount, log.field(at, schema.HERO_DAMAGED_CAUSE))
    elif kind == schema.CREATURE_HEALED:
        healed = log.field(at, schema.CREATURE_HEALED_CREATURE)
        if log.field(at, schema.CREATURE_HEALED_CAUSE) != by_rule(BY_SETTING):
            queue_all(
                engine, ON_HEALED, healed, NOBODY, log.field(at, schema.CREATURE_HEALED_AMOUNT)
            )
    elif kind == schema.HERO_HEALED:
        healed = -log.field(at, schema.HERO_HEALED_SEAT)
        queue_all(engine, ON_HEALED, healed, NOBODY, log.field(at, schema.HERO_HEALED_AMOUNT))
    elif kind == schema.CREATURE_ENTERED:
        queue_all(engine, ON_ENTERS, log.field(at, schema.CREATURE_ENTERED_CREATURE), NOBODY, 0)
    elif kind == schema.CREATURE_MOVED:
        queue_all(engine, ON_MOVES, log.field(at, schema.CREATURE_MOVED_CREATURE), NOBODY, 0)
    elif kind == schema.CREATURE_LEFT:
        if log.field(at, schema.CREATURE_LEFT_CAUSE) != by_rule(BY_COVERING):
            queue_departed(engine, ON_LEAVES, log.field(at, schema.CREATURE_LEFT_CREATURE), NOBODY)
    elif kind == schema.CARD_DRAWN:
        seat = log.field(at, schema.CARD_DRAWN_SEAT)
        card = log.field(at, schema.CARD_DRAWN_CARD)
        queue_departed(engine, ON_DRAWN, card_thing(IN_HAND, seat, card), NOBODY)
    elif kind == schema.CARD_MOVED:
        zone = log.field(at, schema.CARD_MOVED_TO_ZONE)
        if log.field(at, schema.CARD_MOVED_ZONE) == IN_HAND and zone == IN_DISCARDED:
            seat = log.field(at, schema.CARD_MOVED_TO_SEAT)
            card = log.field(at, schema.CARD_MOVED_CARD)
            queue_departed(engine, ON_DISCARDED, card_thing(zone, seat, card), NOBODY)


def _notice_damage(engine: Engine, victim: i64, amount: i64, cause: i64) -> None:
    kind = cause_kind(cause)
    source = cause_creature(cause)
    if kind == BY_COPYING:
        return
    if kind in (BY_STRIKE, BY_BREAKTHROUGH):
        queue_all(engine, ON_HITS, source, victim, amount)
        queue_all(engine, ON_STRUCK, victim, source, amount)
    if source != NOBODY:
        queue_all(engine, ON_DEALS, source, victim, amount)
    queue_all(engine, ON_DAMAGED, victim, source, amount)


def _notice_keyword(engine: Engine, log: Log, at: i64) -> None:
    """The keyword goes to the ability in place of "that much"."""
    kind = log.kind(at)
    if kind == schema.WARD_SPENT:
        _queue_loss(engine, log.field(at, schema.WARD_SPENT_CREATURE), WARD_KEYWORD)
    elif kind == schema.KEYWORD_GRANTED:
        if log.field(at, schema.KEYWORD_GRANTED_CAUSE) != by_rule(BY_COPYING):
            creature = log.field(at, schema.KEYWORD_GRANTED_CREATURE)
            _queue_gain(engine, creature, log.field(at, schema.KEYWORD_GRANTED_KEYWORD))
    elif kind == schema.KEYWORD_LOST:
        if log.field(at, schema.KEYWORD_LOST_CAUSE) != by_rule(BY_COPYING):
            creature = log.field(at, schema.KEYWORD_LOST_CREATURE)
            _queue_loss(engine, creature, log.field(at, schema.KEYWORD_LOST_KEYWORD))
    elif kind == schema.MODIFIER_ADDED:
        keyword = log.field(at, schema.MODIFIER_ADDED_QUALITY) - OF_KEYWORD
        if keyword >= 0 and log.field(at, schema.MODIFIER_ADDED_AMOUNT) > 0:
            _queue_gain(engine, log.field(at, schema.MODIFIER_ADDED_CREATURE), keyword)
    elif kind == schema.MODIFIER_ENDED:
        keyword = log.field(at, schema.MODIFIER_ENDED_QUALITY) - OF_KEYWORD
        if keyword >= 0 and log.field(at, schema.MODIFIER_ENDED_AMOUNT) > 0:
            _queue_loss(engine, log.field(at, schema.MODIFIER_ENDED_CREATURE), keyword)


def _queue_gain(engine: Engine, creature: i64, keyword: i64) -> None:
    if engine.state.has(creature, keyword_trait(keyword)):
        queue_all(engine, ON_GAINS, creature, NOBODY, keyword)


def _queue_loss(engine: Engine, creature: i64, keyword: i64) -> None:
    if not engine.state.has(creature, keyword_trait(keyword)):
        queue_all(engine, ON_LOSES, creature, NOBODY, keyword)
