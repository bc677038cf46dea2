"""Lays the hex grid on the ground. All drafting happens in grid units, those of `Grid.centre`."""

from collections.abc import Callable
from math import cos, sin, sqrt

import numpy as np
import shapely
from pyproj import Proj
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from tools.mapdraft.recipe import FrameRecipe
from tools.mapdraft.warp import Coordinates, Warp


class Frame:
    def __init__(self, recipe: FrameRecipe, find: Callable[[str], BaseGeometry]) -> None:
        self.grid = recipe.grid()
        centres = np.array([self.grid.centre(hex_) for hex_ in self.grid.hexes])
        self.centres = [Point(centre) for centre in centres]
        angles = np.radians(np.arange(0, 360, 60) + 30 * recipe.pointy)
        corners = np.column_stack([np.cos(angles), np.sin(angles)]) / sqrt(3)
        self.outlines = [Polygon(centre + corners) for centre in centres]
        # Swollen to close the seams between hexes, then shrunk so that its edge lies inside them.
        self.sheet = shapely.union_all(shapely.buffer(self.outlines, 0.01)).buffer(-0.02)

        self._middle = (centres.min(axis=0) + centres.max(axis=0)) / 2
        self._projection = Proj(proj="aeqd", lat_0=recipe.latitude, lon_0=recipe.longitude)
        turn = np.radians(recipe.bearing)
        right_and_down = np.array([(cos(turn), -sin(turn)), (-sin(turn), -cos(turn))])
        self._metres_per_unit = right_and_down * recipe.km_per_hex * 1000

        real = shapely.get_coordinates([find(name).centroid for name in recipe.pins])
        pinned = centres[[self.grid.parse(label) for label in recipe.pins.values()]]
        self._warp = Warp(self._to_grid(real), pinned)

    def project(self, shape: BaseGeometry) -> BaseGeometry:
        """Carry a shape from longitude and latitude to grid units."""
        pliable = shape.segmentize(0.01)
        drawn = shapely.transform(pliable, lambda degrees: self._warp.pull(self._to_grid(degrees)))
        return shapely.make_valid(drawn)

    def to_degrees(self, points: Coordinates) -> Coordinates:
        east, north = ((self._warp.release(points) - self._middle) @ self._metres_per_unit).T
        return np.column_stack(self._projection(east, north, inverse=True))

    def nearest_hex(self, point: BaseGeometry) -> int:
        return int(np.argmin(shapely.distance(self.centres, point)))

    def _to_grid(self, degrees: Coordinates) -> Coordinates:
        metres = np.column_stack(self._projection(*degrees.T))
        return np.asarray(metres @ np.linalg.inv(self._metres_per_unit) + self._middle)
