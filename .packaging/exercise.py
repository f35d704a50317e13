"""A few seconds of the kernel's usual work, from which GCC learns which branches are taken.

It plays made-up games, under both kinds of combat, with plain cards and with the whole language.
"""

from random import Random

import attrs

from cardsim.kernel.language.abilities import parse_abilities
from cardsim.kernel.match.live import deal
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.match.series import Results, play_series
from cardsim.kernel.model.cards import Card, Game
from cardsim.kernel.model.players import built_in
from cardsim.kernel.model.settings import Rules

PLAIN = (
    *("", "", "", "", "", "guard", "guard", "ward", "lethal", "drain", "breakthrough", "charge"),
    *("flying", "play: draw 1", "play: damage 2 opposite", "play: buff +1/+1 neighbour"),
    *("play: damage 1 enemy hero", "death: summon c0", "turn_end: heal 1 own hero"),
)
SPELLS = (
    *("damage 3 chosen enemy or hero", "kill chosen enemy", "buff +2/+2 chosen ally"),
    *("damage 1 all enemies in lane", "steal opposite"),
)
RICH = (
    *("always: buff +1/+0 all allies", "dies ally: damage 1 enemy hero", "play: freeze opposite"),
    *("enters ally: buff +0/+1 it", "activate 2: damage 1 chosen enemy", "damaged: draw 1"),
    *("always: cost -1 for your cards of type spell", "play: put opposite into its hand"),
)
CHOSEN = Rules(lanes=2, hero_health=30, strikes="chosen", summoning_sickness=True, rune_health=5)
MATCHES = {"random": 6000, "classic": 3000, "greedy": 100, "planner": 150}


def game_of(texts: tuple[str, ...], rules: Rules) -> Game:
    rng, cards = Random(1), []
    for text in (*texts, *(f"play: {effect}" for effect in SPELLS)):
        name, cost = f"c{len(cards)}", rng.randint(1, 6)
        stats = rng.randint(1, cost + 1), rng.randint(1, cost + 1), "creature"
        body = stats if len(cards) < len(texts) else (0, 0, "spell")
        rules_text = parse_abilities(text, cards={"c0": "c0"})
        cards.append(Card(name, name, cost, *body, "neutral", *rules_text))
    decks = {} if rules.strikes == "chosen" else {"all": {card.id: 1 for card in cards}}
    return Game(cards, rules, decks)


def play(game: Game, share: int) -> None:
    for kind, matches in MATCHES.items():
        player = built_in(kind, learns=True)
        if kind == "planner":
            player = attrs.evolve(player, settings={**player.settings, "width": 2, "replies": 1})
        seating = Seating(game, player, player, shared_brain=True)
        play_series(seating.referee, 1, 0, matches // share, Results())
    rng = Random(1)
    for seed in range(300 // share):
        match = deal(game, seed, None, None)
        while not match.is_over:
            match.clone().view().sample(rng).snapshot()
            match.step(rng.choice(match.legal_moves()))
        match.events()
        match.recording().final_state()


if __name__ == "__main__":
    play(game_of(PLAIN, Rules()), 1)
    play(game_of(PLAIN, CHOSEN), 2)
    play(game_of(PLAIN + RICH, Rules()), 4)
