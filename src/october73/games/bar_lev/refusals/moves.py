"""Why a unit cannot move, or be placed, there."""

from october73.engine.decisions import Action, Decision
from october73.engine.paths import NEVER, points, search
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Unit
from october73.games.bar_lev import bridges, operations, reserves, stacking
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import IRREGULARS, Kind
from october73.games.bar_lev.march import March, Pace
from october73.games.bar_lev.movement import must_withdraw
from october73.games.bar_lev.nations import Nation
from october73.games.bar_lev.refusals.table import Table, always
from october73.games.bar_lev.routes import Routes, hq_hexes, needs_ops, spot_of
from october73.games.bar_lev.state import State

_HELD = {
    m.NEUTRALIZED: ("is neutralized", "7.7"),
    m.LANDED: ("came by helicopter this turn", "43.2"),
    m.WAITING: ("reached its Front Box this turn", "24.0"),
    m.FIRED: ("is towed, and has fired", "7.9"),
    m.MOVED: ("has already moved in this phase", "8.0"),
}


def _march(decision: Decision) -> March:
    march: March = getattr(decision.subject, "march", decision.subject)
    return march


def _move(state: State, decision: Decision, action: Action) -> Reasons:
    unit, march = action.unit, _march(decision)
    counter, place = state.kit.counters[unit], state.where[unit]
    if not counter.is_ground or not counter.move:
        yield Refusal(f"{counter.name} has no movement factor.", "8.0")
    if state.kit.front_of[place] is None:
        yield Refusal(f"{counter.name} is not on the map, nor waiting to enter it.", "8.0")
    for mark, (why, rule) in _HELD.items():
        if march.held(unit) & mark:
            yield Refusal(f"{counter.name} {why}.", rule)
    if march.pace is Pace.EXPLOITATION:
        if counter.is_headquarters or counter.nation is not Nation.SYRIA:
            yield Refusal("Neither HQs nor allies exploit.", "31.0")
    elif (counter.kind in IRREGULARS) == (march.pace is Pace.REGULAR):
        yield Refusal("Commandos and recce companies move in phases of their own.", "11.0")
    if march.pace is Pace.HOSTILE and place >= state.kit.board.size:
        yield Refusal("Irregulars enter a map only in their own player turn.", "24.0")
    if needs_ops(state, unit) and not hq_hexes(state, unit):
        yield Refusal("An HQ needs an operation point for each hex.", "22.1")
    yield Refusal(f"{counter.name} has nowhere to go.", "7.8" if counter.is_artillery else "8.0")


def _cannot_stop(state: State, unit: Unit, hex_: Place) -> Reasons:
    counter, theatre, label = state.kit.counters[unit], state.kit.theatre, state.label(hex_)
    if hex_ == state.where[unit]:
        yield Refusal(f"{counter.name} is already in {label}.", "8.0")
    if hex_ in theatre.neutral:
        yield Refusal("Jordan and Lebanon are neutral.", "8.3")
    if state.occupant(hex_) is ENEMY[counter.side]:
        yield Refusal(f"{label} is held by the enemy.", "8.0")
    if hex_ not in theatre.land and hex_ not in theatre.canal and not counter.amphibious:
        yield Refusal("Only amphibious units enter a lake, and none the sea.", "10.0")
    if not stacking.has_room(state, unit, hex_):
        yield Refusal(f"{label} has no room for {counter.name}.", "6.0")
    if counter.is_artillery and state.in_enemy_zoc(hex_, counter.side):
        yield Refusal("Artillery never enters an enemy zone of control.", "7.8")


def _to(state: State, decision: Decision, action: Action) -> Reasons:
    routes: Routes = decision.subject
    march, unit, place, kit = routes.march, routes.mover.unit, action.place, state.kit
    counter = kit.counters[unit]
    if place >= kit.board.size:
        who = (
            "Arab units never leave the map" if march.side is ARAB else "It cannot reach that exit"
        )
        yield Refusal(f"{who}.", "25.0")
    yield from _cannot_stop(state, unit, place)
    if counter.kind is Kind.MOBILE_AIR_DEFENCE and march.in_zone(unit, place):
        yield Refusal("Air defence units keep away from every enemy unit.", "7.10")
    yield from _out_of_reach(routes, place)


def _out_of_reach(routes: Routes, place: Place) -> Reasons:
    march, (unit, spent, _, _, swims) = routes.march, routes.mover
    state, ways = march.state, march.state.kit.ways
    going, left = march.going(unit, swims=swims), max(routes.allowance - spent, 0)
    start, calm = spot_of(state, unit, under_way=spent > 0), bytes(len(ways.place))

    def cost(full: set[Place]) -> int:
        steps = ways.steps(going, state.bridges, full, march.tolls)
        reach = search(steps, start, NEVER - 1, calm, zoc_halts=False)
        return min((reach[spot][0] for spot in ways.spots[place] if spot in reach), default=NEVER)

    company = state.kit.counters[unit].is_company
    least, actual = cost(set()), cost(bridges.full(state, march.side, for_company=company))
    if least == NEVER:
        yield Refusal("Water or an escarpment bars the way to a unit of this kind.", "8.2")
    if needs_ops(state, unit):
        yield Refusal("An HQ goes two hexes at most, at an operation point each.", "22.1")
    if least <= left and least < actual:
        yield Refusal("Only one counter crosses a bridge in a player turn.", "9.1")
    if actual > left:
        yield Refusal(
            f"That costs at least {points(least)}, and it has {points(left)} left.", "8.0"
        )
    yield Refusal("The enemy, or an enemy zone of control, bars the way.", "5.0")


def _build(state: State, decision: Decision, action: Action) -> Reasons:
    side, hex_ = decision.side, action.place
    if hex_ not in state.kit.theatre.canal or hex_ in state.bridges:
        yield Refusal("A bridge goes in a canal hex that has none.", "9.0")
    if not bridges.can_afford(state, side):
        why = (
            "Israel builds one bridge a turn" if side is ISRAEL else "Egypt has no operation point"
        )
        yield Refusal(f"{why}.", "9.1" if side is ISRAEL else "22.2")
    if state.occupant(hex_) is ENEMY[side]:
        yield Refusal(f"{state.label(hex_)} is held by the enemy.", "9.0")
    yield Refusal("It takes a unit beside that hex on each bank.", "9.0")


def _release(state: State, decision: Decision, action: Action) -> Reasons:
    if action.unit not in _march(decision).markers:
        yield Refusal("Choose the marker of a reserve that has yet to be released.", "22.3.1")
    price = operations.written(reserves.cost(state, action.unit))
    yield Refusal(f"{state.name(action.unit)} costs {price}.", "22.3.1")


def _end(state: State, decision: Decision, action: Action) -> Reasons:
    due = must_withdraw(_march(decision), list(decision.targets(v.MOVE)))
    yield Refusal(f"{state.names(due)} must first move away from the enemy.", "7.8")


def _set_up(state: State, decision: Decision, action: Action) -> Reasons:
    yield from _cannot_stop(state, decision.subject, action.place)
    if decision.question is v.SET_UP_HEX:
        yield Refusal("The Arabs set up west of the canal, or east of the ditch.", "23.0")
    yield Refusal(
        "A reserve deploys near its marker, on its own side, clear of the enemy.", "22.3.1"
    )


REASONS: Table = {
    v.MOVE: _move,
    (v.MOVEMENT, v.TO): _to,
    (v.DESTINATION, v.TO): _to,
    v.BUILD: _build,
    v.RELEASE: _release,
    (v.MOVEMENT, v.END): _end,
    v.SET_UP_HEX: _set_up,
    v.DEPLOYMENT_HEX: _set_up,
    v.SWIM: always("One parachute battalion a turn, near water, may move amphibiously.", "10.0"),
    v.REFORM: always("It takes six garrisons in one Front Box, and a scrapped brigade.", "27.0"),
    v.STAND: always("The unit cannot reach that part of the canal hex.", "8.2"),
    v.PLACE: always("Only a unit that stands where suggested can be placed, and once.", "23.0"),
    v.FRONT_BOXES: always("Only units that have just arrived can change box, and once.", "24.0"),
    v.CONVERGING: always(
        "It takes three companies in one place, on one bank, or a battalion, and room.", "29.0"
    ),
}
