"""41.0: ground attacks."""

from collections.abc import Sequence

from october73.engine.decisions import Flow
from october73.engine.forecast import Forecast, Tally, Term
from october73.engine.paths import SIXTHS
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Unit
from october73.games.bar_lev import bombardment, losses
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.air import aircraft
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.state import State


def forecast(state: State, group: Sequence[Unit], target: Unit) -> Forecast | None:
    """For aircraft of one type."""
    type_ = state.kit.wing_of[group[0]].type
    points = Term(f"{len(group)} {type_.title}", len(group) * type_.strike_points)
    strength = Tally(f"{type_.title} attack", (points,), SIXTHS)
    return bombardment.forecast(state, state.kit.tables.ground_attack, strength, target, "41.0")


def resolve(state: State, front: Front) -> Flow[None]:
    flown = []
    for side in (ARAB, ISRAEL):
        airborne = state.on_front(state.kit.aircraft[side], front)
        for hex_ in sorted({state.where[unit] for unit in state.marked(airborne, m.STRIKE)}):
            for group in aircraft.by_type(
                state, aircraft.flying(state, hex_, side, m.STRIKE)
            ).values():
                for target in bombardment.exposed(state, hex_, ENEMY[side]):
                    if roll := forecast(state, group, target):
                        yield from bombardment.suffer(state, roll, target, [hex_])
        flown += state.marked(airborne, m.STRIKE | m.SHRIKE)
    aircraft.go_home(state, flown)
    losses.lose_exposed_missiles(state)
