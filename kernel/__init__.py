"""The game, the bots and their brains."""
