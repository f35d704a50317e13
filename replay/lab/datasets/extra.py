"""The one library that data sets need, and the rest of cardsim does not."""

from importlib.util import find_spec

from cardsim.kernel.model.errors import BadInput


def require_pyarrow() -> None:
    if find_spec("pyarrow") is None:
        raise BadInput("A data set needs pyarrow. Install it with: pip install pyarrow")
