"""One movement phase on one front, as the planner needs to see it."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from october73.engine.flood import bits
from october73.engine.terms import ARAB, Place, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import options, stacking
from october73.games.bar_lev.counters import BRIGADE, Kind
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March, Pace
from october73.games.bar_lev.routes import Routes, spot_of
from october73.opponents.bar_lev.veteran import campaign, staff
from october73.opponents.bar_lev.veteran.exchange import Exchange
from october73.opponents.bar_lev.veteran.forces import powers
from october73.opponents.bar_lev.veteran.line import line
from october73.opponents.bar_lev.veteran.moves import Detour, Moves, detours, moves
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.planning import ground
from october73.opponents.planning.ground import BARRED, Attackers, Stack

_CONVERGING = 1.0
"""29.0: what three recce companies gain by standing together."""


class Ground(ground.Ground):
    comradeship = 0.3
    posts: dict[Unit, dict[Place, float]]
    prizes: dict[Place, float]

    def __init__(
        self, march: March, stakes: Stakes, ready: Sequence[Unit], routes: Routes | None
    ) -> None:
        """`routes` are those of a move that is under way."""
        self._march, self._stakes, self._weights = march, stakes, stakes.weights
        self._state, self._kit = state, kit = march.state, march.state.kit
        self._exchange = exchange = Exchange(stakes, is_defending=march.pace is Pace.HOSTILE)
        self._converges = options.CONVERGED_RECCE.id in kit.options and state.at(kit.set_aside)
        self.neighbours = [*kit.board.neighbours, *[()] * len(kit.board.boxes)]
        zone, enemies = kit.theatre.zone[march.side], exchange.reply.stacks
        self.approaches = {hex_: [n for n in zone[hex_] if n not in enemies] for hex_ in enemies}
        prizes = ((hex_, exchange.prize(hex_)) for hex_ in stakes.prizes if hex_ not in enemies)
        self.prizes = {hex_: prize for hex_, prize in prizes if prize}
        self._zones: dict[Place, list[Place]] = {}
        self.screen = self._screen()
        self.spots: dict[tuple[Unit, Place], Spot] = {}
        """Where each unit would stand in each canal hex."""
        missions = self._missions(ready)
        self.moves = moves(march, {unit: goal for unit, (goal, _) in missions.items()}, routes)
        fixed = state.on_front(kit.ground[march.side], march.front)
        self.posts = {
            **{u: {state.where[u]: 0.0} for u in fixed if self._matters(state.where[u])},
            **{unit: self._posts(unit, self.moves[unit], *missions[unit]) for unit in missions},
        }
        exchange.afloat |= {(u, state.where[u]) for u in state.marked(fixed, m.ON_BRIDGE)}
        self.detours: dict[Unit, Detour] = {}
        self._add_detours()

    def _matters(self, hex_: Place) -> bool:
        """A neutralized HQ may share a hex with the enemy."""
        return hex_ not in self.approaches

    def _missions(self, ready: Sequence[Unit]) -> dict[Unit, tuple[Place, float]]:
        """In the order in which units get the bridges. Guns follow the troops nearest to them."""
        state, kit, stakes, power = self._state, self._kit, self._stakes, powers(self._kit)
        troops = [unit for unit in ready if power[unit]]
        leaving = campaign.transfers(stakes, troops)
        staying = [unit for unit in troops if unit not in leaving]
        found = campaign.missions(stakes, self._exchange, staying)
        found = dict(sorted(found.items(), key=lambda item: -power[item[0]]))
        goals = sorted({goal for goal, _ in found.values()}) or list(stakes.prizes)
        for unit in ready:
            if unit in leaving:
                found[unit] = leaving[unit], stakes.worth(unit)
            elif unit not in found:
                spot = spot_of(state, unit)
                nearest = (g for g in goals if self._exchange.reply.outlook(g).threat)
                distance = {g: campaign.field(state, unit, g)[spot] for g in [*nearest] or goals}
                home = kit.theatre.entries[stakes.side, stakes.front][0]
                found[unit] = min(distance, key=distance.__getitem__, default=home), 0
        return found

    def _screen(self) -> dict[Place, float]:
        """The canal hexes to be bridged, and the line to be closed."""
        screen = staff.bridge_sites(self._march, self._stakes)
        far_bank = self._kit.theatre.canal_beside[m.EAST if self._march.side is ARAB else m.WEST]
        for hex_ in far_bank.keys() - self._kit.theatre.canal:
            self._zones[hex_] = [site for site in far_bank[hex_] if site in screen]
        reply = self._exchange.reply
        for hex_ in line(self._stakes) if self._march.pace is not Pace.HOSTILE else ():
            if threat := reply.outlook(hex_).threat:
                screen[hex_] = self._weights.line * threat / (threat + reply.hexful)
                for near in (hex_, *self._kit.theatre.zone[self._march.side][hex_]):
                    self._zones.setdefault(near, []).append(hex_)
        return screen

    def _add_detours(self) -> None:
        """The part of a prize that needs no guard goes to the unit that passes through."""
        free = (hex_ for hex_ in self.prizes if not self._stakes.held >> hex_ & 1)
        objectives = sorted(free, key=self.prizes.__getitem__, reverse=True)
        for unit, detour in detours(self._march, self.moves, objectives):
            self.detours[unit], posts = detour, self.posts[unit]
            gain = self.prizes[detour.via] * (1 - self._exchange.exposure(detour.via))
            self.prizes[detour.via] -= gain
            for hex_ in posts.keys() & {detour.via, *detour.onward}:
                posts[hex_] += gain

    def _posts(self, unit: Unit, open_: Moves, goal: Place, stake: float) -> dict[Place, float]:
        state, kit, weights, here = self._state, self._kit, self._weights, self._state.where[unit]
        counter, size = kit.counters[unit], kit.board.size
        spots = [spot_of(state, unit, under_way=True), *open_.spots]
        if counter.is_headquarters:
            values = staff.command_posts(self._stakes, unit, spots)
        else:
            values = self._towards(unit, spots, goal, stake, swims=open_.routes.mover.swims)
        posts = {here: values[spots[0]] + weights.staying_put}
        if unit in self._march.pinned:  # 7.8
            posts[here] += BARRED / 4
        for spot, value in values.items():
            place = spot if spot < size else kit.ways.place[spot]
            if place == here or (place >= size and place != goal) or place in self.approaches:
                continue
            if spot < size:
                posts[place] = value
            elif value > posts.get(place, BARRED):
                posts[place], self.spots[unit, place] = value, spot
                is_exposed = kit.ways.berth.get(spot, 0) & m.ON_BRIDGE
                (set.add if is_exposed else set.discard)(self._exchange.afloat, (unit, place))
        return posts

    def _towards(
        self, unit: Unit, spots: Sequence[Spot], goal: Place, stake: float, *, swims: bool
    ) -> dict[Spot, float]:
        state, kit, weights = self._state, self._kit, self._weights
        counter, worth, ways = kit.counters[unit], self._stakes.worth(unit), kit.ways
        distance = campaign.field(state, unit, goal, swims=swims)
        rate = (weights.march * worth + weights.pull * stake) / counter.move
        worst = distance[spots[0]] + counter.move
        if counter.is_artillery:
            lure, least = self._in_range(unit), max(counter.range - 1, 2)
            return {
                spot: worth * (lure >> ways.place[spot] & 1) * weights.in_range
                - rate / 2 * max(min(distance[spot], worst), least)
                for spot in spots
            }
        values = {spot: -rate * (d if (d := distance[spot]) < worst else worst) for spot in spots}
        bank = ways.bank(goal)
        is_crossing = (
            bank and bank != ways.bank(spots[0]) and not ways.berth.get(spots[0], 0) & m.ON_BRIDGE
        )
        for spot in values if is_crossing else values.keys() & ways.berth.keys():
            if ways.berth.get(spot, 0) & m.ON_BRIDGE:  # 9.1: it will walk off without counting
                loses_control = self._march.side is ARAB and state.turn > 1
                values[spot] += worth * (
                    weights.crossing / 2 * bool(is_crossing)
                    - weights.uncommanded / 2 * loses_control
                )
            elif is_crossing and ways.bank(spot) == bank:
                values[spot] += worth * weights.crossing
        return values

    def _in_range(self, gun: Unit) -> int:
        """The set of the hexes from which a gun bears on the front line."""
        kit = self._kit
        reach = kit.counters[gun].range * kit.range_multiplier[self._march.front]
        if not reach:
            return bits(self._state.where[other] for other in kit.guns[self._march.side])
        return kit.theatre.adjacency.flood(self._front_line, limit=max(reach - 1, 2))

    @cached_property
    def _front_line(self) -> int:
        """The enemy's stacks that are nearest to the side's own."""
        state, adjacency = self._state, self._kit.theatre.adjacency
        own, enemy = (
            bits(state.occupied(self._march.side, self._march.front)),
            bits(self.approaches),
        )
        for limit in (2, 4):
            if near := enemy & adjacency.flood(own, limit=limit):
                return near
        return enemy

    def strength(self, unit: Unit) -> float:
        is_silent = self._state.marks[unit] & m.NEUTRALIZED
        return 0 if is_silent else self._exchange.profile(unit).attack

    def hold(self, place: Place, stack: Stack, flanks: int) -> float:
        kit, exchange = self._kit, self._exchange
        if place >= kit.board.size:
            return 0
        bulk = sum([kit.counters[unit].bulk for unit in stack])
        # 6.0: only Israeli stacks can come to less than their bulk.
        if bulk > self._march.limit and (
            self._march.side is ARAB or not stacking.fits(kit, stack, place)
        ):
            return BARRED
        prize = self.prizes.get(place, 0) if bulk else 0
        value = prize - exchange.loss(place, stack, flanks, prize)
        if self._converges:
            recce = sum([kit.counters[unit].kind is Kind.RECCE for unit in stack])
            value += _CONVERGING * (recce >= BRIGADE)
        return value

    def strike(self, target: Place, attackers: Attackers) -> float:
        return self._exchange.gain(target, attackers)

    def zone(self, unit: Unit, place: Place) -> Iterable[Place]:
        return self._zones.get(place, ()) if self._kit.counters[unit].bulk else ()
