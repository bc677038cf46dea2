"""A small map, plain counters and transparent tables, so that no test rests on tuned data.

The canal runs between columns 05 and 06, down to the lake. A road follows row 03 from edge to edge
on both banks, and ends at the coast exit. Even columns sit lower: 1208 touches 1207, 1209, 1108,
1109, 1308 and 1309. The printed values and terrain effects are the shipped ones.
"""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from october73.engine.hexes import Grid

#          1         2
# 12345678901234567890
SKETCH = """
  ...........ss.......
  .......dddddddddddd.
  .......dddddddddddd.
  .......dddddddddddd.
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  ....~~~.............
  ....~~~.............
  ....~~~..h.m........
  ...d~~~....m........
  ....~~~..h.m.....h.h
"""
TERRAINS = {".": "plain", "d": "desert", "h": "hill", "m": "marsh", "~": "lake", "s": "sea"}
GRID = Grid(20, 16)
ROADS = (
    [f"{column:02}03" for column in range(1, 6)],
    [f"{column:02}03" for column in range(6, 21)],
    ["1914", "2014"],
)
PLACES = {
    "town": ("1414", "1016"),
    "camp": ("1614", "1216"),
    "pass": ("1816", "2016"),
    "exit": ("2003",),
}

# The die picks the result: against the defender from 2 to 1 up, against the attacker below that.
RETREAT_1, RETREAT_2, RETREAT_3, REDUCTION, ELIMINATION, NO_EFFECT = 1, 2, 3, 4, 5, 6
TABLE = """die,1 to 3,1 to 2,1 to 1,2 to 1,3 to 1,4 to 1,5 to 1,6 to 1
1,A1,A1,A1,D1,D1,D1,D1,D1
2,A2,A2,A2,D2,D2,D2,D2,D2
3,A3,A3,A3,D3,D3,D3,D3,D3
4,AR,AR,AR,DR,DR,DR,DR,DR
5,AE,AE,AE,DE,DE,DE,DE,DE
6,{0},{0},{0},-,-,-,-,-
7,,,,,,,,DR
8,,,,,,,,DE"""

COUNTERS = (
    # id, copies, kind, CF, reduced CF, MF. Copies are numbered: is-tank, is-tank-2 and so on.
    ("is-tank", 4, "armour", 7, 4, 6),
    ("is-mech", 1, "mechanised", 5, 3, 6),
    ("is-foot", 3, "infantry", 4, 2, 4),
    ("is-slow", 1, "infantry", 4, 2, 1),
    ("is-gun", 2, "artillery", 3, 1, 5),
    ("is-fort", 2, "strongpoint", 2, 1, 0),
    ("is-air", 3, "aircraft", 0, 0, 0),
    ("is-idle", 1, "infantry", 3, 2, 3),
    ("eg-tank", 2, "armour", 5, 3, 5),
    ("eg-mech", 1, "mechanised", 4, 2, 5),
    ("eg-foot", 4, "infantry", 3, 2, 3),
    ("eg-para", 2, "paratroop", 2, 1, 3),
    ("eg-commando", 2, "commando", 2, 1, 3),
    ("eg-marine", 1, "marine", 3, 1, 5),
    ("eg-gun", 2, "artillery", 2, 1, 3),
    ("eg-sam", 5, "sam", 2, 1, 3),
    ("eg-bridge", 2, "bridge", 0, 0, 0),
    ("eg-air", 3, "aircraft", 0, 0, 0),
    ("eg-idle", 1, "infantry", 3, 2, 3),
    *(
        (f"{side}-cf{cf}", 1, "infantry", cf, (cf + 1) // 2, 3)
        for side in ("is", "eg")
        for cf in range(1, 20)
    ),
)
PARATROOPS = """is-para,is-para,,,israel,paratroop,4,2,4,is-para-mech,
is-para-mech,is-para-mech,,,israel,mechanised paratroop,5,3,6,is-para,
is-para-2,is-para-2,,,israel,paratroop,4,2,4,is-para-mech-2,
is-para-mech-2,is-para-mech-2,,,israel,mechanised paratroop,5,3,6,is-para-2,"""

FORCES = """unit,turn,hex,across,free
is-tank,1,1208,,
is-fort,1,0605,,
is-air,1,,,
is-foot,3,,,
is-air-2,3,,,
is-para,3,,,
is-para-mech,3,,,
eg-tank,1,0205,,
eg-foot,1,0606,,yes
eg-foot-2,1,0606,,yes
eg-mech,1,0707,,yes
eg-gun,1,0505,,yes
eg-sam,1,0305,,yes
eg-sam-2,1,0307,,yes
eg-bridge,1,0603,0503,
eg-bridge-2,1,0608,0508,
eg-air,1,,,
eg-tank-2,2,,,"""


def _terrain(hex_):
    return TERRAINS[SKETCH.split()[hex_ % GRID.rows][GRID.column(hex_) - 1]]


def _hexes():
    yield "hex,terrain,region,cover,height"
    for hex_ in GRID.hexes:
        yield f"{GRID.label(hex_)},{_terrain(hex_)},{'west' if GRID.column(hex_) < 6 else 'east'},,"


def _canal():
    yield "hex,neighbour,kind"
    for west in (GRID.parse(f"05{row:02}") for row in range(1, 12)):
        for east in GRID.neighbours(west):
            if GRID.column(east) == 6:
                yield f"{GRID.label(west)},{GRID.label(east)},canal"


def _counters():
    yield "id,name,designation,formation,nation,kind,cf,reduced cf,mf,alternate,note"
    for stem, copies, kind, cf, reduced, mf in COUNTERS:
        nation = "israel" if stem.startswith("is-") else "egypt"
        for id_ in (stem, *(f"{stem}-{copy}" for copy in range(2, copies + 1))):
            yield f"{id_},{id_},,,{nation},{kind},{cf},{reduced},{mf},,"
    yield from PARATROOPS.splitlines()


def _sheets():
    sites = (f"{hex_},{kind},{kind}" for kind, hexes in PLACES.items() for hex_ in hexes)
    return {
        "sinai/hexes.csv": _hexes(),
        "sinai/hexsides.csv": _canal(),
        "sinai/lines.csv": ["name,kind,hexes", *(f",road,{' '.join(road)}" for road in ROADS)],
        "sinai/places.csv": ["hex,name,kind", *sites],
        "counters.csv": _counters(),
        "basic/forces.csv": FORCES.splitlines(),
        "israeli-combat.csv": TABLE.format("DR").splitlines(),
        "arab-combat.csv": TABLE.format("-").splitlines(),
    }


@cache
def folder():
    """The component files, in a folder that lasts as long as the process."""
    directory = TemporaryDirectory()
    root = Path(directory.name)
    for name, (heading, *rows) in _sheets().items():
        lines = [f"{heading},source", *(f"{row},reconstructed" for row in rows)]
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text("\n".join(lines))
    sheet = (
        f'title = "Proving ground"\ncolumns = {GRID.columns}\nrows = {GRID.rows}\nkm_per_hex = 5'
    )
    (root / "sinai/map.toml").write_text(sheet)
    return directory
