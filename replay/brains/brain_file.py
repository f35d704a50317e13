"""The brain file: JSON with a list of neurons, and beside it the history that reproduces them."""

import json
from collections.abc import Iterable
from json.encoder import encode_basestring
from os import PathLike
from pathlib import Path
from typing import Any

import attrs

from cardsim.kernel.language.tag_checks import check_tags
from cardsim.kernel.model.bot_settings import (
    are_valid,
    default_settings,
    held_settings,
    shown_settings,
)
from cardsim.kernel.model.cards import Phrase
from cardsim.kernel.model.errors import BadInput, DamagedFile, TooNew
from cardsim.kernel.model.limits import MILLION, WEIGHT_LIMIT
from cardsim.kernel.model.players import LEARNERS, Player, built_in
from cardsim.kernel.model.prose import listed
from cardsim.replay.files.collector import collector_paused
from cardsim.replay.files.migrations import BRAIN_MIGRATIONS, migrate
from cardsim.replay.files.reading import read_bytes
from cardsim.replay.text.numbers import exact

FORMAT = "cardsim-brain"
FORMAT_VERSION = 2
MAX_MEGABYTES = 256
LARGEST_WEIGHT = WEIGHT_LIMIT // MILLION


@attrs.frozen
class Brain:
    """A table of tags and weights, and how it chooses and learns. Numbers are in millionths.

    `history` is plain data, as in the file, since play has no use for it: see `read_history`.
    """

    learner: str = "classic"
    settings: dict[str, int] = attrs.field(
        default=attrs.Factory(lambda brain: default_settings(brain.learner), takes_self=True)
    )
    weights: dict[str, int] = attrs.field(factory=dict, repr=False)
    history: list[Any] = attrs.field(factory=list, repr=False)
    own_tags: dict[str, Phrase] = attrs.field(factory=dict, repr=False)

    def player(self, *, learns: bool = False) -> Player:
        """A player that starts from this brain, and never changes it."""
        return attrs.evolve(
            built_in(self.learner, learns=learns),
            settings=self.settings,
            weights=self.weights,
            own_tags=self.own_tags,
        )


def load_brain(path: str | PathLike[str]) -> Brain:
    """Read a brain file. This never imports or runs anything that the file names."""
    return brain_from_bytes(read_bytes(Path(path), MAX_MEGABYTES), str(path))


def brain_bytes(brain: Brain) -> bytes:
    """The file of a brain: a neuron to a line, sorted by tag, so that two files diff well."""
    weights = brain.weights
    _check_made_brain(brain)
    neurons = (
        f'{{"tag": {encode_basestring(tag)}, "weight": {exact(weights[tag])}}}'
        for tag in sorted(weights)
    )
    stretches = (_block("{}", _members(stretch), depth=2) for stretch in brain.history)
    head = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "learner": brain.learner,
        "settings": shown_settings(brain.learner, brain.settings),
        **({"own_tags": brain.own_tags} if brain.own_tags else {}),
    }
    # Each list is encoded as soon as it is made, so that a large brain is held few times over.
    data = b"".join(
        [
            _encoded("{\n  " + ",\n  ".join([*_members(head), '"neurons": '])),
            _encoded(_block("[]", neurons, depth=1)),
            b',\n  "history": ',
            _encoded(_block("[]", stretches, depth=1)),
            b"\n}\n",
        ]
    )
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise BadInput(f"This brain cannot be saved: it is past the limit of {MAX_MEGABYTES} MB.")
    return data


def _check_made_brain(brain: Brain) -> None:
    """A brain may have been put together in Python, and what is saved must load again."""
    where = "This brain cannot be saved"
    if brain.learner not in LEARNERS or not are_valid(brain.learner, brain.settings):
        raise BadInput(f"{where}: its learner or its settings are not valid.")
    if set(map(type, brain.weights)) - {str} or set(map(type, brain.weights.values())) - {int}:
        raise BadInput(f"{where}: its weights must map text to whole millionths.")
    _check_weights(brain.weights, where)
    check_tags(brain.own_tags)


def _members(content: dict[str, Any]) -> list[str]:
    return [
        f"{encode_basestring(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in content.items()
    ]


def _block(brackets: str, lines: Iterable[str], depth: int) -> str:
    outer = "\n" + "  " * depth
    body = f",{outer}  ".join(lines)
    return f"{brackets[0]}{outer}  {body}{outer}{brackets[1]}" if body else brackets


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


@collector_paused()
def brain_from_bytes(data: bytes, name: str = "The brain") -> Brain:
    """Check all that play needs. The history is checked when it is read."""
    content = _parsed(data, name)
    if not isinstance(content, dict) or content.get("format", FORMAT) != FORMAT:
        raise _not_a_brain(name)
    version = content.get("version", 1)
    if type(version) is int and version > FORMAT_VERSION:
        raise TooNew(
            f"{name} is too new: it has format version {version}, and this cardsim reads up to "
            f"{FORMAT_VERSION}. Upgrade cardsim to open it."
        )
    if not isinstance(content.get("neurons"), list):
        raise _not_a_brain(name)
    if version not in range(1, FORMAT_VERSION + 1):
        raise DamagedFile(f"{name} is damaged: there is no format version {_shown(version)}.")
    learner = content.get("learner", "classic")
    if learner not in LEARNERS:
        raise DamagedFile(f'{name}: "learner" must be {listed(LEARNERS)}, not {_shown(learner)}.')
    history = content.setdefault("history", [])
    if not isinstance(history, list) or not all(isinstance(part, dict) for part in history):
        raise DamagedFile(f'{name}: "history" must be a list of objects. Mend it, or remove it.')
    migrate(content, version, BRAIN_MIGRATIONS)
    settings = _settings(learner, content.get("settings", {}), name)
    own_tags = _own_tags(content["own_tags"], name) if "own_tags" in content else {}
    return Brain(learner, settings, _weights(content["neurons"], name), history, own_tags)


def _own_tags(plain: object, name: str) -> dict[str, Phrase]:
    from cardsim.replay.files.plain_data import converter  # cattrs is slow to import.

    try:
        tags = converter().structure(plain, dict[str, Phrase])
        check_tags(tags)
    except TooNew as error:
        raise TooNew(f"{name} is too new: {error}. Upgrade cardsim to open it.") from None
    except Exception as error:  # cattrs lets through whatever a wrong value raises
        raise DamagedFile(f'{name} has damaged "own_tags": {str(error)[:300]}') from None
    return tags


def _parsed(data: bytes, name: str) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if not text:
            raise DamagedFile(f"{name} is empty, so it is not a brain file.") from None
        if not text.startswith("{") and '"neurons"' not in text:
            raise _not_a_brain(name) from None
        cause = (
            f"it is not valid JSON at line {error.lineno:,}, column {error.colno:,} "
            f"({error.msg.removesuffix(' at').removesuffix(' starting')})"
        )
        if text.startswith("{") and (error.pos >= len(text) or not text.endswith("}")):
            cause += ", and seems to be cut short"
    except UnicodeDecodeError as error:
        if not data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
            raise _not_a_brain(name) from None
        cause = f"it is not {error.encoding.upper()} text at byte {error.start + 1:,}"
    except RecursionError:
        cause = "its brackets are nested too deeply"
    except ValueError:
        cause = "it holds a number of thousands of digits"
    raise DamagedFile(f"{name} is damaged: {cause}. Mend it, or get another copy.")


def _not_a_brain(name: str) -> DamagedFile:
    return DamagedFile(f'{name} is not a brain file, which is JSON with a list of "neurons".')


def _shown(value: object) -> str:
    """A value of any size or depth, in a few words."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = _encoded(json.dumps(value, ensure_ascii=False)).decode()
    return text if len(text) <= 80 else text[:77] + "..."


def _settings(learner: str, given: object, name: str) -> dict[str, int]:
    if not isinstance(given, dict):
        raise DamagedFile(f'{name}: "settings" must be an object, not {_shown(given)}.')
    plain = {
        key: value if type(value) in (int, float) else _shown(value) for key, value in given.items()
    }
    try:
        return held_settings(learner, plain)
    except BadInput as error:
        raise DamagedFile(f"{name}, settings: {error}") from None


def _weights(neurons: list[Any], name: str) -> dict[str, int]:
    weights: dict[str, int] = {}
    for number, neuron in enumerate(neurons, 1):
        try:
            tag, weight = neuron["tag"], neuron["weight"]
        except (KeyError, TypeError):
            raise DamagedFile(
                f'{name}, neuron {number:,}: a neuron is an object with a "tag" and a "weight".'
            ) from None
        if type(tag) is not str:
            raise DamagedFile(f"{name}, neuron {number:,}: a tag is text, not {_shown(tag)}.")
        # NaN fails the comparison too.
        if type(weight) not in (float, int) or not abs(weight) <= LARGEST_WEIGHT:
            raise DamagedFile(
                f"{name}, neuron {number:,} ({_shown(tag)}): the weight {_shown(weight)} is not a "
                f"number in the range from -{LARGEST_WEIGHT:,} to {LARGEST_WEIGHT:,}."
            )
        weights[tag] = weights.get(tag, 0) + round(weight * MILLION)
    _check_weights(weights, name)
    return weights


def _check_weights(weights: dict[str, int], where: str) -> None:
    if max(map(abs, weights.values()), default=0) > WEIGHT_LIMIT:
        tag = max(weights, key=lambda tag: abs(weights[tag]))
        raise DamagedFile(
            f"{where}: the weights of {_shown(tag)} add up to a number outside the range from "
            f"-{LARGEST_WEIGHT:,} to {LARGEST_WEIGHT:,}."
        )
    try:
        "".join(weights).encode()
    except UnicodeEncodeError as error:
        half = error.object[error.start]
        tag = next(tag for tag in weights if half in tag)
        raise DamagedFile(
            f"{where}: the tag {_shown(tag)} is not text: it holds half of a surrogate pair."
        ) from None
