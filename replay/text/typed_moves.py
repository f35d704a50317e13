"""Reading the move that a person typed.

That is a card and its lane or an ability, a mode, then picks; or an attacker and its target.
"""

import re
from collections import Counter
from collections.abc import Sequence

from cardsim.kernel.language.names import to_id
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.errors import IllegalMove, suggestion
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.prose import listed
from cardsim.kernel.model.snapshot import Side, Snapshot
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state.packing import HERO
from cardsim.replay.text.attacks import has_attacks, why_not_ready
from cardsim.replay.text.moves import (
    Pick,
    has_ability_to_name,
    move_name,
    numbered,
    pick_text,
    picks_of,
)

# So that a move may be typed in the words in which it is told.
_FILLERS = ("in", "lane", "on", "the", "at", "and")
_ACTIVATING = ("use", "activate")
_ATTACKING = ("attack", "attacks")
# One for each part of a move, in the order typed. The blank takes the move's name.
_QUESTIONS = (
    "You can use",
    "{} goes in lane",
    "{} needs",
    "{} needs",
    "{} picks",
    "{} then picks",
)

Spellings = tuple[str, ...]  # of one choice, the usual one first; none if a move lacks that part


def read_move(
    text: str, game: Game, position: Snapshot, legal: Sequence[Move], costs: Sequence[int]
) -> Move:
    """The legal move, other than the pass, that the text stands for. A sole choice may be left out.

    `costs` are those of the hand of the seat to move.
    """
    if _is_attack(text, game, position):
        return _read_attack(_words(text), game, position, legal)
    moves, words = _opening(text.split(), game, position, legal, costs)
    parts = {move: _parts(game, position, move) for move in moves}
    for step, question in enumerate(_QUESTIONS):
        choices = list(dict.fromkeys(parts[move][step] for move in moves))
        if choices == [()]:
            continue
        has_more = any(any(parts[move][step + 1 :]) for move in moves)
        # Another holder's name must not be taken for the sole holder's pick.
        choice = _one_of(choices, words, has_more and step > 0)
        if choice is None:
            asked = question.format(_subject(game, position, moves[0]))
            usual = [spellings[0] for spellings in choices]
            example = typed_form(moves[0], game, position)
            raise IllegalMove(f"{asked} {listed(usual)}. For example: {example}")
        moves = [move for move in moves if parts[move][step] == choice]
    if set(words).difference(_FILLERS):
        subject, typed = _subject(game, position, moves[0]), typed_form(moves[0], game, position)
        raise IllegalMove(f"That is more than {subject} needs. Type: {typed}")
    return moves[0]


def typed_form(move: Move, game: Game, position: Snapshot) -> str:
    """What a person would type to make a move."""
    if move.kind == "pass":
        return "pass"
    if move.kind == "attack":
        return f"a #{move.creature} {_pick_spellings(game, position, (move.target, None))[0]}"
    hand = _side(position).hand or ()
    opening = "use" if move.card is None else str(hand.index(move.card) + 1)
    parts = (part[0] if part else "" for part in _parts(game, position, move))
    holder, lane, *others, first, second = parts
    place = holder or (lane if game.rules.lanes > 1 else "")
    picks = first, first and second and "and", second
    return " ".join(filter(None, [opening, place, *others, *picks]))


def _is_attack(text: str, game: Game, position: Snapshot) -> bool:
    """A word of a card's name, as in Sneak Attack, does not make it one."""
    words = _words(text)
    if not has_attacks(game) or not words:
        return False
    if name := _long_name_at_start(text, game, position):
        return "attacks" in words and "attacks" not in name.split("-")
    return words[0] in ("a", "attack") or words[0].startswith("#") or "attacks" in words


def _long_name_at_start(text: str, game: Game, position: Snapshot) -> str:
    """The name of several words, of a card in hand, that the text starts with, if any."""
    hand = [game.card(card) for card in _side(position).hand or ()]
    names = (name for card in hand for name in (card.id, to_id(card.name)) if "-" in name)
    return max(filter(to_id(text).startswith, names), key=len, default="")


def _read_attack(words: list[str], game: Game, position: Snapshot, legal: Sequence[Move]) -> Move:
    if words[0] in ("a", *_ATTACKING):
        cut = words.index("with") if "with" in words else len(words)
        words = words[cut + 1 :] + words[1:cut]
    moves = [move for move in legal if move.kind == "attack"]
    ready = list(dict.fromkeys(move.creature for move in moves))
    own = {
        _pick_spellings(game, position, (one.number, None)): one
        for lane in _side(position).lanes
        for one in lane
    }
    named = _one_of(list(own), words, False) if own else None
    if named and own[named].number not in ready:
        name = pick_text(game, position, (own[named].number, None))
        raise IllegalMove(f"{name} {why_not_ready(game, own[named])}.")
    if not moves:
        raise IllegalMove("None of your creatures can attack now.")
    if not named and len(ready) > 1:
        choices, example = listed(f"#{one}" for one in ready), typed_form(moves[0], game, position)
        raise IllegalMove(f"You can attack with {choices}. For example: {example}")
    attacker = own[named].number if named else ready[0]
    targets = {
        _pick_spellings(game, position, (move.target, None)): move
        for move in moves
        if move.creature == attacker
    }
    words = words[1:] if words and words[0] in _ATTACKING else words
    target = _one_of(list(targets), words, False)
    if target is None or set(words).difference(_FILLERS):
        last = [*targets.values()][-1]
        defender = numbered(position, last.target) if isinstance(last.target, int) else None
        is_guard = defender is not None and "guard" in defender.keywords
        guards = ", as guards must be attacked first" if is_guard else ""
        raise IllegalMove(
            f"{pick_text(game, position, (attacker, None))} can attack"
            f" {listed(spellings[0] for spellings in targets)}{guards}."
            f" For example: {typed_form(last, game, position)}"
        )
    return targets[target]


def _side(position: Snapshot) -> Side:
    return position.sides[position.active - 1]


def _subject(game: Game, position: Snapshot, move: Move) -> str:
    if move.kind == "play":
        return move_name(game, position, move)
    return pick_text(game, position, (move.creature, None)) if move.creature else "Your hero"


def _opening(
    words: list[str], game: Game, position: Snapshot, legal: Sequence[Move], costs: Sequence[int]
) -> tuple[list[Move], list[str]]:
    """The moves that the first words leave, and the words after those."""
    hand = [game.card(card) for card in _side(position).hand or ()]
    if words[0].lower() in _ACTIVATING and not _long_name_at_start(" ".join(words), game, position):
        moves, rest = [move for move in legal if move.kind == "activate"], words[1:]
        if not moves:
            raise IllegalMove(
                "No ability can be used now. Each needs its mana and its picks, once a turn."
            )
    else:
        number, rest = _card_named(words, hand)
        card = hand[number - 1]
        moves = [move for move in legal if move.card == card.id]
        if not moves:
            raise IllegalMove(why_unplayable(game, _side(position), card, costs[number - 1], legal))
    return moves, _words(" ".join(rest))


def why_unplayable(game: Game, side: Side, card: Card, cost: int, legal: Sequence[Move]) -> str:
    """Of a card in the hand of the seat to move."""
    rules = game.rules
    if cost > side.mana:
        return f"{card.name} costs {cost}, and you have {side.mana} mana."
    if card.type == "permanent" and len(side.permanents) >= rules.permanent_max:
        return "You have no room for another permanent."
    is_full = all(len(lane) >= rules.lane_capacity for lane in side.lanes)
    if card.type in ("creature", "token") and is_full and rules.full_lane != "replace":
        return f"No lane has room for {card.name}."
    if rulebook_of(game).rules_places:
        return f"{card.name} has nothing to pick, or may not be played anywhere now."
    if any(move.kind == "play" for move in legal):
        return f"{card.name} has nothing to pick."
    return f"{card.name} has nothing to pick, or this turn allows no more plays."


def _card_named(words: list[str], hand: list[Card]) -> tuple[int, list[str]]:
    """A card's number in the hand, and the words after it. The longest name is taken."""
    names: dict[str, int] = {}
    for number, card in reversed(list(enumerate(hand, 1))):
        names |= {to_id(card.name): number, card.id: number}
    numbers = {str(number): number for number in range(1, len(hand) + 1)}
    known = names | numbers
    for skipped in (0, 1) if words[0].lower() == "play" else (0,):
        longest = max((name.count("-") + 1 for name in known), default=0)
        for end in range(min(len(words), skipped + longest), skipped, -1):
            name = to_id(" ".join(words[skipped:end]))
            if found := known.get(name) or known.get(name.rstrip(",")):
                return found, words[end:]
    if words[0].isdecimal():
        raise IllegalMove(f"You have no card {words[0][:20]}: you hold {len(hand)}.")
    name = re.sub(r"(?<=.)[\s\d#]+$", "", " ".join(words)[:60])
    advice = suggestion(to_id(name), [*names, "pass", "hint", "undo", "quit"])
    raise IllegalMove(f'"{name}" is not a command or a card in your hand.{advice or " Type help."}')


def _parts(game: Game, position: Snapshot, move: Move) -> list[Spellings]:
    """What answers each of `_QUESTIONS`."""
    holder = move.creature or HERO if move.kind == "activate" else None
    has_several = has_ability_to_name(game, position, move)
    return [
        _pick_spellings(game, position, (holder, None)),
        (str(move.lane),) if move.lane else (),
        (f"ability {move.ability}", str(move.ability)) if has_several else (),
        (f"option {move.mode}", str(move.mode)) if move.mode else (),
        *(_pick_spellings(game, position, pick) for pick in picks_of(move)),
    ]


def _pick_spellings(game: Game, position: Snapshot, pick: Pick) -> Spellings:
    thing, seat = pick
    if thing is None:
        return ()
    told = pick_text(game, position, pick)
    if isinstance(thing, int) and thing != HERO:
        creature = numbered(position, thing)
        return f"#{thing}", str(thing), told, game.card(creature.card).name if creature else told
    if isinstance(thing, str) and thing not in game.places:
        return thing, thing.removeprefix("lane ")
    names = (thing, game.card(thing).name) if isinstance(thing, str) else ("hero",)
    owners = ("my", "own") if seat == position.active else ("enemy", "their") if seat else ()
    return *(f"{owner} {name}" for owner in owners for name in names), *names, told


def _words(text: str) -> list[str]:
    return re.findall(r"#?[^\s,#]+", text.lower())


def _one_of(choices: list[Spellings], words: list[str], has_more: bool) -> Spellings | None:
    """Take the words of a choice. A sole one may be left out, at the end or before other words."""
    keys = {choice: ["-".join(_words(one)) for one in choice] for choice in choices}
    uses = Counter(key for own in keys.values() for key in set(own))
    known = {key: choice for choice, own in keys.items() for key in own if uses[key] == 1}
    known |= {own[0]: choice for choice, own in keys.items()}
    longest = max(key.count("-") + 1 for key in known)
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + longest), start, -1):
            if choice := known.get("-".join(words[start:end])):
                del words[:end]
                return choice
        if words[start] not in _FILLERS:
            break
        start += 1
    is_left_out = start == len(words) or (has_more and not words[start].isdecimal())
    return choices[0] if len(choices) == 1 and is_left_out else None
