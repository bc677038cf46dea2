"""Where the yardstick's time goes. It samples, since tracing would overweight short functions."""

import gc
import signal
import time
from collections import Counter
from functools import partial
from itertools import accumulate
from types import FrameType
from typing import Annotated

import typer

import october73
from benchmarks.speed import random_game, rates

_INTERVAL_S = 0.001
_SEARCHES = "search", "Tolls.spread"


def shares(scenario: str, seconds: float) -> tuple[Counter[str], float]:
    """The samples that fell in each function itself, and the collector's share of the time."""
    samples, marks = Counter[str](), list[float]()

    def sample(_: int, frame: FrameType | None) -> None:
        if frame and frame.f_code is not mark.__code__:
            samples[frame.f_code.co_qualname.partition(".<locals>")[0]] += 1

    def mark(*_: object) -> None:
        marks.append(time.process_time())

    random_game(scenario, 0)
    signal.signal(signal.SIGALRM, sample)
    gc.callbacks.append(mark)
    signal.setitimer(signal.ITIMER_REAL, _INTERVAL_S, _INTERVAL_S)
    start = time.process_time()
    rates(partial(random_game, scenario), 0, seconds)
    elapsed = time.process_time() - start
    signal.setitimer(signal.ITIMER_REAL, 0)
    gc.callbacks.remove(mark)
    return samples, (sum(marks[1::2]) - sum(marks[::2])) / elapsed


def main(
    scenarios: Annotated[list[str] | None, typer.Argument()] = None, seconds: float = 5.0
) -> None:
    print("| Scenario | Path search | Collector | The next dearest | Functions in half the rest |")
    print("|---|---|---|---|---|")
    for scenario in scenarios or october73.scenarios():
        samples, collecting = shares(scenario, seconds)
        each = (1 - collecting) / samples.total()
        searching = sum(samples.pop(name, 0) for name in _SEARCHES) * each
        ranked = samples.most_common()
        sums = accumulate(count for _, count in ranked)
        half = 1 + sum(2 * so_far < samples.total() for so_far in sums)
        dearest = ", ".join(f"`{name}` {count * each:.0%}" for name, count in ranked[:2])
        print(f"| `{scenario}` | {searching:.0%} | {collecting:.0%} | {dearest} | {half} |")


if __name__ == "__main__":
    typer.run(main)
