"""Property tests are seeded and quick. `--hypothesis-profile=thorough` searches afresh, for longer."""

import random
from gettext import NullTranslations

import pytest
from hypothesis import HealthCheck, settings

from liarsdice import text

# No deadlines: a busy machine must not fail a test.
settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("thorough", settings.get_profile("quick"), derandomize=False, max_examples=2000)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def seed_random():
    """Seeds `random`, from which a `Phone` takes its own seed by default, so every run rolls alike."""
    random.seed(0)


@pytest.fixture(autouse=True)
def back_to_english():
    """Resets the language, which is global and stays as the last phone left it."""
    yield
    text.translate(NullTranslations())
