import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsim.kernel.language.abilities import CardText
from cardsim.kernel.language.english import STORED, english_grammar
from cardsim.kernel.language.names import Labels
from cardsim.kernel.language.parsing import Parse
from cardsim.kernel.language.wording import Wording
from cardsim.kernel.model.faults import Fault
from support.grammar import stored_grammar
from support.reading import CARDS, meaning, read
from support.scenario import scenario

MANUAL = Path(__file__).parents[3] / "docs/wording.md"


def test_the_stored_rules_are_those_of_the_lark_file():
    """If not, run `python tests/rewrite.py grammar`."""
    (text,) = stored_grammar().values()
    assert STORED.read_text(encoding="utf-8") == text


def test_standard_spelling_is_read_without_the_english_rules():
    program = (
        "import sys; from cardsim.kernel.language.abilities import parse_abilities;"
        "parse_abilities('ward; play: draw 1');"
        "assert not {'lark', 'cardsim.kernel.language.english'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    ("written", "meant"), re.findall(r"(?m)^\| `(.+)` \| `(.+)` \|$", MANUAL.read_text("utf-8"))
)
def test_the_readings_in_the_manual(written, meant):
    assert meaning(written) == meant
    assert meaning(meant) == meant or read(written).tokens


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Play: Give your Sea Elves +1|+0.", "buff +1/+0 all friendly creatures of tribe sea-elf"),
        ("Play: Summon two Marsh Imps.", "summon 7 then summon 7"),
        ("Play: Summon a 2/2 Wolf.", "summon wolf"),
        ("Play: Oda gains Mend 2.", 'teach "mend 2 = turn_end: heal 2 self" self'),
        ("Play: Summon a Wolf and give it Aloft.", "summon wolf then grant flying them"),
        (
            "Play: Destroy a rare Tide creature.",
            "kill chosen creature of rarity rare of faction tide",
        ),
        (
            "Play: Freeze an enemy creature and silence another enemy creature.",
            "freeze chosen enemy then silence second chosen enemy except (chosen enemy)",
        ),
        (
            "Play: Deal 1 damage to a creature. If you control a Pirate, deal 3 instead.",
            "if there is (friendly creature of tribe pirate) (damage 3 chosen creature)"
            " else (damage 1 chosen creature)",
        ),
        (
            "Choose one: draw a card, or freeze an enemy creature.",
            "choose (draw 1) or (freeze chosen enemy)",
        ),
    ],
)
def test_what_a_card_does_when_it_is_played(written, meant):
    assert meaning(written) == f"play: {meant}"


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("Play: Summon a Wolf. When it dies, heal 2 own hero.", "this card or another"),
        ("On death: Draw 1.\nFreeze all creatures.", "an effect has no trigger"),
        ("Play: Grant Barrier to a friendly creature.", 'barrier = "ward"'),
        ("Adjacent creatures have Guard.", "next lanes in some games"),
        ("When you play a Pirate, summon a Wolf and freeze it.", "more than one thing"),
        ("When this damages a creature, freeze it.", "more than one thing"),
        ("Play: Summon two wolves. Give them +1/+1.", "more than one thing"),
        ("Play: Bounce a creature and give it Guard.", "more than one thing"),
        ("Play: Summon a Wolf, then heal 1 own hero, then freeze it.", "stands for nothing"),
        ("Play: Freeze a creature. Silence all other creatures.", '"other" could leave out'),
        ("Play: Draw a card. Your creatures get +1/+1.", "could be an aura"),
        ("Play: If you played a card this turn, draw 1.", "may not include this one"),
        ("Play: Destroy a creature at the end of your turn.", "refused"),
        ("Play: Draw 1 and freeze a creature if you control a Pirate.", "refused"),
        ("Play: Summon a 3/3 Wolf.", "is a card of this game"),
        ("Play: Summon a 1/1 Crab Next Door.", '"Next Door" is not understood'),
        ("Play: Your creatures get +1/+1 and gain Guard.", "no one exact meaning"),
        ("Play: Summon a 1/1 Crab with Guard, Charge", "could be the card's"),
        ("Battlecry, Taunt", "refused"),
        ("Damaged friendly creatures gain +1/+1.", "an effect has no trigger"),
        (
            "Play: Each wizard draws a card",
            '"wizard draws a card" is not understood after "Play: Each"',
        ),
        ("Echo", 'in the keyword "echo", unknown keyword "echo"'),
        ("Play: Give a creature Omen.", "is ignored"),
        ("play if " + "not " * 400 + "your turn: draw 1", "deep within each other"),
        ("Play: " + "if your turn (" * 100, "deep within each other"),
    ],
)
def test_text_that_could_be_misread_is_refused(written, message):
    assert message in meaning(written)


def test_text_with_two_readings_is_refused_with_both():
    text = CardText(Wording(), CARDS, Labels(frozenset(("tide",)), frozenset(("tide",))))
    text.read("Play: Destroy a Tide creature.")
    (fault,) = text.faults
    assert "two readings" in fault.cause
    assert "of tribe tide" in fault.advice
    assert "of faction tide" in fault.advice


@pytest.mark.parametrize(
    ("written", "without", "with_hero"),
    [
        ("Deal 4 damage to each enemy.", "damage 4 all enemies", "damage 4 all enemies and hero"),
        ("Deal 4 to a random enemy.", "damage 4 random enemy", "damage 4 random enemy or hero"),
        ("Restore 4 health to an ally.", "heal 4 chosen ally", "heal 4 chosen ally or hero"),
    ],
)
def test_the_line_that_a_refusal_gives_settles_it(written, without, with_hero):
    said, first, second = re.findall('"(to .*?)"', meaning(written, "spell"))
    assert meaning(written, "spell", {said: first}) == f"play: {without}"
    assert meaning(written, "spell", {said: second}) == f"play: {with_hero}"


def test_equal_tokens_have_one_id():
    one = read("Play: Summon a 1/2 Sky Pirate with Guard and Mend 1.")
    two = read("On death: Summon three 1/2 Sky Pirates with mend 1 and taunt.")
    assert one.tokens == two.tokens
    (token,) = one.tokens
    assert (token.name, token.attack, token.health, token.tribes) == (
        "Sky Pirate",
        1,
        2,
        ("pirate",),
    )
    assert token.text == "guard; mend 1 = turn_end: heal 1 self"
    assert read("Play: Summon a 1/2 Sky Pirate.").tokens[0].id != token.id


@pytest.mark.parametrize(
    "text",
    [
        "dies ally: {} self",
        "turn_end: if your turn (repeat 2 ({} random ally))",
        'play: teach "death: {} all allies" neighbour',
        "guard; activate 1 if your turn: until this turn ends ({} chosen ally)",
    ],
)
def test_a_designers_keyword_is_granted_wherever_an_effect_can_stand(text):
    assert meaning(text.format("grant aloft")) == text.format("grant flying")
    assert "mend 2 = turn_end: heal 2 self" in meaning(text.format("grant mend 2"))


def test_an_ignored_keyword_is_named():
    text = read("Omen, Guard")
    assert (text.keywords, text.ignored) == (("guard",), ["omen"])


def test_a_phrase_of_words_may_hold_a_number():
    assert meaning("Zap 3", "spell", {"zap N": "damage N opposite"}) == "play: damage 3 opposite"


@pytest.mark.parametrize("line", [{"mend": "turn_end: heal N self"}, {"N": "ward"}, {"mend": ""}])
def test_a_bad_line_of_keywords_is_refused(line):
    with pytest.raises(Fault):
        Wording(keywords=line)


def test_a_card_does_not_see_itself_played():
    chief = meaning("Whenever you play a Pirate, give it +1/+2 and Guard.")
    cards = [f"chief 1/1 tribe=pirate {chief}", "mate 1/1 tribe=pirate"]
    match = scenario(cards=cards, hand=["chief", "mate", "rat"])
    for card in ("chief", "mate", "rat"):
        match.play(card)
    assert [match.stats(card) for card in ("chief", "mate", "rat")] == [(1, 1), (2, 3), (1, 1)]


def test_it_is_the_same_pick_when_that_no_longer_fits_the_words():
    text = meaning("Deal 1 damage to an undamaged creature and give it +4 attack.", "spell")
    match = scenario(cards=[f"jab {text}"], hand=["jab"], theirs={1: ["bear"]})
    match.play("jab", pick="bear")
    assert match.stats("bear") == (7, 2)


def test_a_token_enters_every_lane():
    match = scenario(
        cards=[f"howl {meaning('Summon a Wolf in each lane.', 'spell')}"], hand=["howl"]
    )
    match.play("howl")
    assert [match.mine(lane) for lane in (1, 2, 3)] == [["wolf"]] * 3


def test_the_dead_are_counted_and_taken_from_the_graveyard():
    giant = meaning("Costs 2 less for each friendly creature that died this turn.")
    call = meaning("Put a random friendly creature that died this game into your hand.", "spell")
    cards = [f"giant 9/9 cost=5 {giant}", f"call {call}", "doom play: kill all allies"]
    match = scenario(cards=cards, hand=["doom", "call", "giant"], mine={1: ["rat", "rat"]}, mana=1)
    for card in ("doom", "call", "giant", "rat"):
        match.play(card)
    assert sorted(match.mine(1)) == ["giant", "rat"]


WORDS = sorted(english_grammar().words | {"+1/+1", "2", "Wolf", "Pirates", "Mend 1", "\n", "Oda"})


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12))
def test_any_words_are_read_or_refused(words):
    for opening in ("", "Play: "):
        found = meaning(opening + " ".join(words))
        assert found.startswith("refused") or meaning(found) == found


RULES = {}
for symbol, _, parts, _ in json.loads(STORED.read_text(encoding="utf-8")):
    RULES.setdefault(symbol, []).append(parts)
LEAVES = {
    **dict.fromkeys(("COUNT", "NUMBER"), "2"),
    **{"AT": "", "BREAK": "\n", "CARD_NAME": "Wolf", "KIND": "Pirate", "KINDS": "Pirates"},
    **{"NEW_NAME": "Crab", "OWN_KEYWORD": "Mend 1", "OWN_NAME": "Oda", "SIGNED": "+1"},
    **{"s_named": "death: draw 1", "s_effect": "draw 1", "s_target": "opposite"},
    **{"s_test": "your turn", "s_amount": "(count enemies)", "s_ability": '"death: draw 1"'},
    **{"named_keyword": "guard", "named_trigger": "battlecry"},
}


def sentence(rng, symbol, depth=0):
    if symbol not in RULES:
        return LEAVES.get(symbol, symbol[1:-1])
    ways = RULES[symbol]
    parts = min(ways, key=len) if depth > 9 else rng.choice(ways)
    return " ".join(sentence(rng, part, depth + 1) for part in parts)


def check_sentence(seed):
    rng = random.Random(seed)
    opening, symbol = rng.choice((("", "item"), ("Play: ", "sentence"), ("Play: ", "action")))
    written = opening + sentence(rng, symbol)
    found = meaning(written)
    assert "<" not in found.replace(" < ", "").replace(" <= ", "").replace('"<', ""), written
    assert 'unknown target "<' not in found, written
    if not found.startswith("refused") and not read(written).tokens:
        assert meaning(found) == found, written


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.integers(0, 2**32))
def test_a_sentence_of_the_grammar_is_refused_or_has_a_reading_that_reads_back(seed):
    check_sentence(seed)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("Guard. " * 286, "over 2,000 characters long"),
        ("Play: " + "Draw a card and " * 10**5, "over 2,000 characters long"),
    ],
    ids=["just over", "far over"],
)
def test_text_past_the_length_is_refused_unparsed(monkeypatch, written, message):
    monkeypatch.setattr(Parse, "whole", lambda *_: pytest.fail("It was parsed."))
    assert message in meaning(written)


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: "play: " + "if your turn (" * depth + "draw 1" + ")" * depth,
        lambda depth: "Play: Freeze a " + "damaged " * depth + "creature.",
        lambda depth: (
            "Play: " + 'Give a random ally "Deathrattle: ' * depth + "Draw 1" + '"' * depth
        ),
        lambda depth: "Play: Freeze all creatures" + " next to (all allies" * depth + ")" * depth,
    ],
)
def test_text_past_the_nesting_is_refused(nested):
    assert not meaning(nested(1)).startswith("refused")
    assert all(meaning(nested(depth)).startswith("refused") for depth in (17, 50))
