"""The one reading of a text in card English, or else the reason that it has none."""

from collections.abc import Iterable
from functools import partial
from typing import cast

import attrs

from cardsim.kernel.language.composing import Composer, Reading
from cardsim.kernel.language.english import english_grammar
from cardsim.kernel.language.parsing import Parse
from cardsim.kernel.language.references import References
from cardsim.kernel.language.refusals import refusal
from cardsim.kernel.language.standard import read_standard
from cardsim.kernel.language.terminals import Names, OwnKeyword, Terminals
from cardsim.kernel.model.cards import Ability, Card, Phrase
from cardsim.kernel.model.faults import Fault
from cardsim.kernel.model.prose import quoted


def read_english(
    source: Terminals, trigger: str, holder: str, earlier: Iterable[Ability] = ()
) -> Reading:
    """`trigger` is that of effects which name none, and `earlier` what other cells gave."""
    parse = Parse(english_grammar(), source)
    try:
        found = parse.whole("start")
    except Fault:
        if spelt := _spelt_with_guesses(source):
            return spelt
        raise
    if not found and source.sought_card:
        if spelt := _spelt_with_guesses(source):
            return spelt
        guessed = Parse(english_grammar(), source)
        found = guessed.whole("start")
    if not found:
        raise refusal(parse, source)
    meaning_of = partial(_keyword_meaning, source.names, holder)
    own = source.names.cards.card(source.names.own)
    first, *others = (
        Composer(source, holder, meaning_of, earlier, own).compose(x, trigger) for x in found
    )
    for other in others:
        if other != first:
            one, two = ("; ".join(map(str, (*x.keywords, *x.abilities))) for x in (first, other))
            advice = f"Write the one that is meant: `{one}`, or `{two}`."
            raise Fault("the text has two readings", advice)
    return first


def read_tag(text: str, names: Names) -> Phrase:
    """An amount or a test. An amount in standard spelling can do without its outer brackets."""
    source = Terminals(names.wording.tokens(text), names)
    bracketed = Terminals(names.wording.tokens(f"({text})"), names)
    if spelt := read_standard(source, "s_test") or read_standard(bracketed, "s_amount"):
        return cast(Phrase, spelt)
    parse = Parse(english_grammar(), source)
    drafts = parse.whole("tag")
    if not drafts:
        cause = refusal(parse, source).cause if parse.furthest else "it is no amount and no test"
        advice = 'Write one such as "count friendly Beasts" or "you have 10 or less health".'
        raise Fault(cause, advice)
    hero = Card("", "", 0, type="hero")
    first, *others = dict.fromkeys(
        References("rule", hero, source.written).condition(draft) for draft in drafts
    )
    if others:
        raise Fault("the text has two readings", f"Write `{first}`, or `{others[0]}`.")
    return first


def _spelt_with_guesses(source: Terminals) -> Reading | None:
    """Standard spelling but for a card that the game lacks, which the checks will then name."""
    source.guesses = True
    if (items := read_standard(source)) and source.sought_card:
        keywords = [item for item in items if isinstance(item, str)]
        return Reading(keywords, [item for item in items if isinstance(item, Ability)], [], [])
    return None


def _keyword_meaning(names: Names, holder: str, keyword: OwnKeyword) -> Reading:
    """No line of `[keywords]` is read within another, so none can recurse."""
    if [token.word for token in keyword.meaning] == ["ignore"]:
        return Reading([], [], [], [keyword.name])
    source = Terminals(list(keyword.meaning), names._replace(own=""), keywords=False)
    try:
        found = read_english(source, "", holder)
    except Fault as fault:
        fault.cause = f"in the keyword {quoted(keyword.name)}, {fault.cause}"
        raise
    label = f"{keyword.name} {keyword.number}".strip()
    return found._replace(abilities=[attrs.evolve(x, keyword=label) for x in found.abilities])
