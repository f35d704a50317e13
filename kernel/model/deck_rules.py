"""What a player may put in a deck. No match depends on it, so no match or brain stores it."""

from collections.abc import Iterable, Mapping

import attrs

Limits = Mapping[str, int] | Iterable[tuple[str, int]]


def _by_rarity(limits: Limits) -> tuple[tuple[str, int], ...]:
    return tuple(dict(limits).items())


@attrs.frozen
class DeckRules:
    """The game file's `[deck_rules]`. `None` is a rule that is not given."""

    size: int | None = None
    copies: int | None = None  # the most of one card
    factions: int | None = None  # the most in a deck, neutral aside
    copies_by_rarity: tuple[tuple[str, int], ...] = attrs.field(default=(), converter=_by_rarity)
    cards_by_rarity: tuple[tuple[str, int], ...] = attrs.field(default=(), converter=_by_rarity)

    @property
    def by_rarity(self) -> dict[str, dict[str, int]]:
        """Both tables, by their names."""
        return {
            "copies_by_rarity": dict(self.copies_by_rarity),
            "cards_by_rarity": dict(self.cards_by_rarity),
        }
