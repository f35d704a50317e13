"""State, events and rules: compiled, and free of I/O."""
