"""What a client draws: counters' faces, what lies in hexes, and the charts."""

from functools import lru_cache

from october73.components.charts import Chart
from october73.engine.paths import NEVER, points
from october73.engine.terms import ARAB, ISRAEL, Face, HexMarker, Json, Place, Side, Unit
from october73.games.bar_lev import options
from october73.games.bar_lev.counters import AIR_DEFENCE, Kind
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.marks import INVERTED, NEUTRALIZED
from october73.games.bar_lev.nations import SIDES
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import aid_title

_CODES = {Kind.FIGHTER_BOMBER: "FB", Kind.BOMBER: "B"}


@lru_cache(maxsize=4096)
def face(kit: Kit, unit: Unit, marks: int) -> Face:
    counter = kit.counters[unit]
    text, strengths = _CODES.get(counter.kind, ""), dict[str, int]()
    if counter.is_ground and counter.move:
        attack = "A" if counter.kind in AIR_DEFENCE else counter.attack
        text = f"{attack}-{counter.defence}-{counter.move}"
        if counter.kind not in AIR_DEFENCE:
            strengths["artillery" if counter.is_artillery else "attack"] = counter.attack
        strengths["defence"] = counter.defence
    if counter.is_artillery:
        text = f"{text} r{counter.range}".strip()
    return Face(text, bool(marks & (NEUTRALIZED | INVERTED)), tuple(strengths.items()))


def markers(state: State) -> dict[Place, list[HexMarker]]:
    theatre, found = state.kit.theatre, dict[Place, list[HexMarker]]()
    for hex_ in sorted(state.bridges):
        used = [SIDES[side] for side in Side if any(
            at == hex_ and state.kit.counters[unit].side is side for unit, at in state.crossings
        )]  # fmt: skip
        title = "Bridge" + "".join(
            f", crossed by an {own} unit in this player turn" for own in used
        )
        found[hex_] = [HexMarker(title, "×" * bool(used), look="bridge")]  # noqa: RUF001
    for hex_ in sorted(theatre.objectives):
        holder = state.holder(hex_)
        if holder is not (ARAB if theatre.arab_ground >> hex_ & 1 else ISRAEL):
            found.setdefault(hex_, []).append(HexMarker(f"{SIDES[holder]}-held", "⚑", holder))
    return found


def describe(kit: Kit) -> Json:
    labels, tables = kit.board.labels, kit.tables
    entrances = {**kit.ways.entrances(ISRAEL), **kit.ways.entrances(ARAB)}
    if kit.west_exit is not None:
        entrances[kit.west_exit] = kit.theatre.entries[ARAB, kit.fronts[0]]
    charts = [
        tables.direct_fire.chart("Direct fire", "12.0"),
        tables.israeli_artillery.table.chart("Israeli and Jordanian artillery", "7.5"),
        tables.arab_artillery.table.chart("Arab artillery", "7.5"),
        _terrain(kit),
        _turn_record(kit),
        *(_air_charts(kit) if kit.has_air else ()),
        kit.values_chart,
    ]
    if options.VARIABLE_OPS.id in kit.options:
        charts.insert(-1, tables.operation_points.chart("Operation points", "32.0"))
    return {
        "maps": kit.theatre.atlas.describe(),
        "doors": {labels[box]: [labels[h] for h in hexes] for box, hexes in entrances.items()},
        "arrivals": {kit.counters[u].id: p.turn for u, p in kit.postings.items() if p.turn},
        "charts": charts,
    }


def _terrain(kit: Kit) -> Chart:
    terrains = kit.theatre.terrains.values()
    rows = [
        [
            row.terrain,
            points(row.cost) if row.cost < NEVER else "closed" if row.look else "",
            points(row.amphibious_cost) if row.amphibious_cost < NEVER else "",
            f"+{row.defence_bonus}" * (row.defence_bonus > 0)
            + f"x{row.defence_multiplier}" * (row.defence_multiplier > 1),
            f"+{row.die_modifier}" * (row.die_modifier > 0),
            str(row.height or ""),
        ]
        for row in terrains
    ]
    headings = ["Terrain", "Cost", "Amphibious", "Defence", "Shells and bombs", "Height"]
    return Chart("Terrain", "8.0", headings, rows, [row.source for row in terrains])


def _turn_record(kit: Kit) -> Chart:
    rows = [
        [
            str(day.turn),
            str(day.egyptian_ops),
            str(day.syrian_ops),
            ", ".join(
                f"{a.nation.title()} {a.count} {aid_title(a.type, kit.tables)}"
                for a in kit.aid
                if a.turn == day.turn
            ),
        ]
        for day in kit.tables.days
    ]
    headings = ["Turn", "Egyptian points", "Syrian points", "Military aid"]
    return Chart("Turn record", "22.0", headings, rows, [day.source for day in kit.tables.days])


def _air_charts(kit: Kit) -> list[Chart]:
    tables, columns = kit.tables, kit.tables.air_to_air.columns
    types = tables.aircraft.values()
    rows = [
        [
            t.title,
            points(t.strike_points),
            *map(str, t.air_combat),
            *[""] * (len(columns) - len(t.air_combat)),
        ]
        for t in types
    ]
    headings = ["Type", "Ground attack", *columns]
    return [
        Chart(
            "Aircraft: the number needed for each air-to-air column",
            "39.2",
            headings,
            rows,
            [t.source for t in types],
        ),
        tables.air_to_air.chart("Air to air", "39.2"),
        tables.anti_aircraft.chart("Anti-aircraft", "40.2"),
        tables.ground_attack.table.chart("Ground attack", "41.0"),
    ]
