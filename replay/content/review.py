"""What in a game can never matter."""

from collections.abc import Iterator
from math import inf

from cardsim.kernel.language.mentions import Mentions
from cardsim.kernel.language.names import to_id
from cardsim.kernel.language.text_checks import named_by, summoned_by
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.prose import quoted
from cardsim.kernel.model.settings import Rules
from cardsim.kernel.model.syntax import FACTION, KEYWORD, OWN_KEYWORD, RARITY, TRIBE, TYPE
from cardsim.kernel.model.words import TRIGGERS
from cardsim.kernel.rules.declarations import SYNTAXES, verb_of
from cardsim.replay.content.texts import hero_place

MOST_NAMED = 12


def most_mana(rules: Rules) -> int:
    """The most that the rules give either seat in one turn."""

    def mana(turn: int) -> int:
        return min(rules.mana_start + (turn - 1) * rules.mana_growth, rules.mana_max)

    boosted = min(rules.turn_limit // 2, rules.second_extra_mana_turns)
    return max(mana((rules.turn_limit + 1) // 2), mana(boosted) + 1 if boosted else 0)


def _dearest(game: Game, said: Mentions) -> float:
    """The highest cost that can be paid. None is known where text changes mana or costs."""
    has_crystals = any("crystals" in phrase.values for phrase in said.phrases)
    sets = any(p.form.startswith("set ") and p.values[0] in ("cost", "mana") for p in said.phrases)
    return inf if has_crystals or sets or said.has_verb("mana", "cost") else most_mana(game.rules)


def dealt(game: Game) -> set[str]:
    """The cards that a listed or a random deck can hold."""
    decked = {card for deck in game.decks.values() for card, copies in deck.items() if copies}
    return decked | {card.id for card in game.cards if card.copies and card.type != "token"}


def unplayable(game: Game) -> dict[str, str]:
    """The reason, by id, for each card that is never played, and each token that never enters."""
    said = Mentions(game.abilities)
    mana, decked = _dearest(game, said), dealt(game)
    reasons = {}
    for card in game.cards:
        if card.type == "token":
            reasons[card.id] = "it is a token that nothing playable summons"
        elif card.cost > mana:
            reasons[card.id] = f"it costs {card.cost}, and no seat ever has more than {mana} mana"
        elif card.id not in decked:
            reasons[card.id] = "it has 0 copies and is in no listed deck"
    for card in _brought_in(game, reasons, said):
        if card.type == "token" or (said.has_verb("put") and card.cost <= mana):
            reasons.pop(card.id, None)
    return reasons


def never_in_play(game: Game) -> dict[str, str]:
    """Those of `unplayable` that nothing summons either, or can look at in a hand or a deck."""
    said = Mentions(game.abilities)
    reasons = unplayable(game)
    if any(map(_takes_cards, said.forms)) or game.rules.mulligan_cost:
        decked = dealt(game)
        reasons = {card: why for card, why in reasons.items() if card not in decked}
    tokens = {card.id: "" for card in game.cards if card.type == "token"}
    for card in _brought_in(game, reasons | tokens, said):
        reasons.pop(card.id, None)
    return reasons


def _brought_in(game: Game, absent: dict[str, str], said: Mentions) -> list[Card]:
    """All that heroes and other cards can create. A summoned creature's `play` does not fire."""
    if said.has_trait("pool"):
        return list(game.cards)
    triggers = TRIGGERS.keys() - (set() if said.has_verb("put") else {"play"})
    # Text that takes cards from a hand or a deck may bring in one that is too dear to play.
    taken = dealt(game) if any(map(_takes_cards, said.forms)) else set()
    waiting = {card.id: card for card in game.cards}
    present = (card for card in game.cards if card.id not in absent or card.id in taken)
    wanted = [summon for card in present for summon in summoned_by(card)]
    wanted += named_by(one for abilities in game.hero_abilities.values() for one in abilities)
    entered = []
    for summon in wanted:
        if card := waiting.pop(summon, None):
            entered.append(card)
            wanted += summoned_by(card, triggers)
    return entered


def _takes_cards(form: str) -> bool:
    return "card" in SYNTAXES[form].traits and form != "a new {}"


def remarks(game: Game) -> list[str]:
    """What is allowed but may not be meant."""
    decked = {card for deck in game.decks.values() for card in deck}
    said = Mentions(game.abilities)
    charge_matters = game.rules.summoning_sickness or "charge" in keywords_sought(said)
    cases = {
        "In no listed deck, so dealt only in random decks": [
            card
            for card in game.cards
            if decked and card.type != "token" and card.copies and card.id not in decked
        ],
        "Charge does nothing while summoning_sickness is false": [
            card for card in game.cards if "charge" in card.keywords and not charge_matters
        ],
        'A token is only summoned, so its "play" never fires': [
            card
            for card in game.cards
            if card.type == "token"
            and any(each.trigger == "play" for each in card.abilities)
            and not said.has_verb("put")
        ],
        "Spells that do nothing": [
            card for card in game.cards if card.type == "spell" and not card.abilities
        ],
    }
    named = {case: [card.name for card in cards] for case, cards in cases.items() if cards}
    for case, holder in _dead_rules(game, said):
        named.setdefault(case, []).append(holder)
    return [f"{case}: {some([*dict.fromkeys(names)])}." for case, names in named.items()]


def keywords_sought(said: Mentions) -> set[str]:
    """Those that a group is narrowed by."""
    return {phrase.values[1] for phrase in said.phrases if phrase.form == "{} with {}"}


def _dead_rules(game: Game, said: Mentions) -> Iterator[tuple[str, str]]:
    """Why some text can never apply, and whose it is."""
    cards = game.cards
    granted = {phrase.values[0] for phrase in said.phrases if verb_of(phrase.form) == "grant"}
    granted |= {phrase[2] for phrase in said.phrases if phrase.form == "alter {} to gain {}"}
    granted |= {"frozen"} if said.has_verb("freeze") else set()
    had = {
        ("tribe", TRIBE): {tribe for card in cards for tribe in card.tribes},
        ("rarity", RARITY): {card.rarity for card in cards},
        ("faction", FACTION): {card.faction for card in cards},
        ("type", TYPE): {card.type for card in cards} | {"creature"},
        ("keyword", KEYWORD): {word for card in cards for word in card.keywords} | granted,
        ("keyword", OWN_KEYWORD): {
            spell(one.name) for one in game.abilities for spell in (str, to_id)
        },
    }
    lacking = {key: said.words(key[1]) - words for key, words in had.items()}
    mana = _dearest(game, said)
    can_cover = said.has_verb("cover", "allow")
    can_activate = any(ability.trigger == "activate" for ability in game.abilities)
    causes = {
        "moves": ("Nothing moves a creature", said.has_verb("move", "steal")),
        "picked": ("Nothing picks", said.has_trait("pick")),
        "activated": ("Nothing can be activated", can_activate),
    }
    holders = [(card.name, card.abilities) for card in cards if card.abilities]
    holders += ((hero_place(deck), own) for deck, own in game.hero_abilities.items())
    for name, abilities in holders:
        own = Mentions(abilities)
        for (kind, blank), words in lacking.items():
            for word in sorted(words and words & own.words(blank)):
                yield f"No card has the {kind} {quoted(word)}, which these look for", name
        if "permanent" not in had["type", TYPE] and own.has_trait("permanent"):
            yield "No card is a permanent, which these look for", name
        if game.rules.lanes == 1 and own.forms & {"{} adjacent", "{} elsewhere"}:
            yield "The board has one lane, and these look at others", name
        if any(ability.cost > mana for ability in abilities):
            yield f"No seat ever has more than {mana} mana, so these are never activated", name
        for trigger, (cause, can_happen) in causes.items():
            if not can_happen and any(ability.trigger == trigger for ability in abilities):
                yield f'{cause}, so "{trigger}" never fires', name
        is_covered = any(ability.trigger == "covered" for ability in abilities)
        if not can_cover and (is_covered or "beneath" in own.forms):
            yield "Nothing is played on top of a creature, which these wait for", name
        if any(x.form == "lane {}" and x[1] > game.rules.lanes for x in own.phrases):
            yield "These name a lane that the board does not have", name


def some(names: list[str]) -> str:
    """The first few, and how many more there are."""
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
