"""Israel's operations: drive up the roads for the objectives, and bring the guns within range."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from october73.engine.decisions import Action, Decision
from october73.engine.flood import bits, members
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.shock_troop import capture, command, odds, routes, stacking, victory
from october73.games.shock_troop import israeli_operations as operations
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.kit import Kit
from october73.games.shock_troop.marks import FOUGHT, UNBOUND
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop import fire
from october73.opponents.shock_troop.bearings import field
from october73.opponents.travel import Field

# Each weight is in movement points of progress toward a goal.
LURE = 0.9
"""For each point that an objective is worth, up to `MOST_LURE`."""
MOST_LURE = 14.0
CAPTURE, GARRISON = 2.0, 1.0
ATTACK, WINDOW = 7.0, 3.0
CUT_OFF, EXPOSED_GUN, CLEARING, IN_RANGE = 5.0, 12.0, 4.0, 12.0


def worth(kit: Kit, hex_: Place) -> float:
    return kit.objectives[hex_].victory_points + kit.objectives[hex_].morale


@lru_cache(maxsize=64)
def _pull(kit: Kit, gait: int, bound: bool, goals: int) -> Field:
    """For each hex, how near it is to the goal that is most worth going to from there."""
    tolls = kit.theatre.tolls(gait, bound, 0)
    lures = {hex_: min(LURE * worth(kit, hex_), MOST_LURE) for hex_ in members(goals)}
    fields = [[lure - far for far in field(tolls, 1 << hex_)] for hex_, lure in lures.items()]
    return [max(pulls) for pulls in zip(*fields, strict=True)] or [0.0] * kit.board.size


class Outlook:
    """What each hex would be worth to one force as the end of its move."""

    def __init__(self, state: State, units: Sequence[Unit]) -> None:
        self._state, self._units = state, units
        kit, theatre = state.kit, state.kit.theatre
        lead, features = kit.counters[units[0]], state.features
        self._last_turn = state.turn == len(state.rules.dates)
        self._gun = lead.kind is Kind.SP
        bound = features.boundary and not state.marks[units[0]] & UNBOUND
        self._in_range = victory.firing_positions(kit, units[0]) if self._gun else 0
        if self._gun:
            tolls = theatre.tolls(lead.gait, bound, 0)
            self._pull: Field = [-far for far in field(tolls, self._in_range)]
        else:
            self._pull = _pull(kit, lead.gait, bound, kit.objective_hexes & ~features.taken)
        zone = state.enemy_zone(ISRAEL)
        open_ = state.supply_lines(ISRAEL)
        self._supplied = open_ | theatre.near(open_, 1) & zone
        self._danger = theatre.near(state.held(ARAB), 1)
        self._prizes = capture.prizes(state, units)
        self._may_attack = not self._gun and units[0] not in command.held_back(state)
        self._attacks: dict[Place, float] = {}
        others = [u for u in state.on_map(kit.troops[ISRAEL]) if u not in units]
        self._friends = bits(state.where[unit] for unit in others)
        self._escorted = theatre.near(bits(state.where[u] for u in others if u not in kit.sps), 1)

    def value(self, hex_: Place) -> float:
        state, kit = self._state, self._state.kit
        value = self._pull[hex_] * (0.1 if self._last_turn else 1)
        if self._friends >> hex_ & 1 and stacking.misfits(kit, {*state.at(hex_), *self._units}):
            return value - 1000
        if not (self._supplied >> hex_ & 1 or self._last_turn):
            value -= CUT_OFF
        if self._gun:
            value += IN_RANGE * (self._in_range >> hex_ & 1)
            lonely = not (self._escorted >> hex_ & 1 or self._last_turn)
            return value - EXPOSED_GUN * (0.5 * (self._danger >> hex_ & 1) + lonely)
        if hex_ in kit.objectives:
            if self._prizes >> hex_ & 1:
                value += CAPTURE * worth(kit, hex_)
            elif not self._friends >> hex_ & 1:
                value += GARRISON * kit.objectives[hex_].victory_points * state.turn / 4
        value += CLEARING * ((self._prizes & state.features.mines) >> hex_ & 1)
        if self._may_attack and (targets := kit.theatre.ring[hex_] & state.barred(ISRAEL)):
            value += max(self._attack(target) for target in members(targets))
        return value

    def _attack(self, hex_: Place) -> float:
        if hex_ not in self._attacks:
            state = self._state
            window = operations.windows(state) >> hex_ & 1
            if state.attacked >> hex_ & 1 and not window:
                self._attacks[hex_] = 0.0
            else:
                helpers = state.unmarked(state.troops_beside(hex_, ISRAEL), FOUGHT)
                attackers = sorted({*self._units, *helpers})
                battle = odds.Battle(ISRAEL, hex_, state.troops(hex_), attackers=attackers)
                prize = worth(state.kit, hex_) / 3 if hex_ in state.kit.objectives else 0
                self._attacks[hex_] = (
                    ATTACK * fire.prospect(state, battle) + WINDOW * window + prize
                )
        return self._attacks[hex_]


class Spearhead:
    def __init__(self) -> None:
        self._content: set[Unit] = set()
        """The units that have found nothing better to do in this phase."""
        self._turn = 0

    def operate(self, state: State, decision: Decision) -> Iterator[Action]:
        if not state.under_way or state.turn != self._turn:
            self._content, self._turn = set(), state.turn
        if state.force and (attack := _best_attack(state, decision, state.force.units)):
            yield attack
        elif landing := decision.targets(v.LAND):
            yield decision.action(v.LAND, landing[0])
        elif orders := self._next_move(state, decision):
            yield from orders
        else:
            yield _best_attack(state, decision, ()) or decision.action(v.END)

    def _next_move(self, state: State, decision: Decision) -> list[Action]:
        for units in _forces(
            state, [u for u in decision.targets(v.MOVE) if u not in self._content]
        ):
            here, outlook = state.where[units[0]], Outlook(state, units)
            ways = Routes(state, routes.form(state, units))
            end = max([here, *members(ways.destinations)], key=outlook.value)
            if end != here:
                joining = [decision.action(v.WITH, unit) for unit in units[1:]]
                return [decision.action(v.MOVE, units[0]), *joining, decision.action(v.TO, end)]
            self._content.update(units)
            if attack := _best_attack(state, decision, units):
                return [attack]
        return []


def _forces(state: State, units: Sequence[Unit]) -> list[list[Unit]]:
    """Like units in a hex, as many as may stack. Those near a window go first, guns last."""
    kit, groups = state.kit, dict[object, list[list[Unit]]]()
    for unit in units:
        counter = kit.counters[unit]
        parts = groups.setdefault((state.where[unit], counter.gait, bool(counter.range)), [[]])
        if stacking.misfits(kit, [*parts[-1], unit]):
            parts.append([])
        parts[-1].append(unit)
    near_window = kit.theatre.near(operations.windows(state), 5)

    def precedence(force: list[Unit]) -> tuple[float, ...]:
        hex_, counters = state.where[force[0]], [kit.counters[unit] for unit in force]
        sappers = any(counter.kind is Kind.ENGINEER for counter in counters)
        return counters[0].range, -(near_window >> hex_ & 1), -sappers, -kit.theatre.easting[hex_]

    return sorted((force for parts in groups.values() for force in parts), key=precedence)


def _best_attack(state: State, decision: Decision, units: Sequence[Unit]) -> Action | None:
    """An attack by these units, or by any if none is given, if one is worth making."""
    around = state.kit.board.neighbours[state.where[units[0]]] if units else None
    force, merits = state.force.units if state.force else (), {}
    for hex_ in decision.targets(v.ATTACK):
        if around is None or hex_ in around:
            draft = operations.draft(state, hex_, force, others_may_lead=True)
            merits[hex_] = fire.at_best(state, draft) + 0.3 * (hex_ in state.kit.objectives)
    best = max(merits, key=merits.__getitem__, default=None)
    if best is None or merits[best] < fire.WORTH_ATTACKING:
        return None
    return decision.action(v.ATTACK, best)


def destination(state: State, decision: Decision) -> Action:
    """For a force that has already been chosen."""
    outlook = Outlook(state, decision.subject.force.units)
    hexes = decision.targets(v.TO)
    return decision.action(v.TO, max(hexes, key=outlook.value)) if hexes else decision[0]


def landing_hex(state: State, decision: Decision) -> Action:
    trial = state.copy()
    trial.put(decision.subject, decision[0].place)
    outlook = Outlook(trial, [decision.subject])
    return max(decision, key=lambda action: outlook.value(action.place))
