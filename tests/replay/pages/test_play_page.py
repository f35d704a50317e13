"""The page of `play --browser`, driven in headless Chromium by coordinates and keys."""

import pytest
from playwright.sync_api import expect

from cardsim.replay import api
from cardsim.replay.analysis.decisions import explain_match
from support.pointing import SIZES, click, is_in_view, middle
from support.served import AUTOMATIC, CHOSEN, QUICK, SEED, SHEET, write_game, write_rival

HOSTILE = "<img src=x onerror=alert(1)>"
SETTLED = "body:not([aria-busy=true]) :is(#table.asking, #ending:not([hidden]))"
# Time runs ten times as fast, so that the bot's turn still unfolds step by step.
QUICK_CLOCK = "{ const wait = setTimeout; setTimeout = (then, time) => wait(then, time / 10); }"


@pytest.fixture
def visit(browser):
    """Opens a server's page. Any error, dialog or request to elsewhere fails the test."""
    faults, pages = [], []

    def open_page(served, size="laptop", *, hurried=True, **options):
        page = browser.new_page(viewport=SIZES[size], reduced_motion="reduce", **options)
        pages.append(page)
        if hurried:
            page.add_init_script(QUICK_CLOCK)
        for trouble in ("pageerror", "dialog"):
            page.on(trouble, lambda fault: faults.append(fault))
        page.on("request", lambda sent: sent.url.startswith(served.address) or faults.append(sent))
        page.goto(served.address)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


def by_mouse(page, part):
    part.scroll_into_view_if_needed()
    page.mouse.click(*middle(part))


def by_touch(page, part):
    part.scroll_into_view_if_needed()
    page.touchscreen.tap(*middle(part))


def by_keys(page, part):
    """Arrows go round what is lit. The buttons that stay have keys of their own."""
    if part.get_attribute("id") == "pass":
        return page.keyboard.press("e")
    is_lit = part.evaluate("(part) => part.matches('[data-lit], #prompt button')")
    for _ in range(40):
        if part.evaluate("(part) => part === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("ArrowRight" if is_lit else "Tab")
    raise AssertionError(f"No key reaches {part}")


def settled(page):
    page.locator(SETTLED).first.wait_for(state="attached")


def make(page, press, clicks):
    for one in clicks:
        if one.startswith("say:"):
            press(page, page.locator("#prompt button", has_text=one[4:]))
        else:
            press(page, page.locator(f'[data-lit][data-click="{one}"]').first)
    settled(page)


@pytest.mark.parametrize(
    ("size", "press", "rules"),
    [
        ("phone", by_touch, AUTOMATIC),
        ("phone", by_touch, CHOSEN),
        ("laptop", by_mouse, CHOSEN),
        ("laptop", by_keys, AUTOMATIC),
        ("desktop", by_mouse, AUTOMATIC),
        ("desktop", by_keys, CHOSEN),
    ],
    ids=lambda one: getattr(one, "__name__", {AUTOMATIC: "clash", CHOSEN: "attacks"}.get(one)),
)
def test_a_whole_match_is_played_reviewed_and_begun_again(
    serve, visit, tmp_path, size, press, rules
):
    write_game(tmp_path, rules)
    served = serve(*QUICK, "--against", "random", "--hints", "rollout:5")
    page = visit(served, size, has_touch=press is by_touch)
    page.wait_for_selector("#start")
    press(page, page.locator("#start"))
    settled(page)
    made = []
    while turn := served.state["match"]["turn"]:
        assert is_in_view(page, "#pass")
        assert is_in_view(page, ".hero.far")
        if turn["moves"]:
            # What has been tried least, and of that the last, which aims at the enemy.
            tried = [(move.get("card"), move.get("ability")) for move in made]
            one = min(
                reversed(turn["moves"]),
                key=lambda x: tried.count((x["move"].get("card"), x["move"].get("ability"))),
            )
            make(page, press, one["clicks"])
        else:
            press(page, page.locator("#pass"))
            settled(page)
        made.append(one["move"] if turn["moves"] else turn["pass"])

    recording = api.load_match(tmp_path / "play.msgpack")
    assert api.verify(recording).seed == SEED
    assert [one.made.as_dict() for one in own_decisions(recording)] == made
    assert any(move.get("mode") for move in made)
    assert any(move.get("ability") for move in made)
    assert any(one.made.kind == "attack" for one in own_decisions(recording)) == (rules == CHOSEN)
    expect(page.locator("#prompt h2")).to_have_text("You win.")

    press(page, page.locator("#review"))
    expect(page.locator("#story h2")).to_have_text("Where your chance of winning swung")
    assert is_in_view(page, "#story h2")
    press(page, page.locator("#back"))
    page.wait_for_selector("#again")
    press(page, page.locator("#again"))
    expect(page.locator("#turn")).to_have_text("Turn 1")


def own_decisions(recording):
    return [one for one in explain_match(recording) if one.position.active == 1]


def started(serve, visit, folder, rules=AUTOMATIC, sheet=SHEET, **options):
    write_game(folder, rules, sheet)
    served = serve(*QUICK, "--hints", "rollout:5")
    served.start()
    page = visit(served, **options)
    settled(page)
    return served, page


def lit(page):
    return set(page.locator("[data-lit]").evaluate_all("(all) => all.map((x) => x.dataset.click)"))


def test_what_is_legal_lights_up_and_what_is_not_says_why(serve, visit, tmp_path):
    served, page = started(serve, visit, tmp_path)
    assert lit(page) == {one["clicks"][0] for one in served.state["match"]["turn"]["moves"]}
    click(page, '[data-click="card:hawk"]')
    assert "Hawk costs 2, and you have 1 mana." in page.inner_text("#prompt")
    assert page.locator('[data-card="wolf"] img').first.evaluate("(img) => img.decode()") is None
    click(page, '[data-click="card:wolf"]')
    assert lit(page) == {"lane:1", "lane:2", "lane:3"}
    page.keyboard.press("Escape")
    assert "card:wolf" in lit(page)


def test_a_card_is_dragged_taken_back_and_played_from_a_hint(serve, visit, tmp_path):
    _, page = started(serve, visit, tmp_path)
    page.mouse.move(*middle(page.locator('[data-click="card:wolf"]').first))
    page.mouse.down()
    page.mouse.move(*middle(page.locator('[data-click="lane:3"]')), steps=3)
    page.mouse.up()
    expect(page.locator('[data-click="lane:3"] .creature')).to_contain_text("Wolf")
    settled(page)
    click(page, "#undo")
    expect(page.locator(".creature")).to_have_count(0)
    click(page, "#hint")
    expect(page.locator("#prompt")).to_contain_text("of random playouts")
    assert page.locator("#reasons .option").count() > 3
    assert is_in_view(page, "#log p:last-child")
    click(page, "#take")
    expect(page.locator("#log")).to_contain_text("You play")


def test_a_reload_and_a_second_tab_go_on_with_the_same_match(serve, visit, tmp_path):
    served, first = started(serve, visit, tmp_path)
    make(first, by_mouse, ["card:wolf", "lane:2"])
    board = first.inner_text("#table")
    first.reload()
    second = visit(served)
    for page in (first, second):
        settled(page)
        assert page.inner_text("#table") == board
    click(second, "#pass")
    for page in (first, second):
        expect(page.locator("#turn")).to_have_text("Turn 3")
        settled(page)
    assert first.inner_text("#table") == second.inner_text("#table")


def test_a_tab_that_is_behind_is_told_so_and_catches_up(serve, visit, tmp_path):
    served, page = started(serve, visit, tmp_path)
    page.route("**/state?*", lambda route: route.fulfill(status=204))
    page.wait_for_event("request")
    served.move(served.state["match"]["turn"]["pass"])
    click(page, "#pass")
    expect(page.locator("#turn")).to_have_text("Turn 3")
    page.wait_for_event("request")
    assert "had already moved on" in page.inner_text("#trouble")
    assert page.is_visible("#trouble")


def test_the_turn_of_the_bot_unfolds_step_by_step_and_can_be_skipped(serve, visit, tmp_path):
    _, page = started(serve, visit, tmp_path, hurried=False)
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    click(page, "#pass")
    page.wait_for_selector("#skip")
    page.wait_for_selector("body:not([aria-busy=true])")
    assert page.inner_text("#turn") == "Turn 1"
    page.clock.run_for(1200)
    assert page.inner_text("#turn") == "Turn 2"
    click(page, "#skip")
    assert page.inner_text("#turn") == "Turn 3"


def take_offer(page, field, name):
    offer = page.locator(f".offer:has([name={field}])", has=page.locator(f'b:text-is("{name}")'))
    offer.evaluate("(offer) => offer.scrollIntoView({block: 'center'})")
    by_mouse(page, offer)


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_the_lobby_offers_the_levels_of_a_brain(serve, visit, tmp_path, size):
    write_game(tmp_path)
    write_rival(tmp_path)
    page = visit(serve(*QUICK, "--against", "rival.json"), size)
    take_offer(page, "opponent", "greedy")
    expect(page.locator("[name=level]:enabled")).to_have_count(0)
    assert "Only a trained brain has one." in page.inner_text("#lobby")
    take_offer(page, "opponent", "rival.json")
    assert "Only a trained brain" not in page.inner_text("#lobby")
    take_offer(page, "level", "easy")
    click(page, "#start")
    settled(page)
    assert page.inner_text(".far .who span") == "rival.json@easy · theirs deck"


def test_a_game_without_decks_asks_for_none_and_a_phone_names_the_opponent(serve, visit, tmp_path):
    write_game(tmp_path, decks="")
    page = visit(serve("--against", "greedy"), "phone")
    page.wait_for_selector("#start")
    assert page.locator("[name=deck], [name=their_deck]").count() == 0
    click(page, "#start")
    settled(page)
    about = page.locator(".far .who span")
    assert about.inner_text() == "greedy · random deck"
    assert about.evaluate("(span) => span.scrollWidth <= span.clientWidth")


def test_leaving_saves_and_the_lobby_deals_what_is_chosen(serve, visit, tmp_path):
    served, page = started(serve, visit, tmp_path, size="phone")
    click(page, "#leave")
    click(page, "#left")
    page.wait_for_selector("#start")
    assert api.verify(api.load_match(tmp_path / "play.msgpack")).reason == "abandoned"
    for field, name in (("deck", "theirs"), ("opponent", "random"), ("seat", "The opponent")):
        take_offer(page, field, name)
    click(page, "#start")
    expect(page.locator("#turn")).to_have_text("Turn 2")
    assert page.inner_text(".far .who span") == "random · theirs deck"
    assert page.inner_text(".near .who span") == "theirs deck"
    served.stop()
    expect(page.locator("#trouble")).to_contain_text("cardsim has stopped")


def test_a_hostile_name_stays_text(serve, visit, tmp_path):
    sheet = "id," + "\n".join(
        f"{'-'.join(row.split(',')[0].lower().split())},{row}" for row in SHEET.splitlines()
    ).removeprefix("name,")
    _, page = started(serve, visit, tmp_path, sheet=sheet.replace("Wolf", HOSTILE))
    make(page, by_mouse, ["card:wolf", "lane:1"])
    assert f"You play {HOSTILE}" in page.inner_text("#log")
    assert page.locator('img[src="x"]').count() == 0
