"""Reading one card's text in a small game."""

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.names import Labels, card_index
from cardsim.kernel.language.text_checks import text_faults
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.model.cards import Card

CARDS = card_index([("wolf", "Wolf"), ("7", "Marsh Imp")], [Card("wolf", "Wolf", 0, 2, 2)])
LABELS = Labels(frozenset(("pirate", "sea-elf")), frozenset(("tide",)), frozenset(("rare",)))
KEYWORDS = {"mend N": "turn_end: heal N self", "omen": "ignore", "echo": "echo", "aloft": "flying"}


def read(written, holder="creature", words=None):
    text = CardText(Wording(words, KEYWORDS), CARDS, LABELS, name="Oda, the Bold", holder=holder)
    text.read(written, "play" if holder == "spell" else "")
    return text


def meaning(written, holder="creature", words=None):
    text = read(written, holder, words)
    card = Card("x", "X", 0, type=holder, keywords=text.keywords, abilities=text.abilities)
    types = dict.fromkeys((*CARDS.values(), *(token.id for token in text.tokens)), "token")
    faults = text.faults or list(text_faults(card, types))
    return f"refused: {faults[0]}" if faults else card.text
