"""The examples of the README and the docs run. `support.examples` says which, and how."""

import re
import sys
from pathlib import Path

import pytest

from support.examples import blocks, run_page

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    return tmp_path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_of_a_page_run(page, folder):
    try:
        ran = run_page(page)
    except ModuleNotFoundError as missing:
        if missing.name != "pyspiel":
            raise
        pytest.skip("The rest of the page needs OpenSpiel, which has no build for this platform.")
    shown = [block for block in blocks(page.read_text(encoding="utf-8")) if not block.mark]
    commands = (re.search(r"^(\$ )?cardsim [a-z0-9 .-]+$", block.text, re.M) for block in shown)
    assert ran or not any(commands), "The page shows commands, and none was run."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_of_a_page_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    "example",
    [
        "```sh\ncardsim run --no-such-option\n```",
        "```console\n$ cardsim replay absent.msgpack\nSeed: 7\n```",
        "```python\nassert 1 + 1 == 3\n```",
        "```pycon\n>>> 1 + 1\n3\n```",
    ],
)
def test_a_wrong_example_fails(folder, example):
    (folder / "page.md").write_text(f"<!-- not run: a sketch -->\n{example}\n")
    assert run_page(folder / "page.md") == 0
    (folder / "page.md").write_text(f"<!-- a remark -->\nText.\n\n{example}\n")
    with pytest.raises(AssertionError):
        run_page(folder / "page.md")
