"""Using a report's page as its reader does."""

import shutil
import subprocess

import pytest

from support.pointing import SIZES, middle

HOSTILE = "</svg><script>$x$龍<img src=x onerror=alert(1)>{{7*7}}"
SCREENS = [
    {"viewport": size, "color_scheme": scheme}
    for size, scheme in zip(SIZES.values(), ("dark", "light", "dark"), strict=True)
]
PHONE = SCREENS[0]


def screen_id(screen):
    return str(screen["viewport"]["width"])


def click(page, target):
    """With the mouse, at its middle, whatever may lie over it."""
    target.evaluate("node => node.scrollIntoView({block: 'center', inline: 'center'})")
    page.mouse.click(*middle(target))


def answer(page):
    """Once the page is seen to fit the window, and to open with this in its largest type."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator("img").count() == 0
    assert page.locator(".answer").bounding_box()["y"] < page.viewport_size["height"] / 3
    size = "node => parseFloat(getComputedStyle(node).fontSize)"
    others = page.locator("main :not(.answer, .answer *)")
    largest = others.evaluate_all(f"all => Math.max(...all.map({size}))")
    assert page.locator(".answer").evaluate(size) > largest
    return page.locator(".answer span").all_inner_texts()


def cards_shown(page):
    return page.locator(".cards tbody tr:visible b").all_inner_texts()


def watched(page, button):
    """Opens an example and closes it. Gives where the viewer was, and its story of that turn."""
    click(page, button)
    viewer = page.frame_locator("iframe")
    seen = (
        viewer.locator("#where", has_text="step").inner_text(),
        viewer.locator("#story").inner_text(),
    )
    click(page, page.get_by_role("button", name="Close"))
    page.locator("iframe").wait_for(state="detached")
    return seen


def printed(page):
    """The text of each sheet of its PDF."""
    if shutil.which("pdftotext") is None:
        pytest.skip("printing is not tested: there is no pdftotext on the PATH")
    done = subprocess.run(
        ["pdftotext", "-layout", "-", "-"], input=page.pdf(), capture_output=True, check=True
    )
    return done.stdout.decode().split("\f")
