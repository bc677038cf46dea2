"""The proving ground with a Golan beside it, and air tables in which the die picks the result.

On the Golan, the river runs between columns 04 and 05 and the fortified line between 11 and 12.
A road follows row 08, over the bridge from 0408 to 0508. Rows 01 and 02 are Lebanon and rows 15 and
16 Jordan, as far as column 14. In the Sinai the red road follows row 07, and the canal sides of
0510 are red. Tests write s1208 for sinai-1208 and g0808 for golan-0808.
"""

import re
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import october73
from tests.yom_kippur import proving_ground, table
from tests.yom_kippur.proving_ground import GRID

MISS, REPULSE, REDUCE, DESTROY = 1, 2, 3, 4
"""On the air combat and SAM tables. On the bombing table, 2 shocks."""
SPOT, OVERLOOK = 1, 6
IDLE = "s2008 is-idle; s2009 eg-idle; g2003 is-idle-2; g2004 sy-idle"

COUNTERS = (
    # id, copies, kind, CF, reduced CF, MF
    ("is-fighter", 4, "interceptor", 0, 0, 0),
    ("is-both", 2, "fighter-bomber", 0, 0, 0),
    ("is-bomber", 4, "bomber", 0, 0, 0),
    ("is-heli", 3, "helicopter", 0, 0, 10),
    ("is-idle-2", 1, "infantry", 3, 2, 3),
    ("eg-fighter", 4, "interceptor", 0, 0, 0),
    ("eg-bomber", 2, "bomber", 0, 0, 0),
    ("eg-heli", 3, "helicopter", 0, 0, 10),
    ("sy-fighter", 1, "interceptor", 0, 0, 0),
    ("sy-heli", 1, "helicopter", 0, 0, 10),
    ("sy-tank", 2, "armour", 5, 3, 5),
    ("sy-commando", 1, "commando", 2, 1, 3),
    ("sy-sam", 1, "sam", 1, 1, 3),
    ("sy-fort", 1, "strongpoint", 3, 2, 0),
    ("sy-idle", 1, "infantry", 3, 2, 3),
    ("jo-tank", 1, "armour", 5, 3, 5),
)
NATIONS = {"is": "israel", "eg": "egypt", "sy": "syria", "jo": "jordan"}
FORCES = """unit,turn,front,hex,across,zone
is-tank,1,sinai,1208,,israeli sinai
is-tank-2,1,golan,0808,,israeli golan
is-tank-3,1,sinai,,,
is-foot,1,golan,0204,,garrison
is-fort,1,sinai,0605,,
eg-foot,1,sinai,0305,,2 army
eg-foot-2,1,sinai,0309,,3 army
eg-sam,1,sinai,0205,,egyptian sam
eg-bridge,1,sinai,0603,0503,
eg-bridge-2,1,sinai,0608,0508,
sy-tank,1,golan,1108,,7 div
sy-tank-2,3,golan,,,
jo-tank,3,golan,,,
sy-sam,1,golan,1608,,syrian sam
sy-fighter,1,golan,,,"""
PLACES = """hex,name,kind
0204,Kiryat Shmona,town
0212,Tiberias,town
0711,Kibbutz,kibbutz
1810,Damascus,city
1612,Nawa,city
1108,7 Div,division
1109,7 Div,division
1816,To Jordan,entry"""


def _region(hex_):
    column, row = GRID.column(hex_), GRID.row(hex_)
    if column <= 14 and not 2 < row < 15:
        return "lebanon" if row <= 2 else "jordan"
    return (
        "galilee" if column < 5 else "golan" if column < 11 else "syria" if column < 15 else "rear"
    )


def _golan():
    yield "hex,terrain,region,cover,height"
    for hex_ in GRID.hexes:
        label = GRID.label(hex_)
        yield f"{label},{'mountain' if label == '0705' else 'plain'},{_region(hex_)},,"


def _hexsides():
    yield from ("hex,neighbour,kind", "0408,0508,bridge", "0911,0912,lava")
    for column, kind in ((4, "river"), (11, "fortified line")):
        for west in (hex_ for hex_ in GRID.hexes if GRID.column(hex_) == column):
            for east in (n for n in GRID.neighbours(west) if GRID.column(n) > column):
                yield f"{GRID.label(west)},{GRID.label(east)},{kind}"


def _counters():
    yield "id,name,designation,formation,nation,kind,cf,reduced cf,mf,alternate,note"
    for stem, copies, kind, cf, reduced, mf in COUNTERS:
        for id_ in (stem, *(f"{stem}-{copy}" for copy in range(2, copies + 1))):
            yield f"{id_},{id_},,,{NATIONS[stem[:2]]},{kind},{cf},{reduced},{mf},,"


def _table(columns, lowest, results):
    rows = (f"{die},{','.join([code] * len(columns))}" for die, code in enumerate(results, lowest))
    return [f"die,{','.join(columns)}", *rows]


def _sheets():
    odds = ["1 to 3", "1 to 2", "1 to 1", "2 to 1", "3 to 1", "4 to 1"]
    targets = [f"israel on {kind}" for kind in ("armour", "others", "sam", "strongpoint", "bridge")]
    targets += [f"arab on {kind}" for kind in ("armour", "others", "strongpoint")]
    road = " ".join(f"{column:02}08" for column in range(1, 21))
    return {
        "golan/hexes.csv": _golan(),
        "golan/hexsides.csv": _hexsides(),
        "golan/lines.csv": ["name,kind,hexes", f",road,{road}", ",road,1816 1916"],
        "golan/places.csv": PLACES.splitlines(),
        "advanced/more-counters.csv": _counters(),
        "advanced/forces.csv": FORCES.splitlines(),
        "advanced/israeli-air-combat.csv": _table(odds, 1, "-ARD--"),
        "advanced/arab-air-combat.csv": _table(odds, 1, "-ARD-A"),
        "advanced/sam.csv": _table(["1 target", "2 targets", "3 targets"], -1, "---ARD--"),
        "advanced/bombing.csv": _table(targets, 0, ["AR", "-", "S", "R", "D", "-", "AR"]),
        "advanced/aircraft-values.csv": [
            "name,value,rule",
            *(f"israeli {kind},A.K.air" for kind in ("interceptor,7", "bomber,3")),
            *(f"fighter bomber {role},A.K.air" for role in ("intercepting,5", "bombing,4")),
            *(f"arab {kind},A.K.air" for kind in ("interceptor,3", "bomber,2")),
            *(f"{kind},1,A.K.air" for kind in ("helicopter", "paratroops")),
        ],
    }


@cache
def folder():
    directory = TemporaryDirectory()
    root = Path(directory.name)
    shutil.copytree(proving_ground.folder().name, root, dirs_exist_ok=True)
    for name, (heading, *rows) in _sheets().items():
        (root / name).parent.mkdir(exist_ok=True)
        lines = [f"{heading},source", *(f"{row},reconstructed" for row in rows)]
        (root / name).write_text("\n".join(lines))
    shutil.copy(root / "sinai/map.toml", root / "golan")
    for name, rows in (
        ("sinai/lines.csv", [",red road,0107 0207 0307 0407 0507"]),
        ("sinai/hexsides.csv", ["0510,0609,red", "0510,0610,red"]),
    ):
        added = "".join(f"\n{row},reconstructed" for row in rows)
        (root / name).write_text((root / name).read_text() + added)
    return directory


def _in_full(text):
    return re.sub(r"\b([sg])(?=\d{4})", lambda m: {"s": "sinai-", "g": "golan-"}[m[1]], text)


def _in_short(text):
    return re.sub(r"(s)inai-(?=\d)|(g)olan-(?=\d)", r"\1\2", text)


def new_game(**settings):
    return october73.new_game("yom-kippur/advanced", seed=1, components=folder().name, **settings)


def start(phase, units, *actions, turn=2, dice=(), idle=IDLE):
    position = _in_full(f"turn {turn} {phase}; {units}; {idle}").replace(";", "\n")
    return play(new_game(position=position, dice=dice), *actions)


def play(game, *actions):
    return table.play(game, *map(_in_full, actions))


def offered(game, verb):
    return set(map(_in_short, table.offered(game, verb)))


def reach(phase, units, mover):
    return offered(start(phase, units, f"move {mover}"), "to")


def rule_against(game, action):
    return table.refusal(game, _in_full(action)).rule


def status(game, *ids):
    return [_in_short(table.status(game, id_)) for id_ in ids]


def note(game, action):
    return table.note(game, _in_full(action))


def rolled(game):
    """The rule of each roll so far."""
    return [forecast["rule"] for forecast in table.rolls(game)]
