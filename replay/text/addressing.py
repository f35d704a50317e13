"""Retelling a sentence of the narration to one seat, which it then calls "you"."""

import re

_VERBS = {"has": "have", "is": "are", "passes": "pass"}
_SEAT = re.compile(r"\b([Ss])eat ([12])\b('s)?")


def addressed(sentence: str, seat: int) -> str:
    """So "Seat 1 steals Rat from seat 2" becomes "You steal Rat from the opponent"."""
    if own := re.match(rf"Seat {seat} (\w+)", sentence):
        verb = _VERBS.get(own[1], own[1].removesuffix("s"))
        rest = re.sub(r"\bits (?=deck|hand|hero|extra)", "your ", sentence[own.end() :])
        sentence = f"Seat {seat} {verb}{rest}"

    def named(found: re.Match[str]) -> str:
        names = ("you", "your") if int(found[2]) == seat else ("the opponent", "the opponent's")
        name = names[bool(found[3])]
        return name.capitalize() if found[1] == "S" else name

    return _SEAT.sub(named, sentence)
