import pytest

from support.served import Served


@pytest.fixture
def serve(tmp_path):
    """Runs `play --browser` in the test's folder. A traceback in its terminal fails the test."""
    started = []

    def start(*arguments):
        started.append(Served(tmp_path, *arguments))
        return started[-1]

    yield start
    assert "Traceback" not in "".join([served.stop() for served in started])
