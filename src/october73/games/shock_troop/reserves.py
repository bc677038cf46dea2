"""3.1.6: Israeli reserves."""

from collections.abc import Sequence

from october73.engine.decisions import Flow
from october73.engine.flood import Places, bits, members
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ISRAEL, Unit
from october73.engine.tolls import Tolls, Waves, within
from october73.games.shock_troop import capture, command, routes, stacking
from october73.games.shock_troop.marks import FOUGHT, LANDED, SPENT
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import RESERVE_HEX, TO, VIA

JOINS = Outcome("Y", "it joins the attack", Tone.GOOD)
FAILS = Outcome("N", "it fails to come, and is spent", Tone.BAD)


class Reserves:
    """The reserves for one attack."""

    def __init__(self, state: State, battle: Battle) -> None:
        self._state = state
        self._battle = battle
        self.force: list[Unit] = []
        """The units that began the attack, whose formations need no roll."""
        self.called: list[Unit] = []
        self._approaches: dict[tuple[Tolls, int, int], Waves] = {}

    def is_automatic(self, unit: Unit) -> bool:
        counters = self._state.kit.counters
        return any(counters[own].formation == counters[unit].formation for own in self.force)

    def posts(self, unit: Unit) -> int:
        """The hexes beside the target that have room for this unit."""
        state = self._state
        around = state.kit.theatre.ring[self._battle.hex] & ~state.barred(ISRAEL)
        return stacking.with_room(state, unit, around) & ~(1 << state.where[unit])

    def able(self) -> list[Unit]:
        state, battle = self._state, self._battle
        kit, where = state.kit, state.where
        busy = {*battle.attackers, *battle.support, *self.force} | command.held_back(state)
        # Most units are judged by one backward flood for all of their kind; the rest, singly.
        zone, close = state.enemy_zone(ISRAEL), kit.theatre.near(1 << battle.hex, 2)
        reach: dict[tuple[Tolls, int, bool, bool], int] = {}
        able = []
        for unit in state.unmarked(kit.troops[ISRAEL], SPENT | LANDED):
            if unit in busy:
                continue
            counter, hex_ = kit.counters[unit], where[unit]
            costs, allowance = routes.tolls(state, [unit]), routes.allowance(state, unit)
            if close >> hex_ & 1:
                can = self._steps_toward(unit, costs, allowance)
            else:
                kind = costs, allowance, counter.is_battalion, counter.is_anti_tank
                if kind not in reach:
                    reach[kind] = within(self._approach(unit, costs, allowance), allowance)
                can = bool(reach[kind] >> hex_ & 1)
                can = can and (not zone >> hex_ & 1 or self._steps_toward(unit, costs, allowance))
            if can:
                able.append(unit)
        return able

    def _approach(self, unit: Unit, costs: Tolls, allowance: int) -> Waves:
        """What it costs, from each hex, to reach one of this unit's posts."""
        state, posts = self._state, self.posts(unit)
        if (key := (costs, posts, allowance)) not in self._approaches:
            halts = routes.halts(state, ISRAEL) & ~posts
            self._approaches[key] = costs.spread(
                {0: posts}, allowance, state.barred(ISRAEL), halts, backward=True
            )
        return self._approaches[key]

    def _steps_toward(self, unit: Unit, costs: Tolls, allowance: int) -> bool:
        first = routes.first_steps(self._state, [unit], costs)
        if not first or bits(first) & self.posts(unit):
            return bool(first)
        waves, halts = self._approach(unit, costs, allowance), routes.halts(self._state, ISRAEL)
        return any((within(waves, allowance - c) & ~halts) >> h & 1 for h, c in first.items())

    def forecast(self, unit: Unit) -> Forecast:
        most = self._state.kit.values.reserve_joins_up_to
        faces = tuple(JOINS if die <= most else FAILS for die in range(1, 7))
        return Forecast(f"{self._state.name(unit)} is called as a reserve", "3.1.6", faces)

    def call(self, unit: Unit) -> Flow[None]:
        state = self._state
        self.called.append(unit)
        if not self.is_automatic(unit):
            outcome = yield from state.roll(self.forecast(unit), [unit], [state.where[unit]])
            if outcome is FAILS:
                state.mark([unit], FOUGHT)
                state.tell("spend", "", "3.1.6", [unit])
                return
        force = routes.form(state, [unit])
        while True:
            ways = Routes(state, force)
            offers = (TO, Places(ways.reach & self.posts(unit))), (VIA, self._waypoints(ways))
            prompt = f"Choose where {state.name(unit)} joins the attack."
            action = yield from state.choose(RESERVE_HEX, ISRAEL, prompt, *offers, subject=ways)
            force = routes.make(state, ways.leg(action.place), "3.1.6")
            if action.verb is TO:
                self._battle.attackers.append(unit)
                return

    def _waypoints(self, ways: Routes) -> Sequence[int]:
        """The hexes worth passing through, from which a post can still be reached."""
        (unit,), allowance, _, _ = ways.force
        hexes = ways.reach & ~ways.halts & capture.prizes(self._state, [unit]) & ~self.posts(unit)
        onward = self._approach(unit, ways.tolls, allowance) if hexes else {}
        return [
            hex_
            for hex_ in members(hexes)
            if within(onward, allowance - ways.leg(hex_).force.spent) >> hex_ & 1
        ]
