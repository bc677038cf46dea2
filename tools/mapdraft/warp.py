"""Stretches the ground smoothly, so that real places come to the hexes a rulebook prints."""

import numpy as np
from numpy.typing import NDArray

Coordinates = NDArray[np.float64]

# In hexes: how far a pin's pull is felt.
_REACH = 7.0
# Neighbouring pins that disagree share the error rather than fold the ground.
_SLACK = 0.05


class Warp:
    def __init__(self, real: Coordinates, pinned: Coordinates) -> None:
        self._real = real
        self._pinned = pinned

    def pull(self, points: Coordinates) -> Coordinates:
        return _carry(points, self._real, self._pinned)

    def release(self, points: Coordinates) -> Coordinates:
        """Close to the inverse of `pull`."""
        return _carry(points, self._pinned, self._real)


def _carry(points: Coordinates, starts: Coordinates, ends: Coordinates) -> Coordinates:
    """Interpolate the pins' displacements with radial basis functions."""
    stiffness = _nearness(starts, starts) + _SLACK * np.eye(len(starts))
    return points + _nearness(points, starts) @ np.linalg.solve(stiffness, ends - starts)


def _nearness(points: Coordinates, pins: Coordinates) -> Coordinates:
    reaches = np.linalg.norm(points[:, None] - pins[None], axis=2) / _REACH
    return np.asarray((1 + reaches) * np.exp(-reaches))
