"""What holds for every test: it runs on this checkout's code, with seeded examples."""

import os
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from support.freshness import CHECKOUT, staleness

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    print_blob=True,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# No hook is early enough: the conftest of a folder on the command line imports cardsim first.
SOURCE = str(CHECKOUT / ".source")
if "--source" in sys.argv:
    os.environ["PYTHONPATH"] = SOURCE  # for every process that the tests start, xdist's too
if SOURCE in os.environ.get("PYTHONPATH", ""):
    sys.path.insert(0, SOURCE)


def pytest_addoption(parser):
    parser.addoption(
        "--source", action="store_true", help="test the checkout's source, uncompiled, as it is now"
    )


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would every process that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionstart():
    if complaint := staleness():
        pytest.exit(complaint, returncode=pytest.ExitCode.USAGE_ERROR)
