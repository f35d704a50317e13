"""Playing a card from the hand."""

from typing import final

from mypy_extensions import i64

from cardsim.kernel.model.limits import MAX_LANES
from cardsim.kernel.model.moves import Move
from cardsim.kernel.rules.asking import COVERED, ask, covered_in, permitted_lanes
from cardsim.kernel.rules.auras import cost_of
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.lasting import add_modifier
from cardsim.kernel.rules.moves.choices import (
    add_picks,
    is_either,
    list_picks,
    log_choices,
    pick_fields,
    queue_picks,
    way_of,
)
from cardsim.kernel.rules.moves.kind import MoveKind
from cardsim.kernel.rules.queueing import passes, queue_all, queue_departed
from cardsim.kernel.rules.rulebook import ANY_OPEN_LANE, Rulebook, Way
from cardsim.kernel.rules.triggers import empty_queue, run_ability, settle
from cardsim.kernel.rules.turns import check_end
from cardsim.kernel.rules.zones import relocate
from cardsim.kernel.state import emit, schema
from cardsim.kernel.state.alterations import alteration, gifts_of
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.codes import (
    BY_COVERING,
    BY_DISCOUNT,
    BY_HAND,
    BY_SETTING,
    FULL_LANE_REPLACE,
    HAS_PICKED,
    HAS_PLAY,
    IN_DISCARDED,
    IN_HAND,
    IN_PLAYED,
    NEEDS_TARGET_ALL,
    OF_ABILITY,
    OF_HELD_ATTACK,
    OF_HELD_HEALTH,
    OF_KEYWORD,
    ON_COVERED,
    ON_PLAY,
    ON_PLAYED,
)
from cardsim.kernel.state.packing import (
    FOR_GOOD,
    HERO,
    NO_PICK,
    NOBODY,
    PLAY_KIND,
    by_rule,
    card_thing,
    in_slot,
    is_hero,
    move_kind,
    move_mode,
    move_pick,
    move_second_pick,
    move_slot,
    move_subject,
    pack_cause,
    pack_modifier,
    pack_move,
    thing_zone,
    with_mode,
    with_slot,
)
from cardsim.kernel.state.state import State


@final
class PlayCard(MoveKind):
    def __init__(self) -> None:
        super().__init__(PLAY_KIND, schema.CARD_PLAYED, 1)

    def add_legal(self, engine: Engine, moves: Buffer) -> None:
        """In hand order, then by mode, lane and picks. The oldest copy stands for all."""
        state = engine.state
        if state.catalog.plays_per_turn and _plays_made(state) >= state.catalog.plays_per_turn:
            return
        mana = state.mana(state.active)
        rulebook = engine.rulebook
        changes_costs = rulebook.changes_costs
        start = state.hand_start(state.active)
        open_lanes: i64 = -1
        seen: i64 = 0  # a bit for each card so far, which other cards may share
        for at in range(start, start + state.hand_size(state.active)):
            card = state.cells[at]
            cost = cost_of(engine, state.active, card) if changes_costs else rulebook.costs[card]
            if cost > mana or (seen >> (card & 31) & 1 and not _is_oldest(state, start, at)):
                continue
            seen |= i64(1) << (card & 31)
            lanes = rulebook.lanes_of[card]
            if lanes == ANY_OPEN_LANE:
                lanes = open_lanes = open_lanes if open_lanes >= 0 else _open_lanes(state)
            elif rulebook.cards[card].is_permanent and not state.has_room(state.active, 0):
                continue
            if rulebook.rules_places:
                lanes = permitted_lanes(engine, card, lanes)
            if rulebook.texts[card].has_choices:
                for way in rulebook.texts[card].ways:
                    _add_choices(engine, card, lanes, way, moves)
            else:
                _add_plays(pack_move(PLAY_KIND, card, 0), lanes, moves)

    def make(self, engine: Engine, move: i64) -> None:
        state = engine.state
        seat = state.active
        card = move_subject(move)
        lane = move_slot(move)
        spec = state.catalog.cards[card]
        beneath: i64 = NOBODY
        if engine.rulebook.rules_places and spec.health:
            beneath = covered_in(state, ask(engine, COVERED, card_thing(IN_HAND, seat, card)), lane)
        creature = i64(NOBODY) if spec.is_spell else state.creatures + 1
        if engine.rulebook.alters and creature:
            _play_altered(engine, move, beneath)
        else:
            _pay_and_log(engine, move)
            if creature:
                _bring_in(engine, card, lane, beneath)
        if engine.rulebook.watches:
            settle(engine)
            if beneath:
                queue_departed(engine, ON_COVERED, beneath, creature)
            played = creature or card_thing(IN_PLAYED, seat, card)
            queue_all(engine, ON_PLAYED, played, NOBODY, 0)
            if state.traits_seen & HAS_PICKED:
                queue_picks(engine, move, played)
        if spec.traits & HAS_PLAY:
            for ability in spec.abilities:
                if state.catalog.ability_traits[ability] == HAS_PLAY:
                    engine.enter(pack_cause(ON_PLAY, card, creature), seat, lane)
                    engine.other = beneath
                    if passes(engine, engine.rulebook.specs[ability]):
                        run_ability(engine, ability)
        if engine.queue.size:
            empty_queue(engine)
        check_end(engine)

    def unpacked(self, rulebook: Rulebook, move: i64) -> Move:
        card = move_subject(move)
        way = way_of(rulebook.texts[card].ways, move)
        first = pick_fields(rulebook, move_pick(move), is_either(way.first))
        second = pick_fields(rulebook, move_second_pick(move), is_either(way.second))
        lane = int(move_slot(move)) or None
        return Move(rulebook.cards[card].id, lane, *first, *second, int(way.mode) or None)

    def is_recorded_by(self, row: list[int], move: i64) -> bool:
        return (
            row[schema.CARD_PLAYED_CARD] == int(move_subject(move))
            and row[schema.CARD_PLAYED_LANE] == int(move_slot(move))
            and row[schema.CARD_PLAYED_TARGET] == int(_told(move_pick(move)))
        )

    def may_be_planned(self, engine: Engine, known: i64) -> bool:
        state = engine.state
        mana = state.mana(state.active)
        start = state.hand_start(state.active)
        for at in range(start, start + known):
            card = state.cells[at]
            if state.catalog.costs[card] <= mana or engine.rulebook.changes_costs:
                return True
        return False

    def can_be_planned(self, engine: Engine, move: i64, known: i64) -> bool:
        state = engine.state
        if in_first_lane(engine.rulebook, move) != move:
            return False
        if known == state.hand_size(state.active):
            return True
        for index in range(known):  # noqa: SIM110 (a generator is slower)
            if state.own_card(index) == move_subject(move):
                return True
        return False


def in_first_lane(rulebook: Rulebook, move: i64) -> i64:
    """If the move is a spell that does the same in any lane, that spell in lane 1."""
    card = move_subject(move)
    if move_kind(move) != PLAY_KIND or move_slot(move) <= 1 or not rulebook.cards[card].is_spell:
        return move
    return move if rulebook.texts[card].uses_lane else in_slot(move, 1)


def _plays_made(state: State) -> i64:
    count: i64 = 0
    at = len(state.past) - 2
    while at >= 0 and abs(state.past[at + 1]) == state.turn:
        count += i64(thing_zone(state.past[at]) == IN_PLAYED)
        at -= 2
    return count


def _is_oldest(state: State, start: i64, at: i64) -> bool:
    copies: i64 = 0
    for older in range(start, at):
        copies += i64(state.cells[older] == state.cells[at])
    return copies == 0


def _open_lanes(state: State) -> i64:
    """A bit for each lane that the seat to move can play a creature into."""
    catalog = state.catalog
    room = catalog.lane_capacity + i64(catalog.full_lane == FULL_LANE_REPLACE)
    lanes: i64 = 0
    for lane in range(i64(1), catalog.lanes + 1):
        lanes |= i64(state.crowd(state.active, lane) < room) << lane
    return lanes


def _add_plays(move: i64, lanes: i64, moves: Buffer) -> None:
    """One for each bit of `lanes`. Each is written, and kept or not: a branch is slower."""
    size = moves.add_room(MAX_LANES + 1)
    items = moves.items
    lane: i64 = 0
    while lanes >> lane:
        items[size] = with_slot(move, lane)
        size += lanes >> lane & 1
        lane += 1
    moves.size = size


def _add_choices(engine: Engine, card: i64, lanes: i64, way: Way, moves: Buffer) -> None:
    move = with_mode(pack_move(PLAY_KIND, card, 0), way.mode)
    first = way.first
    if first is None:
        _add_plays(move, lanes, moves)
        return
    seat = engine.state.active
    leaving = card_thing(IN_HAND, seat, card)
    least: i64 = NEEDS_TARGET_ALL - i64(engine.rulebook.cards[card].is_spell)
    is_needed = engine.rulebook.needs_target >= least
    is_listed = False
    for lane in range(engine.rulebook.lanes + 1):
        if lanes >> lane & 1:
            if not is_listed:
                engine.found.clear()
                engine.enter(pack_cause(ON_PLAY, card, NOBODY), seat, lane)
                list_picks(engine, first, leaving)
                is_listed = not way.picks_by_lane
            add_picks(engine, way, with_slot(move, lane), leaving, is_needed, moves)
    engine.found.clear()


def _told(pick: i64) -> i64:
    """What `CardPlayed` says of a first pick."""
    if pick > NOBODY:
        return pick
    return i64(HERO) if is_hero(pick) else i64(NO_PICK)


def _pay_and_log(engine: Engine, move: i64) -> None:
    state = engine.state
    card = move_subject(move)
    pick = move_pick(move)
    discount: i64 = 0
    if engine.rulebook.changes_costs:
        discount = state.catalog.costs[card] - cost_of(engine, state.active, card)
    emit.card_played(state, state.active, card, move_slot(move), _told(pick))
    if pick < NOBODY or move_mode(move) or move_second_pick(move):
        among = way_of(engine.rulebook.texts[card].ways, move).first
        log_choices(state, move, pick > NOBODY or (is_hero(pick) and not is_either(among)))
    if discount:
        emit.mana_changed(state, state.active, discount, by_rule(BY_DISCOUNT))


def _play_altered(engine: Engine, move: i64, beneath: i64) -> None:
    """Pay for it and bring it in, with whatever it was given in the hand."""
    state = engine.state
    seat = state.active
    card = move_subject(move)
    attack = max(alteration(state, seat, OF_HELD_ATTACK, card), -state.catalog.cards[card].attack)
    health = alteration(state, seat, OF_HELD_HEALTH, card)
    gifts = gifts_of(state, seat, card)
    _pay_and_log(engine, move)
    _bring_in(engine, card, move_slot(move), beneath)
    creature = state.creatures
    cause = pack_cause(BY_HAND, card, NOBODY)
    for at in range(i64(0), len(gifts), 2):
        if gifts[at] == OF_ABILITY:
            key = pack_modifier(creature, OF_ABILITY, gifts[at + 1], FOR_GOOD, 1)
            add_modifier(state, key, 1, cause)
        else:
            emit.keyword_granted(state, creature, gifts[at] - OF_KEYWORD, cause)
    if attack or health:
        emit.creature_buffed(state, creature, attack, health, cause)
        settle(engine)


def _bring_in(engine: Engine, card: i64, lane: i64, beneath: i64) -> None:
    state = engine.state
    seat = state.active
    row = i64(0) if state.catalog.cards[card].is_permanent else lane
    if beneath:
        relocate(engine, beneath, seat, IN_DISCARDED, by_rule(BY_COVERING))
    elif not state.has_room(seat, row):
        _push_out(engine, row)
    cause = pack_cause(BY_HAND, card, NOBODY)
    emit.creature_entered(state, state.creatures + 1, seat, card, row, cause)
    if row != lane:
        emit.permanent_placed(state, state.creatures, lane)


def _push_out(engine: Engine, lane: i64) -> None:
    state = engine.state
    backmost = state.front(state.active, lane)
    while state.behind(backmost):
        backmost = state.behind(backmost)
    relocate(engine, backmost, state.active, IN_DISCARDED, by_rule(BY_SETTING))
