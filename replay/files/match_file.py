"""The match file: one msgpack map, whose last 32 bytes are the SHA-256 of all before them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

import msgpack

from cardsim.kernel.language.checks import check_game
from cardsim.kernel.match.recording import Header, Recording
from cardsim.kernel.match.seating import checked_seed
from cardsim.kernel.model.errors import BadInput, DamagedFile, TooNew
from cardsim.kernel.model.limits import RULES_VERSION
from cardsim.kernel.rules.building import rulebook_of
from cardsim.kernel.rules.deal import Deck
from cardsim.kernel.state.log import log_of
from cardsim.replay.files.collector import collector_paused
from cardsim.replay.files.migrations import MATCH_MIGRATIONS, migrate
from cardsim.replay.files.plain_data import Packed, check_player, converter
from cardsim.replay.files.reading import read_bytes
from cardsim.replay.files.storage import check_writable, holds_data, write_atomically
from cardsim.replay.files.translation import TYPES, WORDS, translated

FORMAT = "cardsim-match"
FORMAT_VERSION = 2
MAX_MEGABYTES = 64
CHECKSUM_SIZE = 32


def sealed(content: dict[str, Any]) -> bytes:
    """The bytes of a file with this content, and a checksum to match."""
    body = b"".join(_pieces({**content, "checksum": bytes(CHECKSUM_SIZE)}))[:-CHECKSUM_SIZE]
    return body + sha256(body).digest()


def _pieces(content: dict[str, Any]) -> Iterator[bytes]:
    """A map in msgpack, whose header may hold what is already packed."""
    packer = msgpack.Packer()
    yield packer.pack_map_header(len(content))
    for key, value in content.items():
        yield packer.pack(key)
        if key == "header" and isinstance(value, dict):
            yield from _pieces(value)
        else:
            yield value if isinstance(value, Packed) else packer.pack(value)


def match_bytes(recording: Recording) -> bytes:
    """The file of a match. The same match always gives the same bytes."""
    return sealed(
        {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "header": converter().unstructure(recording.header),
            "types": TYPES,
            "words": WORDS,
            "tags": recording.tags,
            "events": recording.rows,
        }
    )


@collector_paused()
def match_from_bytes(data: bytes, name: str = "The match") -> Recording:
    """Check the file's checksum and shape. `verify` checks its events against the rules."""
    with _faults_named(name):
        content = unsealed(data, name, ("header", "types", "words", "tags", "events"))
        header = _checked_header(content["header"])
        tags, rows = content["tags"], content["events"]
        rows = translated(rows, content["types"], content["words"])
        if not isinstance(tags, list) or not all(isinstance(tag, str) for tag in tags):
            raise ValueError("its tags are not a list of texts")
        log_of(rows)
    return Recording(header, tags, rows)


@contextmanager
def _faults_named(name: str) -> Iterator[None]:
    try:
        yield
    except TooNew as error:
        raise TooNew(f"{name} is too new: {error}. Upgrade cardsim to open it.") from None
    except DamagedFile:
        raise
    except Exception as error:  # cattrs lets through whatever a wrong value raises
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).rstrip(".")
        raise DamagedFile(
            f"{name} is damaged, though its checksum holds: {cause or 'an event is cut short'}."
        ) from None


def unsealed(data: bytes, name: str, wanted: Collection[str]) -> dict[str, Any]:
    """The wanted keys of a file whose checksum holds, in the present format."""
    unpacker = msgpack.Unpacker(max_buffer_size=len(data) + 1)
    unpacker.feed(data)
    content: dict[str, Any] = {}
    whole = False
    try:
        for _ in range(unpacker.read_map_header()):
            key = unpacker.unpack()
            if key == "header" and key in wanted and content.get("version") == FORMAT_VERSION:
                content[key] = _header(unpacker, data)
            elif key in ("format", "version") or key in wanted:
                content[key] = unpacker.unpack()
            else:
                unpacker.skip()
        whole = unpacker.tell() == len(data)
    except (ValueError, TypeError, msgpack.UnpackException):
        pass  # What was read before the fault decides the message.
    if content.get("format") != FORMAT:
        raise DamagedFile(f"{name} is not a cardsim match file, or its start is damaged.")
    intact = whole and sha256(data[:-CHECKSUM_SIZE]).digest() == data[-CHECKSUM_SIZE:]
    version = content.get("version")
    if whole and isinstance(version, int) and version > FORMAT_VERSION:
        raise TooNew(
            f"it has format version {version}{'' if intact else ', or is damaged'}, "
            f"and this cardsim reads up to {FORMAT_VERSION}"
        )
    if not intact:
        cause = "its checksum does not match" if whole else "it was cut short or altered"
        raise DamagedFile(f"{name} is damaged: {cause}. Get another copy, or run it again.")
    if type(version) is not int or version < 1:
        raise ValueError(f"there is no format version {version!r}")
    migrate(content, version, MATCH_MIGRATIONS)
    return content


def _header(unpacker: msgpack.Unpacker, data: bytes) -> Any:
    """With its game left packed."""
    try:
        size = unpacker.read_map_header()
    except ValueError:
        return unpacker.unpack()
    header = {}
    for _ in range(size):
        key, start = unpacker.unpack(), unpacker.tell()
        if key == "game":
            unpacker.skip()
            header[key] = Packed(data[start : unpacker.tell()])
        else:
            header[key] = unpacker.unpack()
    return header


def _checked_header(plain: dict[str, Any]) -> Header:
    if plain["rules_version"] > RULES_VERSION:
        raise TooNew("it was played under newer rules")
    header = converter().structure(plain, Header)
    check_game(header.game)
    checked_seed(header.seed)
    for deck in header.decks:
        Deck(rulebook_of(header.game), deck)
    if len(header.players) < 2 or header.rules_version < 1:
        raise ValueError("it lacks two players or a known rules version")
    for player in header.players:
        check_player(player)
    return header


def load_match(path: str | PathLike[str]) -> Recording:
    """Read a match file. This never imports or runs anything that the file names."""
    return match_from_bytes(read_bytes(Path(path), MAX_MEGABYTES), str(path))


def check_match_target(path: Path, *, force: bool = False) -> None:
    """Refuse, unless forced, to replace anything but a match between bots."""
    check_writable(path)
    if force or not holds_data(path):
        return
    try:
        data = read_bytes(path, MAX_MEGABYTES, is_input=False)
        players = match_from_bytes(data).header.players
    except BadInput:
        what = "is not a match that cardsim can make again"
    else:
        if all(player.kind not in ("person", "caller") for player in players):
            return
        what = "is a match that a person played or a program stepped"
    raise BadInput(f"{path} exists and {what}. Name another file, or replace it with --force.")


def save_match(recording: Recording, path: str | PathLike[str], *, force: bool = False) -> None:
    """Write a match file. Without `force`, only a match between bots is replaced."""
    check_match_target(Path(path), force=force)
    write_atomically(Path(path), match_bytes(recording))
