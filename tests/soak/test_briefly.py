"""A seeded sip of what `make soak` runs for minutes."""

from random import Random

import pytest

from tests.soak.fuzz import fuzz_moves, fuzz_records


@pytest.mark.parametrize("fuzz", [fuzz_moves, fuzz_records])
def test_mutated_input_ends_in_a_result_or_a_clear_error(fuzz, monkeypatch):
    monkeypatch.setattr("tests.soak.fuzz.SECONDS_AN_INPUT", float("inf"))
    random = Random(1)
    assert sum(fuzz(random) for _ in range(10)) >= 1000
