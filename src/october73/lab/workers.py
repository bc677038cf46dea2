"""Where games are played: in this process, on this machine's cores, or on a Dask cluster."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from threading import Thread

from october73.lab.extras import needing
from october73.lab.matches import Failed, Match, Outcome, play

_AHEAD = 8
"""Games in hand for each worker: enough that one long game leaves the others busy."""


class Workers:
    """This process alone."""

    @property
    def capacity(self) -> int:
        """How many games to have in hand at once."""
        return 1

    def start(self, match: Match, seed: int) -> Future[Outcome]:
        future = Future[Outcome]()
        future.set_result(play(match, seed))
        return future

    def finish(self, future: Future[Outcome], match: Match, seed: int) -> Outcome:
        return future.result()

    def close(self) -> None:
        pass


class _Processes(Workers):
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool = _pool(jobs)

    @property
    def capacity(self) -> int:
        return self._jobs * _AHEAD

    def start(self, match: Match, seed: int) -> Future[Outcome]:
        try:
            return self._pool.submit(play, match, seed)
        except BrokenProcessPool:
            self._pool = _pool(self._jobs)
            return self._pool.submit(play, match, seed)

    def finish(self, future: Future[Outcome], match: Match, seed: int) -> Outcome:
        if isinstance(future.exception(), BrokenProcessPool):
            # One death breaks every game in hand. Playing each alone shows which is to blame.
            with _pool(1) as alone:
                future = alone.submit(play, match, seed)
            if isinstance(future.exception(), BrokenProcessPool):
                return _died(seed)
        return future.result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class _Cluster(Workers):
    def __init__(self, address: str) -> None:
        with needing("cluster"):
            import distributed
        try:  # the client would also refuse it, but then hang for a while
            distributed.comm.addressing.get_address_host(address)
        except ValueError as error:
            cause = f"{address[:80]!r} is not a scheduler's address, such as tcp://HOST:8786."
            raise ValueError(cause) from error
        self._client = distributed.Client(address, timeout=10, set_as_default=False)
        self._executor: Executor = self._client.get_executor(pure=False)
        self._killed = distributed.KilledWorker

    @property
    def capacity(self) -> int:
        return max(sum(self._client.nthreads().values()), 1) * _AHEAD

    def start(self, match: Match, seed: int) -> Future[Outcome]:
        return self._executor.submit(play, match, seed)

    def finish(self, future: Future[Outcome], match: Match, seed: int) -> Outcome:
        # Dask plays a lost worker's games again, and gives up only on one that kills several.
        return _died(seed) if isinstance(future.exception(), self._killed) else future.result()

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        self._client.close()


@contextmanager
def hiring(jobs: int, scheduler: str | None) -> Iterator[Workers]:
    workers = _Cluster(scheduler) if scheduler else _Processes(jobs) if jobs > 1 else Workers()
    try:
        yield workers
    finally:
        workers.close()


def _died(seed: int) -> Outcome:
    return Outcome(Failed(seed, "The process that played it died."))


def _pool(jobs: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(jobs, initializer=_begin_work)


def spare_the_collector() -> None:
    """For a process that only plays games, whose maps and tables hold no garbage to find."""
    gc.freeze()
    gc.set_threshold(10_000)


def _begin_work() -> None:
    """A worker stops quietly at Ctrl+C, and does not outlive a batch that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    spare_the_collector()
    sys.stdout = sys.stderr  # which leaves the batch's own output clean
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()
