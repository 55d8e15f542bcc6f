"""Each benchmark still runs. At this effort its ratios mean nothing, so none is judged."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.benchmarks.__main__ import BENCHMARKS, measure


@pytest.mark.parametrize("benchmark", BENCHMARKS, ids=lambda benchmark: benchmark.__name__)
def test_a_benchmark_gives_figures_beside_baselines(benchmark):
    # Playwright keeps an event loop running in this thread.
    with ThreadPoolExecutor() as pool:
        rows = pool.submit(measure, benchmark, effort=2).result()
    assert rows
    assert all(row.figure > 0 and row.baseline > 0 for row in rows)
