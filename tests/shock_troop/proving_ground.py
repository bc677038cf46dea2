"""A small set of components, so that retuning the real ones breaks no test of a rule.

Hex XXYY lies in row XX from the south and column YY from the west; odd rows sit half a hex east.
So 1410 touches 1409 and 1411, 1309 and 1310, and 1509 and 1510. All is clear terrain, but for:

    road 1401-1430 to Damascus, and 2001-2008      leja 1803, and 2006 on the road
    tels 1804 and 1226; town 1720                  wadi between 1610 and 1611
    mines 1105, and 2003 on the road               fort 1115; emplacement 1120
    the boundary, between rows 20 and 21 as far as column 10
"""

import re
import tempfile
from functools import cache, cached_property
from pathlib import Path

import pytest

import october73

SCENARIO = "shock-troop/campaign"

# On every column of both combat tables, before modifiers.
SR, S, R, NOTHING, CA, RED_SR = range(1, 7)
_COMBAT = ["2S", "SR", "S", "R", "-", "CA", "SR#"]
_BARRAGE = ["SR", "S", "R", "-", "S#", "SR#"]

_TERRAIN = {"1803": "leja", "2006": "leja", "1804": "tel", "1226": "tel", "1720": "town"}
_TERRAIN |= {"1430": "city", "1330": "city"}

_COUNTERS = """
israel 679x - armour company 3-2-A 2-1-A 14 0: tank1 tank2 tank3 tank4
israel 679x - infantry company 1-3-A 1-2-A 6 0: foot1 foot2
israel 679x - infantry company 0-2-A 0-1-A 6 0: rifle
israel 679x - mechanised company 1-3-A 1-2-A 14 0: carrier
israel 679x - engineer company 0-2-A 0-1-A 6 0: sapper
israel 679x - self-propelled_artillery company 2-4-A 1-2-A 14 9: gun
israel 205x - armour company 3-2-A 2-1-A 14 0: other
israel 9x - armour company 2-2-A 1-1-A 14 0: late
israel 7thx - armour battalion 10-5-A 5-3-A 14 0: bn elite
israel 7thx - mechanised battalion 4-8-A 2-4-A 14 0: mech-bn
israel TIRAN - armour company 2-1-A 1-1-A 14 0: tiran
israel 31Px - airborne company 0-3-A 0-2-A 6 0: para1 para2
israel - - tow - 4-0- -- 0 0: tow1 tow2
israel - - fighter_bomber - 8-8- -- 0 0: jet1 jet2
syria 5xx - armour battalion 5-2-B 3-1-C 14 0: t55
syria 5xx - infantry battalion 2-6-A 1-3-B 6 0: guard
syria 5xx - infantry battalion 2-2-C 1-1-C 6 0: militia
syria 7xx 68 infantry battalion 4-5-B 2-3-C 6 0: inf1 inf2
syria 7xx 68 artillery battalion 5-10-A 3-5-B 6 17: arty1
syria 7xx - artillery battalion 5-10-A 3-5-B 6 17: arty2
syria 7xx - anti-tank battalion 8-0-A 4-0-A 6 0: sagger1 sagger2
syria 5xx - recon company 1-1-B 1-1-C 14 0: scout1 scout2
syria 1tkxx - armour battalion 5-2-B 3-1-C 14 0: first
syria 3tkxx - armour battalion 5-2-B 3-1-C 14 0: third
syria 3tkxx - artillery battalion 5-10-A 3-5-B 6 17: third-gun
syria - - tank_hunter company 2-1-A -- 6 0: th1 th2
syria - - command_post - 0-0-A -- 0 0: cp
syria - - bomber - 5-5- -- 0 0: mig
iraq 3tkxx - armour battalion 6-3-B 3-2-C 14 0: iraqi
saudi_arabia 20x - infantry battalion 2-3-C 1-2-C 6 0: saudi
kuwait 20x - artillery battalion 3-10-B 2-5-C 6 9: kuwaiti
"""


def _counter_rows():
    for line in _COUNTERS.strip().splitlines():
        figures, ids = line.split(":")
        cells = ["" if cell == "-" else cell.replace("_", " ") for cell in figures.split()]
        nation, formation, brigade, kind, size, front, back, ma, range_ = cells
        for id_ in ids.split():
            serves = "saudi arabia" if nation == "kuwait" else ""
            factors = [*front.split("-"), *back.split("-"), ma, range_, id_ == "elite"]
            yield [id_, id_, "", nation, serves, formation, brigade, kind, size, *factors]


def _sheet(headings, rows):
    lines = [f"{headings},source", *(",".join([*map(str, row), "reconstructed"]) for row in rows)]
    return "\n".join(lines)


def _chain(row, first, last):
    return " ".join(f"{row}{column:02}" for column in range(first, last + 1))


def _files():
    hexes = [f"{row}{column:02}" for row in range(10, 22) for column in range(1, 31)]
    boundary = [(f"20{c:02}", f"21{n:02}") for c in range(1, 11) for n in (c - 1, c) if n]
    combat = _sheet(
        "die,1 to 2,1 to 1,2 to 1,3 to 1,4 to 1", ([n, *[c] * 5] for n, c in enumerate(_COMBAT))
    )
    shipped = Path(october73.__file__).parent / "games/shock_troop/data"
    campaign = (shipped / "campaign.toml").read_text(encoding="utf-8")
    for real, ours in {"2035": "1728", "2923": "1425"}.items():
        campaign = campaign.replace(real, ours)
    values = (shipped / "values.csv").read_text(encoding="utf-8")
    return {
        "campaign.toml": campaign,
        "values.csv": re.sub(r"minefield cost,\d+", "minefield cost,4", values),
        "golan/map.toml": 'title = "Proving ground"\ncolumns = 30\nrows = 12\npointy = true\n'
        'first = 1001\norigin = "south-west"\nshifted = "odd"\nkm_per_hex = 2',
        "golan/hexes.csv": _sheet(
            "hex,terrain,region,cover,height",
            (
                [h, _TERRAIN.get(h, "clear"), "west" if h[2:] < "06" else "east", "", 0]
                for h in hexes
            ),
        ),
        "golan/hexsides.csv": _sheet(
            "hex,neighbour,kind",
            [(1610, 1611, "wadi"), *((*pair, "boundary") for pair in boundary)],
        ),
        "golan/lines.csv": _sheet(
            "name,kind,hexes",
            [
                ("", "road", _chain(14, 1, 30)),
                ("", "road", _chain(20, 1, 8)),
                ("A", "entry area", _chain(10, 16, 17)),
                ("C", "entry area", "1301 1401"),
                ("D", "entry area", "1026"),
            ],
        ),
        "golan/places.csv": _sheet(
            "hex,name,kind",
            [
                (1105, "", "minefield"),
                (2003, "", "minefield"),
                (1115, "", "fort hex"),
                (1120, "", "emplacement"),
                (1701, "", "entry"),
                (2130, "", "air base"),
            ],
        ),
        "terrain.csv": _sheet(
            "terrain,look,leg cost,mechanised cost,drm",
            [
                ("clear", "plain", 1, 1, 0),
                ("town", "plain", 1, 1, 1),
                ("city", "plain", 1, 1, 2),
                ("tel", "hill", 2, 2, 1),
                ("leja", "lava", 3, "", 1),
            ],
        ),
        "objectives.csv": _sheet(
            "hex,name,morale,victory points",
            [(1425, "Sassa", 2, 3), (1728, "Kiswe", 4, 20), (1922, "Hara", 1, 2)],
        ),
        "counters.csv": _sheet(
            "id,name,designation,nation,serves with,formation,brigade,kind,size,armour,leg,morale,"
            "back armour,back leg,back morale,ma,range,elite,note",
            ([*row, ""] for row in _counter_rows()),
        ),
        "forces.csv": _sheet(
            "unit,turn,placed,hexes,area,weak",
            [
                (unit, 2, "area", "", area, "")
                for unit, area in {"tiran": "C", "para1": "C", "iraqi": "A", "saudi": "D"}.items()
            ],
        ),
        "israeli-combat.csv": combat,
        "arab-combat.csv": combat,
        "barrage.csv": _sheet("die,from 1,from 10", ([n, c, c] for n, c in enumerate(_BARRAGE, 1))),
    }


@cache
def _folder():
    folder = tempfile.TemporaryDirectory()
    Path(folder.name, "golan").mkdir()
    for name, text in _files().items():
        Path(folder.name, name).write_text(text, encoding="utf-8")
    return folder


class Table:
    """A game, with short ways to play it and to look at it."""

    def __init__(self, game):
        self.game = game

    def play(self, actions):
        vars(self).pop("view", None)
        for action in actions.split(","):
            self.game.apply(action.strip())
        return self

    def refusal(self, action):
        """The rule that forbids an action."""
        with pytest.raises(october73.IllegalAction) as refused:
            self.game.apply(action)
        return refused.value.rule

    def offered(self, verb):
        return {a.name for a in self.game.legal_actions() if a.verb.word == verb}

    @cached_property
    def view(self):
        return self.game.view(self.game.side)

    @property
    def question(self):
        return self.view["decision"]["question"]

    def unit(self, id_):
        return next(unit for unit in self.view["units"] if unit["id"] == id_)

    def where(self, id_):
        return self.unit(id_)["hex"] or self.unit(id_)["box"]

    def has(self, id_, mark):
        return mark in self.unit(id_)["marks"]

    def badges(self, hex_):
        return [marker["badge"] for marker in self.view["markers"].get(hex_, ())]

    def note(self, action):
        return next(c["note"] for c in self.view["decision"]["choices"] if c["action"] == action)

    @property
    def morale(self):
        return self.view["tracks"][0]["value"]

    @property
    def rolls(self):
        return [event["forecast"] for event in self.game.log() if event["die"]]

    @property
    def odds(self):
        """Attack, defence, column and die modifier, as the player sees them before rolling."""
        return summary(self.view["decision"]["forecast"])

    def points(self, side):
        return self.view["score"]["points"][side]["total"]


def summary(forecast):
    attack, defence, _, modifier = (tally["total"] for tally in forecast["tallies"])
    return attack, defence, forecast["column"], modifier


def table(phase, position, dice=(), options=()):
    """`phase` is a turn and a phase; the lines of `position` are parted by semicolons."""
    text = "\n".join([f"turn {phase}", *position.split(";")])
    folder = _folder().name
    return Table(october73.new_game(SCENARIO, 1, options, folder, dice=dice, position=text))


def israeli(position, dice=(), options=(), turn=2):
    return table(f"{turn} israeli-operations", position, dice, options)


def arab_moves(position, dice=(), options=(), turn=3):
    return table(f"{turn} arab-movement", position, dice, options)


def arab_attacks(position, dice=(), options=(), turn=3):
    return table(f"{turn} arab-combat", position, dice, options)


def campaign(*options):
    """The real game."""
    return Table(october73.new_game(SCENARIO, 1, options))
