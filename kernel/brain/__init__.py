"""Weights, choice within a margin, and learning rules: compiled, and free of I/O."""
