"""7.2.1, 10.1.3: a TOW fires only if its parent has not moved, so it goes to one that need not."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import odds, tows
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.state import State
from october73.opponents.planning.plan import Order


def new_hosts(
    state: State, targets: Sequence[Place], orders: Mapping[Unit, Order]
) -> Iterator[tuple[Unit, Unit]]:
    """`targets` are the planned attacks, best first. Each gets one TOW before any gets two."""
    armour = [h for h in targets if Type.ARMOUR in odds.types(state, _battle(state, h))]
    served = Counter[Place]()
    for tow, others in tows.transfers(state).items():
        options = [
            (target, host)
            for target in sorted(armour, key=served.__getitem__)
            for host in (state.hosts[tow], *others)
            if _waits_beside(state, host, orders[host], target)
        ]
        for target, host in options[:1]:
            served[target] += 1
            if host != state.hosts[tow]:
                yield tow, host


def _battle(state: State, target: Place) -> Battle:
    return Battle(ISRAEL, target, state.troops(target))


def _waits_beside(state: State, unit: Unit, order: Order, target: Place) -> bool:
    """A unit that makes no attack moves last."""
    here = state.where[unit]
    waits = order.target is None or order == (here, target)
    return waits and here in state.kit.board.neighbours[target]
