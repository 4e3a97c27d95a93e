"""Hypothesis tests that try a few examples in a quick run, and many under `-m slow`."""

from inspect import Parameter, signature

import pytest
from hypothesis import HealthCheck, given, settings

_SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow])


def sampled(few, many, /, *strategies, **named):
    """In place of `@settings` and `@given`."""

    def decorate(test):
        runs = {
            count: settings(_SEEDED, max_examples=count)(given(*strategies, **named)(test)) for count in (few, many)
        }

        def run(examples, **fixtures):
            runs[examples](**fixtures)

        wanted = signature(runs[few])
        examples = Parameter("examples", Parameter.KEYWORD_ONLY)
        run.__signature__ = wanted.replace(parameters=[*wanted.parameters.values(), examples])
        return pytest.mark.parametrize("examples", [few, pytest.param(many, marks=pytest.mark.slow)])(run)

    return decorate
