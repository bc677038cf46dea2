"""3.1.6: Israeli reserves."""

from collections.abc import Sequence

from october73.engine.decisions import Flow
from october73.engine.flood import Places, bits, members
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ISRAEL, Unit
from october73.engine.tolls import Tolls, Waves, within
from october73.games.shock_troop import capture, command, routes, stacking, supply
from october73.games.shock_troop.marks import FOUGHT, LANDED, SPENT
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import ROUTE, TO, VIA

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
        self._posts: dict[int, int] = {}
        self._approaches: dict[tuple[Tolls, int, int], Waves] = {}

    def is_automatic(self, unit: Unit) -> bool:
        counters = self._state.kit.counters
        return any(counters[own].formation == counters[unit].formation for own in self.force)

    def posts(self, unit: Unit) -> int:
        """The hexes beside the target that have room for a unit of this one's size."""
        state, counter = self._state, self._state.kit.counters[unit]
        around = state.kit.theatre.ring[self._battle.hex] & ~state.barred(ISRAEL)
        if around >> state.where[unit] & 1:
            return stacking.with_room(state, unit, around) & ~(1 << state.where[unit])
        if (size := counter.bulk) not in self._posts:
            self._posts[size] = stacking.with_room(state, unit, around)
        return self._posts[size]

    def able(self) -> list[Unit]:
        """One backward flood judges all the units of a kind, but for those next to a post."""
        state, battle, able = self._state, self._battle, []
        busy = {*battle.attackers, *battle.support, *self.force} | command.held_back(state)
        idle = [
            u for u in state.unmarked(state.kit.troops[ISRAEL], SPENT | LANDED) if u not in busy
        ]
        close, where = state.kit.board.within(battle.hex, 2), state.where
        for (costs, allowance, _), units in self._by_kind(idle).items():
            far = [unit for unit in units if where[unit] not in close]
            reach = within(self._approach(far[0], costs, allowance), allowance) if far else 0
            able += [unit for unit in far if reach >> where[unit] & 1]
            near = (unit for unit in units if where[unit] in close)
            able += [unit for unit in near if self._steps_toward(unit, costs, allowance)]
        return sorted(able)

    def _by_kind(self, units: list[Unit]) -> dict[tuple[Tolls, int, int], list[Unit]]:
        state, alike = self._state, dict[object, list[Unit]]()
        counters, marks, where = state.kit.counters, state.marks, state.where
        supplied = supply.supplied_hexes(state, ISRAEL)
        for unit in units:
            traits = counters[unit].traits, marks[unit], supplied >> where[unit] & 1
            alike.setdefault(traits, []).append(unit)
        kinds: dict[tuple[Tolls, int, int], list[Unit]] = {}
        for group in alike.values():
            unit = group[0]
            kind = routes.tolls(state, [unit]), routes.allowance(state, unit), counters[unit].bulk
            kinds.setdefault(kind, []).extend(group)
        return kinds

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
        """Here the first step matters: it is never too dear (3.0.E), but may be barred (5.2)."""
        first = routes.first_steps(self._state, [unit], costs)
        if not first or bits(first) & self.posts(unit):
            return bool(first)
        if not (free := bits(first) & ~routes.halts(self._state, ISRAEL)):
            return False
        waves = self._approach(unit, costs, allowance)
        return any(within(waves, allowance - first[h]) >> h & 1 for h in members(free))

    def forecast(self, unit: Unit) -> Forecast:
        most = self._state.kit.values.reserve_joins_up_to
        faces = tuple(JOINS if die <= most else FAILS for die in range(1, 7))
        return Forecast(
            f"{self._state.name(unit)} is called as a reserve", "3.1.6", faces, side=ISRAEL
        )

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
            route = capture.Route(unit, ways.path)
            action = yield from state.choose(ROUTE, ISRAEL, prompt, *offers, subject=route)
            force = routes.make(state, ways.leg(action.place), "3.1.6")
            self._posts.clear()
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
