"""Lays the hex grid on the ground. All drafting happens in grid units, those of `Grid.centre`."""

from math import cos, pi, sin, sqrt

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import Proj
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from october73.engine.hexes import Grid
from tools.mapdraft.recipe import FrameRecipe

Coordinates = NDArray[np.float64]

_CORNERS = np.array([(cos(i * pi / 3), sin(i * pi / 3)) for i in range(6)]) / sqrt(3)


class Frame:
    def __init__(self, recipe: FrameRecipe) -> None:
        self.grid = Grid(recipe.columns, recipe.rows)
        centres = np.array([self.grid.centre(hex_) for hex_ in self.grid.hexes])
        self.centres = [Point(centre) for centre in centres]
        self.outlines = [Polygon(centre + _CORNERS) for centre in centres]
        # Swollen to close the seams between hexes, then shrunk so that its edge lies inside them.
        self.sheet = shapely.union_all(shapely.buffer(self.outlines, 0.01)).buffer(-0.02)

        self._middle = (centres.min(axis=0) + centres.max(axis=0)) / 2
        self._projection = Proj(proj="aeqd", lat_0=recipe.latitude, lon_0=recipe.longitude)
        turn = np.radians(recipe.bearing)
        right_and_down = np.array([(cos(turn), -sin(turn)), (-sin(turn), -cos(turn))])
        self._metres_per_unit = right_and_down * recipe.km_per_hex * 1000

    def project(self, shape: BaseGeometry) -> BaseGeometry:
        """Carry a shape from longitude and latitude to grid units."""
        return shapely.transform(shape, self._to_grid)

    def to_degrees(self, points: Coordinates) -> Coordinates:
        east, north = ((points - self._middle) @ self._metres_per_unit).T
        return np.column_stack(self._projection(east, north, inverse=True))

    def nearest_hex(self, point: BaseGeometry) -> int:
        return int(np.argmin(shapely.distance(self.centres, point)))

    def _to_grid(self, degrees: Coordinates) -> Coordinates:
        metres = np.column_stack(self._projection(*degrees.T))
        return np.asarray(metres @ np.linalg.inv(self._metres_per_unit) + self._middle)
