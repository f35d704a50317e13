"""The example matches that a report holds, each as the compressed page of the viewer."""

import re
import zlib
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256

from cardsim.replay.lab.studies.examples import Example
from cardsim.replay.pages.own_words import OwnWords
from cardsim.replay.pages.viewer import replay_page

MOST_BYTES = 2_000_000  # of them all, which leaves a report of 200 cards under 3 MB
MOST_LEFT_OUT = 3  # for want of room, after which no more are tried

# A page is cut at its styles and scripts, so that what all the pages share is held once.
_SEAMS = re.compile(rb"(?=<script|<style)|(?<=</script>)|(?<=</style>)")


class HeldMatches:
    """Give the weightiest examples first, since the last may find no room."""

    def __init__(self, examples: Iterable[Example], words: OwnWords) -> None:
        self.pieces: dict[str, str] = {}
        self._keys: dict[tuple[str, int], list[str]] = {}
        pack = cache(_packed)
        left_out = 0
        for example in examples:
            if left_out < MOST_LEFT_OUT and not self.keys(example):
                faces = words.faces(example.recording.header.game)
                page = replay_page(example.recording, example.turn or None, faces)
                own = [pack(piece) for piece in _SEAMS.split(page)]
                pieces = self.pieces | dict(own)
                if sum(map(len, pieces.values())) > MOST_BYTES:
                    left_out += 1
                else:
                    self.pieces = pieces
                    self._keys[example.digest, example.turn] = [key for key, _ in own]

    def keys(self, example: Example) -> list[str]:
        """Of the `pieces` that make up its page, if that is held."""
        return self._keys.get((example.digest, example.turn), [])


def _packed(piece: bytes) -> tuple[str, str]:
    return f"piece-{sha256(piece).hexdigest()[:12]}", b64encode(zlib.compress(piece, 9)).decode()
