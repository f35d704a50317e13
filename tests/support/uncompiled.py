"""Running the kernel from its source, beside the compiled one that is installed."""

import shutil
from pathlib import Path

from support.freshness import CHECKOUT, FOLDERS


def uncompiled_copy(folder: Path):
    """Copy the source to `folder`, and give the environment in which Python prefers that copy."""
    ignored = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    for name in FOLDERS:
        shutil.copytree(CHECKOUT / name, folder / "cardsim" / name, ignore=ignored)
    return {"PYTHONPATH": str(folder)}
