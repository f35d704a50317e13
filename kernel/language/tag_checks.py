"""Whether a brain may have its own tags. The compiled kernel trusts whatever passes here."""

from collections.abc import Iterator, Mapping

from cardsim.kernel.language.text_checks import tag_facts
from cardsim.kernel.model.cards import Game, Phrase
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.prose import quoted
from cardsim.kernel.model.syntax import FACTION, RARITY, TRIBE
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.declarations import filled_blanks, traits_within

MAX_TAGS = 32
MAX_TAG_NAME = 60


def check_tags(tags: Mapping[str, Phrase], game: Game | None = None) -> None:
    """Raise `BadInput` at the first fault."""
    for fault in tag_faults(tags, game):
        raise BadInput(f"{fault.column}: {fault}")


def tag_faults(tags: Mapping[str, Phrase], game: Game | None = None) -> Iterator[Fault]:
    """With a game, each tag must also be able to say something in it."""
    if len(tags) > MAX_TAGS:
        yield Fault(f"a brain may have at most {MAX_TAGS} tags of its own", "", "tags")
        return
    for name, phrase in tags.items():
        try:
            _check(name, phrase, game)
        except Fault as fault:
            fault.column = f"tags.{name[:MAX_TAG_NAME]}"
            yield fault


def _check(name: str, phrase: Phrase, game: Game | None) -> None:
    if len(name) > MAX_TAG_NAME or not name.replace("-", "_").isidentifier():
        advice = f"Write up to {MAX_TAG_NAME} letters, digits, _ and -, starting with a letter."
        raise Fault(f"{quoted(name)} is not a name for a tag", advice)
    facts = tag_facts(phrase)
    if game is None:
        return
    for card in facts.names:
        if card not in game.places:
            raise unknown("card", card, game.places, "Name a card of this game.")
    had = {
        TRIBE: {tribe for card in game.cards for tribe in card.tribes},
        FACTION: {card.faction for card in game.cards},
        RARITY: {card.rarity for card in game.cards},
    }
    for blank, word in (pair for inner in phrase.within() for pair in filled_blanks(inner)):
        if blank in had and word not in had[blank]:
            raise unknown(blank.shown.lower(), word, had[blank], "No card has it.")
    if "keeps past" in traits_within([phrase]) and not rulebook_of(game).keeps_past:
        advice = "A game keeps them only if one of its cards or rules refers to them."
        raise Fault("this game keeps no graveyard and no past cards", advice)
