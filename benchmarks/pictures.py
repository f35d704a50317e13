"""Retakes the manual's pictures, from real commands. It needs the test extra.

    python benchmarks/pictures.py [play] [viewer] [report]

The pages prefer the font Inter, which Debian has as fonts-inter.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

CARDSIM = Path(sysconfig.get_path("scripts"), "cardsim")
DOCS = Path(__file__).parents[1] / "docs"
SETTLED = "body:not([aria-busy=true]) :is(#table.asking, #ending:not([hidden]))"
PARTS = ".half.near .creature", ".half.far .creature", ".held[data-lit]"
TELLING = r"at [2-8]\d%, against .* It "  # The match is in doubt, and the move matters.
BUSIEST_DECISION = """(telling) => {
  const worth = (step) => {
    const reason = texts[step.weighings?.[0].reason] ?? "";
    if (!reason.match(telling)) return 0;
    const sizes = [1, 2].map((seat) => sideOf(step, seat).lanes.flatMap((at) => match.lanes[at]));
    return sizes[0].length * sizes[1].length * sideOf(step, step.seat).hand.length;
  };
  const worths = steps.map(worth);
  jump(worths.indexOf(Math.max(...worths)));
}"""


def cardsim(command: str, folder: Path) -> None:
    subprocess.run([CARDSIM, *command.split()], cwd=folder, check=True, stdout=subprocess.DEVNULL)


def play(page: Page, folder: Path) -> None:
    cardsim("train --game river --learner planner --matches 20000 --seed 1 -o rival.json", folder)
    options = "--browser --no-open --game river --against rival.json --hints rival.json"
    for seed in count(1):
        command = [CARDSIM, *f"play {options} --deck1 harbour --deck2 abbey --seed {seed}".split()]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                page.goto(server.stdout.readline())
                page.click("#start")
                if finds_a_telling_hint(page):
                    return shoot(page, "play")
            finally:
                server.terminate()


def finds_a_telling_hint(page: Page) -> bool:
    """By following the hints, until the board and the hand are well filled."""
    while page.wait_for_selector(SETTLED, state="attached") and page.evaluate("match.turn"):
        page.click("#hint")
        page.wait_for_selector("#take")
        near, far, held = (page.locator(part).count() for part in PARTS)
        if min(near, far, held) > 1 and re.search(TELLING, page.inner_text("#prompt")):
            return True
        page.click("#take")
        page.wait_for_selector("body:not([aria-busy=true])")
        page.evaluate("hurry()")
    return False


def viewer(page: Page, folder: Path) -> None:
    cardsim("run --game starter --p1 expert --p2 expert --seed 11", folder)
    cardsim("replay match.msgpack --html match.html", folder)
    page.goto((folder / "match.html").as_uri())
    page.evaluate(BUSIEST_DECISION, TELLING)
    shoot(page, "viewer")


def report(page: Page, folder: Path) -> None:
    options = "--bot greedy --matches 20000 --no-yardsticks --seed 1 --workers 1"
    cardsim(f"balance --game river {options} --html report.html", folder)
    page.set_viewport_size({"width": 1280, "height": 970})
    page.goto((folder / "report.html").as_uri())
    shoot(page, "report")


def shoot(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    picture = Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    colours = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
    picture.quantize(palette=colours).save(DOCS / f"{name}.png", optimize=True)
    print(f"Saved docs/{name}.png")


def main() -> None:
    scenes = {scene.__name__: scene for scene in (play, viewer, report)}
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        cardsim("init river --example duel", Path(folder))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in sys.argv[1:] or scenes:
            scenes[name](browser.new_page(viewport={"width": 1280, "height": 760}), Path(folder))


if __name__ == "__main__":
    main()
