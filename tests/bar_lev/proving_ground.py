"""A small set of components with fixed values, so that retuning the real ones breaks no test.

Both maps have 24 columns of 8 flat-topped hexes, with a road along row 2.
Suez: the canal is column 08. Syria: the Jordan lies between 03 and 04, the ditch between 09 and 10.
"""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from october73.engine.hexes import Grid
from october73.games import find_scenario

GRID = Grid(24, 8)
HEXES = [GRID.label(hex_) for hex_ in GRID.hexes]
ROAD = " ".join(f"{column:02}02" for column in range(1, 25))

SUEZ_TERRAIN = {
    "1807": "sand", "2007": "swamp", "2207": "lake", "1607": "rough",
    "1805": "high ground", "1905": "mountain",
}  # fmt: skip
SUEZ_PLACES = {
    "arab entry": "0102", "israeli entry": "2402", "fortified hex": "0905 1205 1208",
    "town": "0301 0304 0307 1401", "village": "1601",
}  # fmt: skip
GOLAN_PLACES = {
    "arab entry": "2402 2008", "israeli entry": "0102", "city": "2301 2401",
    "observation post": "0601", "fortified hex": "0903 0905 0907", "town": "0204 1604",
    "village": "0604 1804", "fortification": " ".join(f"{column}06" for column in range(13, 23)),
}  # fmt: skip

MODELS = """model,type,kind,size,attack,defence,move,range,foot,amphibious
tank,,tank,battalion,6,4,8,,,
sherman,,tank,battalion,5,3,8,,,
recce,,recce,company,2,1,8,,,
mech,,mechanised,battalion,3,3,8,,,
para,,paratroop,battalion,3,3,4,,yes,
bde,,infantry,brigade,8,9,8,,,
garrison,,garrison,company,0,1,4,,yes,
sp,,self-propelled artillery,battalion,4,1,8,3,,
long,,self-propelled artillery,battalion,3,1,8,7,,
t20,,mobile air defence,battalion,,1,8,0,,
t55,,tank,battalion,3,2,6,,,
t62,,tank,battalion,4,3,6,,,
pt,,tank,battalion,2,1,6,,,yes
inf,,infantry,brigade,3,6,3,,yes,
cdo,,commando,brigade,3,3,3,,yes,yes
guard,,tank,battalion,96,1,6,,,
hq,,headquarters,army,0,1,6,,,
gun,,towed artillery,,5,1,4,3,,
sam,,fixed air defence,,,1,,5,,
zsu,,mobile air defence,,,1,6,0,,
f4,,fighter bomber,,,,,,,
a4,,fighter bomber,,,,,,,
super,mystere,fighter bomber,,,,,,,
mystere,,fighter bomber,,,,,,,
mig,,fighter bomber,,,,,,,
su,,bomber,,,,,,,
heli,,helicopter,,,,,,,
armour,,armoured reserve,division,,,,,,
division,,reserve,division,,,,,,
marker,,reserve,brigade,,,,,,"""

# Nation, front, then each model and how many: "tank 9" is is-tank-1 to is-tank-9.
ARMIES = {
    "is,israel,": "tank 9, sherman 2, recce 5, mech 3, para 3, bde 2, garrison 6, sp 2, long 1, "
    "t20 3, guard 3, f4 6, a4 4, super 1, mystere 1, heli 2",
    "eg,egypt,suez": "t55 7, t62 1, pt 1, inf 4, cdo 3, guard 2, hq 2, gun 3, sam 3, zsu 1, "
    "mig 9, su 3, heli 2",
    "sy,syria,golan": "t55 4, pt 1, inf 2, cdo 1, guard 1, hq 1, gun 2, sam 1, mig 2, heli 1",
    "iq,iraq,golan": "t55 4, inf 1, mig 1",
    "jo,jordan,golan": "t55 1, gun 1",
}
# Id, formation, nation, front, model; then start, turn, hex.
POSTED = """is-idle,,israel,suez,tank;fixed,,2408
is-north,,israel,golan,tank;fixed,,0108
is-early,1 Bde,israel,suez,tank;arrives,0,
is-late-z,2 Bde,israel,suez,tank;arrives,2,
is-late-z2,2 Bde,israel,suez,tank;arrives,2,
is-late-r,3 Bde,israel,golan,tank;arrives,2,
is-late-sp-1,,israel,,sp;arrives,2,
is-late-sp-2,,israel,,sp;arrives,2,
is-late-sp-3,,israel,,sp;arrives,2,
is-reserve,,israel,,tank;reserve tank,,
is-converged,,israel,,tank;converged,,
eg-idle,,egypt,suez,t55;free,,0108
sy-idle,,syria,golan,t55;free,,2408
iq-late,,iraq,golan,t55;arrives,3,
eg-armour,4 Div,egypt,suez,armour;fixed,,0405
eg-armour-1,4 Div,egypt,suez,t55;reserve,,
eg-division,6 Div,egypt,suez,division;fixed,,0203
eg-division-1,6 Div,egypt,suez,inf;reserve,,
sy-first,1 Bde,syria,golan,marker;fixed,,1602
sy-first-1,1 Bde,syria,golan,t55;reserve,,
sy-second,2 Bde,syria,golan,marker;fixed,,2204
sy-second-1,2 Bde,syria,golan,t55;reserve,,"""
SEVENTH = [f"is-tank-{n}" for n in range(1, 5)] + ["is-mech-1", "is-recce-1"]

SHELLING = "N N D; - N N; - - N; - - -; - - -; - - -"
TABLES = {
    "direct-fire": (
        "1 to 2,1 to 1,2 to 1,3 to 1,4 to 1,5 to 1",
        "D D D D D D; - D D D D D; - - D D D D; - - - D D D; - - - - D D; - - - - - D; - - - - - -",
    ),
    "israeli-artillery": ("2,4,8", SHELLING),
    "arab-artillery": ("3,8,14", SHELLING),
    "ground-attack": ("1,2,6", SHELLING),
    "air-to-air": ("a,b,c,d", "1 1 1 2; 0 1 1 1; 0 0 1 1; 0 0 0 1; 0 0 0 0; 0 0 0 0"),
    "anti-aircraft": ("sam,t20,zsu", "2K/A K/A K/A; K/A A A; A - -; - - -; - - -; - - -"),
}
SHEETS = {
    "aircraft": """type,title,air combat,strike points,shrike
f4,F-4,1 2 3 4,3,yes
a4,A-4,2 4 6 8,2,
mystere,Mystere,2 4 6 8,1,
mig,MiG,2 4 6 8,0.5,
su,Su,,1,""",
    "turn-record": "turn,egyptian ops,syrian ops\n1,19,3\n2,3,2\n3,1,1",
    "aid": "turn,nation,type,count\n8,israel,f4,1\n10,israel,f4,1\n3,israel,tank,1\n3,egypt,sam,1",
    "terrain": "terrain,look,cost,amphibious cost,defence bonus,defence multiplier,"
    """die modifier,height
clear,plain,1,,,,,
sand,sand,2,,,,,
rough,rough,2,,1,,1,
swamp,marsh,3,1,,,,
high ground,hill,2,,,,,1
mountain,mountain,3,,,2,1,2
canal,plain,,2,,,,
lake,water,,2,,,,
village,,,,1,,,
town,,1,,,2,1,
fortified hex,,,,,2,1,
fortification,,,,,2,1,""",
}
COSTS = {"road cost": 0.5, "bridge cost": 1, "ditch cost": 2, "escarpment cost": 2, "exit cost": 1}


def _sheet(text):
    heading, *rows = text.split("\n")
    return "\n".join([f"{heading},source", *(f"{row},reconstructed" for row in rows)])


def _between(west, kind):
    pairs = ((a, b) for a in GRID.hexes for b in GRID.neighbours(a))
    sides = [(a, b) for a, b in pairs if (GRID.column(a), GRID.column(b)) == (west, west + 1)]
    return [f"{HEXES[a]},{HEXES[b]},{kind}" for a, b in sides]


def _suez(hex_):
    column = int(hex_[:2])
    if column == 8:
        return "canal,canal"
    return f"{SUEZ_TERRAIN.get(hex_, 'clear')},{'west' if column < 8 else 'east'}"


def _golan(hex_):
    column = int(hex_[:2])
    region = "galilee" if column <= 3 else "golan" if column <= 9 else "syria"
    return "clear," + {"1001": "lebanon", "1008": "jordan"}.get(hex_, region)


def _map(name, ground, sides, roads, places):
    sites = [f"{hex_},,{kind}" for kind, hexes in places.items() for hex_ in hexes.split()]
    sheets = {
        "hexes": ["hex,terrain,region,cover,height", *(f"{h},{ground(h)},,0" for h in HEXES)],
        "hexsides": ["hex,neighbour,kind", *sides],
        "lines": ["name,kind,hexes", *(f",road,{road}" for road in roads)],
        "places": ["hex,name,kind", *sites],
    }
    files = {f"{name}/{sheet}.csv": _sheet("\n".join(rows)) for sheet, rows in sheets.items()}
    layout = f'title = "{name}"\ncolumns = 24\nrows = 8\nkm_per_hex = 6'
    return files | {f"{name}/map.toml": layout}


def _counters():
    rows = [line.partition(";")[0] for line in POSTED.split("\n")]
    for army, models in ARMIES.items():
        prefix, nation, front = army.split(",")
        for model, count in map(str.split, models.split(",")):
            for id_ in (f"{prefix}-{model}-{n}" for n in range(1, int(count) + 1)):
                rows.append(f"{id_},{'7 Bde' * (id_ in SEVENTH)},{nation},{front},{model}")
    named = [f"{row},{row.partition(',')[0]}," for row in rows]
    return "\n".join(["id,formation,nation,front,model,name,designation", *named])


def files():
    heading, *models = MODELS.split("\n")
    postings = [f"{row.partition(',')[0]},{row.partition(';')[2]}" for row in POSTED.split("\n")]
    sheets = SHEETS | {
        "models": "\n".join([f"{heading},symbol,note", *(f"{row},infantry," for row in models)]),
        "counters": _counters(),
        "forces": "\n".join(["unit,start,turn,hex", *postings]),
    }
    for name, (columns, cells) in TABLES.items():
        rows = [f"{die},{','.join(row.split())}" for die, row in enumerate(cells.split(";"), 1)]
        sheets[name] = "\n".join([f"die,{columns}", *rows])
    golan_sides = [*_between(3, "river"), "0302,0402,bridge", *_between(9, "ditch")]
    cliffs = [
        f"{high},2205,escarpment" for high in ("2105", "2106", "2204", "2206", "2305", "2306")
    ]
    return (
        {f"{name}.csv": _sheet(text) for name, text in sheets.items()}
        | _map("suez", _suez, cliffs, [ROAD, "0707 0807"], SUEZ_PLACES)
        | _map("golan", _golan, golan_sides, [ROAD, "2008 2108"], GOLAN_PLACES)
        | {"values.csv": _values()}
    )


def _values():
    """The printed values are the shipped ones, so that the tests check those too."""
    lines = find_scenario("bar-lev/campaign").shipped_files["values.csv"].splitlines()
    rows = (line.split(",") for line in lines)
    return "\n".join(",".join([name, str(COSTS.get(name, n)), *rest]) for name, n, *rest in rows)


@cache
def folder():
    temporary = TemporaryDirectory()
    for name, text in files().items():
        (path := Path(temporary.name, name)).parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return temporary
