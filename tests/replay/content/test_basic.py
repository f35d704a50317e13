from cardsim.kernel.match.columns import USUAL_TRAITS, USUAL_VERBS
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.rules.declarations import verb_of
from support.basic_game import BASIC


def test_every_basic_mechanic_appears():
    cards = BASIC.cards
    abilities = [ability for card in cards for ability in card.abilities]
    effects = [effect for ability in abilities for effect in ability.effects]
    words = {word for card in cards for word in card.keywords}
    assert words | {ability.trigger for ability in abilities} == set(USUAL_TRAITS)
    assert {verb_of(effect.form) for effect in effects} == set(USUAL_VERBS)
    targets = {effect.values[-1] for effect in effects if isinstance(effect.values[-1], Phrase)}
    assert len(targets) == 17
