"""Does each of the 40 cards of natural.csv do what its text says?

    python benchmarks/natural.py FOLDER

The sheet is opened as `cardsim check` opens it, and each card plays the scenario that has its id.
A scenario must also fail once the card's text is removed, or it proves nothing.
"""

import argparse
import sys
import traceback
from pathlib import Path

import attrs

from cardsim.replay.api import load_game

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.scenario import card, scenario

SOLDIER, SKELETON, BEAST = "1", "14", "30"  # the three cards with no text


class Table:
    """Sets up positions in which one card is tried, among all the others."""

    def __init__(self, cards, tried):
        self.id = tried.id
        self.attack, self.health, self.cost = tried.attack, tried.health, tried.cost
        self._cards = {each.id: each for each in (*cards, tried)}

    def set_up(self, **position):
        written = [_written(each, self._cards) for each in self._cards.values()]
        return scenario(cards=written, **position)

    def standing(self, *allies, **position):
        """It is in lane 1 already, with its allies in lane 2. No aura has been worked out yet."""
        return self.set_up(mine={1: [self.id], 2: allies}, **position)

    def clashed(self, *enemies, **position):
        match = self.standing(theirs={1: enemies}, **position)
        match.end_turn()
        return match

    def played(self, pick=None, hand=(), **position):
        match = self.set_up(hand=[self.id, *hand], **position)
        match.play(self.id, pick=pick)
        return match

    def gains(self, match, id_=None):
        """By how much a creature's stats differ from the printed ones."""
        printed = self._cards[id_ or self.id]
        attack, health = match.stats(printed.id)
        return attack - printed.attack, health - printed.health


def _written(one, ids):
    stats = f" {one.attack}/{one.health}" * (one.type != "spell")
    tribes = f" tribe={','.join(one.tribes)}" * bool(one.tribes)
    text = f"{one.id}{stats} cost={one.cost} faction={one.faction}{tribes} {one.text}"
    again = card(text, ids)
    if (again.keywords, again.abilities) != (one.keywords, one.abilities):
        raise SystemExit(f"Card {one.id} does not read back from its standard spelling.")
    return text


def picks(match):
    numbers = {each.number: each.card for each in match.board}
    return {numbers.get(move.target, "hero") for move in match.moves() if move.card}


def card_1(t):
    match = t.clashed()
    assert (match.heroes, t.gains(match), match.fired()) == ((20, 20 - t.attack), (0, 0), [])


card_14 = card_30 = card_1


def card_2(t):
    match = t.set_up(mine={1: ["wall", t.id]}, theirs={1: ["rat"]})
    match.end_turn()
    assert (match.stats("wall"), t.gains(match)) == ((0, 5), (0, -1))


def card_3(t):
    assert t.played().heroes == (23, 20)


def card_4(t):
    match = t.clashed("wolf")
    assert (match.theirs(), t.gains(match)) == ([], (0, 0))


def card_5(t):
    position = {"mine": {2: ["rat", "wall"]}, "theirs": {1: ["bear"]}}
    assert picks(t.set_up(hand=[t.id], **position)) == {"rat", "wall"}
    match = t.played("rat", **position)
    assert (match.stats("rat"), match.stats("wall"), t.gains(match)) == ((2, 2), (0, 5), (0, 0))


def card_6(t):
    match = t.clashed("dragon")
    assert t.gains(match) == (0, 0)
    match.end_turn()
    assert match.mine() == []


def card_7(t):
    match = t.played(
        mine={2: [SOLDIER, BEAST]}, theirs={3: ["2"]}, hand=["doom play: kill chosen ally"]
    )
    found = [t.gains(match, id_) for id_ in (SOLDIER, BEAST, "2", t.id)]
    assert found == [(1, 1), (0, 0), (0, 0), (0, 0)]
    match.play("doom", pick=t.id)
    assert t.gains(match, SOLDIER) == (0, 0)


def card_8(t):
    assert t.played().mine() == [SOLDIER] * 2


def card_9(t):
    match = t.clashed("bear")
    assert (t.gains(match), match.stats("bear")) == ((0, 0), (3, 3 - t.attack))


def card_10(t):
    position = {"mine": {2: ["dragon"]}, "theirs": {1: ["bear", "ogre 4/4"]}}
    assert picks(t.set_up(hand=[t.id], **position)) == {"ogre"}
    assert t.played("ogre", **position).theirs() == ["bear"]


def card_11(t):
    match = t.played(theirs={1: ["wolf", "bear"]})
    match.end_turn()
    assert t.gains(match) == (0, -3)


def card_12(t):
    position = {"mine": {2: ["rat"]}, "theirs": {1: ["bear"]}}
    assert picks(t.set_up(hand=[t.id], **position)) == {"rat", "bear"}
    match = t.played("bear", **position)
    assert (match.stats("bear"), match.me.hand) == ((5, 5), ("boulder",))


def card_13(t):
    match = t.standing(hand=[SOLDIER, BEAST])
    match.play(SOLDIER, lane=2)
    match.play(BEAST, lane=2)
    assert (t.gains(match, SOLDIER), match[SOLDIER].keywords) == ((2, 2), ("guard",))
    assert (t.gains(match, BEAST), match[BEAST].keywords) == ((0, 0), ())
    summoned = t.standing(hand=["8"])
    summoned.play("8", lane=2)
    assert not any(each.keywords for each in summoned.board)


def card_15(t):
    assert t.clashed("dragon").theirs() == []


def card_16(t):
    assert t.played().me.hand == ()
    match = t.standing(hand=["doom play: kill all allies"])
    match.play("doom")
    assert match.me.hand == ("boulder",)


def card_17(t):
    assert t.clashed("dragon").mine() == [SKELETON]


def card_18(t):
    assert t.clashed("wall").heroes == (20 + t.attack, 20)


def card_19(t):
    match = t.standing("rat", "wolf", theirs={3: ["bear"]}, hand=["doom play: kill all creatures"])
    match.play("doom")
    assert match.heroes == (20, 17)  # It sees its own death too, and not the enemy's.


def card_20(t):
    position = {"mine": {2: ["rat"]}, "theirs": {1: ["bear"]}}
    assert picks(t.set_up(hand=[t.id], **position)) == {"rat"}
    match = t.played("rat", **position)
    assert (match.mine(2), match.me.hand) == ([], ("boulder",) * 2)


def card_21(t):
    match = t.played(theirs={1: ["dragon", "rat"], 2: ["bear"]})
    assert (match.theirs(1), match.theirs(2)) == (["rat"], ["bear"])


def card_22(t):
    position = {"mine": {2: ["rat"]}, "theirs": {1: ["bear"]}}
    assert picks(t.set_up(hand=[t.id], **position)) == {"bear"}
    assert t.played("bear", **position).stats("bear") == (1, 1)


def card_23(t):
    found = set()
    for seed in range(12):
        hand = ["doom play: kill all creatures", t.id]
        match = t.set_up(hand=hand, mine={2: ["rat", "wolf"]}, theirs={1: ["bear"]}, seed=seed)
        match.play("doom")
        match.play(t.id)
        found.add(match.me.hand)
    assert found == {("rat",), ("wolf",)}


def card_24(t):
    match = t.played(mine={2: ["wall", "rat"]}, theirs={3: ["bear"]})
    assert (match.stats("wall"), match.stats("bear")) == ((0, 3), (3, 1))
    assert (match.mine(2), match.heroes) == (["wall"], (20, 20))


def card_25(t):
    hand = ["doom play: kill all creatures", t.id]
    match = t.set_up(hand=hand, mine={2: ["rat", "wolf"]}, theirs={1: ["bear"]})
    match.play("doom")
    match.play(t.id)
    assert match.me.mana == 10 - (t.cost - 2)


def card_26(t):
    match = t.played("dragon", theirs={2: ["dragon", "rat"]})
    assert (match.mine(2), match.theirs(2)) == (["dragon"], ["rat"])


def card_27(t):
    match = t.played(mine={2: [SOLDIER]}, theirs={3: ["28"]}, hand=[BEAST])
    assert t.gains(match) == (0, 0)
    match.play(BEAST, lane=2)
    assert t.gains(match) == (1, 0)


def card_28(t):
    match = t.played(hand=["rat"], summoning_sickness=True)
    match.play("rat", lane=2)
    match.end_turn()
    assert match.heroes == (20, 20 - t.attack)


def card_29(t):
    match, plain = t.played(), t.set_up()
    assert match.me.mana == 10 - t.cost
    for each in (match, plain):
        each.end_turn(2)
    assert match.me.mana == plain.me.mana + 1


def card_31(t):
    match = t.played(mine={2: [BEAST, SOLDIER]}, theirs={3: ["28"]})
    found = [t.gains(match, id_) for id_ in (BEAST, t.id, SOLDIER, "28")]
    assert found == [(1, 1), (1, 1), (0, 0), (0, 0)]


def card_32(t):
    assert t.clashed("ox 1/9").stats("ox") == (1, 9 - t.attack - 1)
    match = t.standing(theirs={1: ["wall"]}, hand=["jab play: damage 1 all allies"])
    match.play("jab")
    assert match.stats("wall") == (0, 5)


def card_33(t):
    match = t.set_up(hand=[t.id], mine={2: ["wall"]}, theirs={1: ["dragon"]})
    assert picks(match) == {"wall", "dragon", "hero"}
    (at_them,) = (x for x in match.moves() if (x.lane, x.target, x.target_seat) == (1, 0, 2))
    match.make(at_them)
    assert match.heroes == (20, 17)
    assert t.played("dragon", theirs={1: ["dragon"]}).stats("dragon") == (8, 5)


def card_34(t):
    match = t.clashed(wounds={t.id: 3})
    assert t.gains(match) == (0, -1)
    match.end_turn()
    assert t.gains(match) == (0, -1)


def card_35(t):
    match = t.standing(theirs={2: ["wall"]})
    match.end_turn()
    assert match.mine(1) == [t.id]
    match.end_turn()
    assert match.mine(3) == [t.id]


def card_36(t):
    match = t.played("bear", theirs={2: ["bear"]})
    match.end_turn(2)
    assert match.me.health == 20
    match.end_turn()
    assert match.me.health == 17


def card_37(t):
    assert t.clashed("rat").heroes == (20, 20 - (t.attack - 1))


def card_38(t):
    match = t.clashed()
    assert t.gains(match) == (0, 0)
    match.end_turn(3)
    assert t.gains(match) == (2, 2)


def card_39(t):
    match = t.played(mine={2: [SOLDIER]}, theirs={3: [BEAST]})
    assert [match.mine(lane).count("27") for lane in (1, 2, 3)] == [1, 1, 1]
    assert [each.card for each in match.board if "charge" in each.keywords] == ["27"] * 3


def card_40(t):
    assert t.played(mine={2: [SOLDIER]}).me.hand == ("boulder",)
    assert t.played(mine={2: [BEAST]}, theirs={2: [SOLDIER]}).me.hand == ()


def failure(cards, tried):
    """Why its scenario fails, or None."""
    try:
        globals()[f"card_{tried.id}"](Table(cards, tried))
    except (AssertionError, KeyError, ValueError) as error:
        return error
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    cards = load_game(parser.parse_args().folder / "natural.csv").cards
    passed = 0
    for each in cards:
        if error := failure(cards, each):
            print(f"Card {each.id} fails:", file=sys.stderr)
            traceback.print_exception(error)
        elif each.text and not failure(cards, attrs.evolve(each, keywords=(), abilities=())):
            print(f"Card {each.id} passes without its text.", file=sys.stderr)
        else:
            passed += 1
    print("natural", passed, "of", len(cards))
    sys.exit(passed < len(cards))


if __name__ == "__main__":
    main()
