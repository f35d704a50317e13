"""Compiled code never looks for Ctrl-C, so its long loops call into this uncompiled module."""


def check_signals() -> None:
    """The interpreter runs pending signal handlers whenever it enters a function."""
