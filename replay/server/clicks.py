"""Each legal move as the clicks that make it, so that the page needs no rules.

A click is "card:ID" in the hand, "lane:N", "who:N" for a creature or minus a seat for its hero,
or "say:WORDS" for a button. A move takes at least two, so that a stray tap makes none.
"""

from collections import defaultdict

from cardsim.kernel.model.cards import Ability, Game, Phrase
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.snapshot import Snapshot
from cardsim.kernel.model.words import ZONES
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.declarations import SYNTAXES, with_ids
from cardsim.kernel.rules.moves.play import in_first_lane
from cardsim.kernel.state import packing
from cardsim.replay.play.person import PersonSeat
from cardsim.replay.text.abilities import ability_text, activated, on_board
from cardsim.replay.text.attacks import has_attacks, why_not_ready
from cardsim.replay.text.moves import numbered
from cardsim.replay.text.typed_moves import why_unplayable

Clicks = dict[Move, list[str]]


def clicks_of(person: PersonSeat) -> Clicks:
    """Not the pass, and for a spell that does the same in every lane, only one lane."""
    game, position = person.game, person.position()
    groups: dict[str, Clicks] = defaultdict(dict)
    for move, packed in person.packed_moves().items():
        if move.kind != "pass" and in_first_lane(rulebook_of(game), packed) == packed:
            first = f"card:{move.card}" if move.card else f"who:{move.creature or -person.seat}"
            groups[first][move] = _choices(game, position, move, packed)
    return {
        move: [first, *clicks]
        for first, group in groups.items()
        for move, clicks in _shortened(game, position, group).items()
    }


def _choices(game: Game, position: Snapshot, move: Move, packed: int) -> list[str]:
    """The mode and the picks."""
    things = packing.move_pick(packed), packing.move_second_pick(packed)
    picks = [_pick(game, position, thing) for thing in things if thing != packing.NOBODY]
    return [f"say:{_mode(game, position, move)}", *picks] if move.mode else picks


def _shortened(game: Game, position: Snapshot, group: Clicks) -> Clicks:
    """The moves of one card or holder. A lane or an ability is asked for only where it matters."""
    first = next(iter(group))
    is_told_apart = len({*map(tuple, group.values())}) == len(group)
    if first.card:
        card = game.card(first.card)
        is_placed = bool(first.lane) and card.type != "spell"
        is_asked = not is_told_apart or (is_placed and game.rules.lanes > 1)
        last = f"lane:{first.lane}" if is_placed else f"say:Play {card.name}"
        return {
            move: [f"lane:{move.lane}", *rest] if is_asked else rest or [last]
            for move, rest in group.items()
        }
    is_plain = len({move.ability for move in group}) == 1 and all(group.values())
    return {
        move: rest if is_plain or not move.ability else [f"say:{_use(game, position, move)}", *rest]
        for move, rest in group.items()
    }


def _pick(game: Game, position: Snapshot, thing: int) -> str:
    if thing > packing.NOBODY or packing.is_hero(thing):
        return f"who:{thing}"
    if packing.is_lane(thing):
        return f"lane:{packing.thing_lane(thing)}"
    card, zone = game.cards[packing.thing_card(thing)], ZONES[packing.thing_zone(thing)]
    whose = "your" if packing.thing_seat(thing) == position.active else "their"
    if (whose, zone) == ("your", "hand"):
        return f"card:{card.id}"
    twin = f" ({card.id})" * (sum(other.name == card.name for other in game.cards) > 1)
    return f"say:{card.name}{twin}, in {whose} {zone if zone in ('hand', 'deck') else 'graveyard'}"


def _abilities(game: Game, position: Snapshot, move: Move) -> list[Ability]:
    """Those that the move sets off."""
    if move.card:
        return [one for one in game.card(move.card).abilities if one.trigger == "play"]
    holder = numbered(position, move.creature) or position.sides[position.active - 1]
    return [activated(game, holder)[(move.ability or 1) - 1]]


def _use(game: Game, position: Snapshot, move: Move) -> str:
    return ability_text(game, _abilities(game, position, move)[0])


def _mode(game: Game, position: Snapshot, move: Move) -> str:
    named = (
        with_ids(one, lambda id: game.card(id).name) for one in _abilities(game, position, move)
    )
    phrases = (phrase for one in named for effect in one.effects for phrase in effect.within())
    choice = next(filter(_is_choice, phrases))
    words = str(choice.values[(move.mode or 1) - 1]).removeprefix("(").removesuffix(")")
    return f"Option {move.mode}: {words}"


def _is_choice(phrase: Phrase) -> bool:
    return phrase.form in SYNTAXES and "mode" in SYNTAXES[phrase.form].traits


def excuses(person: PersonSeat, clicks: Clicks) -> dict[str, str]:
    """Why each of the person's other cards and creatures starts no move."""
    game, side, legal = person.game, person.position().sides[person.seat - 1], [*clicks]
    found = {
        f"card:{card}": why_unplayable(game, side, game.card(card), cost, legal)
        for card, cost in zip(side.hand or (), person.costs(), strict=True)
    }
    for one in on_board(side) if has_attacks(game) else ():
        if one not in side.permanents:
            found[f"who:{one.number}"] = f"{game.card(one.card).name} {why_not_ready(game, one)}."
    starts = {path[0] for path in clicks.values()}
    return {click: why for click, why in found.items() if click not in starts}
