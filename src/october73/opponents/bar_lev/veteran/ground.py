"""One movement phase on one front, as the planner needs to see it."""

from collections.abc import Iterable, Sequence

from october73.engine.terms import ARAB, Place, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import options, stacking
from october73.games.bar_lev.counters import BRIGADE, Kind
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March, Pace
from october73.games.bar_lev.routes import Routes, spot_of
from october73.opponents.bar_lev.veteran import campaign, staff
from october73.opponents.bar_lev.veteran.campaign import Errand
from october73.opponents.bar_lev.veteran.exchange import Exchange
from october73.opponents.bar_lev.veteran.line import line
from october73.opponents.bar_lev.veteran.moves import Detour, detours, moves
from october73.opponents.bar_lev.veteran.pull import Pull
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
        errands, pull = campaign.errands(stakes, exchange, ready), Pull(stakes)
        self.moves = moves(march, {unit: errand.goal for unit, errand in errands.items()}, routes)
        troops = state.on_front(kit.ground[march.side], march.front)
        # 20.2: a neutralized HQ may share a hex with the enemy, and then it takes no part.
        self.posts = {u: {state.where[u]: 0.0} for u in troops if state.where[u] not in enemies}
        self.posts |= {unit: self._posts(unit, errand, pull) for unit, errand in errands.items()}
        exchange.on_bridge |= {(u, state.where[u]) for u in state.marked(troops, m.ON_BRIDGE)}
        self.detours: dict[Unit, Detour] = {}
        self._add_detours()
        if march.side is not ARAB:  # 20.2: an HQ cannot regroup with an Israeli unit in its hex
            for hq in state.marked(state.on_front(kit.headquarters, march.front), m.NEUTRALIZED):
                hex_ = state.where[hq]
                self.prizes[hex_] = self.prizes.get(hex_, 0) + stakes.worth(hq) / 2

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

    def _posts(self, unit: Unit, errand: Errand, pull: Pull) -> dict[Place, float]:
        state, kit, weights = self._state, self._kit, self._weights
        here, size, open_ = state.where[unit], kit.board.size, self.moves[unit]
        spots = [spot_of(state, unit, under_way=True), *open_.spots]
        values = pull.on(unit, spots, errand, swims=open_.routes.mover.swims)
        posts = {here: values[spots[0]] + weights.staying_put}
        if unit in self._march.pinned:  # 7.8
            posts[here] += BARRED / 4
        for spot, value in values.items():
            place = spot if spot < size else kit.ways.place[spot]
            if (
                place == here
                or place in self.approaches
                or (place >= size and place != errand.goal)
            ):
                continue
            if spot < size:
                posts[place] = value
            elif value > posts.get(place, BARRED):
                posts[place], self.spots[unit, place] = value, spot
        for place in kit.theatre.canal & posts.keys() - {here}:
            if kit.ways.berth[self.spots[unit, place]] & m.ON_BRIDGE:
                self._exchange.on_bridge.add((unit, place))
        return posts

    def strength(self, unit: Unit) -> float:
        is_silent = self._state.marks[unit] & m.NEUTRALIZED
        return 0 if is_silent else self._exchange.profile(unit).attack

    def hold(self, place: Place, stack: Stack, flanks: int) -> float:
        kit, exchange = self._kit, self._exchange
        if place >= kit.board.size:
            return 0
        bulk = sum([kit.counters[unit].bulk for unit in stack])
        may_fit = self._march.side is not ARAB  # 6.0: only companies come to less than their bulk
        if bulk > self._march.limit and not (may_fit and stacking.fits(kit, stack, place)):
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
