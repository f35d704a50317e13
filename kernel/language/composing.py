"""Putting the keywords and sentences of one reading together, as keywords and abilities."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import attrs

from cardsim.kernel.language.certain import check_certain
from cardsim.kernel.language.drafts import (
    ALSO_PLAYED,
    BUFF,
    GETS,
    GIVE,
    IT,
    NOTHING,
    SELF,
    THAT,
    THE_OTHER,
    THEM,
    TOKEN,
    block,
    just,
    mentions,
    negated,
    replaced,
)
from cardsim.kernel.language.feedback import check_feedback
from cardsim.kernel.language.instead import with_instead
from cardsim.kernel.language.meanings.gifts import Quoted
from cardsim.kernel.language.meanings.items import FOLLOWERS, Item
from cardsim.kernel.language.meanings.nouns import LANE, ROOMY
from cardsim.kernel.language.meanings.triggers import Head, turn_of
from cardsim.kernel.language.meanings.zones import SUMMON, Described
from cardsim.kernel.language.names import singulars, to_id
from cardsim.kernel.language.own_pick import could_pick_self, with_self_as_a_mode
from cardsim.kernel.language.references import References
from cardsim.kernel.language.sense import check_sense
from cardsim.kernel.language.terminals import OwnKeyword, Terminals
from cardsim.kernel.model.cards import Ability, Card, Phrase, unquoted
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.prose import quoted
from cardsim.kernel.model.words import KEYWORDS
from cardsim.kernel.rules.declarations import picks_in

_KEYWORD_GIFTS = ("grant {} {}", GIVE, TOKEN)
_GIFTS = (*_KEYWORD_GIFTS, "remove {} {}", BUFF, GETS, "{} with {}")


class Reading(NamedTuple):
    """What a text says, in the order written."""

    keywords: list[str]
    abilities: list[Ability]
    tokens: list[Card]
    ignored: list[str]


class Composer:
    """`meaning_of` reads a keyword of the game file. `trigger` is that of sentences with none."""

    def __init__(
        self,
        source: Terminals,
        holder: str,
        meaning_of: Callable[[OwnKeyword], Reading],
        earlier: Iterable[Ability] = (),
        own: Card | None = None,
    ) -> None:
        """`own` is the card whose text it is, if its labels are known."""
        self._own = own if own and own.type == holder else Card("", "", 0, type=holder, faction="")
        self.reading = Reading([], [], [], [])
        self._source = source
        self._holder = holder
        self._meaning_of = meaning_of
        self._earlier = list(earlier)
        self._head: Head | None = None  # of the ability that a sentence would continue
        self._effects: list[Phrase] = []
        self._printed: list[str] = []  # the names of the card's own keywords

    def compose(self, items: tuple[Item, ...], trigger: str) -> Reading:
        self._printed = [getattr(x.body, "name", x.body) for x in items if x.kind == "keyword"]
        for at, item in enumerate(items):
            if at and item.gap == "comma" and _may_be_given(item, items[at - 1]):
                advice = 'Put ";" before the card\'s own keyword, and "and" before a given one.'
                raise Fault("a keyword after a comma could be the card's or its target's", advice)
            is_spell_text = self._head == Head(trigger)
            if item.kind not in FOLLOWERS or (item.gap == ";" and not is_spell_text):
                self._close()
            if self._may_join_a_branch(item):
                advice = 'Put it first, or join it to the sentence before with "then".'
                raise Fault(
                    'a sentence may or may not belong to the "if" or choice before it', advice
                )
            is_aside = self._head and self._head.trigger in ("drawn", "discarded")
            if is_aside and self._holder == "spell" and item.kind == "sentence":
                advice = 'Put it first, or join it to the sentence before with "then".'
                raise Fault("a sentence could be the spell's own, or part of a trigger", advice)
            if item.head and item.head.about == (IT,) and item.head.trigger == "death":
                if any(before.kind != "keyword" for before in items[:at]):
                    advice = 'Write "When this dies", or give the other an ability in quotes.'
                    raise Fault('"when it dies" could be about this card or another', advice)
                item = item._replace(head=Head("death", about=(SELF,)))
            if item.kind == "about it" and item.gap == "stop" and items[at - 1].kind != "keyword":
                raise Fault('"when it" could be about this card or another', 'Write "when this".')
            self._add(item, trigger)
        self._close()
        for item in items:
            if item.kind == "uses":
                self._use_up(item.body)
        return self.reading

    def _use_up(self, uses: int) -> None:
        """Its counters count the uses."""
        abilities = self.reading.abilities
        places = [at for at, ability in enumerate(abilities) if ability.trigger == "activate"]
        if len(places) != 1 or "counters" in "".join(map(str, abilities)):
            raise Fault('"uses" needs one ability to activate, and no counters')
        is_spent = Phrase("{} {} {}", Phrase("({} of {})", "counters", SELF), ">=", uses)
        used = abilities[places[0]]
        effects = (
            *used.effects,
            Phrase("store {:+} {} {}", 1, "counters", SELF),
            Phrase("if {} {}", is_spent, block(just("kill {}", SELF))),
        )
        abilities[places[0]] = attrs.evolve(used, effects=effects)

    def _may_join_a_branch(self, item: Item) -> bool:
        if item.kind not in ("sentence", "then") or item.gap != "stop" or not self._effects:
            return False
        last = self._effects[-1].form
        leans = item.kind == "then" or mentions(item.body, IT, THEM, THAT)
        leans |= self._source.has_if_as_heading
        return last.startswith("choose") or (last.startswith("if ") and leans)

    def _add(self, item: Item, trigger: str) -> None:
        if item.kind == "keyword":
            found = self._keyword(item.body)
            self.reading.keywords.extend(found.keywords)
            self.reading.abilities.extend(found.abilities)
        elif item.kind == "ability":
            effects = self._finished(item.body.effects, item.body.trigger)
            self.reading.abilities.append(attrs.evolve(item.body, effects=effects))
        elif item.kind == "otherwise":
            if not self._effects or self._effects[-1].form != "if {} {}":
                raise Fault(
                    '"otherwise" follows no "if"', "Put it right after the sentence with one."
                )
            self._effects[-1] = Phrase("if {} {} else {}", *self._effects[-1][1:], block(item.body))
        elif item.kind == "instead":
            if item.head not in (None, self._head):
                raise Fault('"instead" follows no effect of the same trigger')
            self._effects = with_instead(self._effects, *item.body)
        elif item.head:
            self._head, self._effects = item.head, list(item.body)
            if item.kind != "triggered":
                self._close()
        elif item.kind != "uses":
            self._sentence(item.body, trigger)

    def _sentence(self, effects: tuple[Phrase, ...], trigger: str) -> None:
        may_be_aura = effects[-1].form == GETS and self._holder != "spell"
        if self._head and may_be_aura:
            advice = 'Write "have" for an aura, or join it to the effect before with "then".'
            raise Fault('a sentence with "get" could be an aura or part of a trigger', advice)
        if (
            not self._head
            and effects[0].form.startswith("choose")
            and not mentions(effects, NOTHING)
        ):
            trigger = trigger or "play"
        if self._head == Head("always") or not (self._head or trigger or may_be_aura):
            advice = 'Begin it with one, such as "play:", "death:", "turn_start:" or "turn_end:".'
            raise Fault("an effect has no trigger", advice)
        self._head = self._head or Head(trigger or "always")
        self._effects += effects

    def _close(self) -> None:
        head, effects = self._head, self._effects
        self._head, self._effects = None, []
        if head:
            self._add_ability(head, effects)
            if head.also:
                self._add_ability(head.also, effects)

    def _add_ability(self, head: Head, effects: list[Phrase]) -> None:
        if head.held:
            self._add_held(*head.held)
        others = (*self._earlier, *self.reading.abilities) if head.trigger == "play" else ()
        first, second = picks_in(x for one in others if one.trigger == "play" for x in one.effects)
        found = References(head.trigger, self._own, self._source.written, first + second)
        subject = head.subject and found.phrase(head.subject)
        test = head.test and found.condition(head.test)
        found.mentioned = [x for x in found.mentioned if x not in head.about] + list(head.about)
        picks_self = head.picks_self and self._holder == "creature" and could_pick_self(effects)
        effects = found.settled(effects)
        trigger = head.trigger
        draft = Ability(trigger, effects, subject, test)
        check_certain(draft, self._own, self._printed)
        check_sense(draft)
        self._check_not_redefined(draft)
        if subject and head.may_watch_spells:
            self._check_no_spell_is(subject)
        effects = self._finished(effects, trigger)
        if picks_self:
            effects = with_self_as_a_mode(effects, found.picks)
        if found.attackers and trigger == "damaged":
            if not all(THE_OTHER in effect for effect in effects):
                raise Fault("not all damage has an attacker", "Write two abilities.")
            trigger = "struck"
            if self._source.names.wording.hits_back:
                test = _while_defending(subject, test)
        ability = Ability(trigger, effects, subject, test, head.cost)
        cards = self._source.names.cards.cards
        tokens = {token.id: token for token in self.reading.tokens}
        check_feedback(ability, self._own, lambda x: cards.get(x) or tokens.get(x))
        self.reading.abilities.append(ability)

    def _check_not_redefined(self, ability: Ability) -> None:
        """A line of `[keywords]` may take a built-in keyword's name, and mean more than it."""
        for inner in (x for phrase in ability.phrases for x in phrase.within()):
            is_named = inner.form in ("remove {} {}", "the keyword is {}")
            if is_named and (name := self._source.redefined(inner[1])):
                cause = f"{quoted(name)} is a keyword of the game file, and cannot be removed"
                advice = "For the built-in keyword alone, use the standard spelling."
                raise Fault(f"{cause} or watched", advice)

    def _check_no_spell_is(self, subject: Phrase) -> None:
        spells = self._source.names.cards.spells
        for inner in subject.within():
            if inner.form == "{} of tribe {}" and (card := spells.get(inner[2])):
                cause = f"the spell {quoted(card.name)} is of that tribe, and would not count"
                raise Fault(cause, 'Write "creature" after the tribe.')

    def _add_held(self, test: Phrase | None, effect: Phrase) -> None:
        found = References("held", self._own, self._source.written)
        test = test and found.condition(test)
        self.reading.abilities.append(Ability("held", found.settled((effect,)), test=test))

    def _keyword(self, keyword: str | OwnKeyword) -> Reading:
        if isinstance(keyword, str):
            return Reading([keyword], [], [], [])
        found = self._meaning_of(keyword)
        self.reading.tokens.extend(found.tokens)
        self.reading.ignored.extend(found.ignored)
        return found

    def _finished(self, effects: Iterable[Phrase], trigger: str) -> list[Phrase]:
        found = self._replaced(effects)
        return [x for effect in found for x in _flattened(effect)] if trigger == "always" else found

    def _replaced(self, values: Iterable[Any]) -> list[Any]:
        """With ids for the tokens described, and effects for the gifts that had to be read."""
        found: list[Any] = []
        for value in values:
            if type(value) is not Phrase:
                found.append(value)
            elif value == ALSO_PLAYED:
                played = Phrase("{} cards {} this {}", "your", "played", "turn")
                found.append(Phrase("{} {} {}", Phrase("(count {})", played), ">=", 2))
            elif value.form == TOKEN:
                found.append(self._token(value[1]))
            elif value.form == GIVE:
                found += self._gifts(*value[1:])
            elif value.form == SUMMON and self._is_permanent(value[1]):
                found.append(replaced(value, ROOMY, LANE))  # It takes no room.
            elif value.form != GETS:
                found.append(Phrase(*self._replaced(value)))
        return found

    def _is_permanent(self, made: Phrase) -> bool:
        card = self._source.names.cards.cards.get(made[1]) if made.form == "a new {}" else None
        return card is not None and card.type == "permanent"

    def _gifts(self, gift: OwnKeyword | Quoted, target: Phrase) -> list[Phrase]:
        if isinstance(gift, Quoted):
            found = Composer(self._source, "creature", self._meaning_of).compose(gift.items, "")
            self.reading.tokens.extend(found.tokens)
            self.reading.ignored.extend(found.ignored)
        else:
            found = self._keyword(gift)
        gifts = [("grant {} {}", keyword) for keyword in found.keywords]
        given: list[tuple[str, Any]] = [
            *gifts,
            *(("teach {} {}", x.quoted()) for x in found.abilities),
        ]
        if not given:
            raise Fault("it gives a keyword that is ignored", "Give that keyword a meaning.")
        if any(x.trigger == "enters" and not x.subject for x in found.abilities):
            raise Fault("it gives an ability for entering to a creature that has entered")
        if given[1:] and target.form.startswith(("random", "some", "highest", "lowest")):
            raise Fault("several abilities cannot share a random target", "Give them one by one.")
        return [Phrase(form, value, target) for form, value in given]

    def _token(self, token: Described) -> str:
        cards, tribes = self._source.names.cards, self._source.names.labels.tribes
        written = to_id(token.name)
        ways = [*singulars(written), written] if token.is_plural else [written]
        if known := next((cards[name] for name in ways if name in cards), ""):
            same = cards.cards.get(known)
            if not same or (same.attack, same.health) != (token.attack, token.health):
                cause = f"{quoted(token.name)} is a card of this game, and is not as described"
                raise Fault(cause, "Leave out its stats, or give it another name.")
            if not token.keywords:
                return known
        name = _singular(token.name, tribes) if token.is_plural else token.name
        readings = [self._keyword(keyword) for keyword in token.keywords]
        keywords = [x for x in KEYWORDS if any(x in found.keywords for found in readings)]
        abilities = [ability for found in readings for ability in found.abilities]
        marks = (token.attack, token.health, *keywords, *sorted(x.keyword for x in abilities))
        own_tribes = sorted(tribes & {to_id(name), *to_id(name).split("-")})
        # The keywords of a known card are compared with these once all cards have been read.
        card = Card(
            known or to_id(" ".join((name, *map(str, marks)))), name, 0, token.attack, token.health
        )
        self.reading.tokens.append(
            attrs.evolve(
                card, type="token", keywords=keywords, abilities=abilities, tribes=own_tribes
            )
        )
        return card.id


def _while_defending(subject: Phrase | None, test: Phrase | None) -> Phrase:
    """A creature that hits back is no attacker."""
    turn = turn_of(subject)
    if turn is None:
        raise Fault('"the attacker" could be the creature that is hurt', "Say whose that one is.")
    return Phrase("({} and {})", test, negated(turn)) if test else negated(turn)


def _may_be_given(item: Item, before: Item) -> bool:
    """Whether it could go on with a list of what another creature gets, has or loses."""
    if before.kind in ("keyword", "ability", "instead", "uses"):
        return False
    forms = {inner.form for inner in before.body[-1].within()}
    return not forms.isdisjoint(_GIFTS if item.kind == "keyword" else _KEYWORD_GIFTS)


def _flattened(effect: Phrase) -> list[Phrase]:
    """An aura that gives the aura "Armor 2" gives the armor itself."""
    given = unquoted(effect[1]) if effect.form == "teach {} {}" else None
    if not given or given.trigger != "always" or given.test:
        return [effect]
    if any(
        x.form != "add {:+} {} {}" or x[-1] != SELF or type(x[1]) is not int for x in given.effects
    ):
        return [effect]
    return [Phrase(*x[:-1], effect[2]) for x in given.effects]


def _singular(name: str, tribes: frozenset[str]) -> str:
    """A tribe's spelling if one fits, and else the likeliest."""
    head, of, tail = name.partition(" of ")
    ways = singulars(to_id(head))
    usual = (
        ways[-1:] if head.endswith(("lves", "rves", "xes", "ches", "shes", "sses")) else ways[:1]
    )
    usual = [way for way in ways if way.endswith("f")] if head.endswith(("lves", "rves")) else usual
    way = next((x for x in ways if x.split("-")[-1] in tribes), usual[0] if usual else to_id(head))
    kept = len(way) - 1
    return f"{head[:kept]}{way[kept:]}{of}{tail}"
