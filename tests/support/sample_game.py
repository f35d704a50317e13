"""A small game with every keyword, trigger and effect. Golden matches and fixtures depend on it."""

from support.scenario import game_of

SAMPLE_GAME = game_of(
    "squire 1/2 cost=1 faction=order ward",
    "sentry 1/4 cost=2 faction=order guard; turn_start: heal 2 self",
    "banner 1/2 cost=2 faction=order turn_end: buff +1/+0 neighbour",
    "oath cost=1 faction=order play: grant ward chosen ally then draw 1",
    "judge 2/2 cost=3 faction=order play: kill opposite",
    "hush cost=1 faction=order play: silence chosen enemy then damage 1 chosen enemy",
    "asp 1/1 cost=1 faction=wild lethal",
    "boar 4/2 cost=3 faction=wild breakthrough; charge",
    "bat 2/1 cost=2 faction=wild drain; flying",
    "siren 1/1 cost=3 faction=wild play: steal random enemy",
    "nest 0/2 cost=1 faction=wild death: summon chick",
    "chick 1/1 faction=wild type=token",
    "spark cost=1 play: damage 2 chosen enemy or hero",
    decks={
        "order": dict.fromkeys(("squire", "sentry", "banner", "oath", "judge", "hush"), 2),
        "wild": dict.fromkeys(("asp", "boar", "bat", "siren", "nest", "spark"), 2),
    },
    # In full, so that a change of the defaults leaves these matches alone.
    lanes=2,
    lane_capacity=2,
    hero_health=14,
    mana_max=4,
    opening_hand=2,
    hand_max=4,
    second_extra_cards=1,
    second_extra_mana_turns=1,
    strikes="both",
    summoning_sickness=True,
    deck_size=12,
    turn_limit=40,
)
