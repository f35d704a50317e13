"""The suite must never pass on old code."""

import os
import shutil
import subprocess
import sys

import pytest

from support.freshness import CHECKOUT, stale_folder


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "kernel"
    folder.mkdir()
    (folder / "rules.py").write_text("LANES = 3")
    (folder / "cards.csv").write_text("name")
    return folder


@pytest.fixture
def installed(source, tmp_path):
    return shutil.copytree(source, tmp_path / "installed")


def compile_in_place(source, seconds_later):
    then = (source / "rules.py").stat().st_mtime + seconds_later
    for name in ("rules.cpython-311.so", "native__mypyc.cpython-311.so"):
        (source / name).touch()
        os.utime(source / name, (then, then))


def test_an_equal_install_is_fresh(source, installed):
    assert stale_folder(source, installed) is None


@pytest.mark.parametrize("name", ["rules.py", "cards.csv", "new.py"])
def test_an_install_is_stale_once_a_file_is_edited_or_added(source, installed, name):
    (source / name).write_text("edited")
    assert f"{name}. Run: pip install" in stale_folder(source, installed)


def test_an_install_is_stale_once_a_file_is_deleted(source, installed):
    (source / "rules.py").unlink()
    assert "rules.py" in stale_folder(source, installed)


def test_a_build_in_place_is_fresh_while_it_is_newer_than_its_source(source):
    compile_in_place(source, 5)
    assert stale_folder(source, source) is None


def test_a_build_in_place_is_stale_once_its_source_is_edited(source):
    compile_in_place(source, -5)
    assert "rules.py changed after it was compiled" in stale_folder(source, source)


def test_a_build_in_place_is_stale_once_its_source_is_deleted(source):
    compile_in_place(source, 5)
    (source / "rules.py").unlink()
    assert "rules.py" in stale_folder(source, source)


def test_source_comes_before_the_imports_of_a_named_folder(tmp_path):
    (tmp_path / "where.py").write_text(
        "def pytest_sessionfinish():\n    import cardsim\n    print(cardsim.__file__)"
    )
    options = ["--source", "--collect-only", "-p", "where", "tests/replay/lab/workers/test_pool.py"]
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", *options],
        cwd=CHECKOUT,
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert ".source" in ran.stdout
