"""1.2.2: what a player would put markers on the map for."""

from collections import defaultdict
from collections.abc import Iterator

from october73.engine.flood import bits, members
from october73.engine.terms import ARAB, ISRAEL, HexMarker, Place, Side
from october73.games.shock_troop import stacking, supply
from october73.games.shock_troop.features import HELD, RETAKEN, TAKEN
from october73.games.shock_troop.state import State


def markers(state: State) -> dict[Place, list[HexMarker]]:
    found = defaultdict[Place, list[HexMarker]](list)
    for hexes, marker in (*_objectives(state), *_ground(state), *_passing(state)):
        for hex_ in members(hexes):
            found[hex_].append(marker)
    return dict(found)


def _objectives(state: State) -> Iterator[tuple[int, HexMarker]]:
    holders = {TAKEN: (ISRAEL, "taken by Israel"), RETAKEN: (ARAB, "retaken by the Arabs")}
    for hex_, objective in state.kit.objectives.items():
        held = state.tracks[state.kit.register.ids[HELD][hex_]]
        side, status = holders.get(held, (None, "not yet taken"))
        points, morale = objective.victory_points, objective.morale
        worth = f"victory points {points}" * bool(points), f"morale {morale}" * bool(morale)
        title = f"{objective.name}, {status}: {', '.join(filter(None, worth))}"
        yield 1 << hex_, HexMarker(title, f"{points} VP" if points else f"{morale} M", side)


def _ground(state: State) -> Iterator[tuple[int, HexMarker]]:
    theatre, features = state.kit.theatre, state.features
    strength = state.kit.values.emplacement_strength
    yield (
        features.emplacements,
        HexMarker(f"Dug-in tanks add {strength} to the defence", f"+{strength}", ARAB),
    )
    yield theatre.minefields & ~features.mines, HexMarker("Minefield cleared", "CLR", look="ruin")
    yield theatre.forts & ~features.forts, HexMarker("Fort destroyed", "DE", look="ruin")
    yield (
        theatre.emplacements & ~features.emplacements,
        HexMarker("Emplacement destroyed", "DE", look="ruin"),
    )


def _passing(state: State) -> Iterator[tuple[int, HexMarker]]:
    phasing, second, pursuit = (
        state.rules.sequence[state.phase].side,
        state.second_attack,
        state.pursuit,
    )
    yield second, HexMarker("Can be attacked again, now or never", "2nd", phasing)
    yield pursuit, HexMarker("A retreat ended here: can be attacked now", "PUR", phasing)
    yield (
        state.attacked & ~second & ~pursuit,
        HexMarker("Cannot be attacked again this phase", "ATK"),
    )
    values = state.kit.values
    paths = {ISRAEL: values.israeli_supply_path, ARAB: values.arab_supply_path}
    for side in Side:
        cut_off = [
            u for u in state.on_map(state.kit.troops[side]) if not supply.in_supply(state, u)
        ]
        title = f"Out of supply: no road within {paths[side]} hexes is open to the rear"
        yield bits(state.where[u] for u in cut_off), HexMarker(title, "OOS", side)
        yield (
            bits(stacking.overstacked(state, side)),
            HexMarker("Over the stacking limit", "FULL", side),
        )
