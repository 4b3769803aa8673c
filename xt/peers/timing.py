"""Times a peer as bench/run.pl times us."""

import time
from collections.abc import Callable


def nanoseconds(items: int, work: Callable[[], object]) -> float:
    """Nanoseconds for each item, in the quickest pass of a third of a second."""
    end = time.perf_counter() + 1 / 3
    passes: list[float] = []
    while len(passes) < 3 or time.perf_counter() < end:
        start = time.perf_counter()
        work()
        passes.append(time.perf_counter() - start)
    return 1e9 * min(passes) / items
