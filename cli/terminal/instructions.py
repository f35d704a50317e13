"""What `play` tells a person about typing moves, as fits the game."""

from cardsim.kernel.model.cards import Game
from cardsim.replay.text.attacks import has_attacks

_IN_LANES = """\
  2 1       play card 2 of your hand in lane 1; its name will do for its number
  2 1 #5    the same, picking creature #5, or "hero"
  2         play a {laneless}"""
_IN_ONE_LANE = """\
  2         play card 2 of your hand; its name will do for its number
  2 #5      the same, picking creature #5, or "hero\""""
_ATTACKS = """
  a 3 5     attack creature #5 with your #3; "a 3 hero" attacks the hero
  all       attack the hero with every creature that can"""
_HELP = """\
{moves}
  use #3    activate an ability of creature #3, or of your "hero"; "ability 2" says which
            Then, as the card asks: "option 2", and up to two picks, such as #5, my hero,
            enemy hero, lane 3 or a card's name. For example: {play} option 2 #5 and lane 3
  pass      end your turn{then}
  hint      ask what a bot would do with your cards
  undo      take back a move of this turn that showed you nothing hidden
  board     show the table again
  quit      save the match, and leave
The first letter of pass, hint, undo, board or quit is enough.
{combat}"""
_CLASH = (
    "A new creature stands in front of its allies, and strikes hit the front enemy or else the"
    " hero."
)
_CHOSEN = (
    "A creature marked ▸ is ready: it may attack an enemy in its lane, which hits back, or the"
    " hero.\nGuards must be attacked first. Nothing attacks unless you say so."
)


def help_text(game: Game) -> str:
    """The answer to `help`."""
    is_chosen, has_lanes = has_attacks(game), game.rules.lanes > 1
    laneless = "permanent or a spell that" if is_chosen else "permanent, which"
    plays = _IN_LANES.format(laneless=f"{laneless} needs no lane") if has_lanes else _IN_ONE_LANE
    return _HELP.format(
        moves=plays + _ATTACKS * is_chosen,
        play="2 1" if has_lanes else "2",
        then="" if is_chosen else "; then the creatures strike",
        combat=_CHOSEN if is_chosen else _CLASH,
    )


def first_advice(game: Game) -> str:
    """What is said before the first move."""
    play = 'and a lane, as in "2 1"' if game.rules.lanes > 1 else 'and any pick, as in "2 #5"'
    commands = "pass, hint, undo, help, quit."
    if not has_attacks(game):
        return f"Type a card's number {play}, or: {commands}"
    attack = 'To attack #5 with your #3, type "a 3 5", or "a 3 hero".'
    return f"Type a card's number {play}. {attack} Or: {commands}"
