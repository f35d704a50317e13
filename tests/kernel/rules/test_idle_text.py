import pytest

from cardsim.kernel.model.errors import BadInput
from support.scenario import game_of


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a 1/1 play: kill them", 'no effect comes before "them"'),
        ("a 1/1 dies ally: buff +1/+1 it", '"it" is not on the board'),
        ("a 1/1 drawn your card: buff +1/+1 it", '"it" is not on the board'),
        ("a 1/1 kills: steal the other", '"the other" is not on the board'),
        ("a 1/1 drawn ally: draw 1", '"drawn" never fires for "ally"'),
        ("a 1/1 enters your hero: draw 1", '"enters" never fires'),
        ("a type=permanent damaged: draw 1", "never fires for a permanent"),
        ("a type=permanent turn_end: buff +1/+1 self", '"self" is no creature'),
        ("a 1/1 always: add +1 spell_power self", "only a hero has"),
        ("a 1/1 play: add +1 crystals all allies", "only a hero has"),
        ("a 1/1 play: mana -1 for enemy hero", "spends no mana in your turn"),
        ("a 1/1 always: grant stealth all allies", "would never run out"),
        ('a 1/1 play: teach "turn_end: kill opposite" own hero', "on a hero there is no lane"),
        ("a 1/1 play: transform opposite into a new x", 'the spell "x"'),
        ("a 1/1 play: summon a new x onto your side of here", 'the spell "x"'),
        ("a 1/1 play: draw (count allies that died)", "needs to say where the cards are"),
        ("a 1/1 play: kill all enemies with room", "cannot target a creature"),
        ("a 1/1 dies: buff +1/+1 self", 'under "dies" there is no "self"'),
        ("a 1/1 leaves: heal 1 self", 'under "leaves" there is no "self"'),
        ("a 1/1 discarded: summon a", "off the board there is no lane"),
        ("a 1/1 deals your card of type spell: draw 1", '"deals" never fires'),
        ("a 1/1 kills your card of type spell with cost > 1: draw 1", '"kills" never fires'),
        ("a 1/1 turn_end: mana +1 for own hero", "no mana is spent"),
        ("a 1/1 play: move self to random lane with flying", "asks of a lane what it never has"),
        ("a 1/1 play: kill all enemies of type spell", "asks of a creature"),
        ("a 1/1 play: draw (count cards in your hand adjacent)", "asks of a card off the board"),
        ("a 1/1 play: draw (mana of opposite)", "asks of a creature"),
        ("a 1/1 play: kill highest attack their permanent", "asks of a permanent"),
        ("a 1/1 play: set attack to 1 for own hero", 'only a creature has "attack"'),
        ("a 1/1 play: add +1 extra_strikes own hero", "only a creature has"),
        ("a 1/1 always: set health to 9 for own hero", 'under "always"'),
        ("a 1/1 play: until this turn ends (set health to 9 for own hero)", 'in "until"'),
        ("a 1/1 play: alter cost -1 for random card in your deck", "only cards in a hand"),
        ("a 1/1 play: alter stats +1/+1 for all allies", "cannot target a creature"),
        ("a 1/1 play: put chosen one of (a new x) into your hand", 'cannot pick from "one of"'),
        ("a 1/1 rule: bar their cards with cost > (count cards in your hand) from here", "a hand"),
        ("a 1/1 play: nothing", "does nothing"),
        ("a 1/1 marker: nothing", "a marker has a name"),
        ("a 1/1 play: buff +1/+1 beneath", '"beneath" is not on the board'),
        ("a 1/1 play: forbid all enemies to block self", 'only under "rule"'),
        ("a 1/1 rule: forbid random enemy to block self", "nothing can be random"),
        ("a 1/1 hits if the keyword is ward: draw 1", 'only "gains" and "loses"'),
        ("a 1/1 Activated: Draw a card.", 'write "activate"'),
        ("a 1/1 rule: draw 1", '"rule" takes only "forbid"'),
        ("a 1/1 held: draw 1", '"held" takes only "cost"'),
        ("a 1/1 play: protect self from picks of their cards", 'only under "rule"'),
        ("a held: cover all allies", "on a spell"),
    ],
)
def test_text_that_could_never_act_is_refused(text, fault):
    with pytest.raises(BadInput, match=fault):
        game_of(text, "x play: draw 1")


@pytest.mark.parametrize(
    "text",
    [
        "dies ally: put it into your hand then damage (attack of it) hero of (it)",
        "dies ally: for each of all enemies (damage 1 it)",
        "kills: summon copy of (the other) onto your side of here",
        "dies: damage (attack of self) enemy hero",
        "dies friendly creature: buff +1/+1 self",
        "play: heal 1 all allies and hero with wounds > 0",
        "any_turn_start: mana -1 for enemy hero",
        "play: if your turn (summon a then kill them)",
    ],
)
def test_text_like_it_that_can_act_is_accepted(text):
    assert game_of(f"a 1/1 {text}").card("a").text == text
