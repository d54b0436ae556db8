import math

import pytest

from fekr import Budget, InputError, OutOfBudgetError
from fekr.core.budget import search_budget


def test_a_default_counts_steps_unless_the_caller_set_a_time():
    assert not search_budget(None, steps=10).spend(11)
    assert search_budget(None, 3600, steps=10).spend(11)
    assert search_budget(Budget(3600), steps=10).spend(11)


def test_a_share_spends_the_whole_and_ends_with_it():
    whole = search_budget(None, steps=10)
    assert not whole.share(steps=3).spend(4)
    assert whole.share(steps=100).spend(6)
    assert not whole.share(steps=100).spend(1)


def test_cancelling_reaches_every_share():
    whole = Budget()
    part = whole.share().share()
    whole.cancel()
    with pytest.raises(OutOfBudgetError, match="Stopped"):
        part.require()


@pytest.mark.parametrize("seconds", [-1, math.nan, "soon"])
def test_a_time_limit_is_a_number_of_seconds(seconds):
    with pytest.raises(InputError):
        Budget(seconds)
