"""What a player most likely means: the steps that the page fills in, or offers as one button."""

from itertools import chain, cycle, islice

from october73.engine.decisions import Action, Decision
from october73.engine.flood import bits, members
from october73.engine.terms import Place, Unit
from october73.games.shock_troop import air, odds, reinforcements, routes, stacking, tows
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.advance import Advance, paths
from october73.games.shock_troop.barrage import Barrage
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.declaration import Draft
from october73.games.shock_troop.options import INTERVENTION
from october73.games.shock_troop.state import State

_AIRCRAFT_IN_A_STRIKE = 4


def force(state: State, decision: Decision) -> list[Action]:
    """The whole stack, if it can move together."""
    units, others = decision.subject.force.units, decision.targets(v.WITH)
    if len(units) > 1 or not routes.first_steps(state, [*units, *others]):
        return []
    return [decision.action(v.WITH, unit) for unit in others]


def attackers(state: State, draft: Draft) -> list[Unit]:
    """Every adjacent unit of the strongest nation."""
    counters, types = state.kit.counters, odds.types(state, draft.battle)

    def strength(leader: Unit) -> int:
        own = [unit for unit in draft.adjacent if counters[unit].army == counters[leader].army]
        return sum(odds.total(odds.fire(state, own, type_)) for type_ in types)

    leaders = [unit for unit in draft.leaders if unit in draft.force] or draft.leaders
    first = max(
        leaders, key=lambda unit: (counters[unit].kind is not Kind.COMMAND_POST, strength(unit))
    )
    others = [
        unit
        for unit in draft.adjacent
        if unit != first
        and counters[unit].army == counters[first].army
        and counters[unit].kind is not Kind.COMMAND_POST
    ]
    return [first, *others]


def attack(state: State, decision: Decision) -> list[Action]:
    """Support and reserves are scarce, so they are the player's to add."""
    draft: Draft = decision.subject
    return (
        []
        if draft.battle.attackers
        else [decision.action(v.WITH, u) for u in attackers(state, draft)]
    )


def batteries(state: State, decision: Decision) -> list[Action]:
    """The first brigade that can fire."""
    barrage: Barrage = decision.subject
    guns, counters = decision.targets(v.WITH), state.kit.counters
    if barrage.guns:
        return []
    first = counters[guns[0]]
    own = [
        u for u in guns if (counters[u].army, counters[u].brigade) == (first.army, first.brigade)
    ]
    return [decision.action(v.WITH, gun) for gun in own]


def strikes(state: State, decision: Decision) -> list[Action]:
    """The command post first, then the weakest stacks near the front that have no fort."""
    kit, side = state.kit, decision.side
    front = kit.theatre.near(state.held(side), 2)

    def appeal(hex_: Place) -> tuple[bool, ...]:
        counters = [kit.counters[unit] for unit in state.troops(hex_)]
        return (
            any(counter.kind is Kind.COMMAND_POST for counter in counters),
            bool(counters) and not odds.fort(state, hex_),
            bool(front >> hex_ & 1),
            not any(counter.is_battalion for counter in counters),
        )

    hexes = sorted(decision.targets(v.STRIKE), key=appeal, reverse=True)
    places = [
        hex_
        for hex_ in hexes
        for _ in range(_AIRCRAFT_IN_A_STRIKE - len(air.over(state, side, hex_)))
    ]
    sorties = islice(chain(places, cycle(hexes)), len(air.ready(state, side)))
    return [decision.action(v.STRIKE, hex_) for hex_ in sorties]


def entries(state: State, decision: Decision) -> list[Action]:
    """Everything enters, on a road if it can. Airborne units that could fly in are held back."""
    trial, actions, kit = state.copy(), [], state.kit
    on_road = {hex_ for hex_, _ in kit.theatre.atlas.roads}
    for unit in decision.targets(v.ENTER):
        if unit in kit.tows:
            hosts = tows.supplied_hosts(state)
            host = max(
                hosts, key=lambda u: (u not in trial.hosts.values(), state.factors(u).armour)
            )
            tows.attach(trial, unit, host)
            actions += [decision.action(v.ENTER, unit), decision.action(v.ON, host)]
        elif hexes := reinforcements.entry_hexes(trial, unit):
            if kit.has_landings and kit.counters[unit].kind is Kind.AIRBORNE:
                continue
            roomy = stacking.with_room(trial, unit, hexes)
            hex_ = max(members(hexes), key=lambda h: (roomy >> h & 1, h in on_road))
            trial.put(unit, hex_)
            actions.append(decision.action(v.ENTER, unit))
            actions += [decision.action(v.TO, hex_)] * (hexes.bit_count() > 1)
    return actions


def retreat(state: State, decision: Decision) -> list[Action]:
    """To a hex with room, if there is one."""
    roomy = stacking.with_room(state, decision.subject.unit, bits(decision.targets(v.TO)))
    return [decision.action(v.TO, hex_) for hex_ in members(roomy)][:1]


def advance(state: State, decision: Decision) -> list[Action]:
    """As many as fit in the vacated hex. It stops where one advance may rule out the next."""
    subject: Advance = decision.subject
    trial, actions, hex_ = state.copy(), [], subject.vacated
    decisive = INTERVENTION in state.kit.options and hex_ in state.kit.objectives
    left_behind = False
    for unit in sorted(decision.targets(v.ADVANCE), key=lambda u: -sum(state.factors(u)[:2])):
        if not stacking.with_room(trial, unit, 1 << hex_):
            left_behind = True
            continue
        actions.append(decision.action(v.ADVANCE, unit))
        actions += [decision.action(v.TO, hex_)] * (len(paths(trial, unit, *subject[:2])) > 1)
        if state.kit.counters[unit].brigade or decisive:
            return actions
        trial.put(unit, hex_)
    return actions + [decision.action(v.STAY)] * bool(actions and left_behind)
