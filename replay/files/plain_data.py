"""The games and players that match files and brain files embed, to and from plain data."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

import msgpack
from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from cardsim.kernel.language.tag_checks import check_tags
from cardsim.kernel.match.recording import Header
from cardsim.kernel.model.bot_settings import are_valid
from cardsim.kernel.model.cards import BLOCK_FORM, QUOTED_FORM, Ability, Card, Game, Phrase
from cardsim.kernel.model.limits import WEIGHT_LIMIT
from cardsim.kernel.model.players import LEARNERS, Player
from cardsim.kernel.model.settings import SETTINGS
from cardsim.kernel.model.words import KEYWORDS, TRIGGERS
from cardsim.kernel.rules.declarations import SYNTAXES
from cardsim.replay.files.translation import unknown_here


class Packed(bytes):
    """A value that is already in msgpack. A game stays so, since few readers look inside it."""


@cache
def converter() -> Converter:
    """Between plain data and the games, players and headers that files embed."""
    made = Converter(
        detailed_validation=False,
        forbid_extra_keys=True,
        unstruct_collection_overrides={tuple: list, Sequence: list},
    )
    made.register_unstructure_hook_factory(_WRITERS.__contains__, lambda x: _WRITERS[x](x))
    made.register_structure_hook_factory(_READERS.__contains__, lambda x: _READERS[x](x))
    return made


def _brief_writer(wanted: type) -> Callable[[Any], Any]:
    """Rules are written in full, so that a later change of their defaults cannot alter a file."""
    in_full = override(omit_if_default=False)
    fields: dict[str, Any] = {"rules": in_full, "decks": in_full, **_OF_GAME}
    return make_dict_unstructure_fn(wanted, converter(), _cattrs_omit_if_default=True, **fields)


def _read_phrase(plain: object, _: object) -> Phrase:
    """One that is no part of a game comes in lists."""
    return _phrase(
        msgpack.unpackb(msgpack.packb(plain), use_list=False) if type(plain) is list else plain
    )


_UNSTORED = override(omit=True)
_IF_SET = override(omit_if_default=True)
_OF_GAME: dict[str, Any] = {"deck_rules": _UNSTORED, "tags": _UNSTORED}
# Each makes the function for its type, when that is first met.
_WRITERS: dict[object, Callable[[Any], Any]] = {
    Phrase: lambda _: lambda phrase: phrase,
    Ability: _brief_writer,
    Card: _brief_writer,
    Game: lambda _: lambda game: msgpack.unpackb(packed_game(game)),
    Player: lambda _: make_dict_unstructure_fn(
        Player, converter(), make_chooser=_UNSTORED, own_tags=_IF_SET, slack=_IF_SET
    ),
    Header: lambda _: make_dict_unstructure_fn(
        Header,
        converter(),
        game=override(unstruct_hook=packed_game),
        shuffled=_IF_SET,
    ),
}
_READERS: dict[object, Callable[[Any], Any]] = {
    Phrase: lambda _: _read_phrase,
    Game: lambda _: lambda plain, _: stored_game(plain),
    Player: lambda _: make_dict_structure_fn(Player, converter(), make_chooser=_UNSTORED),
}


@cache
def _game_writer() -> Callable[[Game], Any]:
    return _brief_writer(Game)


@cache
def _game_reader() -> Callable[[Any, Any], Game]:
    return make_dict_structure_fn(Game, converter(), **_OF_GAME)


def packed_game(game: Game) -> Packed:
    if Packed not in game.derived:
        game.derived[Packed] = Packed(msgpack.packb(_game_writer()(game)))
    packed: Packed = game.derived[Packed]
    return packed


@lru_cache(maxsize=4096)
def _phrase(plain: object) -> Phrase:
    if type(plain) is not tuple or not plain or type(plain[0]) is not str:
        raise ValueError("a phrase is not a list that starts with its form")
    if plain[0] not in SYNTAXES and plain[0] not in (BLOCK_FORM, QUOTED_FORM):
        raise unknown_here("phrase", plain[0])
    form, *values = plain
    return Phrase(form, *[one if type(one) in (int, str) else _phrase(one) for one in values])


def stored_game(plain: dict[str, Any] | Packed) -> Game:
    """The game, not yet checked. Raises `TooNew`, or whatever a wrong value trips on."""
    return _unpacked(plain if isinstance(plain, Packed) else msgpack.packb(plain))


def is_stored_as(game: Game, plain: dict[str, Any]) -> bool:
    """Quickly, whether this release would store the game exactly so."""
    return bool(packed_game(game) == msgpack.packb(plain))


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Game:
    """Most of the time of opening a file goes to its game, which a folder of files shares."""
    plain = msgpack.unpackb(packed, use_list=False)
    for name in plain.get("rules", ()):
        if name not in SETTINGS:
            raise unknown_here("setting", name)
    game = _game_reader()(plain, Game)
    for keyword in {word for card in game.cards for word in card.keywords}.difference(KEYWORDS):
        raise unknown_here("keyword", keyword)
    for trigger in {one.trigger for card in game.cards for one in card.abilities} - TRIGGERS.keys():
        raise unknown_here("trigger", trigger)
    return game


def check_player(player: Player) -> None:
    """Raise ValueError unless a player read from a file is safe to build a bot from."""
    if (player.can_be_rerun or player.can_be_audited) and (
        not are_valid(player.kind, player.settings)
        or (player.learns and player.kind not in LEARNERS)
    ):
        raise ValueError(f"the settings of its {player.kind} bot are not valid")
    if any(abs(weight) > WEIGHT_LIMIT for weight in player.weights.values()):
        raise ValueError("a weight is out of range")
    if not 0 <= player.slack <= WEIGHT_LIMIT:
        raise ValueError("the slack of a level is out of range")
    check_tags(player.own_tags)
