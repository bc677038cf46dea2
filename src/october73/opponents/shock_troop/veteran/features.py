"""What tells, at the start of a player turn, how a game will end."""

from collections import defaultdict

from october73.engine.terms import ARAB, ISRAEL, Side
from october73.games.shock_troop import victory
from october73.games.shock_troop.features import HELD, MORALE
from october73.games.shock_troop.marks import REDUCED
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.veteran.campaign import bearing
from october73.opponents.shock_troop.veteran.stakes import strength

_NEARBY = 7
"""In movement points: half a turn's march by tanks."""


def features(state: State) -> dict[str, float]:
    kit, where, found = state.kit, state.where, defaultdict[str, float](float)
    found["constant"] = 1
    found["israel to play"] = state.rules.sequence[state.phase].side is ISRAEL
    found["morale"] = min(state.tracks[MORALE], kit.values.broken_morale)
    troops = {side: state.on_map(kit.troops[side]) for side in Side}
    for side, units in troops.items():
        lost = [unit for unit in state.at(kit.eliminated) if state.side(unit) is side]
        found[f"{side} losses"] = sum(victory.worth(kit, unit) for unit in lost)
        found[f"{side} reduced"] = sum(victory.worth(kit, u) for u in state.marked(units, REDUCED))
    lines = state.supply_lines(ISRAEL)
    found["cut off"] = strength(state, [u for u in troops[ISRAEL] if not lines >> where[u] & 1])
    for gun in state.on_map(kit.sps):
        gap = bearing(state, gun, victory.firing_positions(kit, gun))[where[gun]]
        found["guns near"] += 1 / (1 + gap / _NEARBY)
        found["guns in range"] += not gap
    for hex_, objective in kit.objectives.items():
        points = objective.victory_points
        if state.tracks[kit.register.ids[HELD][hex_]]:
            found["places taken" if state.features.taken >> hex_ & 1 else "places retaken"] += (
                points
            )
        near = kit.board.within(hex_, _NEARBY // 2 + 1)
        own, enemy = (
            strength(state, [u for u in troops[s] if where[u] in near]) for s in (ISRAEL, ARAB)
        )
        found["pressure"] += points * own / (own + enemy + _NEARBY)
    return found
