from collections import Counter

import attrs
from hypothesis import given

from cardsim.kernel.language.abilities import parse_abilities
from cardsim.kernel.match import card_tally as tally
from cardsim.kernel.match.seating import Seating
from cardsim.kernel.match.series import play_series
from cardsim.kernel.model import events
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import built_in
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.generator import mixed_seed
from support import insides
from support.games import games
from support.matches import shortened
from support.scenario import dealt, game_of


def sums_of(match):
    """For each card, its sums in a match that is passed out to its end."""
    referee = match.seating.referee
    while not referee.state.is_over():
        match.end_turn()
    counted = tally.CardTally(rulebook_of(match.seating.game), 0)
    counted.add(referee)
    return by_card(match.seating.game, counted)


def by_card(game, counted):
    sums, width = counted.sums()["cards"], tally.CARD_SUMS
    return {card.id: sums[i * width : (i + 1) * width] for i, card in enumerate(game.cards)}


def duel(first, second, *others, turns):
    """Each seat's deck is all of one card."""
    decks = {"a": {first.split()[0]: 12}, "b": {second.split()[0]: 12}}
    return dealt(game_of(first, second, *others, decks=decks, turn_limit=turns), decks=("a", "b"))


def test_a_summoned_creature_s_damage_is_its_summoner_s():
    match = duel("call play: summon cub", "rock 0/1", "cub 2/2 type=token", turns=3)
    match.play("call")
    sums = sums_of(match)
    assert (sums["call"][tally.HERO_DAMAGE], sums["cub"][tally.HERO_DAMAGE]) == (6, 0)


def test_a_stolen_creature_works_for_its_own_card_and_then_for_the_thief():
    match = duel("ogre 5/5", "lure play: steal opposite", turns=3)
    match.play("ogre")
    match.end_turn()
    match.play("lure")
    sums = sums_of(match)
    assert (sums["ogre"][tally.HERO_DAMAGE], sums["lure"][tally.HERO_DAMAGE]) == (5, 10)


def test_a_kill_counts_but_harm_to_one_s_own_side_does_not():
    match = duel("rock 0/1", "doom play: kill opposite then damage 3 own hero", turns=2)
    match.play("rock")
    match.end_turn()
    match.play("doom")
    sums = sums_of(match)["doom"]
    assert (sums[tally.KILLS], sums[tally.HERO_DAMAGE]) == (1, 0)


def test_a_card_is_stuck_only_after_three_of_its_holder_s_turns():
    match = duel("rock 0/1", "pebble 0/1", turns=5)
    match.play("rock")
    sums = sums_of(match)
    assert sums["rock"][tally.DRAWN : tally.STUCK + 1] == [6, 1, 3]
    assert sums["pebble"][tally.STUCK] == 0


def test_a_card_that_returns_to_a_hand_is_drawn_again_and_can_be_played_again():
    match = duel("imp 1/1 play: put self into your hand", "rock 0/1", turns=1)
    match.play("imp")
    match.play("imp")
    assert sums_of(match)["imp"][tally.DRAWN : tally.STUCK + 1] == [6, 2, 0]


def test_a_discarded_card_is_not_stuck_in_the_hand_that_it_left():
    match = duel("purge play: put all cards in your hand into your graveyard", "rock 0/1", turns=5)
    match.play("purge")
    assert sums_of(match)["purge"][tally.STUCK] == 0


def test_an_ability_granted_to_a_hero_works_for_the_card_that_granted_it():
    match = duel('hex play: teach "turn_start: damage 2 enemy hero" own hero', "rock 0/1", turns=5)
    match.play("hex")
    assert sums_of(match)["hex"][tally.HERO_DAMAGE] == 4


def test_an_ability_granted_to_an_enemy_works_for_its_giver_and_the_enemy_strikes_for_itself():
    match = duel("ogre 5/5", 'hex play: teach "turn_end: damage 1 own hero" opposite', turns=3)
    match.play("ogre")
    match.end_turn()
    match.play("hex")
    sums = sums_of(match)
    assert (sums["ogre"][tally.HERO_DAMAGE], sums["hex"][tally.HERO_DAMAGE]) == (15, 1)


def test_a_hero_s_own_ability_is_no_card_s():
    game = game_of("rock 0/1", turn_limit=1)
    _, abilities = parse_abilities("activate 1: damage 3 enemy hero")
    match = dealt(attrs.evolve(game, hero_abilities={"": abilities}))
    match.play("rock")
    insides.make(match.seating, Move(ability=1))
    assert (sums_of(match)["rock"][tally.HERO_DAMAGE], match.heroes) == (0, (40, 37))


def test_a_permanent_s_damage_is_its_own():
    match = duel("idol type=permanent turn_end: damage 2 enemy hero", "rock 0/1", turns=3)
    match.play("idol", lane=None)
    assert sums_of(match)["idol"][tally.HERO_DAMAGE] == 4


def test_an_enemy_that_is_transformed_works_for_neither_card():
    match = duel("ogre 5/5", "hex play: transform opposite into top 1 of their deck", turns=3)
    match.play("ogre")
    match.end_turn()
    match.play("hex")
    assert [sums[tally.HERO_DAMAGE] for sums in sums_of(match).values()] == [5, 0]


@given(games(flavours=("plain",)))
def test_its_sums_are_those_of_the_events(game):
    game = shortened(game, 30)

    def seating():
        return Seating(game, built_in("random"), built_in("random"))

    counted = tally.CardTally(rulebook_of(game), 0)
    play_series(seating().referee, 5, 0, 3, counted)
    expected, unspent = Counter(), 0
    costs = {card.id: card.cost for card in game.cards}
    for index in range(3):
        log = seating().play(mixed_seed(5, index)).events()
        for event in log:
            match event:
                case events.TurnStarted():
                    mana, active = event.mana, event.seat
                case events.ManaChanged() if event.seat == active:
                    mana += event.amount
                case events.AbilityActivated():
                    mana -= event.cost
                case events.CardMoved():
                    is_mulligan = (event.zone, event.cause.kind) == ("hand", "setting")
                    expected[event.card, tally.DRAWN] += (event.to_zone == "hand") - is_mulligan
                case events.CardDrawn():
                    expected[event.card, tally.DRAWN] += 1
                case events.CardPlayed():
                    expected[event.card, tally.PLAYED] += 1
                    mana -= costs[event.card]
                case events.TurnPassed():
                    unspent += mana
    for card, sums in by_card(game, counted).items():
        assert sums[: tally.STUCK] == [expected[card, kind] for kind in range(tally.STUCK)]
    assert counted.sums()["totals"][tally.UNSPENT] == unspent
