"""From a snapshot to a match, by events that bring a blank state there and are then dropped."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from cardsim.kernel.match.hidden_cards import Dealt, deal_hidden
from cardsim.kernel.match.live import Match
from cardsim.kernel.match.move_cache import move_cache_of
from cardsim.kernel.match.seating import Decks
from cardsim.kernel.match.trail import DeckLists
from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.limits import EVENT_LIMIT, STAT_LIMIT
from cardsim.kernel.model.snapshot import Creature, Modifier, PastCard, Side, Snapshot
from cardsim.kernel.model.snapshot_checks import ability_numbers, check_snapshot, impossible
from cardsim.kernel.model.words import KEYWORDS, QUALITIES, REASONS, ZONES
from cardsim.kernel.rules.auras import update_auras
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.generator import EFFECTS_STREAM, mixed_seed
from cardsim.kernel.rules.lasting import add_modifier
from cardsim.kernel.state import emit
from cardsim.kernel.state.buffer import buffer_of
from cardsim.kernel.state.codes import BY_FATIGUE, BY_SETTING, IN_HAND, IN_NOWHERE, OF_ATTACK
from cardsim.kernel.state.packing import NO_ABILITY, NOBODY, PASS, by_rule, pack_modifier
from cardsim.kernel.state.position import other
from cardsim.kernel.state.snapshots import snapshot as snapshot_of
from cardsim.kernel.state.state import State

CAUSE = by_rule(BY_SETTING)


class Placed(NamedTuple):
    number: int
    seat: int
    lane: int
    creature: Creature


def match_from(game: Game, snapshot: Snapshot, seed: int, decks: Decks) -> Match:
    """Expects a checked game and seed."""
    check_snapshot(game, snapshot)
    rulebook = rulebook_of(game)
    draft = Engine(rulebook)
    state = draft.state
    state.reset()
    draft.dice.reseed(mixed_seed(seed, EFFECTS_STREAM))
    deals = [
        deal_hidden(rulebook, side, seat, decks[seat - 1], seed)
        for seat, side in enumerate(snapshot.sides, 1)
    ]
    board = _numbered(snapshot)
    _set_up(state, snapshot, board, deals)
    if len(state.modifiers):
        _check_sums(snapshot, snapshot_of(state))
    if snapshot.reason is not None:
        emit.match_ended(state, snapshot.winner or NOBODY, REASONS.index(snapshot.reason))
    elif state.log.events > EVENT_LIMIT:
        raise impossible("", "a match would have ended before so many creatures and moves")
    elif rulebook.watches:
        draft.begin_step(PASS)
        update_auras(draft)
        for placed in board:
            if state.is_dying(placed.number):
                raise impossible("", f"an aura would kill {placed.creature.card}")
    engine = Engine(rulebook)
    engine.copy(draft)
    return Match(engine, move_cache_of(rulebook), None, None, DeckLists(state.log))


def _board(snapshot: Snapshot) -> Iterator[Placed]:
    for seat, side in enumerate(snapshot.sides, 1):
        for lane, creatures in enumerate((side.permanents, *side.lanes)):
            for creature in creatures:
                yield Placed(creature.number, seat, lane, creature)


def _numbered(snapshot: Snapshot) -> list[Placed]:
    board = list(_board(snapshot))
    free = count(max([snapshot.entered, *(placed.number for placed in board)]) + 1)
    return [placed if placed.number else placed._replace(number=next(free)) for placed in board]


def _set_up(state: State, snapshot: Snapshot, board: list[Placed], deals: list[Dealt]) -> None:
    """First all that must look older than this turn."""
    seats = list(enumerate(snapshot.sides, 1))
    for seat, side in seats:
        emit.deck_shuffled(state, seat, buffer_of(deals[seat - 1].deck_list))
        _remember(state, seat, side, this_turn=False)
    _fill_board(state, board, snapshot.entered)
    waiting = other(snapshot.active)
    emit.turn_started(state, waiting, snapshot.sides[waiting - 1].mana, snapshot.turn)
    for number, seat, _lane, creature in board:  # Here they are of this turn, but not its moves.
        for _attack in range(creature.attacks):
            emit.attack_declared(state, seat, number, 0)
    emit.turn_started(state, other(waiting), snapshot.sides[2 - waiting].mana, snapshot.turn)
    for _move in range(snapshot.moves):
        emit.turn_passed(state, snapshot.active)  # All that it does is to count a move.
    for seat, side in seats:
        _remember(state, seat, side, this_turn=True)
        _lay_cards(state, seat, side, deals[seat - 1])
        _set_hero(state, seat, side)
    for placed in board:
        _set_creature(state, placed.number, placed.creature)


def _remember(state: State, seat: int, side: Side, *, this_turn: bool) -> None:
    game = state.catalog.game
    if not state.catalog.keeps_past:
        return
    for past in side.past or [_buried(game, card) for card in side.graveyard]:
        if bool(past.this_turn) == this_turn:
            card, zone = game.places[past.card], ZONES.index(past.deed)
            emit.card_moved(state, seat, card, IN_NOWHERE, 0, seat, zone, 0, CAUSE)
            if not past.in_graveyard:
                emit.card_moved(state, seat, card, zone, 0, seat, IN_NOWHERE, 0, CAUSE)


def _buried(game: Game, card: str) -> PastCard:
    return PastCard(card, "played" if game.card(card).type == "spell" else "died")


def _fill_board(state: State, board: list[Placed], entered: int) -> None:
    """Numbers are given in order, so a stand-in comes and goes for each that has left."""
    places = state.catalog.game.places
    present = {placed.number: placed for placed in board}
    for number in range(1, max([entered, *present]) + 1):
        if placed := present.get(number):
            card = places[placed.creature.card]
            emit.creature_entered(state, number, placed.seat, card, placed.lane, CAUSE)
        else:
            emit.creature_entered(state, number, 1, 0, 1, CAUSE)
            emit.creature_left(state, number, CAUSE)
    for number, _seat, lane, _creature in reversed(board):
        emit.creature_moved(state, number, lane, CAUSE)


def _lay_cards(state: State, seat: int, side: Side, dealt: Dealt) -> None:
    """The spare cards are burned, so that a bot's look-ahead still reckons with them."""
    emit.deck_shuffled(state, seat, buffer_of(dealt.deck + dealt.spare))
    for card in reversed(dealt.spare):
        emit.card_burned(state, seat, card, CAUSE)
    places = state.catalog.game.places
    shown = Counter(places[card] for card in side.shown)
    for card in dealt.hand:
        shown[card] -= 1
        if shown[card] >= 0:
            emit.card_moved(state, seat, card, IN_NOWHERE, 0, seat, IN_HAND, 0, CAUSE)
        else:
            emit.card_moved_unseen(state, seat, card, IN_NOWHERE, 0, seat, IN_HAND, 0, CAUSE)
    copies: Counter[str] = Counter()
    for name, cost, attack, health in side.altered:
        copies[name] += 1
        emit.card_altered(state, seat, places[name], copies[name], cost, attack, health, CAUSE)
    for name, copy, gift in side.gifts:
        quality = QUALITIES.index(gift if gift in KEYWORDS else "ability")
        ability = ability_numbers(state.catalog.game).get(gift, NO_ABILITY)
        emit.card_gifted(state, seat, places[name], copy, quality, ability, CAUSE)


def _set_hero(state: State, seat: int, side: Side) -> None:
    emit.hero_damaged(state, seat, side.fatigue, by_rule(BY_FATIGUE))
    emit.hero_health_set(state, seat, side.health, CAUSE)
    while state.next_rune(seat) > side.rune:
        emit.rune_broken(state, seat, state.next_rune(seat))
    emit.draws_deferred(state, seat, side.deferred, CAUSE)
    if side.spent_extra:
        emit.extra_mana_spent(state, seat)
    for modifier in _all_modifiers(side):
        _add(state, -seat, modifier)


def _set_creature(state: State, number: int, creature: Creature) -> None:
    if creature.just_entered:
        emit.creature_transformed(state, number, state.card(number), CAUSE)
    _set_own_text(state, number, creature)
    own_attack = creature.own_attack
    if own_attack is None:
        bonus = sum(one.amount for one in creature.modifiers if one.quality == "attack")
        own_attack = max(creature.attack - bonus, 0)
    emit.stat_set(state, number, OF_ATTACK, own_attack, CAUSE)
    for modifier in _all_modifiers(creature):
        if modifier.quality == "health":  # It must not die before its health is set.
            emit.creature_buffed(state, number, 0, STAT_LIMIT, CAUSE)
        _add(state, number, modifier)
    if change := creature.full_health - state.full_health(number):
        emit.creature_buffed(state, number, 0, change, CAUSE)
    if wounds := creature.full_health - creature.health:
        emit.creature_damaged(state, number, wounds, CAUSE)
    if creature.dying:
        emit.creature_killed(state, number, CAUSE)


def _set_own_text(state: State, number: int, creature: Creature) -> None:
    card = state.catalog.game.card(creature.card)
    own = creature.own_keywords
    if own is None:
        lent = {one.quality for one in creature.modifiers}
        kept = lent.intersection(card.keywords)
        own = (*kept, *(keyword for keyword in creature.keywords if keyword not in lent))
    if card.abilities and not creature.has_abilities:
        emit.creature_silenced(state, number, CAUSE)
    for keyword in card.keywords:
        emit.keyword_lost(state, number, KEYWORDS.index(keyword), CAUSE)
    for keyword in own:
        emit.keyword_granted(state, number, KEYWORDS.index(keyword), CAUSE)


def _all_modifiers(holder: Side | Creature) -> list[Modifier]:
    """Its own, and one for good for each ability and amount that those do not speak of."""
    spoken = {one.ability if one.quality == "ability" else one.quality for one in holder.modifiers}
    return [
        *holder.modifiers,
        *(Modifier("ability", 1, 0, text) for text in holder.granted if text not in spoken),
        *(Modifier(quality, amount) for quality, amount in holder.amounts if quality not in spoken),
    ]


def _add(state: State, holder: int, modifier: Modifier) -> None:
    text, quality = modifier.ability, QUALITIES.index(modifier.quality)
    ability = NO_ABILITY if text is None else ability_numbers(state.catalog.game)[text]
    key = pack_modifier(holder, quality, ability, modifier.until, modifier.amount)
    add_modifier(state, key, abs(modifier.amount), CAUSE)


def _check_sums(wanted: Snapshot, found: Snapshot) -> None:
    for seat, pair in enumerate(zip(wanted.sides, found.sides, strict=True), 1):
        _compare(f"for seat {seat}, ", *pair, ("granted", "amounts"))
    for one, made in zip(_board(wanted), _board(found), strict=True):
        where = f"for seat {one.seat}'s {one.creature.card}, "
        _compare(where, one.creature, made.creature, ("attack", "keywords", "granted", "amounts"))


def _compare(where: str, wanted: object, found: object, fields: tuple[str, ...]) -> None:
    for field in fields:
        given, made = getattr(wanted, field), getattr(found, field)
        if _unordered(field, given) != _unordered(field, made):
            raise impossible(where, f"{field} is {given}, but its modifiers make that {made}")


def _unordered(field: str, value: Any) -> object:
    if field == "amounts":
        return {quality: amount for quality, amount in value if amount}
    return value if field == "attack" else Counter(value)
