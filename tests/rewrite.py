"""Write the files that are generated or stored: `python tests/rewrite.py [PART...]`.

`schema`, `manual` and `grammar`, which follow from the source, are the default. `golden` is the
matches that are compared line by line.
`fixtures` writes only a format version that has none yet, and the matches that today's lacks.
It runs the checkout's source, so nothing needs installing again first.
"""

import os
import sys
from pathlib import Path

SOURCE = str(Path(__file__).parents[1].resolve() / ".source")


def _write(texts):
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8", newline="")


def schema():
    from support.schema import generated_modules

    _write(generated_modules())


def manual():
    from support.manual import generated_pages

    _write(generated_pages())


def grammar():
    from support.grammar import stored_grammar

    _write(stored_grammar())


def golden():
    from support.golden import GOLDEN, GOLDEN_MATCHES, told

    _write({GOLDEN / f"{name}.txt": told(name) for name in GOLDEN_MATCHES})


def fixtures():
    from support.fixtures import FIXTURES, MATCHES, VERSIONS
    from support.freezing import add_matches, freeze

    for kind, version in VERSIONS.items():
        folder = FIXTURES.resolve() / f"{kind}-{version}"
        if not folder.exists():
            freeze(kind, folder)
    add_matches(MATCHES)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (schema, manual, grammar, golden, fixtures)}
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    sys.path.insert(0, SOURCE)
    os.environ["PYTHONPATH"] = SOURCE
    for name in sys.argv[1:] or ("schema", "manual", "grammar"):
        parts[name]()
