"""Changed versions of a game, from the words of `cardsim whatif`.

| change | does |
| --- | --- |
| `wolf.cost=3` | sets a card's cost, attack, health, copies, type, faction, rarity or name |
| `wolf.tribe=beast,spirit` | replaces its tribes |
| `Fire Imp.abilities=ward; play: draw 1` | replaces its abilities; an empty value clears them |
| `wolf.abilities+=guard` | adds to them |
| `wolf.remove` | takes the card out of the game and of every deck |
| `rules.hero_health=30` | sets a rule |
| `rules.hero_abilities=activate 2: draw 1` | replaces the heroes' abilities; so does a deck's |
| `decks.ember.wolf=1` | sets a card's copies in a deck; 0 takes it out |
| `wolf.cost=2,3,4` | sweeps: one version for each value; not for abilities, tribes or names |

A card goes by its id or its name, in any letter case. All changes apply together, so several
sweeps give every combination of their values.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from attrs import evolve

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.checks import check_game
from cardsim.kernel.language.mentions import Mentions
from cardsim.kernel.language.names import card_index, tidy, to_id, whole_number
from cardsim.kernel.language.text_checks import named_by
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.model.cards import Ability, Card, Game
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.prose import listed, quoted, shortened
from cardsim.kernel.model.words import KEYWORDS, TRIGGERS
from cardsim.replay.content.game_file import is_hero_key, rule_setting
from cardsim.replay.content.sheets.card_reader import card_type
from cardsim.replay.content.sheets.columns import FIELDS, LABELS, ROLES, SIMULATE, header_key
from cardsim.replay.content.texts import (
    HERO_ABILITIES,
    Lexicon,
    hero_place,
    implied_trigger,
    misdescribed,
    with_tokens,
)
from cardsim.replay.content.tribes import tribes_in

MAX_VARIANTS = 32
NUMBERS = ("cost", "attack", "health", "copies")
CHANGEABLE = tuple(field for field in FIELDS if field not in ("id", SIMULATE))
_FORMS = "Write wolf.cost=3, rules.hero_health=30, decks.ember.wolf=1 or wolf.remove."
_RELATIVE = ("a change sets a value and does not add to it", "Write the new value itself.")


class Change(NamedTuple):
    """One value for one thing. `field` is a card's field, a rule, or a card in a deck."""

    kind: str  # "card", "rule", "deck" or "hero"
    owner: str  # the card's id, or the deck's name
    field: str
    value: Any
    label: str


def variants(
    game: Game,
    changes: Sequence[str],
    *,
    words: Mapping[str, str] | None = None,
    keywords: Mapping[str, str] | None = None,
) -> list[tuple[str, Game]]:
    """A label and a checked game for each version that the changes ask for; else `BadInput`.

    `words` and `keywords` are the game file's tables, so that new abilities may use them too.
    """
    if not changes:
        raise BadInput(f"No change was given. {_FORMS}")
    editor = _Editor(game, Wording(words, keywords, game.rules))
    sweeps: dict[tuple[str, ...], list[Change]] = {}
    for text in changes:
        try:
            sweep = editor.parse(text)
            if sweep[0][:3] in sweeps:
                raise Fault("it is changed twice", "To sweep a number, write wolf.cost=2,3,4.")
        except Fault as fault:
            raise BadInput(f"{shortened(text)}: {fault}") from None
        sweeps[sweep[0][:3]] = sweep
    if prod(map(len, sweeps.values())) > MAX_VARIANTS:
        raise BadInput(f"These sweeps make more than {MAX_VARIANTS} versions. Use fewer values.")
    versions = []
    for chosen in product(*sweeps.values()):
        label = " ".join(change.label for change in chosen)
        try:
            versions.append((label, editor.changed(chosen)))
        except BadInput as error:
            raise BadInput(f"With {label}: {error}") from None
    return versions


class _Editor:
    def __init__(self, game: Game, wording: Wording) -> None:
        self._game = game
        self._wording = wording
        self._index = card_index((card.id, card.name) for card in game.cards)

    def parse(self, text: str) -> list[Change]:
        """A change for each value in the text. A name may hold `.` or `=`."""
        subject, dot, last = text.rpartition(".")
        if dot and last.strip().lower() == "remove":
            card = self._card(subject)
            return [Change("card", card, "remove", True, f"{card}.remove")]
        cut = text.find("=", max(text.find("."), 0))
        if "." not in text or cut < 0:
            raise Fault("this is not a change", _FORMS)
        path, value = text[:cut].strip(), text[cut + 1 :].strip()
        head, _, rest = path.partition(".")
        subject, _, field = path.rpartition(".")
        of_card = to_id(subject) in self._index and header_key(field) in ROLES
        if path.endswith(("+", "-")) and field.lower() != "abilities+":
            raise Fault(*_RELATIVE)
        if to_id(head) == "rules" and is_hero_key(rest):
            return [Change("hero", "", HERO_ABILITIES, value, f"{hero_place('')}={value}")]
        if to_id(head) == "rules" and not of_card:
            settings = (rule_setting(rest, item) for item in _sweep(value))
            return [Change("rule", "", k, v, f"rules.{k}={str(v).lower()}") for k, v in settings]
        if to_id(head) == "decks" and not of_card:
            deck, key = self._deck_entry(rest)
            if is_hero_key(key):
                return [Change("hero", deck, HERO_ABILITIES, value, f"{hero_place(deck)}={value}")]
            card = self._card(key)
            copies = map(whole_number, _sweep(value))
            return [Change("deck", deck, card, n, f"decks.{deck}.{card}={n}") for n in copies]
        return self._card_changes(self._card(subject), field, value)

    def _card(self, text: str) -> str:
        if to_id(text) in self._index:
            return self._index[to_id(text)]
        sharing = [card.id for card in self._game.cards if to_id(card.name) == to_id(text)]
        if sharing:
            cause = f"several cards are named {quoted(text)}"
            raise Fault(cause, f"Use an id: {listed(sharing[:10])}.")
        advice = "`cardsim check` lists the cards."
        raise unknown("card", to_id(text), (*self._index, "rules", "decks"), advice)

    def _deck_entry(self, path: str) -> tuple[str, str]:
        decks = self._game.decks
        if not decks:
            raise Fault("this game lists no decks", "For random decks, set wolf.copies=2.")
        if "." not in path:
            raise Fault("it needs a deck and a card", "Write decks.ember.wolf=1.")
        for spell in (str, to_id):
            for name in sorted(decks, key=len, reverse=True):
                if spell(path).startswith(f"{spell(name)}."):
                    return name, path.split(".", name.count(".") + 1)[-1]
        advice = f"The decks are {listed(list(decks)[:20], 'and')}."
        raise unknown("deck", path.partition(".")[0], decks, advice)

    def _card_changes(self, card: str, written: str, value: str) -> list[Change]:
        key = header_key(written)
        field = ROLES[key] if ROLES.get(key) in (*NUMBERS, *LABELS) else key
        if field == "id":
            raise Fault(
                "an id cannot change", "It is what pairs a card's figures before and after."
            )
        if field not in CHANGEABLE:
            advice = f"A card has {listed(CHANGEABLE, 'and')}."
            raise unknown("field", written, CHANGEABLE, advice)
        values: Sequence[object]
        if written.endswith("+"):
            field, values = "abilities+", [value]
        elif field in ("abilities", "name"):
            values = [value if field == "abilities" else tidy(value)]
        elif field == "tribe" or (field == "rarity" and not value):
            values = [value]
        elif field in NUMBERS:
            values = [whole_number(item) for item in _sweep(value)]
        elif field == "type":
            values = [card_type(item, self._wording) for item in _sweep(value)]
        else:
            values = [to_id(item) for item in _sweep(value)]
        return [Change("card", card, field, item, f"{card}.{field}={item}") for item in values]

    def changed(self, changes: Sequence[Change]) -> Game:
        """The checked game with all of these changes."""
        edits: dict[str, dict[str, Any]] = {}
        decks = {name: dict(deck) for name, deck in self._game.decks.items()}
        for kind, owner, field, value, _ in changes:
            if kind == "card":
                edits.setdefault(owner, {})[field] = value
            elif kind == "deck":
                decks[owner][field] = value
        removed = {card for card, fields in edits.items() if "remove" in fields}
        for change in changes:
            card_id = change.field if change.kind == "deck" else change.owner
            if card_id in removed and change.label != f"{card_id}.remove":
                raise Fault(f"{quoted(card_id)} is both changed and removed", "Keep one change.")
        kept = [card for card in self._game.cards if card.id not in removed]
        cards = [_with_fields(card, edits.get(card.id, {})) for card in kept]
        # A text may still name a removed card, and is then told why it cannot.
        lexicon = Lexicon([*cards, *map(self._game.card, removed)], self._wording)
        tokens: list[Card] = []
        cards = [_with_text(card, edits.get(card.id, {}), lexicon, tokens) for card in cards]
        heroes = dict(self._game.hero_abilities)
        for change in (change for change in changes if change.kind == "hero"):
            text, faults = lexicon.hero(change.value, hero_place(change.owner))
            if faults:
                raise faults[0]
            heroes[change.owner] = text.abilities
            tokens += text.tokens
        for fault in misdescribed(tokens, {card.id: card for card in cards}):
            raise fault
        game = Game(
            with_tokens(cards, tokens),
            evolve(self._game.rules, **{c.field: c.value for c in changes if c.kind == "rule"}),
            {
                name: {card: n for card, n in deck.items() if n and card not in removed}
                for name, deck in decks.items()
            },
            {deck: abilities for deck, abilities in heroes.items() if deck or abilities},
            self._game.deck_rules,
            self._game.tags,
        )
        _check_removals(game, removed)
        check_game(game)
        return game


def _with_fields(card: Card, edits: Mapping[str, Any]) -> Card:
    """With all but its new text, which may speak of the other changes."""
    fields = {field: value for field, value in edits.items() if not field.startswith("abilities")}
    if fields.get("type") in ("spell", "permanent"):
        fields = {"attack": 0, "health": 0} | fields
    if "tribe" in fields:
        fields["tribes"] = tribes_in(fields.pop("tribe"))
    return evolve(card, **fields) if fields else card


def _with_text(card: Card, edits: Mapping[str, Any], lexicon: Lexicon, tokens: list[Card]) -> Card:
    """Its printed text no longer tells what it does. The tokens described join `tokens`."""
    for field in (field for field in ("abilities", "abilities+") if field in edits):
        text = lexicon.text(card.name, card.type)
        text.read(edits[field], implied_trigger(card.type))
        if text.faults:
            raise text.faults[0]
        tokens += text.tokens
        if field == "abilities":
            card = evolve(card, keywords=text.keywords, abilities=text.abilities, printed="")
        else:
            card = evolve(_with_more(card, text), printed="")
    return card


def _sweep(text: str) -> list[str]:
    """The values between commas, each once."""
    items = [tidy(item) for item in text.split(",")]
    if "" in items:
        raise Fault("a value is missing", _FORMS)
    if any(item.startswith("+") for item in items):
        raise Fault(*_RELATIVE)
    if any(item.isdecimal() and len(item) > 1 and item[0] == "0" for item in items[1:]):
        raise Fault("a comma separates the values of a sweep", "Write 1000, not 1,000.")
    return list(dict.fromkeys(items))


def _with_more(card: Card, text: CardText) -> Card:
    """Bare abilities of one trigger join. Any other stays whole."""
    both = (*card.abilities, *text.abilities)
    bare = [ability for ability in both if ability.is_bare]
    joined = (
        Ability(trigger, tuple(e for a in bare if a.trigger == trigger for e in a.effects))
        for trigger in TRIGGERS
    )
    return evolve(
        card,
        keywords=tuple(word for word in KEYWORDS if word in (*card.keywords, *text.keywords)),
        abilities=(*(a for a in joined if a.effects), *(a for a in both if not a.is_bare)),
    )


def _check_removals(game: Game, removed: set[str]) -> None:
    if not removed:
        return
    holders = [(card.name, card.abilities, f", or add {card.id}.remove") for card in game.cards]
    holders += ((hero_place(deck), own, "") for deck, own in game.hero_abilities.items())
    for name, abilities, other_cure in holders:
        for lost in sorted(removed & Mentions(abilities).cards()):
            verb = "summons" if lost in named_by(abilities) else "names"
            raise Fault(f"{name} {verb} {quoted(lost)}", f"Change its abilities too{other_cure}.")
