"""The orders for a movement phase: duties first, then assaults, then the march for the rest."""

from collections.abc import Iterator
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, Place, Unit
from october73.games.yom_kippur import movement, reinforcements
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import GOLAN
from october73.games.yom_kippur.marks import DUE
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import END, MOVE, TO
from october73.opponents.travel import FAR
from october73.opponents.yom_kippur import assaults, campaign, golan, missiles, transfers, weights
from october73.opponents.yom_kippur.campaign import Duty, Objective
from october73.opponents.yom_kippur.outlook import Outlook
from october73.opponents.yom_kippur.staff import Staff


class Manoeuvre:
    """One phase's orders. They are kept, so that an interruption costs no fresh planning."""

    def __init__(self, state: State, decision: Decision, chance: Random) -> None:
        self._start = state.copy()
        outlook = Outlook(self._start, decision.side)
        second_move = state.rules.sequence[state.phase].activation is movement.second_move
        ready = [unit for unit in decision.targets(MOVE) if _is_to_march(state, unit)]
        staff = Staff(outlook, ready, chance, second_move=second_move)
        duties = campaign.duties(outlook, second_move=second_move)
        objectives = campaign.objectives(outlook)
        if isinstance(self._start, AdvancedState) and decision.front == GOLAN:
            duties = golan.duties(self._start, outlook)
            objectives = golan.objectives(self._start, outlook)
        if isinstance(self._start, AdvancedState):
            transfers.send_help(self._start, staff)
        for duty in duties:
            _detail(staff, duty)
        targets = [] if second_move else assaults.mount_assaults(staff)
        for objective in objectives:
            _march(staff, objective, targets)
        self._orders = staff.orders
        self._sam_orders: dict[Action, Place | None] = {}
        if decision.side is ARAB:
            self._sam_orders = missiles.orders(outlook, staff.state, decision)
            self._orders |= {a.unit: to for a, to in self._sam_orders.items() if to is not None}

    def still_holds(self, state: State, decision: Decision) -> bool:
        """Whether this is the same phase, with nothing changed but that some units have moved."""
        start = self._start
        if (state.turn, state.phase) != (start.turn, start.phase):
            return False
        waiting = set(decision.targets(MOVE))
        return all(
            (state.where[unit], state.marks[unit]) == (start.where[unit], start.marks[unit])
            for unit in state.rules.units
            if unit in waiting or state.kit.counters[unit].side is not decision.side
        )

    def actions(self, state: State, decision: Decision) -> Iterator[Action]:
        ready = decision.targets(MOVE)
        for unit, hex_ in self._orders.items():
            if unit in ready:
                yield decision.action(MOVE, unit)
                yield decision.action(TO, hex_)
        for action in self._sam_orders:
            if action.verb is not MOVE and action.target in decision.targets(action.verb):
                yield action
        for unit in state.marked(ready, DUE):
            if unit not in self._orders:
                yield decision.action(MOVE, unit)
        yield decision.action(END)

    def destination(self, unit: Unit) -> Place | None:
        return self._orders.get(unit)


def _is_to_march(state: State, unit: Unit) -> bool:
    """Foot paratroops wait for a drop, and reserves for their own front."""
    if not state.on_map([unit]):
        is_held = isinstance(state, AdvancedState) and transfers.is_held_for_the_golan(state, unit)
        if is_held or reinforcements.may_drop(state, unit):
            return False
    return state.kit.counters[unit].is_brigade


def _detail(staff: Staff, duty: Duty) -> None:
    state = staff.state

    def preference(unit: Unit) -> tuple[bool, int]:
        strength = state.cf(unit)
        return state.where[unit] not in duty.hexes, -strength if duty.strongest else strength

    there = [unit for unit in staff.outlook.own if state.where[unit] in duty.hexes]
    wanted = duty.brigades - sum(unit not in staff.free and duty.suits(unit) for unit in there)
    for unit in sorted(filter(duty.suits, staff.free), key=preference):
        if wanted > 0 and (hexes := staff.open_to(unit, duty.hexes)):
            merit, hex_ = staff.best_hex(unit, hexes, lambda _: 0)
            if merit > -duty.bearable_loss:
                staff.order(unit, hex_)
                wanted -= 1


def _march(staff: Staff, objective: Objective, targets: list[Place]) -> None:
    kit, distance = staff.state.kit, objective.distance
    in_range = frozenset[Place]().union(
        *[kit.board.within(target, kit.values.artillery_range) for target in targets]
    )

    def remoteness(unit: Unit) -> float:
        return min([distance[hex_] for hex_ in staff.free[unit]], default=FAR)

    landings, threatened = objective.landings or {}, set[Place]()

    def for_the_line(hex_: Place) -> float:
        if hex_ not in landings:
            return -objective.pull * distance[hex_]
        new = [h for h in landings[hex_] - threatened if not staff.state.enemy_in(h, staff.side)]
        is_wide = len(landings[hex_]) > weights.ENOUGH_LANDINGS  # a lake has room for everyone
        return weights.NEW_LANDING * (min(len(new), weights.ENOUGH_LANDINGS) + is_wide)

    def for_guns(hex_: Place) -> float:
        is_screened = hex_ in kit.theatre.west and staff.side is ARAB
        bonus = weights.IN_RANGE * (hex_ in in_range) + weights.BEHIND_THE_CANAL * is_screened
        return for_the_line(hex_) + bonus

    able = sorted((remoteness(unit), unit) for unit in staff.free if objective.suits(unit))
    chosen = [unit for gap, unit in able[: objective.brigades] if gap < FAR]
    # The guns go last, to shelter behind the line.
    for unit in sorted(chosen, key=lambda unit: not kit.counters[unit].is_line_unit):
        if hexes := staff.open_to(unit, staff.over_land(unit) & kit.theatre.land):
            appeal = for_the_line if kit.counters[unit].is_line_unit else for_guns
            _, hex_ = staff.best_hex(unit, hexes, appeal)
            staff.order(unit, hex_)
            threatened.update(landings.get(hex_, ()))
