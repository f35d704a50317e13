"""Games as data: cards, abilities, sheets and game files."""
