"""`tune`: finding a few small edits that level a game."""
