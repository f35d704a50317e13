import pytest

from cardsim.replay import api
from support.command import cardsim, cardsim_json, refusal
from support.workplace import files_in, furnish

EXPORT = ("export", "one.json", "--matches=20", "--workers=1")


@pytest.fixture
def folder(tmp_path):
    return furnish(tmp_path)


def test_the_exported_brain_is_the_brain_and_any_run_writes_the_same(folder):
    report = cardsim_json(*EXPORT, "-o", "a/b", cwd=folder)
    cardsim(*EXPORT, "--workers=2", "-o", "again", cwd=folder)
    assert sorted(files_in(folder / "a")) == sorted(folder / file for file in report["files"])
    assert sorted(files_in(folder / "a").values()) == sorted(files_in(folder / "again").values())
    exported, brain = (api.load_brain(folder / name) for name in ("a/b/brain.json", "one.json"))
    assert (exported.weights, exported.settings) == (brain.weights, brain.settings)
    assert [pair["b"] for pair in report["strength"]] == ["random", "greedy"]


def test_a_brain_that_has_learnt_in_the_game_is_kept(folder):
    (folder / "out").mkdir()
    (folder / "out/brain.json").write_text("learnt")
    assert "brain.json exists" in refusal(*EXPORT, "-o", "out", cwd=folder)
    assert list(files_in(folder / "out").values()) == [b"learnt"]


def test_the_brain_itself_is_never_replaced(folder):
    (folder / "one.json").rename(folder / "brain.json")
    assert "reads it" in refusal("export", "brain.json", "-o", ".", "--force", cwd=folder)


def test_a_bot_without_weights_is_refused(folder):
    assert "has no weights" in refusal("export", "greedy", "-o", "out", cwd=folder)
    assert "the brain itself: one.json" in refusal("export", "one.json@easy", "-o=out", cwd=folder)
    assert not (folder / "out").exists()
