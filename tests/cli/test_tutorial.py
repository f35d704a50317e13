"""The designer's tutorial, followed word for word but at a small size."""

import re
import shlex
from pathlib import Path

from support.command import cardsim

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
SMALL = ("--matches=2000", "--bot=greedy", "--no-yardsticks", "--workers=1")


def blocks(kind):
    return re.findall(f"```{kind}\n(.*?)```", PAGE, re.DOTALL)


def test_it_finds_the_dragon_and_tests_a_fix(tmp_path):
    (tmp_path / "cards.csv").write_text(*blocks("csv"))
    (tmp_path / "game.toml").write_text(*blocks("toml"))
    said = {}
    for line in "".join(blocks("sh")).splitlines():
        _, command, *arguments = shlex.split(line)
        small = SMALL if command in ("balance", "whatif") else ()
        said[command] = cardsim(command, *arguments, *small, cwd=tmp_path).stdout
    assert re.search("Knight.* ward", said["check"])
    assert "Findings\n  Dragon is strong" in said["balance"]
    assert re.search(r"Impact of Dragon .*\*$", said["whatif"], re.MULTILINE)
    assert {page.stem for page in tmp_path.glob("*.html")} == {"match", "balance", "whatif"}
