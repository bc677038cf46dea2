"""The small choices that a combat brings, for either side."""

from dataclasses import replace

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ISRAEL, Unit
from october73.games.shock_troop import odds, stacking, victory
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.marks import REDUCED
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.fire import merit


def dominant_type(state: State, decision: Decision) -> Action:
    _, preview = decision.subject
    armour = merit(preview(Type.ARMOUR)) < merit(preview(Type.LEG))
    return decision.action(v.AS_ARMOUR if armour else v.AS_LEG)


def defensive_support(state: State, decision: Decision) -> Action:
    battle, type_ = decision.subject
    guns = decision.targets(v.SUPPORT)
    helped = replace(battle, support=[*battle.support, *guns])
    if merit(odds.forecast(state, helped, type_)) < merit(odds.forecast(state, battle, type_)):
        return decision.action(v.SUPPORT, guns[0])
    return decision.action(v.ROLL)


def _price(state: State, unit: Unit) -> float:
    counter = state.kit.counters[unit]
    dies = state.marks[unit] & REDUCED or not counter.back
    strength = sum(state.factors(unit)[:2]) / 10 + bool(counter.range) + len(state.tows_of([unit]))
    return strength + (2 * victory.worth(state.kit, unit) if dies else 0)


def loss(state: State, decision: Decision) -> Action:
    """A fort is worth about as much as a step, and an emplacement less."""
    works = {v.LOSE_EMPLACEMENT: 0.5, v.LOSE_FORT: 1.5}
    return min(decision, key=lambda action: works.get(action.verb) or _price(state, action.unit))


def refuge(state: State, decision: Decision) -> Action:
    """For a retreat, a displacement or a reserve: a hex with room, in cover."""
    unit = decision.subject if decision.question is v.DISPLACEMENT_HEX else decision.subject.unit
    terrain, hexes = state.kit.theatre.terrain, decision.targets(v.TO)
    if not hexes:
        return decision[0]
    best = max(hexes, key=lambda h: (bool(stacking.with_room(state, unit, 1 << h)), terrain[h].drm))
    return decision.action(v.TO, best)


def advance(state: State, decision: Decision) -> Action:
    """Anyone takes an objective. Israel also follows up eastward, but not with its guns."""
    hex_, kit = decision.subject.vacated, state.kit
    easting = kit.theatre.easting
    for unit in decision.targets(v.ADVANCE):
        onward = decision.side is ISRAEL and easting[hex_] > easting[state.where[unit]]
        wanted = onward or (hex_ in kit.objectives and state.where[unit] not in kit.objectives)
        if wanted and not kit.counters[unit].range and stacking.with_room(state, unit, 1 << hex_):
            return decision.action(v.ADVANCE, unit)
    return decision.action(v.STAY)


def advance_hex(state: State, decision: Decision) -> Action:
    vacated, _, unit = decision.subject
    kit = state.kit

    def appeal(action: Action) -> tuple[bool, ...]:
        hex_ = action.place
        return (
            bool(stacking.with_room(state, unit, 1 << hex_)),
            hex_ in kit.objectives,
            hex_ == vacated,
        )

    return max(decision, key=appeal)
