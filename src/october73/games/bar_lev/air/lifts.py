"""43.1 to 43.3, 43.7: the helicopters' part of an allocation, as it is put together."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from october73.engine.decisions import Action, Offer
from october73.engine.flood import Places, bits, members
from october73.engine.terms import ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import factors, odds, stacking
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air.aircraft import is_available
from october73.games.bar_lev.air.anti_aircraft import guns_against
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.state import State


@dataclass
class Lift:
    """Troops that land in one hex. There are several if one alone is too weak to assault it."""

    front: Front
    loads: list[tuple[Unit, Unit]]
    """Each helicopter and its cargo."""
    hex: Place | None = None
    bank: int = 0
    shunned: int = 0
    """The set of the hexes with guns that the player has chosen to fly round."""
    steps: list[Action] = field(default_factory=list)


def route(state: State, cargo: Unit, end: Place, shunned: int = 0) -> list[Place]:
    kit, place = state.kit, state.where[cargo]
    side, pickup = kit.counters[cargo].side, place if place < kit.board.size else None
    guns = sorted(state.where[gun] for gun in guns_against(state, side, kit.theatre.front[end]))
    return kit.airspace.route(side, pickup, end, guns, shunned)


class Lifts:
    def __init__(self, state: State, side: Side, fronts: Sequence[Front]) -> None:
        self.state, self.side, kit = state, side, state.kit
        self.lifts: list[Lift] = []
        self.ferries: list[tuple[Unit, Unit | None, Action]] = []
        self.helicopters: dict[Front, list[Unit]] = {}
        self.cargo: dict[Front, list[Unit]] = {}
        for front in fronts:
            base = kit.helicopter_base(side, front)
            self.helicopters[front] = [
                unit
                for unit in kit.helicopters[side]
                if state.where[unit] == base and is_available(state, unit, front)
            ]
            troops = state.unmarked(kit.cargo[side], m.NEUTRALIZED)
            self.cargo[front] = [u for u in troops if kit.front_of[state.where[u]] is front]
        self._offers: list[Offer] | None = None

    def reach(self, unit: Unit) -> int:
        kit, place = self.state.kit, self.state.where[unit]
        front = self._front(unit)
        return kit.airspace.reach(self.side, front, place if place < kit.board.size else None)

    def _front(self, unit: Unit) -> Front:
        front = self.state.kit.front_of[self.state.where[unit]]
        assert front is not None
        return front

    def bound_for(self, hex_: Place) -> list[Unit]:
        return [cargo for lift in self.lifts if lift.hex == hex_ for _, cargo in lift.loads]

    def fits(self, units: list[Unit], hex_: Place) -> bool:
        return stacking.fits(self.state.kit, [*self.state.troops(hex_, self.side), *units], hex_)

    def has_odds(self, units: list[Unit], hex_: Place) -> bool:
        """43.7: an assault needs 1 to 2."""
        state, enemy = self.state, ENEMY[self.side]
        return state.occupant(hex_) is not enemy or assault_column(state, units, hex_) is not None

    def could_land(self, units: list[Unit], hex_: Place, helicopters: int) -> bool:
        """Whether these could, with the strongest of the rest in the helicopters that remain."""
        if not self.fits(units, hex_):
            return False
        if self.has_odds(units, hex_):
            return True
        front = self.state.kit.theatre.front[hex_]
        rest = [u for u in self.cargo[front] if u not in units and self.reach(u) >> hex_ & 1]
        rest.sort(key=lambda unit: -factors.attack(self.state, unit))
        return bool(rest and helicopters) and self.could_land(
            [*units, rest[0]], hex_, helicopters - 1
        )

    def landings(self, unit: Unit, helicopters: int) -> int:
        reach = self.reach(unit)
        for hex_ in members(reach & self._busy()):
            if not self.could_land([*self.bound_for(hex_), unit], hex_, helicopters):
                reach ^= 1 << hex_
        return reach

    def _busy(self) -> int:
        return self._occupied | bits([lift.hex for lift in self.lifts if lift.hex is not None])

    @cached_property
    def _occupied(self) -> int:
        return bits(self.state.presence)

    @property
    def is_whole(self) -> bool:
        if not self.lifts:
            return True
        last = self.lifts[-1]
        if last.hex is None or (last.hex in self.state.kit.theatre.canal and not last.bank):
            return False
        return self.has_odds(self.bound_for(last.hex), last.hex)

    def offers(self) -> list[Offer]:
        if self._offers is None:
            self._offers = (
                self._fresh_offers() if self.is_whole else [self._to_finish(self.lifts[-1])]
            )
        return self._offers

    def _fresh_offers(self) -> list[Offer]:
        kit, where = self.state.kit, self.state.where
        lifted, ferried = list[Unit](), list[Unit]()
        for front, helicopters in self.helicopters.items():
            if helicopters:
                vacant, others = ~self._busy(), len(helicopters) - 1
                cargo = self.cargo[front]
                lifted += [u for u in cargo if self.reach(u) & vacant or self.landings(u, others)]
                if self.side is ISRAEL and len(kit.fronts) > 1:
                    ferried += [
                        *helicopters,
                        *(u for u in cargo if where[u] == kit.front_box[front]),
                    ]
        avoidable = self._avoidable(self.lifts[-1]) if self.lifts else []
        return [(v.LIFT, lifted), (v.AVOID, avoidable), (v.FERRY, ferried)]

    def routes(self, lift: Lift, shunned: int = 0) -> list[list[Place]]:
        if (end := lift.hex) is None:
            return []
        return [route(self.state, cargo, end, lift.shunned | shunned) for _, cargo in lift.loads]

    def guns_passed(self, lift: Lift) -> list[Place]:
        state, flown = self.state, {hex_ for path in self.routes(lift) for hex_ in path}
        return sorted(flown & {state.where[g] for g in guns_against(state, self.side, lift.front)})

    def _avoidable(self, lift: Lift) -> list[Place]:
        """43.3: the route passes as few guns as it can, but which they are is a choice."""
        on_the_way = (hex_ for hex_ in self.guns_passed(lift) if hex_ != lift.hex)
        return [hex_ for hex_ in on_the_way if all(self.routes(lift, 1 << hex_))]

    def _to_finish(self, lift: Lift) -> Offer:
        kit, hex_, spare = self.state.kit, lift.hex, len(self.helicopters[lift.front])
        if hex_ is None:
            return v.LAND, Places(self.landings(lift.loads[0][1], spare))
        if hex_ in kit.theatre.canal and not lift.bank:
            return v.STAND, [kit.berths.index(bank) for bank in kit.theatre.road_banks[hex_]]
        near = [unit for unit in self.cargo[lift.front] if self.reach(unit) >> hex_ & 1]
        return v.LIFT, [
            u for u in near if self.could_land([*self.bound_for(hex_), u], hex_, spare - 1)
        ]

    def note(self, action: Action) -> None:
        kit, self._offers = self.state.kit, None
        if action.verb is v.FERRY:
            self._ferry(action)
            return
        if action.verb is v.LIFT:
            front = self._front(action.unit)
            if self.is_whole:
                self.lifts.append(Lift(front, []))
            self.cargo[front].remove(action.unit)
            self.lifts[-1].loads.append((self.helicopters[front].pop(0), action.unit))
        elif action.verb is v.AVOID:
            self.lifts[-1].shunned |= 1 << action.place
        elif action.verb is v.LAND:
            banks = kit.theatre.road_banks.get(action.place, [])
            self.lifts[-1].hex, self.lifts[-1].bank = (
                action.place,
                banks[0] if len(banks) == 1 else 0,
            )
        else:
            self.lifts[-1].bank = kit.berths[action.target]
        self.lifts[-1].steps.append(action)

    def _ferry(self, action: Action) -> None:
        unit, front = action.unit, self._front(action.unit)
        if unit in self.helicopters[front]:
            self.helicopters[front].remove(unit)
            self.ferries.append((unit, None, action))
        else:
            self.cargo[front].remove(unit)
            self.ferries.append((self.helicopters[front].pop(0), unit, action))


def assault_column(state: State, units: list[Unit], hex_: Place) -> int | None:
    defenders = state.troops(hex_, ENEMY[state.kit.counters[units[0]].side])
    attack = sum(factors.attack(state, unit) for unit in units)
    return odds.column(state, attack, sum(factors.defence(state, unit) for unit in defenders))
