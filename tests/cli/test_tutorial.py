"""What the tutorial says that a designer will find, at a small size. `test_docs` runs all of it."""

import re
from pathlib import Path

from support.command import cardsim
from support.examples import blocks

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
SMALL = ("--matches=2000", "--bot=greedy", "--no-yardsticks", "--workers=1", "--seed=1")


def test_it_finds_the_dragon_and_tests_a_fix(tmp_path):
    texts = {block.mark: block.text for block in blocks(PAGE)}
    (tmp_path / "game.toml").write_text(texts["file: game.toml"])
    (tmp_path / "cards.csv").write_text(texts["file: cards.csv"])
    refusal = texts["refused"].splitlines()[1].removesuffix(" …")
    assert refusal in " ".join(cardsim("check", cwd=tmp_path, status=2).stderr.split())
    before, after = (line[1:] for line in texts["edit: cards.csv"].splitlines())
    (tmp_path / "cards.csv").write_text(texts["file: cards.csv"].replace(before, after))
    assert re.search("Knight.* ward", cardsim("check", cwd=tmp_path).stdout)
    assert "Findings\n  Dragon is strong" in cardsim("balance", *SMALL, cwd=tmp_path).stdout
    swept = cardsim("whatif", "dragon.cost=5,6,7", *SMALL, cwd=tmp_path).stdout
    assert re.search(r"Impact of Dragon .*\*$", swept, re.MULTILINE)
