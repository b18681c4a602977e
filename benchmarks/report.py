"""What the benchmarks share: a fair way to measure side by side, and one way to print the result."""

import os
import statistics
import time
from collections.abc import Callable, Mapping

ROUNDS = 5


def use_one_core() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def rates(work: Mapping[str, Callable[[], float]], seconds: float = 0.6) -> dict[str, float]:
    """Units of work a CPU-second. Each callable does a batch and says how many units that was.

    The contenders take turns, so that a slow spell of the machine hits them all, and the median round counts.
    """
    samples: dict[str, list[float]] = {name: [] for name in work}
    for batch in work.values():
        batch()
    for _ in range(ROUNDS):
        for name, batch in work.items():
            done, start = 0.0, time.process_time()
            while (spent := time.process_time() - start) < seconds:
                done += batch()
            samples[name].append(done / spent)
    return {name: statistics.median(values) for name, values in samples.items()}


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def figure(name: str, value: float, unit: str) -> None:
    print(f"  {name:<46}{_number(value):>14} {unit}", flush=True)


def ratio(name: str, ours: float, peer: str, theirs: float, unit: str, target: float) -> None:
    verdict = "met" if ours >= target * theirs else "MISSED"
    figure(name, ours, f"{unit}: {ours / theirs:.2f}x {peer} ({_number(theirs)}); target {target:g}x {verdict}")


def limit(name: str, value: float, unit: str, at_most: float) -> None:
    figure(name, value, f"{unit}; target at most {at_most:g} {'met' if value <= at_most else 'MISSED'}")


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
