"""The processes in which the computer thinks, so that no game waits for another."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, MutableSequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from importlib import import_module
from threading import Thread
from typing import Any, TypeVar, TypeVarTuple

from october73.server import progress

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


def processes() -> Executor:
    # Workers start on demand. Spare ones keep a quick reply from queueing behind a long think.
    count = min(max(4, os.cpu_count() or 1), 8)
    context = multiprocessing.get_context("spawn")
    gauges: Any = context.RawArray("d", progress.GAUGES)
    progress.keep_in(gauges)
    pool = ProcessPoolExecutor(count, context, _become_worker, (gauges,))
    pool.submit(_load_the_games)  # the first game should not wait for an interpreter to start
    return pool


def _load_the_games() -> None:
    import_module("october73.server.computer")


def _become_worker(gauges: MutableSequence[float]) -> None:
    progress.keep_in(gauges)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed cannot tell its workers to stop."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


class Workers:
    def __init__(self, start: Callable[[], Executor]) -> None:
        self._start = start
        self._pool = start()

    async def run(self, task: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(task, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = self._start()
            raise

    def close(self) -> None:
        """A think that is under way is dropped, and starts again with the server."""
        if isinstance(self._pool, ProcessPoolExecutor):
            for worker in multiprocessing.active_children():
                worker.terminate()
        self._pool.shutdown(cancel_futures=True)
