"""Which build of the kernel is running."""

from cardsim.kernel.game import vocabulary

COMPILED = not str(vocabulary.__file__).endswith(".py")
