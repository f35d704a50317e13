"""Installs the three source folders under `cardsim`, and compiles the kernel with mypyc."""

import shutil
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

FOLDERS = ("kernel", "replay", "cli")
COMPILED = ("game/*.py", "brain/*.py", "bots/*.py", "match/*.py")
STAGING = Path("build/staging")

# Error paths make each accessor of the kernel look too large for GCC to inline by default.
INLINING = ["--param=max-inline-insns-auto=200", "--param=inline-unit-growth=80"]


def extensions() -> list[Extension]:
    """mypyc names a module by its path, so it reads a copy of the kernel under `cardsim/`."""
    kernel = STAGING / "cardsim/kernel"
    shutil.rmtree(kernel, ignore_errors=True)
    shutil.copytree("kernel", kernel, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"))
    sources = sorted(
        str(path)
        for pattern in COMPILED
        for path in kernel.glob(pattern)
        if path.name != "__init__.py"
    )
    settings = STAGING / "mypy.ini"
    settings.write_text(
        f"[mypy]\nmypy_path = {STAGING}\nexplicit_package_bases = True\nfollow_imports = silent\n"
        f"cache_dir = {STAGING / 'cache'}\n"
    )
    built = mypycify(
        [f"--config-file={settings}", *sources], group_name="cardsim.kernel.native", debug_level="0"
    )
    for extension in built:
        extension.optional = True  # With no C compiler, the same source runs uncompiled.
        if "-O3" in extension.extra_compile_args:
            extension.extra_compile_args = [*extension.extra_compile_args, *INLINING]
    return built


# A file left by an earlier build would be packed into this one.
for leftover in Path("build").glob("lib*"):
    shutil.rmtree(leftover)

setup(
    package_dir={f"cardsim.{folder}": folder for folder in FOLDERS},
    packages=[
        ".".join(("cardsim", *path.parent.parts))
        for folder in FOLDERS
        for path in sorted(Path(folder).rglob("__init__.py"))
    ],
    ext_modules=extensions(),
)
