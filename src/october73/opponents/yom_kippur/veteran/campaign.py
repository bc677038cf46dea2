"""Each side's objectives, from the victory conditions and the turns that are left."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import exp

from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import reinforcements, sams
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.marks import GARRISON, REDUCED
from october73.games.yom_kippur.state import State
from october73.opponents.planning.objectives import Mission, Objective, allot
from october73.opponents.travel import FAR, Field
from october73.opponents.yom_kippur import stakes as recruit
from october73.opponents.yom_kippur.outlook import crossings, field
from october73.opponents.yom_kippur.veteran import fronts
from october73.opponents.yom_kippur.veteran.stakes import LAST_BRIGADE, VeteranStakes, scorer

_GROUP = 3
"""Enemies this close together, in hexes, are hunted as one."""
_GROUPS_HUNTED = 6
_RING = 6
"""A place has room in and around it for about this many brigades to guard it."""
_CANAL_TURNS = 6
"""About what it takes to change fronts, reach the canal and cross it."""
_SAFETY = 2.5
"""How many times less likely each further brigade makes the loss of a front."""
_RELIEF = 7
"""About a tank brigade."""
_PACE = {ISRAEL: 2.5, ARAB: 1.5}
"""The most movement factors that a turn gives, with a column move and any second move."""


def missions(state: State, side: Side, stakes: VeteranStakes) -> dict[Unit, Mission]:
    """For each brigade that is free to march. Israel's are shared out between both its fronts."""
    kit, maps, here = state.kit, fronts.open_to(state, side), fronts.present(state)
    objectives = [each for map_ in maps for each in _Front(state, side, stakes, map_).objectives()]
    waiting = [u for u in state.reserves(side) if not reinforcements.may_drop(state, u)]
    units = [
        u for u in kit.brigades[side] if u in waiting or any(state.where[u] in m for m in maps)
    ]
    units = [unit for unit in units if not state.marks[unit] & GARRISON]
    postings = [kit.postings[unit] for unit in kit.brigades[side] if unit in kit.postings]
    more_are_due = any(posting.turn == state.turn + 1 for posting in postings)

    def timeliness(unit: Unit, objective: Objective) -> float:
        turns = turns_away(state, unit, objective.distance)
        if turns == FAR and len(maps) > 1 and state.on_map([unit]):
            if more_are_due and state.where[unit] in kit.theatre.east:
                return 0  # next turn's reserves would be on the Golan as soon
            turns = turns_away(state, unit, objective.distance, by_way_of=fronts.edges(kit))
            turns += (
                turns_away(state, unit, fronts.to_other_front(kit)) + stakes.weights.change_of_front
            )
        elif unit in waiting and here == maps[-1] and not is_on(objective, here):
            return 0  # the other front has had its move
        return 0 if turns > stakes.turns[side] + 1 else exp(-stakes.weights.delay * turns)

    return allot({unit: state.cf(unit) for unit in units}, objectives, timeliness)


def fear(state: State, side: Side, stakes: VeteranStakes) -> float:
    """Towards 1 as an enemy offensive on this phase's map grows likely."""
    return _Front(state, side, stakes, fronts.present(state)).fear()


def is_on(objective: Objective, map_: frozenset[Place]) -> bool:
    return objective.distance.index(0) in map_


def turns_away(state: State, unit: Unit, distance: Field, by_way_of: Sequence[Place] = ()) -> float:
    counter, place = state.kit.counters[unit], state.where[unit]
    starts = by_way_of or state.kit.theatre.ways_in.get(place, [place])
    gap = min([distance[hex_] for hex_ in starts])
    return gap / (counter.mf * _PACE[counter.side]) if counter.mf and gap < FAR else FAR


def _likelihood(odds: float) -> float:
    return odds**3 / (1 + odds**3)


class _Front:
    def __init__(
        self, state: State, side: Side, stakes: VeteranStakes, front: frozenset[Place]
    ) -> None:
        self._state, self._side, self._stakes, self._front = state, side, stakes, front
        self._weights, self._kit = stakes.weights, state.kit
        self._is_golan = front.isdisjoint(state.kit.theatre.east)
        enemies = [unit for unit in state.kit.units[ENEMY[side]] if state.where[unit] in front]
        self._enemies = [unit for unit in enemies if state.kit.counters[unit].is_brigade]
        self._forts = [u for u in enemies if state.kit.counters[u].kind is Kind.STRONGPOINT]
        self._own = [unit for unit in state.kit.brigades[side] if state.where[unit] in front]

    def objectives(self) -> Iterator[Objective]:
        yield from self._places()
        yield from self._strongpoints()
        yield from self._hunts()
        if self._side is ISRAEL and isinstance(self._state, AdvancedState):
            yield from self._relief()
        if not self._is_golan:
            yield from self._egyptian() if self._side is ARAB else self._canal()

    def _relief(self) -> Iterator[Objective]:
        """A.M: the game is lost with a front's last brigade, so a weak one calls for reserves."""
        state, kit = self._state, self._kit
        places = [h for h in recruit.scoring_places(kit) if scorer(kit, h) is ARAB]
        if self._stakes.turns[ARAB] and (kept := self._front.intersection(places)):
            brigades = sum(0.5 if state.marks[unit] & REDUCED else 1 for unit in self._own)
            value = LAST_BRIGADE / _SAFETY ** (brigades - 1)
            yield Objective(value, _RELIEF, self._to(kept), lambda unit: unit not in self._own)

    def _canal(self) -> Iterator[Objective]:
        """Every brigade scores beyond it, but there is no hurry until the last turns."""
        kit, left = self._kit, self._stakes.turns[ISRAEL]
        brigades = kit.brigades[ISRAEL]
        points = self._weights.canal * kit.values.west_of_canal_points * len(brigades)
        if crossings(kit):
            value = points / (1 + (left / _CANAL_TURNS) ** 4)
            yield Objective(value, self._strength(brigades), self._to(crossings(kit)))

    def _pressure(self, distance: Field) -> float:
        """The enemy strength that bears on a place, the nearer the more."""
        state, left = self._state, self._stakes.turns[ENEMY[self._side]]
        return sum(
            state.cf(unit) * exp(-turns)
            for unit in self._enemies
            if (turns := turns_away(state, unit, distance)) <= left
        )

    def _to(self, hexes: Iterable[Place]) -> Field:
        return field(self._state, frozenset(hexes))

    def _fights(self, unit: Unit) -> bool:
        return self._kit.counters[unit].is_line_unit

    def _places(self) -> Iterator[Objective]:
        state, weights = self._state, self._weights
        for hex_, points in recruit.scoring_places(self._kit).items():
            if hex_ not in self._front:
                continue
            distance = self._to([hex_])
            pressure, is_lost = self._pressure(distance), state.enemy_in(hex_, self._side)
            need = self._kit.values.stacking_limit + weights.superiority * pressure / 2
            need += weights.superiority * recruit.defence(state, hex_) * is_lost
            if scorer(self._kit, hex_) is self._side:
                is_held = any(state.where[unit] == hex_ for unit in self._own)
                value = weights.offensive * points * max(self._ambition(self._side), is_held)
                yield Objective(value, need, distance, self._fights)
            elif is_lost:
                yield Objective(weights.recapture * points, need, distance, self._fights)
            elif pressure:
                # However weak the enemy, it walks into a place that is left open.
                feared = max(points * self.fear(), self._stakes.prize(state, hex_))
                value = weights.guard * feared * (1 - exp(-pressure))
                ring = _RING * self._strength(self._own) / max(len(self._own), 1)
                yield Objective(value, min(need, ring), distance, self._fights)

    def _ambition(self, side: Side) -> float:
        """Only the last turn scores. To go sooner, a side must be strong enough to stay."""
        odds = self._in_time[side] / self._in_time[ENEMY[side]] / self._weights.edge
        lateness = 1 / (1 + (self._stakes.turns[side] / self._weights.last_turns) ** 4)
        return max(_likelihood(odds), lateness * self._upper_hand(side))

    def fear(self) -> float:
        """Of an offensive. On the Golan the fronts are close, so those present count."""
        enemy = ENEMY[self._side]
        if self._is_golan:
            return _likelihood(self._spare_odds[enemy] / self._weights.alarm)
        return self._ambition(enemy)

    def _upper_hand(self, side: Side) -> float:
        """Only on the Golan has each side places to lose, so in the Sinai either may stake all."""
        if self._is_golan:
            return _likelihood(self._spare_odds[side] / self._weights.upper_hand)
        return 1

    @cached_property
    def _spare_odds(self) -> dict[Side, float]:
        """The strength that each side can spare from its towns, against all of its enemy's."""
        kit, where, marks, found = self._kit, self._state.where, self._state.marks, {}
        here = {
            side: [u for u in own if where[u] in self._front and not marks[u] & GARRISON]
            for side, own in kit.brigades.items()
        }
        for side in Side:
            towns = {h for h in recruit.scoring_places(kit) if scorer(kit, h) is not side}
            spare = self._strength([unit for unit in here[side] if where[unit] not in towns])
            found[side] = spare / self._strength(here[ENEMY[side]])
        return found

    @cached_property
    def _initiative(self) -> float:
        """The Arabs cannot hit and draw back, so they seek battle only with the upper hand."""
        return self._upper_hand(ARAB) if self._side is ARAB else 1

    @cached_property
    def _in_time(self) -> dict[Side, int]:
        """Each side's strength on this front, with what the force sheet has yet to send to it."""
        kit, where = self._kit, self._state.where
        name = kit.board.map_of(next(iter(self._front)))
        coming = {
            u for u, it in kit.postings.items() if where[u] == kit.to_come and it.front == name
        }
        return {
            side: self._strength([u for u in own if where[u] in self._front or u in coming])
            for side, own in kit.brigades.items()
        }

    def _strongpoints(self) -> Iterator[Objective]:
        state, weights, theatre = self._state, self._weights, self._kit.theatre
        for fort in self._forts:
            hex_, value = state.where[fort], weights.siege * self._stakes.worth(state, fort)
            divisor = min(
                [theatre.terrain[h].attack_divisor for h in theatre.zone[hex_]], default=1
            )
            need = 2 * weights.superiority * recruit.defence(state, hex_) * divisor
            yield Objective(self._initiative * value, need, self._to([hex_]), self._fights)

    def _intrusion(self, unit: Unit) -> float:
        """Towards 1 as an enemy nears a place where it would score."""
        kit = self._kit
        places = [h for h in recruit.scoring_places(kit) if scorer(kit, h) is not self._side]
        return exp(-2 * turns_away(self._state, unit, self._to(places))) if places else 0

    def _groups(self) -> list[list[Unit]]:
        where, board, groups = self._state.where, self._kit.board, list[list[Unit]]()
        for unit in sorted(self._enemies, key=where.__getitem__):
            near = board.within(where[unit], _GROUP)
            is_west = where[unit] in self._kit.theatre.west
            for group in groups:
                if where[group[0]] in near and is_west == (
                    where[group[0]] in self._kit.theatre.west
                ):
                    group.append(unit)
                    break
            else:
                groups.append([unit])
        return sorted(groups, key=self._worth, reverse=True)

    def _worth(self, units: Sequence[Unit]) -> float:
        return sum(self._stakes.worth(self._state, unit) for unit in units)

    def _strength(self, units: Sequence[Unit]) -> int:
        return max(sum(map(self._state.cf, units)), 1)

    def _hunts(self) -> Iterator[Objective]:
        """Egypt also shadows, from the west bank, those who are yet to cross."""
        state, weights, kit = self._state, self._weights, self._kit
        if not self._stakes.turns[self._side]:
            return
        for group in self._groups()[:_GROUPS_HUNTED]:
            centre, worth = state.where[group[len(group) // 2]], self._worth(group)
            need = weights.superiority * self._strength(group)
            zeal = weights.hunt + weights.intruders * max(map(self._intrusion, group))
            zeal *= weights.golan * self._initiative if self._is_golan else self._daring(centre)
            yield Objective(zeal * worth, need, self._to([centre]))
            if self._side is ARAB and centre in kit.theatre.east and crossings(kit):
                bank = min(crossings(kit), key=lambda hex_: kit.board.distance(hex_, centre))
                value = weights.watch * worth / (1 + self._stakes.turns[ARAB] / 2)
                yield Objective(value, need, self._to(crossings(kit)[bank]))

    def _daring(self, hex_: Place) -> float:
        """N.2.b: Egypt leaves its SAM cover for the offensive, and not for a chase before it."""
        is_exposed = hex_ in self._kit.theatre.east and not sams.cover(self._state, hex_)
        return self._ambition(ARAB) if self._side is ARAB and is_exposed else 1

    def _egyptian(self) -> Iterator[Objective]:
        state, weights, kit = self._state, self._weights, self._kit
        values, bridges = kit.values, recruit.bridge_hexes(state)
        for bridge in bridges:
            distance = self._to([bridge])
            need = values.stacking_limit + weights.superiority * self._pressure(distance) / 2
            yield Objective(
                weights.bridge_guard * self._stakes.prize(state, bridge), need, distance
            )
        brigades = state.on_map(state.in_front(kit.brigades[ARAB]))
        average = self._strength(brigades) / max(len(brigades), 1)
        value = weights.bridgehead * values.army_size * values.shortfall_points
        yield Objective(value, average * values.army_size, self._to(kit.theatre.east))
        if (spare := len(brigades) - values.army_size) > 0:
            value = weights.exit * spare * values.exit_points / (1 + self._stakes.turns[ARAB] / 2)
            yield Objective(value, average * spare, self._to(kit.theatre.exits))
