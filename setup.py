"""Installs the three source folders under `cardsim`, and compiles the kernel with mypyc.

pip runs this through `.packaging/backend.py`, which chooses the C compiler.
"""

import re
import shutil
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.sdist import sdist

from backend import build_command

FOLDERS = ("kernel", "replay", "cli")
# The modules that are compiled, as patterns under kernel/, but for those that users' code holds
# objects of (a compiled class neither pickles nor works with attrs) and those that run once a game.
COMPILED = ("state/*.py", "rules/**/*.py", "brain/*.py", "bots/*.py", "match/*.py")
PLAIN = (
    "__init__.py",
    "declarations.py",
    "building.py",
    "explain.py",
    "classic_families.py",
    "planner_families.py",
    "advice.py",
    "hidden_cards.py",
    "positions.py",
    "recording.py",
    "seating.py",
)
STAGING = Path("build/staging")
IN_RANGE = re.compile(r"= (\(uint64_t\)\w+ < \(uint64_t\)\w+);")


def extensions() -> list[Extension]:
    """mypyc names a module by its path, so it reads a copy of the kernel under `cardsim/`."""
    from mypyc.build import mypycify

    kernel = STAGING / "cardsim/kernel"
    shutil.rmtree(kernel, ignore_errors=True)
    shutil.copytree("kernel", kernel, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"))
    # As a mere namespace, the copy would lose to a release that is already installed.
    (kernel.parent / "__init__.py").touch()
    sources = sorted(
        str(path) for pattern in COMPILED for path in kernel.glob(pattern) if path.name not in PLAIN
    )
    settings = STAGING / "mypy.ini"
    settings.write_text(
        f"[mypy]\nmypy_path = {STAGING}\nexplicit_package_bases = True\nfollow_imports = silent\n"
        f"cache_dir = {STAGING / 'cache'}\n"
    )
    modules = mypycify(
        [f"--config-file={settings}", *sources], group_name="cardsim.kernel.native", debug_level="0"
    )
    # mypyc does not say that an index is nearly always in range, which costs a tenth of the speed.
    for file in map(Path, modules[0].sources):
        code = file.read_text(encoding="utf-8")
        file.write_text(IN_RANGE.sub(r"= likely(\1);", code), encoding="utf-8")
    return modules


class SdistWithBackend(sdist):
    def make_distribution(self) -> None:
        self.filelist.extend(sorted(map(str, Path(".packaging").glob("*.py"))))
        super().make_distribution()


# A file left by an earlier build would be packed into this one.
for leftover in (*Path("build").glob("lib*"), *Path("build").glob("bdist*")):
    shutil.rmtree(leftover)

setup(
    package_dir={f"cardsim.{folder}": folder for folder in FOLDERS},
    packages=[
        ".".join(("cardsim", *path.parent.parts))
        for folder in FOLDERS
        for path in sorted(Path(folder).rglob("__init__.py"))
    ],
    ext_modules=extensions() if build_command else [],
    cmdclass={"sdist": SdistWithBackend} | ({"build_ext": build_command} if build_command else {}),
)
