"""Work over many matches: training, arenas and balance experiments."""
