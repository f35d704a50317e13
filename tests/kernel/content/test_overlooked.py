import pytest

from support.sheets import opened, refusal

UNKNOWN = ("Your spells cost 1 less", "Whenever you cast a spell, gain 1 life", "Cannot block")


def sheet(header, *cells):
    rows = (f'C{row},1,1,1,"{cell}"\n' for row, cell in enumerate(cells))
    return f"name,cost,attack,health,{header}\n{''.join(rows)}"


def test_a_description_that_is_the_only_rules_text_is_read(tmp_path):
    loaded = opened(tmp_path, sheet("Description", "Taunt", ""))
    assert [card.keywords for card in loaded.game.cards] == [("guard",), ()]
    assert not loaded.ignored_columns


def test_a_description_that_is_mostly_not_understood_is_not_dropped(tmp_path):
    message = refusal(tmp_path, sheet("Description", "Taunt", *UNKNOWN))
    assert "row 3 (C1), Description: unknown ability" in message


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Special", ("airborne", "sneaky")),
        ("Traits", ("flying", "first strike", "vigilance")),
        ("Passive Ability", UNKNOWN),
        ("Способность", ("Battlecry: draw a card", *UNKNOWN)),
        ("Does", ("Battlecry: discover a spell", *UNKNOWN)),
        ("Does", ("Deal 3 damage to any target", "Destroy a land", "Cannot block")),
        ("Does", (*UNKNOWN * 15, *["ward"] * 100)),
    ],
)
def test_a_column_of_abilities_that_are_not_understood_is_not_dropped(tmp_path, header, cells):
    assert f"{header}: it seems to hold abilities" in refusal(tmp_path, sheet(header, *cells))


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Description", ("Death comes for us all.", "A big dog.", "It bites.")),
        ("Tribe", ("Guard", "Beast", "Undead")),
        ("Notes", ("buff this?", "needs art", "too strong")),
        ("Durability", ("1", "2")),
        ("Probability", ("high", "low")),
    ],
)
def test_flavour_and_notes_are_ignored(tmp_path, header, cells):
    assert opened(tmp_path, sheet(header, *cells)).ignored_columns == (header,)


def test_tokens_that_are_ticked_are_not_dealt_as_creatures(tmp_path):
    ticked = sheet("Token?", "", "x")
    assert "Token?: it seems to say which cards are tokens" in refusal(tmp_path, ticked)
    assert opened(tmp_path, ticked, '[columns]\n"Token?" = "ignore"').ignored_columns == ("Token?",)
