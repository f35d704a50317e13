"""What holds for every test: it runs on this checkout's code, with seeded examples."""

import pytest
from hypothesis import HealthCheck, settings

from support.freshness import staleness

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


def pytest_sessionstart():
    if complaint := staleness():
        pytest.exit(complaint, returncode=pytest.ExitCode.USAGE_ERROR)
