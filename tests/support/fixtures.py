"""Where the files that each format version wrote are kept."""

from pathlib import Path

from cardsim.replay import brain_file, match_file

FIXTURES = Path(__file__).parents[1] / "fixtures"
BRAINS = FIXTURES / f"brain-{brain_file.FORMAT_VERSION}"
MATCHES = FIXTURES / f"match-{match_file.FORMAT_VERSION}"
