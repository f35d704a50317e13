"""What players will build: the strongest legal decks, and the combos in them."""
