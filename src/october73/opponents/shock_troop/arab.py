"""Arab movement: guard the command post, hold the objectives, and cut the roads behind Israel."""

from collections.abc import Iterator

from october73.engine.decisions import Action, Decision
from october73.engine.flood import bits, members
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.shock_troop import advance, routes, stacking, supply
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import ON_FOOT, Kind
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.bearings import field

# Each weight is in movement points nearer to the enemy.
CLOSING = 0.5
RECAPTURE, GARRISON = 2.0, 1.5
COVER, ROAD_CUT, ROAD_BLOCK, GUARD, COMRADE = 1.0, 5.0, 2.0, 3.0, 1.0
PREY, CUT_OFF, INERTIA, SCREEN, ESCORT = 1.5, 3.0, 1.0, 7.0, 12.0
THREAT = 8
"""How near the enemy is, in hexes, when a place needs guarding."""
VITAL = 10
"""The victory points for which a place is always garrisoned."""
SAFE_FOR_GUNS, SAFE_FOR_COMMAND = 5, 9


class Situation:
    """What every Arab unit weighs. Only the Israelis count here, and they are standing still."""

    def __init__(self, state: State) -> None:
        kit, theatre, enemy = state.kit, state.kit.theatre, state.held(ISRAEL)
        self.far = field(theatre.tolls(ON_FOOT, False, 0), enemy)
        self.threatened = theatre.near(enemy, THREAT)
        roads = bits(hex_ for hex_, _ in theatre.atlas.roads)
        lines = roads & theatre.supplied(ISRAEL, state.barred(ISRAEL))
        spear = max((theatre.easting[hex_] for hex_ in members(enemy)), default=0)
        behind = bits(hex_ for hex_ in members(lines) if theatre.easting[hex_] < spear - 3)
        self.cuts = behind & theatre.near(enemy, THREAT)
        self.blocks = roads & self.threatened & ~behind
        soft = [
            h for h in members(enemy) if not any(kit.counters[u].is_battalion for u in state.at(h))
        ]
        vital = bits(h for h, place in kit.objectives.items() if place.victory_points >= VITAL)
        self.screen = theatre.near(vital & self.threatened, 1)
        self.prey = theatre.near(bits(soft), 1)
        self.supplied = theatre.near(supply.supplied_hexes(state, ARAB), 1)


def _worth(state: State, situation: Situation, unit: Unit, hex_: Place) -> float:
    kit, counter, far = state.kit, state.kit.counters[unit], situation.far[hex_]
    if counter.kind is Kind.COMMAND_POST:
        # Alone, it would be the one to lose the step in an air strike.
        escorted = any(other != unit for other in state.troops(hex_))
        shelter = GUARD * (escorted + (state.features.forts >> hex_ & 1))
        return 20 * (kit.theatre.tels >> hex_ & 1) + min(far, SAFE_FOR_COMMAND) + shelter
    value = -CUT_OFF * (not situation.supplied >> hex_ & 1)
    if counter.kind is Kind.ARTILLERY:
        return (
            value
            - max(far - counter.range + 2, 0)
            - 2 * max(min(SAFE_FOR_GUNS, counter.range - 2) - far, 0)
        )
    value += COVER * kit.theatre.terrain[hex_].drm - CLOSING * far
    value += 2 * COVER * ((state.features.forts | state.features.emplacements) >> hex_ & 1)
    value += ROAD_CUT * (situation.cuts >> hex_ & 1) + ROAD_BLOCK * (situation.blocks >> hex_ & 1)
    value += PREY * (situation.prey >> hex_ & 1)
    value += SCREEN * (situation.screen >> hex_ & 1) * (not counter.is_slight)
    if objective := kit.objectives.get(hex_):
        points = objective.victory_points + objective.morale
        if state.features.taken >> hex_ & 1:
            value += RECAPTURE * points
        elif situation.threatened >> hex_ & 1 or objective.victory_points >= VITAL:
            value += GARRISON * points * (not counter.is_slight)
    return value


def _best_hex(state: State, situation: Situation, unit: Unit, hexes: int) -> Place:
    theatre, here = state.kit.theatre, state.where[unit]
    posts = bits(
        state.where[post] for post in state.on_map(state.kit.command_posts) if post != unit
    )
    guard = theatre.near(posts & situation.threatened, 1)
    alone = bits(hex_ for hex_ in members(posts) if len({*state.troops(hex_), unit}) == 2)
    comrades = theatre.near(bits(state.where[u] for u in advance.comrades(state, unit)), 1)

    def value(hex_: Place) -> float:
        company = GUARD * (guard >> hex_ & 1) + COMRADE * (comrades >> hex_ & 1)
        company += ESCORT * (alone >> hex_ & 1) * state.kit.counters[unit].is_slight
        return _worth(state, situation, unit, hex_) + company + INERTIA * (hex_ == here)

    return max(members(stacking.with_room(state, unit, hexes) or hexes), key=value)


class Defence:
    def __init__(self) -> None:
        self._content: set[Unit] = set()
        """The units that have found no better hex in this phase."""
        self._moment: object = None
        self._situation: Situation | None = None

    def _study(self, state: State) -> Situation:
        moment = state.turn, state.held(ISRAEL)
        if self._situation is None or moment != self._moment:
            self._moment, self._situation, self._content = moment, Situation(state), set()
        return self._situation

    def move(self, state: State, decision: Decision) -> Iterator[Action]:
        """The command post goes first, since the others may need it on a tel."""
        situation, posts = self._study(state), state.kit.command_posts
        for unit in sorted(
            set(decision.targets(v.MOVE)) - self._content, key=lambda u: (u not in posts, u)
        ):
            ways = Routes(state, routes.form(state, [unit]))
            end = _best_hex(state, situation, unit, ways.destinations | 1 << ways.start)
            if end != ways.start:
                yield decision.action(v.MOVE, unit)
                yield decision.action(v.TO, end)
                return
            self._content.add(unit)
        yield decision.action(v.END)

    def destination(self, state: State, decision: Decision) -> Iterator[Action]:
        ways: Routes = decision.subject
        end = _best_hex(state, self._study(state), ways.force.units[0], ways.destinations)
        yield decision.action(v.TO, end)
