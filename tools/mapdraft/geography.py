"""The source data: named features and ground heights."""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
import shapely
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from tools.mapdraft.frame import Frame
from tools.mapdraft.recipe import DraftError


class Features:
    """GeoJSON features in degrees, found by their `name` or their `kind`."""

    def __init__(self, path: Path) -> None:
        self._shapes: dict[str, list[BaseGeometry]] = defaultdict(list)
        for feature in json.loads(path.read_text(encoding="utf-8"))["features"]:
            geometry = shapely.make_valid(shape(feature["geometry"]))
            properties = feature["properties"] or {}
            for key in {properties[field] for field in ("name", "kind") if field in properties}:
                self._shapes[key].append(geometry)

    def find(self, *keys: str) -> BaseGeometry:
        for key in keys:
            if key not in self._shapes:
                raise DraftError(f"No feature has the name or kind {key!r}.")
        shapes = [found for key in keys for found in self._shapes[key]]
        # A union would cut a lone line wherever it touches itself.
        return shapes[0] if len(shapes) == 1 else shapely.union_all(shapes)


def hex_heights(path: Path, frame: Frame) -> list[int]:
    """Each hex's mean height in metres, sampled at its centre and on two rings around it."""
    with np.load(path) as archive:
        z, (west, south, east, north) = archive["z"], archive["bounds"]
    heights = []
    for hex_, outline in enumerate(frame.outlines):
        centre = shapely.get_coordinates(frame.centres[hex_])
        spokes = shapely.get_coordinates(outline)[:-1] - centre
        samples = np.vstack([centre, centre + 0.4 * spokes, centre + 0.8 * spokes])
        longitude, latitude = frame.to_degrees(samples).T
        rows = np.floor((north - latitude) / (north - south) * z.shape[0]).astype(int)
        columns = np.floor((longitude - west) / (east - west) * z.shape[1]).astype(int)
        inside = (rows >= 0) & (rows < z.shape[0]) & (columns >= 0) & (columns < z.shape[1])
        if not inside.any():
            raise DraftError(f"The height grid does not reach hex {frame.grid.label(hex_)}.")
        heights.append(round(float(z[rows[inside], columns[inside]].mean())))
    return heights
