"""Lets `python -m cardsim.cli` stand for `cardsim`."""

from cardsim.cli.main import main

if __name__ == "__main__":
    main()
