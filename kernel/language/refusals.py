"""The fault of a text that has no reading: the user's words, and what was expected there."""

from cardsim.kernel.language.english import english_grammar
from cardsim.kernel.language.parsing import Parse
from cardsim.kernel.language.terminals import STOPS, Terminals
from cardsim.kernel.language.wording import DISPUTED, KEYWORD_PHRASES, TRIGGER_PHRASES
from cardsim.kernel.model.faults import Fault, unknown
from cardsim.kernel.model.prose import listed, quoted
from cardsim.kernel.model.words import KEYWORDS, TRIGGERS
from cardsim.kernel.rules.declarations import forms_of, verb_of

MAX_SHOWN = 8  # of the words that could stand in a place
_OWN_WORD = "If it is your own word, give it a line under [words] or [keywords] in the game file."
_KEYWORDS = (*KEYWORDS, *map(" ".join, KEYWORD_PHRASES))
_TRIGGERS = (*TRIGGERS, *(words[0] for words in TRIGGER_PHRASES if len(words) == 1))
_VERBS = tuple(dict.fromkeys(map(verb_of, forms_of("effect"))))
_TARGETS = tuple(form for form in forms_of("target") if "{" not in form)
_ENDS = ("", ";", ".", "\n")
# How to speak of the symbols that a reader would know.
_KINDS = {
    "action": 'an effect (such as "draw a card")',
    "target": 'a target (such as "opposite" or "an enemy creature")',
    "gift": 'a gift (such as "+1/+1" or a keyword)',
    "one": 'a noun (such as "creature", or a tribe of this game)',
    "many": 'a plural noun (such as "creatures")',
    "test": 'a condition (such as "you control another creature")',
    "happens": 'an event (such as "dies")',
    "CARD_NAME": "the name of a card",
    "COUNT": "a number",
    "mark": "the end of the sentence",
}


def refusal(parse: Parse, source: Terminals) -> Fault:
    at, words = parse.furthest, source.words
    symbols, firsts = parse.expected()
    for word in words[max(at - 1, 0) : at + 1]:
        if word in DISPUTED:
            how, line = DISPUTED[word]
            return Fault(f"{quoted(word)} {how}", f"Settle it under [words], as in: {line}.")
    if words[at] == "(" and source.written(at + 1, at + 2)[:1].isupper():
        aside = quoted(source.written(at, source.stop_after(at, (")",)) + 1))
        advice = 'If it is a reminder, leave it out, or give it the meaning "." under [words].'
        return Fault(f"{aside} could be a reminder or a rule", advice)
    last = at - (words[at] in _ENDS)  # so that a sentence that has ended is quoted whole
    start = max((x + 1 for x in range(last) if words[x] in _ENDS), default=0)
    if words[at] not in _ENDS and (at == start or ("item" in symbols and words[at - 1] == ",")):
        return _stranger(source, at)
    opens_effect = words[at - 1] in (":", ",", "then", "and", "-", "\n")
    if _could("action", symbols) and words[at] not in STOPS and opens_effect:
        advice = f"The effects are {listed(_VERBS, 'and')}. {_OWN_WORD}"
        return unknown("effect", source.written(at, at + 1), _VERBS, advice)
    kinds = [text for symbol, text in _KINDS.items() if _could(symbol, symbols)]
    others = sorted(quoted(word) for word in firsts if word.islower())[:MAX_SHOWN]
    advice = f"Expected {listed(kinds or others)}." if kinds or others else ""
    if words[at] in _ENDS:
        text = quoted(source.written(start, at))
        if kinds:
            return Fault(f"{text} is unfinished", advice)
        return Fault(f"{text} has no one exact meaning", "Reword it, or use the standard spelling.")
    rest = source.written(at, source.stop_after(at, _ENDS))
    if _could("target", symbols) and not _could("gift", symbols) and "mark" not in symbols:
        return unknown("target", source.written(at, source.stop_after(at)), _TARGETS, advice)
    fault = Fault(
        f"{quoted(rest)} is not understood after {quoted(source.written(start, at))}", advice
    )
    if words[at] not in english_grammar().words:
        fault.word, fault.choices = (
            words[at][:60],
            sorted(x for x in firsts if len(x) > 3 and x.islower()),
        )
    return fault


def _could(symbol: str, symbols: set[str]) -> bool:
    wider = {
        "target": ("s_target", "reached"),
        "gift": ("gifts",),
        "mark": ("gap",),
        "action": ("sentence", "s_effect"),
        "COUNT": ("NUMBER", "amount", "cards"),
    }
    return not symbols.isdisjoint((symbol, *wider.get(symbol, ())))


def _stranger(source: Terminals, at: int) -> Fault:
    """The fault of words that open no ability."""
    end = source.stop_after(at)
    written = source.written(at, end)
    if source.words[end] == ":":
        advice = f"The triggers include {listed(tuple(TRIGGERS)[:5], 'and')}. {_OWN_WORD}"
        return unknown("trigger", written, _TRIGGERS, advice)
    if len(written.split()) > 2:
        advice = 'Begin with a keyword, a trigger such as "play:", or "When".'
        return unknown("ability", written, (), advice)
    advice = f"The keywords are {listed(KEYWORDS, 'and')}. {_OWN_WORD}"
    return unknown("keyword", written, _KEYWORDS, advice)
