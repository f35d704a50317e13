"""How long a move of `play --browser` takes to reach the screen. It needs the test extra.

    python benchmarks/browser.py [--matches N] [options of cardsim play]

It makes random legal moves in headless Chromium, with the mouse, and times each from its last
click to the end of the first frame that is drawn with its outcome.
"""

import argparse
import random
import shutil
import statistics
import subprocess
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil
from playwright.sync_api import Locator, Page, sync_playwright

TIMER = """() => {
  window.timed = new Promise((done) => {
    let clicked;
    addEventListener("click", ({ timeStamp }) => { clicked = timeStamp; }, true);
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - clicked)));
    }).observe(table, { childList: true });
  });
}"""
SETTLED = "body:not([aria-busy=true]) :is(#table.asking, #ending:not([hidden]))"


def processor_time() -> float:
    """Of the server, the browser and its driver, in milliseconds."""
    return 1000 * sum(sum(one.cpu_times()[:2]) for one in psutil.Process().children(recursive=True))


def part(page: Page, click: str) -> Locator:
    if click.startswith("say:"):
        return page.locator("#prompt button", has_text=click.removeprefix("say:")).first
    return page.locator(f'[data-lit][data-click="{click}"]').first


def timed_move(page: Page, clicks: list[str]) -> tuple[float, float]:
    """The wait and the processor time."""
    for click in clicks[:-1]:
        part(page, click).click()
    (part(page, clicks[-1]) if clicks else page.locator("#pass")).hover()
    page.evaluate(TIMER)
    page.mouse.down()
    before = processor_time()
    page.mouse.up()
    return page.evaluate("timed"), processor_time() - before


def timed_match(page: Page, rng: random.Random) -> Iterator[tuple[float, float]]:
    while page.wait_for_selector(SETTLED, state="attached") and (
        turn := page.evaluate("match.turn")
    ):
        yield timed_move(page, rng.choice(turn["moves"])["clicks"] if turn["moves"] else [])
        page.keyboard.press("s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3)
    options, others = parser.parse_known_args()
    cardsim = Path(sysconfig.get_path("scripts"), "cardsim")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        usual = ["--browser", "--no-open", "--against", "random", "-o", f"{folder}/match.msgpack"]
        server = subprocess.Popen(
            [cardsim, "play", *usual, *others], stdout=subprocess.PIPE, text=True
        )
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1366, "height": 650})
            page.goto(server.stdout.readline())
            times, rng = [], random.Random(1)
            for number in range(options.matches):
                page.click("#again" if number else "#start")
                page.wait_for_selector("#table.asking")
                times += timed_match(page, rng)
        finally:
            server.terminate()
            server.wait()
    waits, work = zip(*times, strict=True)
    print(f"{len(waits)} moves: median {statistics.median(waits):.0f} ms, most {max(waits):.0f} ms")
    print(f"processor time, of server and browser: {statistics.mean(work):.0f} ms a move")


if __name__ == "__main__":
    main()
