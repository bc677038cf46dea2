"""How far each game's general has come in its study, in memory that the workers share."""

from collections.abc import MutableSequence
from zlib import crc32

GAUGES = 4096
"""Games that share a gauge and think at once would only show each other's progress."""

_gauges: MutableSequence[float] = [0.0] * GAUGES


def keep_in(shared: MutableSequence[float]) -> None:
    global _gauges
    _gauges = shared


def report(id_: str, done: float) -> None:
    _gauges[crc32(id_.encode()) % GAUGES] = done


def read(id_: str) -> float | None:
    """None unless a study is under way."""
    done = _gauges[crc32(id_.encode()) % GAUGES]
    return done if 0 < done < 1 else None
