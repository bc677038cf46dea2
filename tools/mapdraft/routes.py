"""Turns a line on the ground into a chain of adjacent hexes."""

from collections.abc import Callable
from heapq import heappop, heappush

from shapely.geometry.base import BaseGeometry

from tools.mapdraft.frame import Frame
from tools.mapdraft.recipe import DraftError

# A hex half a hex off course costs two steps: bends are kept, but not every wobble.
_STRAYING_COST = 4


def route(
    frame: Frame, start: int, end: int, course: BaseGeometry, is_open: Callable[[int, int], bool]
) -> list[int]:
    """The chain from start to end that keeps closest to the course, by open steps only."""
    queue = [(0.0, [start])]
    settled = set()
    while queue:
        cost, chain = heappop(queue)
        here = chain[-1]
        if here == end:
            return chain
        if here in settled:
            continue
        settled.add(here)
        for there in frame.grid.neighbours(here):
            if there not in settled and is_open(here, there):
                step = 1 + _STRAYING_COST * course.distance(frame.centres[there]) ** 2
                heappush(queue, (cost + step, [*chain, there]))
    raise DraftError(f"No way leads from {frame.grid.label(start)} to {frame.grid.label(end)}.")
