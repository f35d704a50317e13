"""The words that events hold: keywords, triggers and other causes, reasons and rewards.

A word's number is its place in its table, and `state.codes` is generated from these. A match file
stores the tables that it was written with, so a new word changes the meaning of no file.
"""

from typing import NamedTuple


class Keyword(NamedTuple):
    """`reminder` is for a player at the table, and `also` lists its other spellings.

    `example` is as in `syntax.Syntax`, here and in a `Trigger`.
    """

    name: str
    reminder: str
    ruling: str
    example: str
    also: str = ""


class Trigger(NamedTuple):
    """When an ability fires, and so the cause of what it does.

    `offers` is what its effects may use; see `syntax.NEEDS`. One that offers "it" is about its own
    creature or hero, unless the ability names a group to watch. `watches` is what "it" can be, of
    `syntax.KINDS`.
    """

    name: str
    ruling: str
    offers: tuple[str, ...]
    example: str
    also: str = ""
    watches: tuple[str, ...] = ()


class RuleCause(NamedTuple):
    """A cause that is no ability. `source` says which card and creature it names."""

    name: str
    meaning: str
    source: str


KEYWORD_TABLE = (
    Keyword(
        "ward",
        "cancels the next damage that it would take",
        "Absorbs all of the next damage to this creature, by strike or effect, and is then spent.",
        example="ward",
        also="divine shield, barrier",
    ),
    Keyword(
        "lethal",
        "kills any creature that its strike damages",
        "Any creature that its strike damages dies.",
        example="lethal",
        also="deathtouch, death touch, poisonous",
    ),
    Keyword(
        "breakthrough",
        "spare attack goes on to the hero",
        "Attack left over after the struck creature's current health hits the enemy hero."
        " A ward stops all of it.",
        example="play: buff +5/+0 self; breakthrough",
        also="break through, trample, overwhelm",
    ),
    Keyword(
        "drain",
        "its strikes heal its hero",
        "Each strike heals its own hero by the damage dealt, overkill included.",
        example="drain",
        also="lifesteal, life steal, lifelink, life link",
    ),
    Keyword(
        "flying",
        "strikes the hero, past any creature",
        "Strikes the enemy hero whatever stands in the way. Enemies still strike it as usual.",
        example="flying",
        also="flight",
    ),
    Keyword(
        "guard",
        "draws the strikes of its lane",
        "The frontmost guard that is not dying takes the strikes aimed at its side of the lane."
        " It does not divert `flying` or `opposite`.",
        example="play: summon rat; guard",
        also="taunt",
    ),
    Keyword(
        "charge",
        "may strike in the turn that it enters",
        "Strikes at once, even under `summoning_sickness`.",
        example="charge",
        also="haste",
    ),
    Keyword(
        "first_strike",
        "strikes before creatures without it",
        "Strikes in a round of its own before the others. A creature that dies of that never"
        " strikes back.",
        example="play: buff +5/+0 self; first_strike",
    ),
    Keyword(
        "double_strike",
        "strikes first, and again with the others",
        "Strikes with those that have `first_strike`, and again with the others.",
        example="double_strike",
    ),
    Keyword(
        "windfury",
        "strikes again after the others",
        "Strikes once more, in a round after the others, if it is still there.",
        example="windfury",
    ),
    Keyword(
        "ranged",
        "is not struck back in its own turn",
        "In the clash of its controller's turn, an enemy that would strike it does not strike.",
        example="ranged",
    ),
    Keyword(
        "defender",
        "never strikes",
        "Never strikes in the clash. It is struck as usual.",
        example="defender",
    ),
    Keyword(
        "cannot_attack",
        "only strikes back",
        "Strikes only in the clash of the other seat's turn, and only at a creature.",
        example="cannot_attack",
        also="can't attack",
    ),
    Keyword(
        "cannot_block",
        "strikes pass it by",
        "Strikes go past it, to the next creature or the hero.",
        example="cannot_block",
        also="can't block",
    ),
    Keyword(
        "frozen",
        "does not strike",
        "Does not strike in the clash. `freeze` gives it.",
        example="frozen",
    ),
    Keyword(
        "hexproof",
        "the other seat cannot pick it",
        "The other seat cannot pick it. `all`, `random` and `opposite` still reach it.",
        example="hexproof",
        also="cannot be picked",
    ),
    Keyword(
        "stealth",
        "is not picked or struck until it strikes",
        "As `hexproof` and `cannot_block` together. It is lost once the creature has struck.",
        example="stealth",
    ),
    Keyword(
        "immune", "takes no damage", "Takes no damage. It can still be killed.", example="immune"
    ),
)

GONE = ("source", "lane", "dice", "hidden", "act", "once", "change", "them", "body")
ACTS = (*GONE, "standing")
MOVES = (*ACTS, "pick", "second pick", "mode")
READS = (*ACTS, "it")
SEES = (*READS, "it stands")
MEETS = (*SEES, "other", "other stands")
HURTS = (*MEETS, "much")
STRIKERS = ("creature",)
ON_BOARD = ("creature", "permanent")
VICTIMS = ("creature", "hero")

CAUSE_TABLE: tuple[Trigger | RuleCause, ...] = (
    Trigger(
        "play",
        "when the card is played from the hand, after paying and after the creature has entered",
        example="play: draw 1",
        offers=(*MOVES, "beneath"),
        also="battlecry, battle cry, fanfare, on play, when played, when you play this,"
        "when this is played, when you play this card, when you play this creature",
    ),
    Trigger(
        "death",
        "when the creature has left, on behalf of the seat and lane it died in",
        example="play: kill self; death: summon wolf",
        offers=GONE,
        also="deathrattle, death rattle, last gasp, last words, last breath, on death,"
        "when this dies, when it dies, when this creature dies",
    ),
    Trigger(
        "turn_start",
        "at the start of its controller's turn",
        example="turn_start: heal 2 self",
        offers=ACTS,
        also="on turn start, start of turn, start of your turn, at the start of your turn,"
        "at the beginning of your turn, upkeep",
    ),
    Trigger(
        "turn_end",
        "when its controller passes",
        example="turn_end: damage 1 opposite",
        offers=ACTS,
        also="on turn end, end of turn, end of your turn, at the end of your turn",
    ),
    RuleCause("opening_hand", "the deal", "none"),
    RuleCause("turn", "the start of a turn", "none"),
    RuleCause("fatigue", "a card owed by an empty deck", "none"),
    RuleCause("hand", "a creature was played", "the card alone"),
    RuleCause("strike", "a strike in the clash, or in an attack", "the striker"),
    RuleCause("breakthrough", "that keyword", "the striker"),
    RuleCause("drain", "that keyword", "the striker"),
    RuleCause("lethal", "that keyword", "the striker"),
    Trigger(
        "activate",
        "as a move, once a turn, for its cost in mana",
        MOVES,
        example="activate 2: damage 1 chosen enemy",
    ),
    Trigger(
        "always",
        "never: it is an aura, whose changes hold while its card is on the board",
        ("source", "standing", "lane", "hidden", "change", "discount", "body"),
        example="always: buff +1/+0 all allies of tribe beast",
    ),
    Trigger(
        "held",
        "never: it changes what the card costs and where it may be played, while it is in a hand",
        ("own cost", "own place", "body"),
        example="held: cost +(0 minus (count enemies))",
    ),
    Trigger(
        "any_turn_start",
        "at the start of either seat's turn",
        ACTS,
        example="any_turn_start: buff +1/+0 self",
    ),
    Trigger(
        "any_turn_end", "when either seat passes", ACTS, example="any_turn_end: heal 1 own hero"
    ),
    Trigger(
        "enters",
        "when `it` has entered the board, played or summoned",
        SEES,
        example="play: summon rat; enters ally: buff +1/+1 it",
        watches=ON_BOARD,
    ),
    Trigger(
        "played",
        "when `it` has been played, after its own `play`",
        SEES,
        example="played their card: draw 1",
        watches=ON_BOARD,
    ),
    Trigger(
        "drawn",
        "when the card `it` has been drawn; with no group, this very card",
        READS,
        example="drawn their card: damage 1 enemy hero",
        watches=("card",),
    ),
    Trigger(
        "discarded",
        "when the card `it` has gone from a hand to the graveyard; with no group, this very card",
        READS,
        example="play: put all cards in your hand into your graveyard; discarded any card: draw 1",
        watches=("card",),
    ),
    Trigger(
        "moves",
        "when `it` has moved to another lane",
        SEES,
        example="play: move self to random lane adjacent; moves: buff +1/+1 self",
        watches=STRIKERS,
    ),
    Trigger(
        "strikes",
        "before a clash in which `it` is set to strike `the other`",
        MEETS,
        example="strikes: damage 1 the other",
        watches=STRIKERS,
    ),
    Trigger(
        "attacked",
        "before a clash in which `the other` is set to strike `it`",
        MEETS,
        example="attacked: freeze the other",
        watches=VICTIMS,
    ),
    Trigger(
        "hits",
        "when a strike by `it` has dealt `that much` to `the other`",
        HURTS,
        example="hits: heal (that much) self",
        watches=STRIKERS,
    ),
    Trigger(
        "struck",
        "when a strike by `the other` has dealt `that much` to `it`",
        HURTS,
        example="struck: kill the other",
        watches=VICTIMS,
    ),
    Trigger(
        "deals",
        "when `it` has dealt `that much` to `the other`, in any way",
        HURTS,
        example="deals ally: heal (that much) own hero",
        watches=ON_BOARD,
    ),
    Trigger(
        "damaged",
        "when `it` has taken `that much`, from `the other` if a creature",
        HURTS,
        example="damaged: draw 1",
        watches=VICTIMS,
    ),
    Trigger(
        "healed",
        "when `it` has regained `that much` health",
        (*SEES, "much"),
        example="play: heal 2 neighbour; healed ally: buff +(that much)/+0 it",
        watches=VICTIMS,
    ),
    Trigger(
        "kills",
        "when `the other` dies of what `it` did",
        (*SEES, "other"),
        example="play: kill opposite; kills: buff +1/+1 self",
        watches=ON_BOARD,
    ),
    Trigger(
        "dies",
        "when `it` dies, of what `the other` did if a creature",
        (*READS, "other", "other stands"),
        example="play: kill neighbour; dies ally: damage (attack of it) enemy hero",
        watches=ON_BOARD,
    ),
    Trigger(
        "leaves",
        "when `it` has left the board without dying",
        READS,
        example="play: put opposite into its hand; leaves enemy: draw 1",
        watches=ON_BOARD,
    ),
    Trigger(
        "covered",
        "when `the other` has been played on top of `it`",
        (*READS, "other", "other stands"),
        example="held: cover all allies; covered ally: buff +1/+1 the other",
        watches=STRIKERS,
    ),
    Trigger(
        "gains",
        "when `it` has been given a keyword, even one that it had",
        (*SEES, "keyword"),
        example="play: freeze opposite; gains enemy: damage 1 it",
        watches=STRIKERS,
    ),
    Trigger(
        "loses",
        "when a keyword of `it` has been spent, removed or has run out",
        (*SEES, "keyword"),
        example="ward; loses: draw 1",
        watches=STRIKERS,
    ),
    Trigger(
        "after_clash",
        "after the clash of either seat's turn, before that turn's changes end",
        ACTS,
        example="after_clash if your turn: strike self",
    ),
    Trigger(
        "rule",
        "never: it says who may block, attack, be reached or stand where, while on the board",
        ("source", "standing", "lane", "body", "rule"),
        example="rule: forbid all enemies with attack < 3 to block self",
    ),
    Trigger(
        "marker",
        "never: it makes a keyword of your own that only other text looks for",
        (),
        example="play: grant ward all creatures with keyword brave; brave = marker: nothing",
    ),
    Trigger(
        "picked",
        "when a move has picked `it`, after the text of `the other`, which was played or activated",
        MEETS,
        example="picked: draw 1",
        watches=("creature", "permanent", "hero"),
    ),
    Trigger(
        "activated",
        "when an `activate` ability of `it` has run",
        SEES,
        example="activate 1: heal 1 own hero; activated: buff +1/+1 self",
        watches=("creature", "permanent", "hero"),
    ),
    RuleCause("aura", "an aura that has stopped or shrunk", "none"),
    RuleCause("expiry", "the end of a change that lasted for a time", "none"),
    RuleCause("discount", "a change to the cost of the card just played", "none"),
    RuleCause("stealth", "that keyword", "the striker"),
    RuleCause("copying", "the wounds and keywords of a clone, which fire no trigger", "none"),
    RuleCause("covering", "a creature was played on top of it", "none"),
    RuleCause("setting", "a rule setting, such as `wounds_heal`", "none"),
)

KEYWORDS = tuple(keyword.name for keyword in KEYWORD_TABLE)
CAUSES = tuple(cause.name for cause in CAUSE_TABLE)
TRIGGERS = {cause.name: cause for cause in CAUSE_TABLE if isinstance(cause, Trigger)}
# For which a match ends.
REASONS = ("", "health", "effect_limit", "turn_limit", "abandoned", "empty_deck")
REWARDS = ("damage dealt", "damage taken", "win", "loss", "draw", "later estimates")
# What a modifier changes. "used" marks an ability that has been activated in this turn, and
# "lane" is where a permanent lies. "aim" is the number of the creature that this turn's strikes go
# to, or -1 for the enemy hero. The "held" ones are a hero's, for a card in its hand.
QUALITIES = (
    *("attack", "health", "shield", "counters", "crystals", "used", "lane", "aim"),
    *("held_cost", "held_attack", "held_health"),
    # Silence removes these.
    *("armor", "spell_power", "extra_strikes", "ability", *KEYWORDS),
)
# Where a card can be. A graveyard has three piles, by how a card came there.
ZONES = ("hand", "died", "discarded", "played", "deck", "top", "nowhere", "board")

# By the name that an event's field, and a match file, knows each table by.
TABLES = {
    "keyword": KEYWORDS,
    "cause": CAUSES,
    "reason": REASONS,
    "reward": REWARDS,
    "quality": QUALITIES,
    "zone": ZONES,
}
