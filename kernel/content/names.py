"""The one spelling of ids and factions."""

from unicodedata import normalize


def tidy(text: str) -> str:
    """The text without stray spaces or line breaks, and with its accents composed."""
    return normalize("NFC", " ".join(text.split()))


def to_id(text: str) -> str:
    """Lower case, with `-` for spaces and underscores, since `_` separates the parts of a tag."""
    return tidy(text.lower()).replace(" ", "-").replace("_", "-")
