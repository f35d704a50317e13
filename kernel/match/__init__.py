"""Running one match or a series of them: compiled, and free of I/O."""
