"""What is wrong with a game, and one report of all of it."""

from cardsim.kernel.errors import BadInput


class Fault(BadInput):
    """One thing wrong with a card or a setting. Faults with one `cause` are reported together."""

    def __init__(self, cause: str, advice: str = "", column: str = "") -> None:
        super().__init__(f"{cause}. {advice}".rstrip())
        self.cause = cause
        self.advice = advice
        self.column = column


def quoted(value: object) -> str:
    """A user's value as a message shows it, cut short if it is long."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= 60 else f"{text[:57]}..."
    return f'"{text}"' if isinstance(value, str) else text
