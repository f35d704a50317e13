"""The pages, driven in headless Chromium."""

import attrs
import pytest
from hypothesis import given, settings
from playwright.sync_api import expect

from cardsim.kernel.match.seating import Seating
from cardsim.kernel.model.settings import Rules
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.state.fold import fold
from cardsim.kernel.state.log import log_of
from cardsim.kernel.state.snapshots import snapshot
from cardsim.replay.analysis.diff import diff_match
from cardsim.replay.pages.viewer import diff_page, options_shown, replay_page, weights_page
from cardsim.replay.play.branching import rewind
from support.attack_game import RUNE_GAME
from support.matches import matches
from support.pages import printed
from support.pointing import SIZES, click, is_in_view
from support.rich_game import RICH_GAME
from support.sample_game import SAMPLE_GAME
from support.scenario import bot, game_of
from support.stories import brain, duel, of_another_version, sample_match

HOSTILE = "</script><!--<img src=x onerror=alert(1)>\"'{{7*7}}"

# Steps with the arrow key from first to last, and reads each board off the page.
READ_EVERY_BOARD = """() => steps.map(({event}) => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const text = (selector, within = document) => within.querySelector(selector).textContent;
  const sides = [1, 2].map((seat) => [
    ...[".life", ".mana", ".deck"].map((part) => Number(text(`.hero.${placeOf(seat)} ${part}`))),
    all(`.hand.${placeOf(seat)} .name`).map((name) => name.textContent),
    all(`.half.${placeOf(seat)}`).map((half) => all(".creature", half).map((tile) => [
      text(".name", tile), Number(text(".attack", tile)), Number(text(".health", tile)),
      all("em", tile).map((word) => word.textContent), tile.matches(".dying"),
    ])),
  ]);
  dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", code: "ArrowRight"}));
  return {event, sides};
})"""


def step_of(page):
    return int(page.input_value("#scrub"))


def expected_sides(recording, events):
    game = recording.header.game
    names = {card.id: card.name for card in game.cards}
    position = snapshot(fold(rulebook_of(game), log_of(recording.rows[:events])))

    def tile(one):
        return [
            f"{names[one.card]} #{one.number}",
            one.attack,
            one.health,
            [*one.keywords],
            one.dying,
        ]

    return [
        [
            *(side.health, side.mana, side.deck_size),
            [names[card] for card in side.hand],
            [[tile(creature) for creature in lane] for lane in side.lanes],
        ]
        for side in position.sides
    ]


def compared(first, second, recording, top=None):
    result = diff_match(first, second, recording, options_shown(recording))
    return diff_page(first, second, recording, result, top=top), result


def long_match():
    """200 turns on a full board of 8 lanes of 8."""
    cards = [f"wall-{number} 1/999 cost=1 play: buff +1/+0 chosen ally" for number in range(12)]
    game = game_of(*cards, lanes=8, lane_capacity=8, hero_health=10**6, deck_size=200)
    restless = bot("classic", learns=True, margin=10**9)
    return Seating(game, restless, restless).play(1)


def test_a_usual_page_is_small_and_always_the_same():
    recording = sample_match("planner")
    assert len(replay_page(recording)) < 500_000
    assert replay_page(recording) == replay_page(sample_match("planner"))


@settings(max_examples=20)
@given(matches(["classic", "planner"], ["classic", "planner"]))
def test_any_match_has_both_pages_with_every_decision_on_them(match):
    seating, seed = match
    recording = seating.play(seed)
    for content in (replay_page(recording), compared(*seating.players, recording)[0]):
        assert content.count(b'"weighings":') == seating.referee.state.moves_made


@pytest.mark.parametrize("players", [("classic", "planner"), ("random", "greedy")])
def test_every_step_shows_the_position_that_the_kernel_folds(opened, players):
    recording = sample_match(*players)
    boards = opened(replay_page(recording)).evaluate(READ_EVERY_BOARD)
    ends = [board["event"] for board in boards[1:]] + [len(recording.rows)]
    assert len(boards) > 30
    for board, end in zip(boards, ends, strict=True):
        assert board["sides"] == expected_sides(recording, end)


def test_buttons_keys_and_the_timeline_move_through_the_match(opened):
    page = opened(replay_page(sample_match()))
    last = int(page.get_attribute("#scrub", "max"))
    page.click("#next")
    page.keyboard.press("ArrowRight")
    page.click("#previous")
    assert step_of(page) == 1
    page.keyboard.press("Shift+ArrowRight")
    assert page.inner_text("#story .now").startswith("Turn 2: seat 2")
    page.keyboard.press("End")
    page.keyboard.press("ArrowRight")
    assert step_of(page) == last
    assert page.is_visible(".result")
    page.click("#scrub")
    assert abs(step_of(page) - last / 2) <= 1
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    assert step_of(page) == 1


def test_space_plays_and_pauses(opened):
    page = opened(replay_page(duel()))
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    page.click("#next")
    page.keyboard.press("Space")
    page.clock.run_for(2500)
    assert step_of(page) == 4
    page.keyboard.press("Space")
    page.clock.run_for(5000)
    assert step_of(page) == 4


def test_a_link_opens_its_step_and_a_turn_opens_at_its_start(opened):
    page = opened(replay_page(duel(), turn=3))
    assert page.inner_text("#story .now").startswith("Turn 3")
    page.keyboard.press("ArrowRight")
    link = page.get_attribute("#link", "href")
    page.wait_for_url(f"**/page.html{link}")
    assert step_of(opened(replay_page(duel()), link)) == step_of(page)
    assert opened(replay_page(duel()), "#step=9999").is_visible(".result")


def test_a_decision_shows_its_options_and_a_reward_the_weights_that_moved(opened):
    page = opened(replay_page(duel()), "#step=3")
    assert "3 options, 2 within the margin of 1" in page.inner_text("#reasons")
    assert page.locator(".option .score").all_inner_texts() == ["+55", "+55", "0"]
    assert page.locator(".taken .tag").all_text_contents() == ["play_wolf_1_1+50", "neutral_null+5"]
    page.hover(".option:not(.acceptable)")
    assert page.inner_text(".aim") == "pass"
    page.click("#story >> text=Seat 1 learns")
    assert "play_wolf_1_1 50 +0.2 50.2" in " ".join(page.inner_text(".moved").split())


def test_a_branched_match_names_who_has_each_seat(opened):
    seating = Seating(SAMPLE_GAME, bot("random"), bot("random"))
    seating.referee.start(1)
    seating.hand_over(1, bot("greedy"))
    seating.hand_over(2, brain("classic"))
    seating.referee.finish()
    page = opened(replay_page(of_another_version(seating.recording(), 3)))
    assert "random" in page.inner_text(".hero.near")
    page.keyboard.press("End")
    assert "greedy" in page.inner_text(".hero.near")
    assert "cannot be re-run" in page.inner_text("#reasons")


def test_a_key_visits_each_disagreement_by_size(opened):
    content, result = compared(brain("classic", 5), brain("planner", 6), sample_match())
    page = opened(content)
    count = len(result.disagreements)
    assert page.inner_text(".verdict h2") == f"Disagreement 1 of {count}, by size"
    page.keyboard.press("Home")
    for rank, disagreement in enumerate(result.disagreements, 1):
        page.keyboard.press("n")
        assert page.inner_text(".verdict h2") == f"Disagreement {rank} of {count}, by size"
        told = [
            side.sentence(SAMPLE_GAME, disagreement.position) for side in disagreement.preferences
        ]
        assert page.locator(".gap-told").all_inner_texts() == [f"A {told[0]}", f"B {told[1]}"]
    first, second = (page.locator(".brain").nth(at).bounding_box() for at in (0, 1))
    assert first["y"] == second["y"]
    assert page.locator(".aim").count() == 2


def test_brains_that_agree_leave_nothing_to_jump_to(opened):
    page = opened(compared(bot("classic"), bot("classic"), duel())[0], "#step=3")
    page.keyboard.press("n")
    assert page.inner_text(".verdict h2") == "They accept the same moves"


def test_hostile_names_stay_text(opened):
    cards = tuple(attrs.evolve(card, name=HOSTILE, faction=HOSTILE) for card in SAMPLE_GAME.cards)
    game = attrs.evolve(SAMPLE_GAME, cards=cards, rules=Rules(turn_limit=6))
    first = attrs.evolve(bot("classic", {HOSTILE: 1}, learns=True), name=HOSTILE)
    second = bot("classic", {f"{HOSTILE}_null": 9})
    recording = Seating(game, first, second).play(1)
    for content in (replay_page(recording), compared(first, second, recording)[0]):
        page = opened(content, "#step=1")
        page.hover(".held")
        assert page.inner_text("#tip h3") == HOSTILE
        assert page.evaluate(READ_EVERY_BOARD)[0]["sides"][0][3][0] == HOSTILE
        assert page.title().startswith(HOSTILE)
        assert page.locator("img").count() == 0
    assert opened(weights_page(first, second)).inner_text("td code") == f"{HOSTILE}_null"


def test_a_phone_needs_no_sideways_scrolling_and_dark_mode_is_dark(opened):
    recording = sample_match()
    for content in (
        replay_page(recording),
        compared(brain("classic"), brain("planner"), recording)[0],
    ):
        page = opened(
            content, "#step=3", viewport={"width": 360, "height": 700}, color_scheme="dark"
        )
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/g)")
        assert max(map(int, colour)) < 50


def test_the_largest_board_and_the_longest_match_stay_manageable(opened):
    recording = long_match()
    content = replay_page(recording)
    assert len(content) < 3_000_000
    page = opened(content)
    page.keyboard.press("End")
    assert page.inner_text("#where").startswith("Turn 200")
    assert page.locator(".creature").count() == 128


def test_every_step_of_a_game_with_the_whole_language_is_drawn_with_its_whole_move(opened):
    recording = Seating(RICH_GAME, bot("random"), bot("greedy")).play(3)
    seen = opened(replay_page(recording)).evaluate("""() => steps.flatMap((step, at) => {
      show(at);
      const parts = ".permanent .name bdi, .power, em, .aim, .orb[data-aimed]";
      const told = (part) => (part.matches(".orb") ? "aimed hero" : part.textContent);
      return [...table.querySelectorAll(parts)].map(told);
    })""")
    ability = "activate 2: damage 1 chosen enemy or hero"
    assert {"Tower", ability, "regenerate 2", "counters 1", "use Mage #1", "aimed hero"} <= set(
        seen
    )


def test_an_attack_is_one_step_that_points_out_both_ends_and_who_is_still_ready(opened):
    recording = Seating(RUNE_GAME, bot("greedy"), bot("greedy")).play(1)
    page = opened(replay_page(recording))
    kinds = page.evaluate("steps.map((step) => step.kind)")
    assert "clash" not in kinds
    assert not page.evaluate("steps.some((step) => step.kind === 'pass' && step.ready)")
    first = kinds.index("attack")
    page.evaluate(f"show({first - 1})")
    ready = page.locator(".ready").count()
    page.evaluate(f"show({first})")
    assert page.locator(".ready").count() == ready - 1
    assert page.locator("[data-aimed]").count() == 2
    assert page.locator(".hero.near .rune").inner_text() == "20"
    assert "clash" not in page.inner_text("aside")


@pytest.mark.parametrize("size", SIZES)
def test_each_button_takes_a_click_in_its_middle_and_never_moves(opened, size):
    page = opened(replay_page(sample_match()), viewport=SIZES[size])
    buttons = ["#previous", "#play", "#next", "#next-turn", "#speed", "#link"]
    places = [page.locator(button).bounding_box() for button in buttons]
    assert all(is_in_view(page, button) for button in buttons)
    for button, step in (("#next", 1), ("#next", 2), ("#previous", 1), ("#link", 1)):
        click(page, button)
        assert step_of(page) == step
    click(page, "#next-turn")
    assert page.inner_text("#where").startswith("Turn 2")
    click(page, "#play")
    assert page.get_attribute("#play", "aria-pressed") == "true"
    page.keyboard.press("End")
    assert [page.locator(button).bounding_box() for button in buttons] == places
    result, hand = (page.locator(part).bounding_box() for part in (".result", ".hand.far"))
    assert result["y"] + result["height"] <= hand["y"]


def test_a_narrow_tile_keeps_its_number_and_keywords_and_its_tip_tells_the_rest(opened):
    sage = "most-venerable-sage 1/9 cost=1 death: draw 1"
    game = game_of(f"{sage}; play: silence self then grant flying self", turn_limit=2)
    eager = bot("classic", {"play_most-venerable-sage_1_1": 50})
    page = opened(
        replay_page(Seating(game, eager, eager).play(1)), "#step=4", viewport=SIZES["phone"]
    )
    tile = page.locator(".creature").bounding_box()
    for part in (".creature small", ".creature em"):
        box = page.locator(part).bounding_box()
        assert tile["x"] < box["x"] < box["x"] + box["width"] < tile["x"] + tile["width"]
        assert tile["y"] < box["y"] < box["y"] + box["height"] < tile["y"] + tile["height"]
    page.locator(".hand.far .held").last.focus()
    page.keyboard.press("Tab")
    assert all(told in page.inner_text("#tip") for told in ("#1", "Silenced.", "flying:"))


def test_a_phone_follows_the_play_across_eight_lanes_and_scrolls_a_long_hand(opened):
    game = game_of("rat 1/9 cost=1", lanes=8, opening_hand=9, turn_limit=8)
    recording = Seating(game, bot("random"), bot("random")).play(1)
    page = opened(replay_page(recording), viewport=SIZES["phone"])
    assert is_in_view(page, ".hand.near .held")
    assert not is_in_view(page, ".hand.near .held:last-child")
    page.hover(".hand.near")
    page.mouse.wheel(2000, 0)
    expect(page.locator(".hand.near .held").last).to_be_in_viewport()
    plays = page.evaluate("steps.flatMap(({played}, at) => played ? [[at, played.lane]] : [])")
    assert max(lane for _, lane in plays) > 5
    for at, _ in plays:
        page.evaluate(f"show({at})")
        assert is_in_view(page, ".lane:has(.aim)")


@pytest.mark.parametrize("size", SIZES)
def test_a_card_in_a_hand_shows_its_stats(opened, size):
    page = opened(replay_page(duel()), viewport=SIZES[size])
    card, health = (page.locator(x).first.bounding_box() for x in (".held", ".held .health"))
    assert card["y"] < health["y"] < health["y"] + health["height"] < card["y"] + card["height"]


def test_a_phone_shows_each_weight_whole(opened):
    tag = "play_" + "a_very_long_name_" * 4
    content = weights_page(bot("classic", {tag: -123.456789}), bot("classic", {tag: 987.654321}))
    page = opened(content, viewport=SIZES["phone"])
    assert page.locator("td.number").all_inner_texts()[2] == "+1111.11111"
    assert all(is_in_view(page, f"td:nth-child({column})") for column in (2, 3, 4))


def test_reasons_lead_with_a_sentence_and_their_tags_unfold_on_the_next_step_too(opened):
    page = opened(replay_page(sample_match("planner")), viewport=SIZES["desktop"])
    at = page.evaluate("steps.findIndex((step) => step.turn > 4 && step.weighings?.[0].count > 3)")
    page.evaluate(f"show({at + 1})")
    assert "the chance of winning" in page.inner_text("#reasons .lead")
    tags = page.locator("span.tag").count()
    more = int(page.inner_text("button.tag").split()[0])
    click(page, "button.tag")
    assert page.locator("span.tag").count() == tags + more


def test_a_tag_that_counts_twice_shows_its_own_weight(opened):
    page = opened(replay_page(duel()))
    page.evaluate("match.terms.push([texts.push('wolf') - 1, '+0.323', 2])")
    assert page.evaluate("chip(match.terms.length - 1).textContent") == "wolf+0.323 ×2"


def test_rewards_count_only_weights_that_moved_and_a_late_learner_is_not_called_unknown(opened):
    seating = rewind(duel(), 3)
    seating.hand_over(2, bot("classic", learns=True))
    seating.referee.finish()
    page = opened(replay_page(seating.recording()))
    panels = page.evaluate("""steps.flatMap((step, at) => {
      if (!step.rewards) return [];
      show(at);
      const changes = [...document.querySelectorAll(".moved td:nth-child(3)")];
      return [[byId("reasons").innerText, changes.map((cell) => cell.textContent)]];
    })""")
    assert any("Seat 2 learns: no weight moved" in text for text, _ in panels)
    assert any(changes for _, changes in panels)
    assert not any("cannot be re-run" in text or "0" in changes for text, changes in panels)


def test_two_brain_files_are_not_titled_as_one_bot(opened):
    assert opened(replay_page(sample_match("classic", "classic"))).title() == (
        "A match of two classic brains"
    )


def test_enter_goes_on_through_the_top_disagreements_and_keeps_the_focus(opened):
    content, result = compared(brain("classic", 5), brain("planner", 6), sample_match(), top=3)
    assert len(result.disagreements) > 3
    page = opened(content)
    assert page.locator("#chart .flag").count() == 3
    page.focus("#Smaller")
    for rank in (2, 3, 3):
        page.keyboard.press("Enter")
        assert page.inner_text(".verdict h2").startswith(f"Disagreement {rank} of")
        assert page.evaluate("document.activeElement.id") == "Smaller"


def test_paper_has_the_board_and_every_option_the_same_from_light_and_dark(opened):
    pages = [opened(replay_page(duel()), "#step=3", color_scheme=x) for x in ("light", "dark")]
    light, dark = map(printed, pages)
    assert light == dark
    assert all(words in light[0] for words in ("LANE 1", "Seat 1 decides", "nothing_1"))
