"""The terminal side of `play`: showing the table, and asking for moves until the match ends."""

import io
import re
import sys
from contextlib import suppress

import attrs

from cardsim.cli.terminal.instructions import help_text
from cardsim.cli.terminal.interruptions import Interruptions
from cardsim.cli.terminal.output import say, say_prose, say_table
from cardsim.cli.terminal.story import say_lines
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.snapshot import Side, Snapshot
from cardsim.kernel.model.words import KEYWORD_TABLE
from cardsim.kernel.state.position import other
from cardsim.replay.play.person import PersonSeat
from cardsim.replay.text.abilities import (
    abilities_text,
    ability_text,
    activated,
    card_text,
    granted,
    on_board,
    spaced,
)
from cardsim.replay.text.attacks import has_attacks, reminder
from cardsim.replay.text.board import draw_board
from cardsim.replay.text.moves import move_text, numbered
from cardsim.replay.text.typed_moves import read_move, typed_form


def converse(person: PersonSeat, interruptions: Interruptions) -> None:
    """Go on until the match is over or the person quits."""
    if sys.stdin is None:
        return
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    from_turn = person.position().turn - 1
    if from_turn <= 0:
        say()  # The deal has no heading to set it apart.
    say_lines(line for line in person.news() if line.turn >= from_turn)
    with suppress(KeyboardInterrupt, EOFError):
        while not person.is_over:
            if person.is_to_move:
                _say_position(person)
                _take_move(person, interruptions)
            else:
                with interruptions.allowed():
                    move = person.referee.ask()
                person.referee.accept(move)
            say_lines(person.news())


def _take_move(person: PersonSeat, interruptions: Interruptions) -> None:
    """Ask until the table has to be shown again."""
    while True:
        with interruptions.allowed():
            text = input(f"Turn {person.position().turn}, {_side(person).mana} mana> ").strip()
        try:
            if text and _obey(text, person, interruptions):
                return
        except BadInput as error:
            say(str(error), colour="red")


def _obey(text: str, person: PersonSeat, interruptions: Interruptions) -> bool:
    """Whether the table is due again."""
    game = person.game
    match text.lower():
        case "quit" | "q" | "exit":
            raise EOFError
        case "help" | "?":
            say(help_text(game))
            return False
        case "hint" | "h":
            with interruptions.allowed():
                move, why, _ = person.hint()
            position = person.position()
            typed = "" if move.kind == "pass" else f" (type {typed_form(move, game, position)})"
            say(f"Hint: {move_text(game, position, move)}{typed}.", colour="cyan")
            if why:
                say_prose(why, "cyan")
            return False
        case "undo" | "u":
            move = person.undo()
            told = move_text(game, person.position(), move)
            opening = {"activate": "the move to ", "attack": "the move in which "}
            say(f"Took back {opening.get(move.kind, '')}{told}.")
        case "all" | "a all" | "attack all" if has_attacks(game):
            person.attack_the_hero()
        case "pass" | "p":
            person.make(Move())
        case "board" | "b":
            pass
        case _:
            person.make(
                read_move(text, game, person.position(), person.legal_moves(), person.costs())
            )
    return True


def _side(person: PersonSeat) -> Side:
    return person.position().sides[person.seat - 1]


def _say_position(person: PersonSeat) -> None:
    """Print the board, what its creatures do, and the person's hand."""
    position = person.position()
    theirs = other(person.seat)
    names = {person.seat: "You", theirs: person.seating.player(theirs).name}
    first, second = (attrs.evolve(side, hand=None) for side in position.sides)
    board = draw_board(
        person.game,
        attrs.evolve(position, sides=(first, second)),
        near=person.seat,
        names=[f"{names[seat]} (seat {seat})" for seat in (1, 2)],
        ready=person.ready(),
    )
    say("\n".join(["", *board, *_reminders(person, position)]))
    if _side(person).hand:
        say()
        _say_hand(person)
    _say_activations(person, position)
    _say_attacks(person, position)
    if len(person.legal_moves()) == 1:
        say(f"You can {'do' if has_attacks(person.game) else 'play'} nothing more. Type pass.")


def _say_attacks(person: PersonSeat, position: Snapshot) -> None:
    if attacks := [move for move in person.legal_moves() if move.kind == "attack"]:
        example = typed_form(attacks[0], person.game, position)
        everyone = ', or "all" for all of them at the hero' if person.attacks_on_hero() else ""
        say(f'\nCreatures marked ▸ can attack. Type as in "{example}"{everyone}.')


def _reminders(person: PersonSeat, position: Snapshot) -> list[str]:
    """What can still fire on the board, and the meaning of each keyword in sight."""
    game = person.game
    creatures = on_board(*position.sides)
    lines = []
    for one in creatures:
        card = game.card(one.card)
        lasting = [each for each in card.abilities if each.trigger not in ("play", "held")]
        if one.has_abilities and lasting:
            lines.append(f"  {card.name}, {card.printed or abilities_text(game, lasting)}")
        if one.granted:
            lines.append(f"  {card.name} #{one.number}, {abilities_text(game, granted(game, one))}")
    in_sight = {word for one in creatures for word in one.keywords}
    for card_id in _side(person).hand or ():
        in_sight.update(re.findall(r"\w+", game.card(card_id).text))
    lines += [
        f"  {spaced(word.name)}: {reminder(game, word)}"
        for word in KEYWORD_TABLE
        if word.name in in_sight
    ]
    return ["", *dict.fromkeys(lines)] if lines else []


def _say_activations(person: PersonSeat, position: Snapshot) -> None:
    """List the abilities that can be used now, each with a way to type it."""
    game = person.game
    rows: dict[tuple[int | None, int], tuple[str, str]] = {}
    for move in person.legal_moves():
        if move.ability and (move.creature, move.ability) not in rows:
            holder = numbered(position, move.creature) or _side(person)
            ability = activated(game, holder)[move.ability - 1]
            typed = f"▸ {typed_form(move, game, position)}"
            rows[move.creature, move.ability] = typed, ability_text(game, ability)
    if rows:
        say()
        say_table(("For example", "You can use"), list(rows.values()), "<<")


def _say_hand(person: PersonSeat) -> None:
    playable = {move.card for move in person.legal_moves()}
    rows = []
    hand = zip(_side(person).hand or (), person.costs(), strict=True)
    for number, (card_id, cost) in enumerate(hand, 1):
        card = person.game.card(card_id)
        stats = f"{card.attack}/{card.health}" if card.health else card.type
        mark = "▸" if card.id in playable else " "
        rows.append((f"{mark} {number:>2}", card.name, cost, stats, card_text(person.game, card)))
    say_table(("", "Your hand", "Cost", "Stats", "Abilities"), rows, "<<><<")
