"""Whether the `cardsim` that Python imports is the code in this checkout."""

from importlib.util import find_spec
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
FOLDERS = ("kernel", "replay", "cli")
SOURCES = (".py", ".csv", ".toml", ".json", ".html", ".css", ".js", ".cs", ".lark", ".txt")
BINARIES = (".so", ".pyd")
INSTALL = 'pip install ".[test]"'
OR_SOURCE = "\nOr test the source uncompiled, with no install: pytest --source"


def staleness():
    """Why the tests must not run, with the cure; None if they may."""
    if find_spec("cardsim") is None:
        return f"cardsim is not installed. Run: {INSTALL}"
    for folder in FOLDERS:
        imported = Path(find_spec(f"cardsim.{folder}").origin).parent
        if complaint := stale_folder(CHECKOUT / folder, imported):
            return complaint
    return None


def stale_folder(source, imported):
    """The same, for one source folder and the folder that it is imported from."""
    if imported.samefile(source):
        if stale := _newer_than_its_build(source):
            return f'{stale} changed after it was compiled. Run: pip install -e ".[test]"'
        return None
    ours, theirs = _contents(source), _contents(imported)
    for name in sorted(ours.keys() | theirs.keys()):
        if ours.get(name) != theirs.get(name):
            return f"The installed cardsim differs from {source / name}. Run: {INSTALL}{OR_SOURCE}"
    return None


def _newer_than_its_build(folder):
    """Each compiled module is a stub beside its source, and one library holds all their code."""
    binaries = [path for path in folder.rglob("*") if path.suffix in BINARIES]
    libraries = [path for path in binaries if "__mypyc" in path.name]
    built = min((path.stat().st_mtime for path in libraries), default=0)
    for stub in sorted(set(binaries) - set(libraries)):
        source = stub.with_name(stub.name.partition(".")[0] + ".py")
        if not source.exists() or source.stat().st_mtime > built:
            return source
    return None


def _contents(folder):
    return {
        path.relative_to(folder): path.read_bytes()
        for path in folder.rglob("*")
        if path.suffix in SOURCES
    }
