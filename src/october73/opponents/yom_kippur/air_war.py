"""The advanced game's air phase and bridges: mostly the plans that the game itself suggests."""

from collections.abc import Callable, Iterator

from october73.engine.decisions import Action, Decision, Question
from october73.engine.paths import SIXTHS
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Unit
from october73.games.yom_kippur.advanced import advice, airlift
from october73.games.yom_kippur.advanced import vocabulary as asks
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import CARRY, DONE, REST
from october73.games.yom_kippur.marks import LANDED
from october73.games.yom_kippur.vocabulary import ACCEPT, DROP, END, LIFT, ROLL, TO
from october73.opponents.yom_kippur import attacks, stakes, weights

Answer = Callable[[AdvancedState, Decision], Iterator[Action]]
Sites = Callable[[airlift.Airspace, Unit], list[Place]]
"""Where a unit is wanted, best first."""
Rank = Callable[[Place], float]
"""Of two hexes that are as good, the lower is taken."""


def _alike(_: Place) -> float:
    return 0


def _raids(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    """One landing at a time, since each changes the next; then all the bombers."""
    if steps := next(landings(state, decision), None):
        yield from steps
        return
    yield from advice.raids(state, decision)
    yield decision.action(END)


def _prizes(
    air: airlift.Airspace, rank: Rank = _alike, *, may_yet_cross: bool = False
) -> list[Place]:
    """On the last turn, the hexes where a landing would score and need not fight, best first."""
    state, kit, theatre = air.state, air.state.kit, air.state.kit.theatre
    if stakes.turns_left(state):
        return []
    held = {state.where[unit] for unit in kit.brigades[air.side]}
    if air.side is ISRAEL:
        wanted = [theatre.damascus - held, theatre.cities - held]
        wanted += [theatre.west] if may_yet_cross or held & theatre.west else []
    else:
        east = sum(state.where[unit] in theatre.east for unit in kit.brigades[ARAB])
        wanted = [theatre.israeli_towns - held]
        wanted += [theatre.east] if east < kit.values.army_size else []
    return [
        hex_
        for hexes in wanted
        for hex_ in sorted(air.zones(hexes), key=lambda h: (_under_fire(air, h), rank(h)))
        if not any(state.enemy_in(near, air.side) for near in theatre.touching[hex_])
    ]


def _under_fire(air: airlift.Airspace, hex_: Place) -> bool:
    return bool(advice.covering(air.state, hex_)) == (air.side is ISRAEL)


def _beside_weak_points(air: airlift.Airspace, unit: Unit) -> list[Place]:
    """The hexes from which a landed unit could expect to gain by attacking a lone, weak enemy."""
    state, kit = air.state, air.state.kit
    enemies = {state.where[enemy] for enemy in state.in_front(kit.units[ENEMY[air.side]])}
    weak = [h for h in enemies if stakes.defence(state, h) * weights.LEAST_ODDS <= state.cf(unit)]
    return [
        hex_
        for hex_ in air.zones(near for h in weak for near in kit.theatre.touching[h])
        if not (air.side is ISRAEL and _under_fire(air, hex_))
        and attacks.forced_gain(state, unit, hex_, LANDED) >= weights.WORTHWHILE
    ]


def _scores(air: airlift.Airspace, unit: Unit) -> bool:
    theatre, here = air.state.kit.theatre, air.state.where[unit]
    return here in theatre.towns or here in (theatre.west if air.side is ISRAEL else theatre.east)


def scoring_sites(air: airlift.Airspace, unit: Unit, rank: Rank = _alike) -> list[Place]:
    """For a side that counts on a crossing by land, later in the turn, to make its drops score."""
    return [] if _scores(air, unit) else _prizes(air, rank, may_yet_cross=True)


def _sites(air: airlift.Airspace, unit: Unit) -> list[Place]:
    return [] if _scores(air, unit) else _prizes(air) or _beside_weak_points(air, unit)


def landings(
    state: AdvancedState, decision: Decision, sites: Sites = _sites
) -> Iterator[list[Action]]:
    air = airlift.Airspace(state, decision.side)
    for unit in decision.targets(DROP):
        for hex_ in sites(air, unit):
            yield [decision.action(DROP, unit), decision.action(TO, hex_)]
    for helicopter in decision.targets(LIFT):
        mf = state.kit.counters[helicopter].mf
        reach = air.fly(state.where[helicopter], mf)
        for unit in air.passengers(helicopter, reach):
            here = state.where[unit]
            onward = air.fly(here, mf - reach[here][0] // SIXTHS).keys() - {here}
            for hex_ in sites(air, unit):
                if hex_ in onward:
                    steps = (LIFT, helicopter), (CARRY, unit), (TO, hex_)
                    yield [decision.action(*step) for step in steps]


def _as_advised(plan: Callable[[AdvancedState, Decision], list[Action]]) -> Answer:
    """Follow the advice, then finish. A choice begun by someone else is finished step by step."""

    def answer(state: AdvancedState, decision: Decision) -> Iterator[Action]:
        steps = plan(state, decision)
        yield from steps
        for verb in (END, DONE, ROLL):
            if decision.targets(verb) or (steps and any(verb is v for v, _ in decision.offers)):
                yield decision.action(verb)
                return
        yield decision[-1]

    return answer


def _first(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    yield decision[0]


def _accept(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    yield decision.action(ACCEPT)


def _the_rest(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    yield decision.action(REST)


def _safest_hex(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    """For a flight that is already ordered."""
    hazard, hexes = state.hazard[decision.side], decision.targets(TO)
    yield decision.action(TO, min(hexes, key=lambda hex_: hazard[hex_]))


ANSWERS: dict[Question, Answer] = {
    **dict.fromkeys((asks.DEPLOYMENT, asks.ISRAELI_DEPLOYMENT), _accept),
    **dict.fromkeys((asks.MISSION_HEX, asks.DROP_ZONE, asks.FLIGHT, asks.SET_DOWN), _safest_hex),
    **dict.fromkeys(
        (asks.PASSENGER, asks.ONWARD, asks.INTERCEPTION_HEX, asks.BOMBER, asks.BRIDGE_SPAN), _first
    ),
    **dict.fromkeys((asks.SAM_FIRE, asks.BOMB_TARGET), _the_rest),
    asks.RAIDS: _raids,
    asks.INTERCEPTION: _as_advised(advice.interceptions),
    asks.SAM_TARGETS: _as_advised(advice.shot),
    asks.AIR_COMBAT: _as_advised(advice.dogfight),
    asks.BRIDGES: _as_advised(advice.bridges),
}
