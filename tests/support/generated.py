"""Valid games made from a seed, for tests and benchmarks alike."""

from collections import Counter

from cardsim.kernel.content.checks import TARGETS_OF
from cardsim.kernel.content.model import Ability, Card, Effect, Game, Rules
from cardsim.kernel.game.vocabulary import KEYWORDS, TARGETS, TRIGGERS, VERBS

FLAVOURS = ("plain", "loop", "overflow")
FACTIONS = ("neutral", "ember", "tide", "роща")
PICKS = tuple(target for target in TARGETS if target.startswith("chosen"))


def random_game(rng, cards=12, *, flavour="plain", rules=None, decks=None):
    """A game of that many cards. `rules` and the number of `decks` are drawn unless given.

    In the flavour "loop", deaths summon and kill without end. In "overflow", amounts are at their
    limits and buffs repeat until stats saturate.
    """
    types = ["creature", *rng.choices(("creature", "spell", "token"), (7, 2, 1), k=cards - 1)]
    bodies = [f"card-{index}" for index, kind in enumerate(types) if kind != "spell"]
    made = [_card(rng, index, kind, bodies, flavour) for index, kind in enumerate(types)]
    rules = rules or random_rules(rng, flavour)
    playable = [card.id for card in made if card.type != "token"]
    lists = {
        f"deck-{number}": dict(Counter(rng.choices(playable, k=rules.deck_size)))
        for number in range(rng.choice((0, 0, 1, 3)) if decks is None else decks)
    }
    return Game(tuple(made), rules, lists)


def random_rules(rng, flavour="plain"):
    """Settings that are mostly usual, and often at an edge."""
    return Rules(
        lanes=rng.choice((1, 2, 3, 3, 3, 5, 8)),
        lane_capacity=rng.choice((1, 2, 3, 3, 4, 8)),
        hero_health=1_000_000 if flavour == "overflow" else rng.choice((1, 10, 20, 20, 40, 60)),
        mana_max=rng.choice((1, 3, 6, 10, 10, 999)),
        opening_hand=rng.choice((0, 1, 3, 3, 5, 12)),
        hand_max=rng.choice((1, 4, 7, 10, 10, 100)),
        second_extra_cards=rng.choice((0, 1, 1, 3)),
        second_extra_mana_turns=rng.choice((0, 1, 1, 4, 10_000)),
        strikes=rng.choice(("both", "active")),
        summoning_sickness=rng.random() < 0.4,
        deck_size=rng.choice((1, 8, 15, 30, 30)),
        turn_limit=200 if flavour == "overflow" else rng.choice((1, 9, 30, 60, 200, 200)),
    )


def _card(rng, index, kind, bodies, flavour):
    spell = kind == "spell"
    top = 999 if flavour == "overflow" else 5
    pick = rng.choice(PICKS)
    effects = {
        trigger: [
            _effect(rng, _targets(trigger, spell, pick), bodies, top)
            for _ in range(rng.choice((1, 1, 1, 2, 3)))
        ]
        for trigger in (("play",) if spell else TRIGGERS)
        if spell or rng.random() < (0.5 if trigger == "play" else 0.15)
    }
    if flavour == "loop" and not spell and (index == 0 or rng.random() < 0.5):
        again = Effect("summon", word=f"card-{index}")
        effects["death"] = [again, again, Effect("kill", "all allies in lane")]
    if flavour == "overflow" and not spell and (index == 0 or rng.random() < 0.5):
        effects["turn_end"] = [Effect("buff", rng.choice(("self", "all allies")), 999, 999)] * 20
    return Card(
        id=f"card-{index}",
        name=f"Card {index}",
        cost=rng.choice((0, 1, 1, 2, 2, 3, 3, 4, 5, 7)),
        attack=0 if spell else rng.randint(0, top),
        health=0 if spell else rng.randint(1, top),
        type=kind,
        faction=rng.choice(FACTIONS),
        keywords=tuple(word for word in KEYWORDS if not spell and rng.random() < 0.13),
        abilities=tuple(Ability(on, tuple(effects[on])) for on in TRIGGERS if on in effects),
        copies=rng.choice((1, 1, 1, 2, 3) if index == 0 else (0, 1, 1, 1, 2, 3)),
    )


def _targets(trigger, spell, pick):
    barred = {target for target in PICKS if trigger != "play" or target != pick}
    return set(TARGETS) - barred - ({"self"} if spell or trigger == "death" else set())


def _effect(rng, allowed, bodies, top):
    verb = rng.choice(VERBS)
    targets = [target for target in TARGETS_OF[verb] if target in allowed]
    # A card has one kind of pick among many targets, so the pick is favoured.
    target = rng.choices(targets, [4 if target in PICKS else 1 for target in targets])[0]
    if verb == "buff":
        return Effect(verb, target, rng.randint(-top // 2, top), rng.randint(-top // 2, top))
    if verb in ("damage", "heal", "draw"):
        return Effect(verb, target, rng.randint(0, min(top // 2, 20) if verb == "draw" else top))
    if verb in ("summon", "grant"):
        return Effect(verb, target, word=rng.choice(bodies if verb == "summon" else KEYWORDS))
    return Effect(verb, target)
