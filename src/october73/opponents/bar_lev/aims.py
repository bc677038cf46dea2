"""The hexes that a side is fighting for on one front, and the strength that each calls for."""

from october73.engine.terms import ARAB, ENEMY, Place, Side
from october73.games.bar_lev import supply
from october73.games.bar_lev.marks import WEST
from october73.games.bar_lev.nations import SUEZ, Front
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.fronts import strength

_THREAT = 3
"""An enemy this near an objective threatens it."""
_SUPERIORITY = 1.5
_LEAST_NEED = 5.0


def _tiers(state: State, side: Side, front: Front) -> tuple[list[Place], list[Place]]:
    """3.1, 3.2: what a victory takes, and what more a decisive one does."""
    theatre = state.kit.theatre
    places = theatre.towns | theatre.villages
    if front is SUEZ:
        first = theatre.forts | (theatre.towns if side is ARAB else places & theatre.east)
        later = places & theatre.west
    elif side is ARAB:
        first, later = (places & theatre.syria) | theatre.forts | theatre.hermon, places
    else:
        first, later = (places - theatre.syria) | theatre.forts | theatre.hermon, theatre.objectives
    return (
        sorted(hex_ for hex_ in first if theatre.front[hex_] is front),
        sorted(hex_ for hex_ in later - first if theatre.front[hex_] is front),
    )


def is_landing(state: State, side: Side, hex_: Place) -> bool:
    """Whether a unit here would give Israel the far bank for a first bridge."""
    theatre = state.kit.theatre
    on_far_bank = hex_ in theatre.west and hex_ in theatre.canal_beside[WEST]
    if not on_far_bank or side is ARAB or state.bridges:
        return False
    return all(state.holder(fort) is side for fort in theatre.canal_forts)


def aims(state: State, side: Side, front: Front) -> dict[Place, float]:
    kit, enemy = state.kit, ENEMY[side]
    stacks = {h: strength(state, state.troops(h, enemy)) for h in state.occupied(enemy, front)}

    def near(hex_: Place, radius: int) -> float:
        """An enemy across the canal does not count."""
        disc, bank = kit.theatre.disc(hex_, radius), kit.theatre.bank
        own_bank = (stack for stack in stacks if bank.get(stack) in (None, bank.get(hex_)))
        return sum(stacks[stack] for stack in own_bank if disc >> stack & 1)

    if landed := [hex_ for hex_ in state.occupied(side, front) if is_landing(state, side, hex_)]:
        return dict.fromkeys(landed, _LEAST_NEED)
    first, later = _tiers(state, side, front)
    own = strength(state, state.on_front(kit.ground[side], front))
    is_clear = all(state.holder(hex_) is side for hex_ in first)
    if is_clear or own > _SUPERIORITY * sum(stacks.values()):
        first += later if own > sum(stacks.values()) else []
    needs = {}
    for hex_ in first:
        if state.holder(hex_) is not side:
            needs[hex_] = _LEAST_NEED + _SUPERIORITY * near(hex_, 1)
        elif threat := near(hex_, _THREAT):
            needs[hex_] = threat / 2
    if side is ARAB and needs:  # what is out of command can wait, unless nothing else is left
        commanded = kit.theatre.adjacency.flood(supply.commanded_hexes(state), limit=_THREAT)
        needs = {h: need if commanded >> h & 1 else need / 2 for h, need in needs.items()}
    return needs or dict.fromkeys(first or kit.theatre.entries[side, front], _LEAST_NEED)
