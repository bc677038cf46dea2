"""Sides and ground stay distinct without colour, and with each kind of colour-blindness."""

import re
from importlib.resources import files
from itertools import combinations, product
from math import dist

import pytest

import october73

LUMINANCE = (0.2126, 0.7152, 0.0722)
# On linear RGB. The last three are from Machado, Oliveira and Fernandes (2009), at full severity.
SIGHTS = {
    "greyscale": [LUMINANCE] * 3,
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
TO_XYZ = [(0.4339, 0.3762, 0.1899), LUMINANCE, (0.0177, 0.1095, 0.8728)]
"""Scaled so that white is 1, 1, 1."""


def linear(colour):
    channels = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def through(matrix, colour):
    return [max(0, sum(a * b for a, b in zip(row, colour, strict=True))) for row in matrix]


def lab(colour, sight):
    x, y, z = (part ** (1 / 3) for part in through(TO_XYZ, through(sight, linear(colour))))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other):
    """In CIELAB, where about 2 can just be seen, for the sight that confuses them most."""
    return min(dist(lab(one, sight), lab(other, sight)) for sight in SIGHTS.values())


def contrast(*colours):
    dark, light = sorted(through([LUMINANCE], linear(colour))[0] for colour in colours)
    return (light + 0.05) / (dark + 0.05)


def test_red_and_green_of_one_lightness_are_confused_and_black_and_white_are_not():
    assert difference("#d0504a", "#4a8a3c") < 5
    assert contrast("#000000", "#ffffff") == pytest.approx(21)


@pytest.mark.parametrize(
    "game", ["yom-kippur/advanced", "shock-troop/campaign", "bar-lev/campaign"]
)
def test_the_sides_differ_in_any_sight_and_their_counters_can_be_read(game):
    counters = october73.new_game(game).rules.counters
    israeli, arab = (
        {c.colours.ground for c in counters if c.side == s} for s in ("israel", "arab")
    )

    assert [pair for pair in product(israeli, arab) if difference(*pair) < 15] == []
    assert {c.nation for c in counters if contrast(c.colours.ground, c.colours.ink) < 4.5} == set()


def test_ground_that_has_no_pattern_differs_in_any_sight():
    palette = (files("october73") / "web" / "art" / "palette.js").read_text(encoding="utf-8")
    ground = dict(re.findall(r'(\w+): "(#\w{6})"', palette))
    unpatterned = combinations(["plain", "water", "hill", "mountain"], 2)

    assert [(a, b) for a, b in unpatterned if difference(ground[a], ground[b]) < 5] == []
