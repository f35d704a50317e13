"""The built-in bots: compiled, and free of I/O."""
