"""Users' text, made safe to show in a terminal."""

# Control characters but the newline, and the marks that reorder text.
_RANGES = ((0, 0x09), (0x0B, 0x1F), (0x7F, 0x9F), (0x202A, 0x202E), (0x2066, 0x2069))
_SPELT = {code: ascii(chr(code))[1:-1] for low, high in _RANGES for code in range(low, high + 1)}


def printable(text: str) -> str:
    """The text with each character that a terminal would obey spelled out."""
    return text if text.replace("\n", "").isprintable() else text.translate(_SPELT)
