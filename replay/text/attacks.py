"""What people are shown of chosen attacks: who is ready, and why another is not."""

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.snapshot import Creature
from cardsim.kernel.model.words import Keyword
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.engine import Engine
from cardsim.kernel.rules.moves.legal import ATTACKING
from cardsim.kernel.state.buffer import Buffer
from cardsim.kernel.state.packing import move_subject
from cardsim.kernel.state.state import State

# Where a keyword's usual reminder speaks of the clash.
_REMINDERS = {
    "flying": "may attack past guards",
    "guard": "must be attacked before the hero and the others in its lane",
    "charge": "may attack in the turn that it enters",
    "drain": "its attacks heal its hero",
    "windfury": "may attack twice a turn",
    "ranged": "is not hit back when it attacks",
    "defender": "neither attacks nor hits back",
    "cannot_attack": "only hits back",
    "cannot_block": "guards nothing",
    "frozen": "cannot attack",
    "stealth": "is not picked or attacked until it strikes",
}
_HINDRANCES = {
    "frozen": "is frozen",
    "defender": "is a defender, and never attacks",
    "cannot_attack": "cannot attack",
}


def has_attacks(game: Game) -> bool:
    """Whether its players choose their attacks, and there is no clash."""
    return game.rules.strikes == "chosen"


def reminder(game: Game, keyword: Keyword) -> str:
    """What a keyword does in this game's kind of combat."""
    return (has_attacks(game) and _REMINDERS.get(keyword.name)) or keyword.reminder


def ready_creatures(state: State) -> list[int]:
    """Those with which the seat to move can attack, if it has yet to pass."""
    if not has_attacks(state.catalog.game) or state.is_over():
        return []
    engine, attacks = Engine(rulebook_of(state.catalog.game)), Buffer()
    engine.state.copy(state)
    ATTACKING.add_legal(engine, attacks)
    return list(dict.fromkeys(map(move_subject, attacks.to_list())))


def why_not_ready(game: Game, creature: Creature) -> str:
    """The rest of a sentence that starts with its name."""
    rules, keywords = game.rules, creature.keywords
    if hindrance := next((word for word in _HINDRANCES if word in keywords), None):
        return _HINDRANCES[hindrance]
    extra_strikes = max(dict(creature.amounts).get("extra_strikes", 0), 0)
    if creature.attacks > ("windfury" in keywords) + extra_strikes:
        return "has already attacked in this turn"
    if creature.attack == 0 and not rules.harmless_attacks:
        return "has 0 attack"
    if creature.just_entered and rules.summoning_sickness and "charge" not in keywords:
        return "has just entered, and can attack in your next turn"
    return "has nothing that it may attack now"
