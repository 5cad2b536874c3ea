"""Property tests are seeded and quick. `--hypothesis-profile=thorough` searches afresh, for longer."""

import random
from gettext import NullTranslations

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from liarsdice import text

# No deadlines: a busy machine must not fail a test.
settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("thorough", settings.get_profile("quick"), derandomize=False, max_examples=2000)
settings.load_profile("quick")
# Hypothesis also draws on the constants of whichever of our modules are loaded, which varies with the order
# of the tests. It has no setting for that, so it is told that there are none.
assert hasattr(providers, "_get_local_constants")
providers._get_local_constants = providers.Constants


@pytest.fixture(autouse=True)
def seed_random():
    """Seeds `random`, from which a `Phone` takes its own seed by default, so every run rolls alike."""
    random.seed(0)


@pytest.fixture(autouse=True)
def back_to_english():
    """Resets the language, which is global and stays as the last phone left it."""
    yield
    text.translate(NullTranslations())
