"""An example game of simple cards. It never changes, as the benchmarks are measured on it."""
