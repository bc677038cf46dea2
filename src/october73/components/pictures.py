"""Scans and photographs of printed maps."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, dist
from typing import TYPE_CHECKING, NamedTuple

from october73.components.errors import BadFile

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 15_000_000
MAX_PIXELS = 50_000_000
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")

_LONGEST_SIDE = 5000
_MISFIT = 0.4
"""In hexes: a pin further than this from its fitted place is on another hex than it names."""

Point = tuple[float, float]


@contextmanager
def _opened(data: bytes, name: str) -> Iterator["Image"]:
    """Its size is checked before any pixel is unpacked."""
    from PIL import Image  # which no game needs to wait for

    too_large = (
        f"a picture has at most {MAX_BYTES // 10**6} MB and {MAX_PIXELS // 10**6} megapixels"
    )
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "WEBP"])
        if len(data) > MAX_BYTES or image.width * image.height > MAX_PIXELS:
            raise BadFile(name, "", too_large)
        yield image
    except Image.DecompressionBombError as error:
        raise BadFile(name, "", too_large) from error
    except (OSError, SyntaxError) as error:
        raise BadFile(name, "", "this is not a whole JPEG, PNG or WebP picture") from error


def inspect(data: bytes, name: str) -> str:
    """Its format, as a file's suffix."""
    with _opened(data, name) as image:
        return {"PNG": "png", "WEBP": "webp"}.get(str(image.format), "jpg")


def _saved(image: "Image") -> bytes:
    image.save(data := io.BytesIO(), "JPEG", quality=88, comment=b"")
    return data.getvalue()


def upright(data: bytes, name: str) -> bytes:
    """The right way up, and without the notes in which a camera tells where it was."""
    from PIL import ImageOps

    with _opened(data, name) as image:
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        return _saved(ImageOps.exif_transpose(image).convert("RGB"))


class Squared(NamedTuple):
    """A picture that lies square on the grid, and the box that it covers there, in hexes."""

    picture: bytes
    left: float
    top: float
    width: float
    height: float


def square(data: bytes, pins: Sequence[tuple[Point, Point]], size: Point) -> Squared:
    """Each pin is a hex's centre, on a grid of this `size` and in pixels.

    Three pins undo a scanner's tilt, and four a camera's perspective.
    """
    from PIL.Image import Resampling, Transform

    a, b, c, d, e, f, g, h = fit = _fit(pins)
    scale = sum(dist(p[1], pins[0][1]) for p in pins) / sum(dist(p[0], pins[0][0]) for p in pins)
    if max(dist(_project(fit, point), pixel) for point, pixel in pins) > _MISFIT * scale:
        raise ValueError("These pins do not fit one grid. Check each pin's hex number.")
    if a * (e - f * h) - b * (d - f * g) + c * (d * h - e * g) <= 0:
        raise ValueError(
            "These pins would turn the picture over. Check their hex numbers, and the corner"
            " that the map is numbered from."
        )
    margin = 3
    width, height = size[0] + 2 * margin, size[1] + 2 * margin
    step = max(1 / scale, max(width, height) / _LONGEST_SIDE)
    pixels = ceil(width / step), ceil(height / step)
    # The same mapping, but from the pixels of the new picture.
    shifted = [
        value
        for x, y, rest in ((a, b, c), (d, e, f), (g, h, 1))
        for value in (x * step, y * step, rest - margin * (x + y))
    ]
    with _opened(data, "The picture") as image:
        squared = image.convert("RGB").transform(
            pixels,
            Transform.PERSPECTIVE,
            [value / shifted[8] for value in shifted[:8]],
            Resampling.BILINEAR,
            fillcolor="#f6efdc",
        )
    return Squared(_saved(squared), -margin, -margin, pixels[0] * step, pixels[1] * step)


def _project(fit: Sequence[float], point: Point) -> Point:
    (a, b, c, d, e, f, g, h), (x, y) = fit, point
    depth = g * x + h * y + 1
    return (a * x + b * y + c) / depth, (d * x + e * y + f) / depth


def _fit(pins: Sequence[tuple[Point, Point]]) -> list[float]:
    """The projection from grid to pixels, by least squares."""
    equations: list[list[float]] = []
    for (x, y), (u, v) in pins:
        equations += [[x, y, 1, 0, 0, 0, -x * u, -y * u, u], [0, 0, 0, x, y, 1, -x * v, -y * v, v]]
    count = 8 if len(pins) > 3 else 6
    rows = [
        [sum(it[i] * it[j] for it in equations) for j in (*range(count), 8)] for i in range(count)
    ]
    sizes = [row[i] for i, row in enumerate(rows)]
    for i, pivot in enumerate(rows):  # normal equations need no pivoting
        if pivot[i] <= 1e-7 * sizes[i]:
            raise ValueError("Choose hexes that lie far apart, and no three of them in a line.")
        pivot[:] = [value / pivot[i] for value in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [value - row[i] * own for value, own in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows] + [0] * (8 - count)
