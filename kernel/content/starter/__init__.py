"""The starter game. `cardsim init` copies every other file of this folder."""
