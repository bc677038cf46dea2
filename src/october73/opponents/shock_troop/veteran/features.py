"""What tells, at the start of a player turn, how a game will end."""

from collections import defaultdict

from october73.engine.terms import ISRAEL, Side
from october73.games.shock_troop import victory
from october73.games.shock_troop.features import HELD, MORALE, RETAKEN, TAKEN
from october73.games.shock_troop.marks import REDUCED
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.veteran.stakes import strength
from october73.opponents.shock_troop.veteran.teams import bearing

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
        points, near = objective.victory_points, kit.board.within(hex_, _NEARBY // 2 + 1)
        holder = state.tracks[kit.register.ids[HELD][hex_]]
        found["places taken"] += points * (holder == TAKEN)
        found["places retaken"] += points * (holder == RETAKEN)
        forces = {s: strength(state, [u for u in troops[s] if where[u] in near]) for s in Side}
        found["pressure"] += points * forces[ISRAEL] / (sum(forces.values()) + _NEARBY)
    return found
