"""How large a report's page is, and how soon Chromium opens, filters and sorts it.

    python benchmarks/pages.py

Times are the processor time of the page's main thread, and the median of five.
"""

import shutil
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from cardsim.replay import api
from cardsim.replay.content.loading import LoadedGame, open_game
from cardsim.replay.pages.decks_page import decks_page
from cardsim.replay.pages.study_pages import balance_page, whatif_page
from cardsim.replay.pages.tune_page import tune_page

TEXTS = ("", "flying", "ward", "play: draw 1", "death: damage 2 enemy hero")
DRAWN = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
RUNS = 5


def card_set(count: int, folder: Path) -> LoadedGame:
    dice, rows = Random(count), ["name,faction,tribe,rarity,cost,attack,health,abilities"]
    for number in range(count):
        cost = dice.randint(1, 7)
        labels = (f"{label}-{dice.choice('abcd')}" for label in ("faction", "tribe", "rarity"))
        stats = (max(1, cost + dice.randint(-2, 3)) for _ in "ah")
        cells = (f"Creature {number}", *labels, cost, *stats, dice.choice(TEXTS))
        rows.append(",".join(map(str, cells)))
    (folder / "cards.csv").write_text("\n".join(rows))
    return open_game(folder / "cards.csv")


def balanced(loaded: LoadedGame) -> bytes:
    report = api.balance(
        loaded.game, matches=20_000, trainings=4, training_matches=1, yardsticks=False, seed=1
    )
    return balance_page(report, loaded)


def swept(loaded: LoadedGame) -> bytes:
    changes = "creature-0.cost=1,2,3,4", "creature-0.attack=2,4,6,8,10,12,14,16"
    report = api.whatif(loaded.game, *changes, bot="greedy", matches=4_000, seed=1)
    return whatif_page(report, [loaded])


def built(loaded: LoadedGame) -> bytes:
    return decks_page(api.decks(loaded.game, matches=20_000, rounds=2, seed=1), loaded)


def tuned(loaded: LoadedGame) -> bytes:
    report = api.tune(
        loaded.game, matches=12_000, trainings=4, training_matches=1, rounds=2, seed=1
    )
    return tune_page(report, loaded)


def milliseconds(browser: Browser, file: Path) -> list[float]:
    """To open it, for the slowest key of a search, and to sort its cards."""
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        page.evaluate(DRAWN)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    def timed(action: Callable[[str], object], argument: str) -> float:
        before = spent()
        action(argument)
        return spent() - before

    page.goto(file.as_uri())
    opening = spent()
    page.focus(".cards input")
    keys = [timed(page.keyboard.press, key) for key in (*"re 17", *["Backspace"] * 5)]
    page.focus(".cards th:nth-child(2) button")
    sorting = timed(page.keyboard.press, "Enter")
    page.close()
    return [opening, max(keys), sorting]


def main() -> None:
    print("| page | cards | size | opens in | slowest key of a search | sorts in |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, count, page_of in (
            ("`balance`", 200, balanced),
            ("`balance`", 2_000, balanced),
            ("`whatif`, a sweep of 32", 200, swept),
            ("`decks`", 200, built),
            ("`tune`", 200, tuned),
        ):
            file = Path(folder, "page.html")
            size = file.write_bytes(page_of(card_set(count, Path(folder))))
            runs = zip(*(milliseconds(browser, file) for _ in range(RUNS)), strict=True)
            times = " | ".join(f"{median(one):.0f} ms" for one in runs)
            print(f"| {name} | {count:,} | {size / 1e6:.2f} MB | {times} |", flush=True)


if __name__ == "__main__":
    main()
