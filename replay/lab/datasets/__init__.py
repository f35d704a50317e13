"""Matches as Parquet tables, for research (the `dataset` extra)."""
