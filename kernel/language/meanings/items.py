"""A text as a row of keywords, sentences and abilities, with the marks between them."""

from typing import Any, NamedTuple

from cardsim.kernel.language.drafts import (
    ANOTHER_PICK,
    GETS,
    IT,
    PICK,
    SAME,
    SELF,
    THE_OTHER,
    Effects,
    just,
)
from cardsim.kernel.language.meanings.sentences import conditional
from cardsim.kernel.language.meanings.triggers import Head, named_event
from cardsim.kernel.language.terminals import OwnKeyword
from cardsim.kernel.model.cards import Ability, Phrase

FOLLOWERS = ("sentence", "then", "otherwise", "instead")  # the items that continue an ability
_GAPS = ("", "and", "comma", "stop", "semicolon", ";")  # by how much they part


class Item(NamedTuple):
    """A keyword, a sentence or an ability, and the `gap` before it."""

    kind: str
    body: Any
    head: Head | None = None
    gap: str = ";"


def ended(items: tuple[Item, ...], gap: str) -> tuple[Item, ...] | None:
    return None if gap == "and" and items[-1].kind != "keyword" else items


def opened(_: str, items: tuple[Item, ...], gap: str = "") -> tuple[Item, ...] | None:
    return ended(items, gap)


def wider(gap: str, mark: str) -> str:
    return max(gap, mark, key=_GAPS.index)


def one_item(item: Item) -> tuple[Item, ...]:
    return (item,)


def next_item(items: tuple[Item, ...], gap: str, item: Item) -> tuple[Item, ...] | None:
    """Less than a full stop parts only keywords and triggers from what is before them."""
    gap = ";" if gap == "semicolon" else gap
    last = items[-1]
    if gap not in ("stop", ";"):
        opens = item.kind in ("keyword", "ability", "triggered")
        if not opens or (last.kind != "keyword" and gap != "comma"):
            return None
    if last.kind == "ability" and gap != ";" and last.body.is_bare:
        # What follows may continue it.
        head = named_event(last.body.trigger)
        last = last._replace(kind="triggered", body=last.body.effects, head=head)
    elif last.kind == "ability" and gap != ";" and item.kind in FOLLOWERS:
        return None
    return (*items[:-1], last, item._replace(gap=gap))


def next_unparted(items: tuple[Item, ...], item: Item) -> tuple[Item, ...] | None:
    return next_item(items, "", item)


def own_keyword(keyword: str | OwnKeyword) -> Item:
    return Item("keyword", keyword)


def spelt_out(ability: Ability) -> Item:
    return Item("ability", ability)


def triggered(head: Head, effects: Effects) -> Item:
    return Item("triggered", effects, head)


def triggered_gain(head: Head, effects: Effects) -> Item | None:
    """After "when a Pirate attacks:", a bare "+1/+0" could be for this card or for the Pirate."""
    is_gone = head.trigger in ("dies", "drawn", "discarded", "leaves", "kills", "covered")
    names_another = THE_OTHER in head.about or (head.subject and IT in head.about)
    is_no_creature = any(word in str(head.subject) for word in ("spell", "hero", "permanent"))
    return None if names_another and not (is_gone or is_no_creature) else triggered(head, effects)


def triggered_after(effects: Effects, head: Head) -> Item | None:
    """A time after an effect is a delay, so only an event may follow one."""
    watches = head.subject or SELF in head.about
    is_one = len([x for x in effects if x.form != GETS and x[-1] != SAME]) == 1
    return Item("inverted", effects, head) if watches and is_one else None


def triggered_by_it(effects: Effects, head: Head) -> Item | None:
    found = triggered_after(effects, head) if effects[0][-1] == SELF else None
    return found and found._replace(kind="about it")


def untriggered(effects: Effects) -> Item:
    return Item("sentence", effects)


def continued(effects: Effects) -> Item:
    return Item("then", effects)


def otherwise(effects: Effects) -> Item:
    return Item("otherwise", effects)


def more_damage(amount: int) -> Effects:
    return just("damage {} {}", amount, SAME)


def more_healing(amount: int) -> Effects:
    return just("heal {} {}", amount, SAME)


def instead(head: Head | None, test: Phrase, effects: Effects) -> Item:
    """`head` repeats the trigger of the sentence that it follows."""
    return Item("instead", (test, tuple(x for x in effects if x.form != GETS)), head)


def instead_if(effects: Effects, test: Phrase) -> Item:
    return instead(None, test, effects)


def tested_at(test: Phrase, head: Head, effects: Effects) -> Item | None:
    """Such as "if you control a Pirate at the end of your turn, draw a card"."""
    found = conditional(test, effects) if "turn" in head.trigger else None
    return triggered(head, found) if found else None


def paid_for(head: Head, payment: Effects, effects: Effects) -> Item | None:
    """An ability is activated only with something for each pick, so the price is always paid."""
    (cost, *others), forms = payment, ("kill {}", "put {} into {} {}")
    is_sure = cost.form in forms and (cost[1] == SELF or cost[1].form in (PICK, ANOTHER_PICK))
    fits = head.trigger == "activate" and is_sure and not others
    return triggered(head, payment + effects) if fits else None


def uses(count: int) -> Item | None:
    return Item("uses", count) if count else None


def standing(held: tuple[Head, Effects]) -> Item:
    return Item("standing", held[1], held[0])
