"""Drawing a position as lines of text."""

from collections import Counter
from collections.abc import Collection, Sequence

from rich.cells import cell_len, chop_cells, set_cell_size

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.prose import counted
from cardsim.kernel.model.snapshot import Creature, Side, Snapshot
from cardsim.replay.text.abilities import ability_text, granted, traits
from cardsim.replay.text.attacks import has_attacks
from cardsim.replay.text.costs import Costs

LANE_WIDTH = 24
WIDER_LANES = {1: 50, 2: 36}  # under chosen attacks, where few lanes hold many creatures
LANES_ABREAST = 3  # so that a board fits in 80 columns
WIDTH = LANES_ABREAST * (LANE_WIDTH + 2)


def draw_board(
    game: Game,
    position: Snapshot,
    *,
    near: int = 1,
    names: Sequence[str] = ("Seat 1", "Seat 2"),
    costs: Costs = ((), ()),
    ready: Collection[int] = (),
) -> list[str]:
    """The seat `near` is at the bottom, and the front creatures meet in the middle.

    Without `costs`, a hand shows those printed. The `ready` creatures are marked.
    """
    bottom, top = position.sides[near - 1], position.sides[2 - near]
    lines = _hero(game, top, names[2 - near], costs[2 - near])
    for first in range(0, len(top.lanes), LANES_ABREAST):
        lanes = slice(first, first + LANES_ABREAST)
        lines += _lanes(game, top.lanes[lanes], bottom.lanes[lanes], first + 1, ready)
    return lines + _hero(game, bottom, names[near - 1], costs[near - 1])


def _hero(game: Game, side: Side, name: str, costs: Sequence[int]) -> list[str]:
    fatigue = f", fatigue {side.fatigue}" if side.fatigue else ""
    lines = [f"{name}: {side.health} health, {side.mana} mana, {side.deck_size} in deck{fatigue}"]
    rune = [f"rune at {side.rune} health"] if side.rune else []
    draws = [f"draws {side.deferred} more next turn"] if side.deferred else []
    lines += _listed("hero", [*traits(game, side), *rune, *draws])
    for ability in granted(game, side):
        lines += _flowed("  ability:", ability_text(game, ability).split(), WIDTH)
    lines += _listed("permanents", [_permanent(game, one) for one in side.permanents])
    lines += _listed("graveyard", _counted_names(game, side.graveyard))
    hand = [game.card(held) for held in side.hand or ()]
    priced = zip(hand, costs or [card.cost for card in hand], strict=False)
    size = counted(side.hand_size, "card") if side.hand_size else "empty"
    lines += _listed("hand", [f"{card.name} ({cost})" for card, cost in priced] or [size])
    return lines + _listed("shown in hand", _counted_names(game, side.shown))


def _counted_names(game: Game, cards: Sequence[str]) -> list[str]:
    counts = Counter(cards).items()
    return [game.card(card).name + (f" ×{count}" if count > 1 else "") for card, count in counts]


def _permanent(game: Game, permanent: Creature) -> str:
    notes = ", ".join(_notes(game, permanent))
    return f"{game.card(permanent.card).name} #{permanent.number}{notes and f' ({notes})'}"


def _listed(label: str, entries: Sequence[str], width: int = WIDTH) -> list[str]:
    with_commas = [*(f"{entry}," for entry in entries[:-1]), *entries[-1:]]
    return _flowed(f"  {label}:" if label else "  ", with_commas, width) if entries else []


def _flowed(head: str, entries: Sequence[str], width: int) -> list[str]:
    """Lines of at most that many cells. An entry is broken only if no line could hold it."""
    lines = [head]
    for entry in entries:
        for part in chop_cells(entry, width - len(head) - 1):
            if cell_len(f"{lines[-1]} {part}") > width:
                lines.append(" " * len(head))
            lines[-1] += f" {part}"
    return lines


def _lanes(
    game: Game,
    far: Sequence[Sequence[Creature]],
    near: Sequence[Sequence[Creature]],
    first: int,
    ready: Collection[int],
) -> list[str]:
    width = WIDER_LANES.get(game.rules.lanes, LANE_WIDTH) if has_attacks(game) else LANE_WIDTH

    def column(lane: Sequence[Creature]) -> list[str]:
        return [line for one in lane for line in _creature(game, one, width, one.number in ready)]

    above, below = [column(lane[::-1]) for lane in far], [column(lane) for lane in near]
    titles = [f" lane {first + offset} ".center(width, "╌") for offset in range(len(far))]
    rule = ["─" * width] * len(far)
    return [
        f"┌{'┬'.join(rule)}┐",
        *reversed(_abreast([column[::-1] for column in above], width)),
        f"├{'┼'.join(titles)}┤",
        *_abreast(below, width),
        f"└{'┴'.join(rule)}┘",
    ]


def _abreast(columns: list[list[str]], width: int) -> list[str]:
    height = max(1, *map(len, columns))
    padded = [column + [" " * width] * (height - len(column)) for column in columns]
    return [f"│{'│'.join(row)}│" for row in zip(*padded, strict=True)]


def _creature(game: Game, creature: Creature, width: int, is_ready: bool) -> list[str]:
    card = game.card(creature.card)
    number, stats = f" #{creature.number}", f" {creature.attack}/{creature.health} "
    room = max(1, width - 1 - len(number) - len(stats))
    name = card.name if cell_len(card.name) <= room else set_cell_size(card.name, room - 1) + "…"
    head = f"{'▸' if is_ready else ' '}{name}{number}"
    notes = _notes(game, creature)
    beside = f"{head}  {', '.join(notes)}"
    if width > LANE_WIDTH and cell_len(beside) <= width - len(stats):
        head, notes = beside, []
    lines = [set_cell_size(head, width - len(stats)) + stats]
    return lines + [set_cell_size(line, width) for line in _listed("", notes, width - 1)]


def _notes(game: Game, creature: Creature) -> list[str]:
    notes = traits(game, creature)
    if game.card(creature.card).abilities and not creature.has_abilities:
        notes.append("silenced")
    unnamed = (ability for ability in granted(game, creature) if not ability.keyword)
    return notes + [f"+{ability.trigger} ability" for ability in dict.fromkeys(unnamed)]
