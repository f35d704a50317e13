"""Tribes, rarities, `simulate as`, permanents, own keywords and the abilities of heroes."""

import pytest

from cardsim.kernel.language.checks import check_game
from cardsim.kernel.model.errors import BadInput
from cardsim.replay.content.changes import variants
from cardsim.replay.content.review import never_in_play, remarks, unplayable
from cardsim.replay.content.texts import Speller
from support.sheets import as_text, opened, refusal

TOP = "name,type,cost,attack,health,tribe,rarity,text,simulate as\n"
WOLF = "Wolf,,2,3,3,Beast,Common,,\n"
LORD = "Lord,,3,2,2,,,always: buff +1/+1 all allies of tribe beast,\n"
HEROES = """[rules]
hero_abilities = "activate 2: draw 1"
[decks.a]
wolf = 9
hero_abilities = ["turn_start: put a new wolf into your hand", "activate 1: heal 1 own hero"]
[decks.b]
wolf = 9
hero_abilities = ""
[decks.c]
wolf = 9
"""


def spelt(game):
    return {deck: "; ".join(map(str, own)) for deck, own in game.hero_abilities.items()}


def changed(game, *changes, **tables):
    ((_, version),) = variants(game, changes, **tables)
    return version


@pytest.mark.parametrize(
    ("cells", "tribes"),
    [
        (["Beast, Spirit", "Orc/Elf", "-", "N/A"], ["beast spirit", "orc elf", "", ""]),
        (["Dark Elf", "Bird of Prey", "Elf and Orc"], ["dark elf", "bird-of-prey", "elf orc"]),
        (["Pea Flower", "Bean Pea", "Bean"], ["pea flower", "bean pea", "bean"]),
        (["Dragon-Slayer", "Dragon, dragon"], ["dragon-slayer", "dragon"]),
    ],
)
def test_a_cell_has_the_same_tribes_whatever_other_rows_hold(tmp_path, cells, tribes):
    rows = as_text([f"C{at}", "", 1, 1, 1, cell] for at, cell in enumerate(cells))
    assert [" ".join(card.tribes) for card in opened(tmp_path, TOP + rows).game.cards] == tribes
    for row, wanted in zip(rows.splitlines(), tribes, strict=True):
        assert " ".join(opened(tmp_path, TOP + row).game.cards[0].tribes) == wanted


def test_a_tribe_of_two_words_is_found_by_both(tmp_path):
    rows = "A,,1,1,1,Dark Elf\nB,,1,1,1,Wood Elf,,Other friendly Dark Elves have Guard.\n"
    card = opened(tmp_path, TOP + rows).game.card("b")
    assert card.text == "always: grant guard all allies of tribe dark of tribe elf"


def test_lines_of_the_game_file_that_no_text_uses_are_pointed_out(tmp_path):
    settings = """[words]
    unit = "creature"
    zap = "damage"
    beastie = "creature"
    [keywords]
    "mend N" = "turn_end: heal N self"
    omen = "ignore"
    """
    sheet = TOP + "A,beastie,1,1,1,,,Play: Give a unit Mend 2.\n"
    assert opened(tmp_path, sheet, settings).notes == (
        'No text uses these lines of [words]: "zap".',
        'No text uses these lines of [keywords]: "omen".',
    )


def test_a_card_that_a_text_describes_must_be_as_described(tmp_path):
    sheet = TOP + "Crab,token,,1,3,,,Guard; Ward\nA,,1,1,1,,,Play: Summon a 1/3 Crab with {}.\n"
    game = opened(tmp_path, sheet.format("Guard")).game
    assert [card.text for card in game.cards] == ["ward; guard", "play: summon crab"]
    assert "is not as described" in refusal(tmp_path, sheet.format("Flying"))
    with pytest.raises(BadInput, match="is not as described"):
        changed(game, "a.abilities=Play: Summon a 1/3 Crab with Flying.")


def test_several_columns_of_labels_refuse_nothing(tmp_path):
    sheet = (
        "name,cost,attack,health,Race,Subtype,Rarity,Rarity (old)\nA,1,1,1,Elf,Mage,Very Rare,x\n"
    )
    loaded = opened(tmp_path, sheet + ",,,,,,Common,\n")
    (card,) = loaded.game.cards
    assert (card.tribes, card.rarity) == (("elf", "mage"), "very-rare")
    assert loaded.extras == {"a": {"Rarity (old)": "x"}}


def test_a_label_column_can_be_mapped_to_another_field(tmp_path):
    sheet = "name,cost,attack,health,Faction,Tribe\nA,1,1,1,Red,Elf\n"
    for line in ('faction = "Tribe"', 'Tribe = "faction"\nFaction = "ignore"'):
        (card,) = opened(tmp_path, sheet, f"[columns]\n{line}").game.cards
        assert (card.faction, card.tribes) == ("elf", ())


def test_a_broken_tribe_matters_once_a_text_looks_for_tribes(tmp_path):
    sheet = TOP + WOLF + "Rat,,1,1,1,#REF!,#N/A,,\n"
    assert opened(tmp_path, sheet).game.card("rat").tribes == ()
    said = refusal(tmp_path, sheet + LORD)
    assert "row 3 (Rat), tribe: it shows #REF!" in said
    assert "#N/A" not in said


def test_an_everyday_header_is_a_keyword_only_if_the_game_file_says_so(tmp_path):
    sheet = "name,cost,attack,health,Ranged,Kills,Barrier\nA,1,1,1,x,12,x\n"
    loaded = opened(tmp_path, sheet)
    assert loaded.game.cards[0].text == "ward"
    assert '[columns] "Ranged" = "abilities"' in loaded.notes[0]
    game = opened(tmp_path, sheet, '[columns]\nRanged = "abilities"').game
    assert game.cards[0].text == "ward; ranged"


def test_simulate_as_gives_the_rules_and_the_text_stays(tmp_path):
    rows = "Bat,,1,1,1,,,Vole très haut,flying\nOx,,1,1,1,,,Moo,Nothing\nRam,,1,1,1,,,taunt,-\n"
    cards = opened(tmp_path, TOP + rows).game.cards
    assert [(card.text, card.printed) for card in cards] == [
        ("flying", "Vole très haut"),
        ("", "Moo"),
        ("guard", ""),
    ]
    assert "(Bat), simulate as: " in refusal(tmp_path, TOP + "Bat,,1,1,1,,,flying,flyng\n")


def test_a_permanent_has_no_stats(tmp_path):
    sheet = TOP + "Well,Permanent,2,,,,,turn_start: draw 1,\n"
    (card,) = opened(tmp_path, sheet).game.cards
    assert (card.type, card.attack, card.health) == ("permanent", 0, 0)
    assert "has no stats" in refusal(tmp_path, sheet.replace("2,,", "2,,3"))


def test_heroes_have_the_abilities_of_the_rules_or_of_their_deck(tmp_path):
    game = opened(tmp_path, TOP + WOLF, HEROES).game
    check_game(game)
    assert spelt(game) == {
        "": "activate 2: draw 1",
        "a": "turn_start: put a new wolf into your hand; activate 1: heal 1 own hero",
        "b": "",
    }
    assert game.decks["a"] == {"wolf": 9}


@pytest.mark.parametrize("value", ["3", '"flying"', '"death: draw 1"', '"activate 1: dance"'])
def test_a_bad_hero_is_refused_at_its_key(tmp_path, value):
    said = refusal(tmp_path, TOP + WOLF, f"[rules]\nhero_abilities = {value}")
    assert "game.toml, rules.hero_abilities: " in said


def test_what_names_a_skipped_card_cannot_stay(tmp_path):
    sheet = TOP + WOLF + "Bat,,x,1,1\nOwl,,1,1,1,,,play: kill all enemies named bat,\n"
    loaded = opened(tmp_path, sheet, skip_invalid=True)
    assert loaded.skipped[1].reason == 'it names "Bat", which was skipped.'
    hero = '[rules]\nhero_abilities = "activate 1: put a new bat into your hand"'
    assert 'names "bat", which was skipped' in refusal(tmp_path, sheet, hero, skip_invalid=True)


def test_an_own_keyword_keeps_its_name(tmp_path):
    settings = '[keywords]\n"regenerate N" = "turn_start: heal N self"'
    loaded = opened(tmp_path, TOP + WOLF + "Troll,,4,3,5,,,Regenerate 2,\n", settings)
    assert loaded.game.card("troll").text == "regenerate 2 = turn_start: heal 2 self"
    game = changed(loaded.game, "wolf.abilities=Regenerate 1", keywords=loaded.settings.keywords)
    assert game.card("wolf").text == "regenerate 1 = turn_start: heal 1 self"


def test_an_ignored_keyword_is_named(tmp_path):
    sheet = TOP + 'Seer,,1,1,1,,,"Prophecy, Guard",\n'
    loaded = opened(tmp_path, sheet, '[keywords]\nprophecy = "ignore"')
    assert loaded.game.cards[0].text == "guard"
    assert loaded.left_out == ('the keyword "prophecy" (set to "ignore")',)


def test_a_described_token_joins_the_game_once(tmp_path):
    rows = "".join(f"{name},spell,3,,,,,Summon a 3/3 Bear.,\n" for name in "AB")
    game = opened(tmp_path, TOP + rows).game
    check_game(game)
    assert [(c.name, c.type, c.attack) for c in game.cards[2:]] == [("Bear", "token", 3)]
    assert len(changed(game, "a.abilities=Summon a 1/1 Rat.").cards) == 4


def test_cards_are_spelt_by_name_and_that_reads_back(tmp_path):
    rows = [[27, "Wolf Pup", 1, 1, 1], [28, "Twin", 1, 1, 1], [29, "Twin", 1, 2, 2]]
    top = ["id", "name", "cost", "attack", "health", "text"]
    text = 'play: summon 27 then summon 29 then teach "death: summon 27" self'
    game = opened(tmp_path, as_text([top, *rows, [1, "Den", 1, 1, 1, text]])).game
    shown = Speller(game.cards).card(game.card("1"))
    assert shown == text.replace("27", "wolf-pup")
    assert opened(tmp_path, as_text([top, *rows, [1, "Den", 1, 1, 1, shown]])).game == game


def test_rules_that_can_never_apply_are_pointed_out(tmp_path):
    rows = (
        "Owl,,1,1,1,,,play: kill all enemies with flying,\n"
        "Sage,,1,1,1,,,activate 11: draw 1,\n"
        "Scout,,1,1,1,,,moves: draw 1,\n"
    )
    game = changed(opened(tmp_path, TOP + WOLF + LORD + rows).game, "wolf.tribe=")
    assert remarks(game) == [
        'No card has the tribe "beast", which these look for: Lord.',
        'No card has the keyword "flying", which these look for: Owl.',
        "No seat ever has more than 10 mana, so these are never activated: Sage.",
        'Nothing moves a creature, so "moves" never fires: Scout.',
    ]


@pytest.mark.parametrize(
    ("hero", "never_played", "never_seen"),
    [
        ("draw 1", ["titan", "cub"], ["titan", "cub"]),
        ("summon a new cub onto your side of random lane", ["titan"], ["titan"]),
        ("mana +2 for own hero", ["cub"], ["cub"]),
        ("put a new cub into your hand", ["titan"], ["titan"]),
        ("draw (count cards in your hand with cost > 10)", ["titan", "cub"], ["cub"]),
    ],
)
def test_text_can_bring_a_card_into_play(tmp_path, hero, never_played, never_seen):
    sheet = TOP + WOLF + "Titan,,11,9,9\nCub,token,,1,1\n"
    game = opened(tmp_path, sheet, f'[rules]\nhero_abilities = "turn_start: {hero}"').game
    assert (list(unplayable(game)), list(never_in_play(game))) == (never_played, never_seen)


def test_a_change_reaches_labels_settings_and_heroes(tmp_path):
    game = opened(tmp_path, TOP + WOLF + LORD, HEROES).game
    version = changed(
        game,
        "lord.tribe=Noble Beast, Spirit",
        "wolf.rarity=Epic",
        "rules.empty_deck=lose",
        "rules.hero_abilities=",
        "decks.c.hero_abilities=activate 4: draw 2",
    )
    assert version.card("lord").tribes == ("noble", "beast", "spirit")
    assert (version.card("wolf").rarity, version.rules.empty_deck) == ("epic", "lose")
    assert spelt(version) == {"a": spelt(game)["a"], "b": "", "c": "activate 4: draw 2"}
    with pytest.raises(BadInput, match=r'decks\.a\.hero_abilities summons "wolf"'):
        changed(game, "wolf.remove")


def test_added_abilities_leave_the_others_whole(tmp_path):
    text = "dies ally if your turn: draw 1; activate 2: draw 1"
    game = opened(tmp_path, TOP + f"Wolf,,1,1,1,,,Howls,{text}\n", HEROES).game
    version = changed(game, "wolf.abilities+=activate 3: draw 2")
    assert version.card("wolf").text == f"{text}; activate 3: draw 2"
    assert (version.card("wolf").printed, version.hero_abilities) == ("", game.hero_abilities)
