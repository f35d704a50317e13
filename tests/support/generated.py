"""Valid games made from a seed, out of whatever effects, targets and settings are declared."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from cardsim.kernel.language.checks import TYPES
from cardsim.kernel.language.names import CardIndex, Labels
from cardsim.kernel.language.standard import read_standard
from cardsim.kernel.language.terminals import Names, Terminals
from cardsim.kernel.language.text_checks import HOLDERS, abilities_faults
from cardsim.kernel.language.wording import Wording, tokenize
from cardsim.kernel.model.cards import BLOCK_FORM, Ability, Card, Game, Phrase
from cardsim.kernel.model.settings import SETTINGS, Rules
from cardsim.kernel.model.syntax import (
    FACTION,
    NEEDS,
    OWN_KEYWORD,
    RARITY,
    TRIBE,
    Number,
    Part,
    Quantity,
    Word,
)
from cardsim.kernel.model.words import KEYWORDS, TRIGGERS
from cardsim.kernel.rules.declarations import SYNTAXES, forms_of

FLAVOURS = ("plain", "loop", "overflow")
FACTIONS = ("neutral", "ember", "tide", "роща")
LABELS = {
    TRIBE: ("beast", "knight"),
    FACTION: FACTIONS,
    RARITY: ("common", "rare"),
    OWN_KEYWORD: ("mend", "thorns"),
}
DEEPEST = 3
GIVEN = [trigger for trigger in TRIGGERS if trigger not in ("play", "held")]
COMMON = ("enemy", "enemies", "creature", "creatures", "all {}", "random {}", "damage {} {}")
# Values that are mostly usual, and often at an edge. Any other setting gets its default or a few.
USUAL = {
    "lanes": (1, 2, 3, 3, 3, 5, 8),
    "lane_capacity": (1, 2, 3, 3, 4, 8),
    "hero_health": (1, 10, 20, 20, 40, 60),
    "mana_max": (1, 3, 6, 10, 10, 999),
    "opening_hand": (0, 1, 3, 3, 5, 12),
    "hand_max": (1, 4, 7, 10, 10, 100),
    "second_extra_mana_turns": (0, 1, 1, 4, 10_000),
    "strikes": ("both", "both", "both", "active", "chosen", "chosen"),
    "empty_deck": (*["fatigue"] * 5, *SETTINGS["empty_deck"].values),
    "harmless_attacks": (False, False, True),
    "rune_health": (0, 0, 0, 0, 0, 1, 5, 15),
    "deck_turns": (0, 0, 0, 0, 0, 0, 0, 1, 4, 10),
    "extra_mana_until_spent": (False, False, True),
    "both_fall": ("healthier", "healthier", "active"),
    "deck_size": (1, 8, 15, 30, 30),
    "turn_limit": (1, 9, 30, 60, 200, 200),
}
# Most games have at least these, so that their matches last and cards are played.
ROOMY = {
    **{"hero_health": 20, "deck_size": 15, "turn_limit": 30, "hand_max": 4},
    **{"mana_max": 6, "mana_growth": 1, "draws_per_turn": 1},
}
# What triggers wait for and what moves pick, where chance alone would seldom write it.
STAPLES = (
    "put random card in your hand into your graveyard",
    "put random card in their hand into their graveyard",
    "put random creature into its hand",
    "move random creature to random lane",
    "put top 1 of your deck into your deck bottom",
    "heal 2 own hero",
    "alter cost -1 for random card in your hand",
    "alter stats +1/-1 for all cards in their hand",
    "alter all cards in your hand to gain ward",
    'alter random card in their hand to learn "death: draw 1"',
    "aim all creatures at random creature or hero",
    "reset stats of all creatures",
    "surrender random ally",
    "set health to 9 for own hero",
    "add +1 extra_strikes random creature",
    "damage 1 all creatures",
)
STANDING = {
    "held": ("cover all allies", "bar from lane 1"),
    "rule": (
        *("allow your cards to cover all friendly creatures", "bar any cards from lane 2"),
        *("forbid all enemies to block all allies", "forbid all creatures to attack own hero"),
        "protect all friendly creatures from effects of their cards",
        "protect all allies and hero from damage effects of any cards",
        "protect all creatures from picks of any cards of type spell",
    ),
}
PICKED = (
    *("creature or hero", "enemy", "ally", "lane", "any permanent"),
    *("card in your hand", "card in any graveyard"),
)


class Place(NamedTuple):
    """Where an effect stands: its trigger, its card's type and pick, and what it may name."""

    trigger: str
    holder: str
    pick: Phrase
    bodies: list[str]
    top: int  # of an amount


@cache
def phrase_of(text, category):
    source = Terminals(tokenize(text), Names(Wording(), CardIndex(), Labels()))
    return read_standard(source, f"s_{category}")


def random_phrase(rng, category, place, depth=DEEPEST, barred=frozenset()):
    """It has no trait that is `barred`, but only `check_game` can say whether it may stand."""
    if category == "block":
        count = rng.choice((1, 1, 2))
        effects = (random_phrase(rng, "effect", place, depth, barred) for _ in range(count))
        return Phrase(BLOCK_FORM, *effects)
    if category == "ability":
        return _any_ability(rng, rng.choice(GIVEN), place, depth).quoted()
    if category == "effect" and barred.isdisjoint(("act", "dice")) and rng.random() < 0.1:
        return phrase_of(rng.choice(STAPLES), category)
    form = rng.choice(_allowed_forms(category, depth > 0, barred))
    return _filled(rng, form, category, place, depth, barred)


@cache
def _allowed_forms(category, may_nest, barred):
    forms = _forms(category, may_nest)
    allowed = [form for form in forms if barred.isdisjoint(SYNTAXES[form].traits)]
    return allowed or _forms(category, False)


@cache
def _forms(category, may_nest):
    """The plain ones come up most. A target must be able to end in a group."""

    def weight(form):
        parts = [blank.category for blank in SYNTAXES[form].blanks if isinstance(blank, Part)]
        is_simple = not {"group", "block", "ability", "test"} & set(parts)
        is_simple &= category == "effect" or "target" not in parts
        return (6 if form in COMMON else 2) if is_simple else int(may_nest)

    return [form for form in forms_of(category) for _ in range(weight(form))]


def _filled(rng, form, category, place, depth, barred=frozenset()):
    blanks = SYNTAXES[form].blanks_in(category)
    return Phrase(form, *(_value(rng, blank, place, depth - 1, barred) for blank in blanks))


def _value(rng, blank, place, depth, barred):
    if isinstance(blank, Quantity) and depth > 0 and rng.random() < 0.2:
        return random_phrase(rng, "amount", place, depth, barred.intersection(NEEDS))
    if isinstance(blank, Number | Quantity):
        return rng.randint(max(blank[0], -place.top // 2), max(blank[0], min(blank[1], place.top)))
    if isinstance(blank, Word):
        return rng.choice(blank.choices or LABELS.get(blank) or place.bodies)
    barred = (barred if blank.passes else barred.intersection(NEEDS)).union(blank.barred)
    if blank.category == "target" and "pick" not in barred and rng.random() < 0.4:
        return rng.choice((place.pick,) * 3 + (Phrase("second chosen {}", place.pick[1]),))
    never_again = {"pick"} if blank.category == "target" else set()
    barred = barred.difference(blank.offers) | never_again
    return random_phrase(rng, blank.category, place, depth, barred)


def _any_ability(rng, trigger, place, depth=DEEPEST):
    offers = TRIGGERS[trigger].offers
    barred = frozenset(NEEDS).difference(offers) | HOLDERS.get(place.holder, (set(),))[0]
    if place.holder == "permanent" and rng.random() < 0.5:
        barred -= {"lane"}.intersection(offers)
    watches = "it" in offers and rng.random() < 0.7
    subject = random_phrase(rng, "one", place, 1, barred | {"lanes"}) if watches else None
    if watches and rng.random() < 0.5:
        is_of_cards = trigger in ("played", "drawn", "discarded")
        subject = phrase_of("any card" if is_of_cards else "creature or hero", "one")
    if trigger == "marker":
        return Ability(trigger, [Phrase("nothing")], keyword=rng.choice(LABELS[OWN_KEYWORD]))
    if trigger in STANDING and rng.random() < 0.4:
        return Ability(trigger, [phrase_of(rng.choice(STANDING[trigger]), "effect")])
    return Ability(
        trigger,
        [
            random_phrase(rng, "effect", place, depth, barred)
            for _ in range(rng.choice((1, 1, 1, 2, 3)))
        ],
        subject,
        random_phrase(rng, "test", place, 2, barred | {"pick"}) if rng.random() < 0.15 else None,
        rng.randint(0, 3) if trigger == "activate" else 0,
        f"{rng.choice(LABELS[OWN_KEYWORD])} 1" if rng.random() < 0.1 else "",
    )


def _declared_abilities(rng, holder, bodies, top):
    """Each is drawn again until the checks take it."""
    types = dict.fromkeys(bodies, "creature")
    chances = {"play": 1 if holder == "spell" else 0.4, "held": 0.08}
    usual = 0 if holder == "spell" else 0.035 if holder in ("creature", "token") else 0.06
    chances |= dict.fromkeys(("always", "activate", "death", "turn_start", "turn_end"), 3 * usual)
    chances |= dict.fromkeys(
        ("discarded", "healed", "moves", "rule", "covered", "leaves", "picked", "activated"),
        2 * usual,
    )
    abilities = ()
    for trigger in [each for each in TRIGGERS if rng.random() < chances.get(each, usual)]:
        for _ in range(20):
            place = Place(trigger, holder, None, bodies, top)
            pick = _filled(rng, "chosen {}", "target", place, 2, frozenset(NEEDS))
            if rng.random() < 0.4:
                pick = phrase_of(f"chosen {rng.choice(PICKED)}", "target")
            more = (*abilities, _any_ability(rng, trigger, place._replace(pick=pick)))
            if not any(abilities_faults(more, holder, types)):
                abilities = more
                break
    if any(ability.trigger == "covered" for ability in abilities):
        allowed = Ability("rule", [phrase_of(STANDING["rule"][0], "effect")], keyword="thorns 1")
        if not any(abilities_faults((*abilities, allowed), holder, types)):
            abilities += (allowed,)
    return tuple(sorted(abilities, key=lambda ability: not ability.is_bare))


def random_game(rng, cards=12, *, flavour="plain", rules=None, decks=None):
    """A game of that many cards. `rules` and the number of `decks` are drawn unless given.

    In the flavour "loop", deaths summon and kill without end. In "overflow", amounts are at their
    limits and buffs repeat until stats saturate.
    """
    types = ["creature", *rng.choices(TYPES, (14, 4, 2, 1), k=cards - 1)]
    bodies = [f"card-{index}" for index, kind in enumerate(types) if kind not in HOLDERS]
    made = [_card(rng, *each, bodies, flavour) for each in enumerate(types)]
    rules = rules or random_rules(rng, flavour)
    playable = [card.id for card in made if card.type != "token"]
    lists = {
        f"deck-{number}": dict(Counter(rng.choices(playable, k=rules.deck_size)))
        for number in range(rng.choice((0, 0, 1, 3)) if decks is None else decks)
    }
    heroes = {
        deck: _declared_abilities(rng, "hero", bodies, 3)
        for deck in ("", *lists)
        if rng.random() < 0.2
    }
    return Game(tuple(made), rules, lists, {deck: found for deck, found in heroes.items() if found})


def random_rules(rng, flavour="plain"):
    drawn = {
        name: rng.choice(USUAL.get(name) or (*[getattr(Rules(), name)] * 6, *setting.values[:5]))
        for name, setting in SETTINGS.items()
    }
    if rng.random() < 0.75:
        drawn |= {name: max(drawn[name], least) for name, least in ROOMY.items()}
    long_lived = {"hero_health": 1_000_000, "turn_limit": 200} if flavour == "overflow" else {}
    return Rules(**drawn | long_lived)


def _card(rng, index, kind, bodies, flavour):
    has_stats = kind not in HOLDERS
    top = 999 if flavour == "overflow" else 5
    abilities = _declared_abilities(rng, kind, bodies, top)
    if flavour == "loop" and has_stats and (index == 0 or rng.random() < 0.5):
        again = Phrase("summon {}", f"card-{index}")
        abilities = [
            Ability("death", [again, again, phrase_of("kill all allies in lane", "effect")])
        ]
    if flavour == "overflow" and has_stats and (index == 0 or rng.random() < 0.5):
        growth = f"buff +999/+999 {rng.choice(('self', 'all allies'))}"
        abilities = [Ability("turn_end", [phrase_of(growth, "effect")] * 20)]
    return Card(
        id=f"card-{index}",
        name=f"Card {index}",
        cost=rng.choice((0, 1, 1, 2, 2, 3, 3, 4, 5, 7)),
        attack=rng.randint(0, top) if has_stats else 0,
        health=rng.randint(1, top) if has_stats else 0,
        type=kind,
        faction=rng.choice(FACTIONS),
        keywords=[word for word in KEYWORDS if has_stats and rng.random() < 0.06],
        abilities=abilities,
        copies=rng.choice((1, 1, 1, 2, 3) if index == 0 else (0, 1, 1, 1, 2, 3)),
        tribes=[tribe for tribe in LABELS[TRIBE] if rng.random() < 0.4],
        rarity=rng.choice(LABELS[RARITY]),
    )
