"""The air phase: whom to bomb, and where to land troops."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.forecast import Forecast, Outcome
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import airborne, aviation, sams
from october73.games.yom_kippur.marks import AIRBORNE, LANDED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import BOMB, DROP, END, LIFT, STRIKE, TO
from october73.opponents.yom_kippur import attacks, campaign, stakes, weights
from october73.opponents.yom_kippur.outlook import Outlook, crossings
from october73.opponents.yom_kippur.stakes import Stakes

Prizes = Callable[[Outlook, Unit], Mapping[Place, float]]
"""What a unit would gain by landing in each hex."""


def landing_prizes(outlook: Outlook, unit: Unit) -> dict[Place, float]:
    return (_egyptian_prizes if outlook.side is ARAB else _israeli_prizes)(outlook, unit)


def plan_air_phase(
    state: State,
    decision: Decision,
    chance: Random,
    stakes: Stakes = stakes,
    prizes: Prizes = landing_prizes,
) -> Iterator[Action]:
    """One landing at a time, since each changes the next; then all the bombers."""
    outlook = Outlook(state, decision.side)
    for verb in (LIFT, DROP):
        for unit in decision.targets(verb):
            if (
                hex_ := _landing(outlook, unit, prizes(outlook, unit), by_helicopter=verb is LIFT)
            ) is not None:
                yield decision.action(verb, unit)
                yield decision.action(TO, hex_)
                return
    for hex_ in _strikes(state, decision, chance, stakes):
        yield decision.action(STRIKE, hex_)
    yield decision.action(END)


def _chance_of(forecast: Forecast, outcome: Outcome) -> float:
    return forecast.faces.count(outcome) / len(forecast.faces)


def raid_gain(state: State, aircraft: Unit, target: Unit, stakes: Stakes) -> float:
    bombs, worth = aviation.forecast(state, aircraft, target), stakes.worth(state, target)
    if state.where[target] in state.kit.theatre.passes:
        ground = stakes.prize(state, state.where[target]) * weights.STEP
    else:
        ground = 0
    gain = (
        _chance_of(bombs, aviation.ELIMINATION) * (worth + ground)
        + _chance_of(bombs, aviation.REDUCTION) * (stakes.step_worth(state, target) + ground)
        + _chance_of(bombs, aviation.SHOCK) * worth * weights.SHOCK
    )
    if target in state.kit.sams and target in sams.active(state):
        defence = sams.self_defence(state, target)
        gain *= 1 - _chance_of(defence, sams.REPELLED)
        gain -= _chance_of(defence, sams.HIT) * stakes.step_worth(state, aircraft)
    return gain


def hex_gain(state: State, aircraft: Unit, hex_: Place, stakes: Stakes = stakes) -> float:
    return max(raid_gain(state, aircraft, target, stakes) for target in state.land_units(hex_))


def _strikes(state: State, decision: Decision, chance: Random, stakes: Stakes) -> list[Place]:
    ready = aviation.ready(state, decision.side)
    gains = {hex_: hex_gain(state, ready[0], hex_, stakes) for hex_ in decision.targets(STRIKE)}
    ranked = sorted(
        (hex_ for hex_, gain in gains.items() if gain > 0),
        key=lambda hex_: -gains[hex_] - weights.WHIM * chance.random(),
    )
    best = ranked[: len(ready)]
    if decision.side is ARAB and best:  # N.2.a: leaving SAM cover costs an aircraft
        covered = [hex_ for hex_ in ranked if sams.cover(state, hex_)][: len(ready)]
        extra = sum(gains[hex_] for hex_ in best) - sum(gains[hex_] for hex_ in covered)
        if extra <= stakes.worth(state, ready[0]):
            return covered
    return best


def choose_bomb_target(
    state: State, decision: Decision, stakes: Stakes = stakes
) -> Iterator[Action]:
    """SAMs first, since a hit on one thins the cover for the raids that follow."""
    raids: dict[Unit, Unit] = decision.subject
    gains = {
        target: raid_gain(state, aircraft, target, stakes) for target, aircraft in raids.items()
    }
    picks = {raids[target]: target for target in sorted(gains, key=lambda unit: gains[unit])}
    yield decision.action(BOMB, min(picks.values(), key=lambda unit: unit not in state.kit.sams))


def _landing(
    outlook: Outlook, unit: Unit, prizes: Mapping[Place, float], *, by_helicopter: bool
) -> Place | None:
    """Where the unit would gain more than it risks, if anywhere."""
    state = outlook.state
    if not prizes:
        return None
    if by_helicopter:
        cover = {hex_: n for hex_, (n, _) in airborne.safest_flights(state, unit).items()}
        zones = airborne.landing_zones(state, unit)
    else:
        cover, zones = outlook.cover, airborne.drop_zones(state, unit)
    worth, best, most = stakes.worth(state, unit), None, weights.WORTHWHILE
    for hex_ in zones:
        if prizes.get(hex_, 0) > most:
            lost = _chance_of(airborne.risk(state, unit, hex_, cover.get(hex_, 0)), airborne.LOST)
            gain = prizes[hex_] + min(attacks.forced_gain(state, unit, hex_, LANDED), 0)
            gain -= worth * outlook.risk(hex_, state.cf(unit))
            if (expected := (1 - lost) * gain - lost * worth) > most:
                best, most = hex_, expected
    return best


def _israeli_prizes(outlook: Outlook, unit: Unit) -> dict[Place, float]:
    """Unguarded bridges, and on the last turn the west bank, once land units will be there too."""
    state, kit, west = outlook.state, outlook.state.kit, outlook.state.kit.theatre.west
    prizes: dict[Place, float] = {}
    if state.where[unit] in west or state.where[unit] in crossings(kit):
        return prizes
    for bridge in campaign.unguarded_bridges(state):
        if not any(state.where[own] in kit.board.within(bridge, 1) for own in outlook.own):
            prizes |= dict.fromkeys(kit.board.within(bridge, 1), kit.values.bridge_points)
    by_land = [state.where[own] for own in outlook.own if not state.marks[own] & AIRBORNE]
    if not stakes.turns_left(state) and any(h in west or h in crossings(kit) for h in by_land):
        prizes |= {h: prizes.get(h, 0) + kit.values.west_of_canal_points for h in west}
    return prizes


def _egyptian_prizes(outlook: Outlook, unit: Unit) -> dict[Place, float]:
    """Gaps that must be stopped at once, passes to seize for the armour, and the army's numbers."""
    state, kit = outlook.state, outlook.state.kit
    posts = [*stakes.bridge_hexes(state), *campaign.landings_to_block(outlook)]
    if campaign.is_on_the_offensive(outlook) and stakes.turns_left(state):
        posts += kit.theatre.passes
    if state.where[unit] in posts:
        return {}
    prizes = {hex_: weights.BLOCKING for hex_ in posts if not state.crowd[hex_]}
    east = [own for own in outlook.own if state.where[own] in kit.theatre.east]
    if not stakes.turns_left(state) and len(east) < kit.values.army_size and unit not in east:
        return dict.fromkeys(kit.theatre.east, kit.values.shortfall_points) | prizes
    return prizes


def safest_landing(state: State, side: Side, zones: Sequence[Place]) -> Place:
    """For a flight that is already ordered: away from the enemy, on the right side of the SAMs."""
    cover, sign = sams.cover_by_hex(state), 1 if side is ISRAEL else -1
    return min(zones, key=lambda hex_: (state.hazard[side][hex_], sign * cover.get(hex_, 0)))
