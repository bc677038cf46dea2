"""12: the Direct Fire Phase. Both sides seal a plan for first fire, then one for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.forecast import Forecast
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import drafts, factors, losses, odds, screening
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.bombardment import MISS
from october73.games.bar_lev.nations import SUEZ, Front, on
from october73.games.bar_lev.state import State
from october73.games.bar_lev.theatre import Theatre

SILENCED = m.NEUTRALIZED | m.ON_BRIDGE | m.FIRED
SHELTERED = m.TARGETED | m.SCREENED


def has_first_fire(theatre: Theatre, side: Side, own: Place, enemy: Place) -> bool:
    """12.2.1."""
    if side is ISRAEL:
        in_line = own in theatre.forts and theatre.front[own] is SUEZ
        if in_line or ((own, enemy) in theatre.ditch and enemy in theatre.syria):
            return True
    return (
        theatre.terrain[own].height > theatre.terrain[enemy].height
        or (own, enemy) in theatre.overlooks
        or (own in theatre.towns and enemy not in theatre.towns)
    )


def can_fire(state: State, unit: Unit) -> bool:
    counter = state.kit.counters[unit]
    return bool(counter.attack) and not (counter.is_artillery or state.marks[unit] & SILENCED)


def can_be_hit(state: State, unit: Unit) -> bool:
    """20.2: nothing more can happen to a neutralized HQ."""
    spared = SHELTERED | m.NEUTRALIZED * state.kit.counters[unit].is_headquarters
    return not state.marks[unit] & spared


@dataclass
class Attack:
    targets: list[Unit]
    firers: list[Unit] = field(default_factory=list)
    steps: list[Action] = field(default_factory=list)


class SimultaneousFire(drafts.Draft):
    question = v.SIMULTANEOUS_FIRE
    title = "Fire plan"
    is_first = False

    def __init__(self, state: State, side: Side, front: Front | None) -> None:
        super().__init__(state, side, front)
        self.attacks: list[Attack] = []
        self.used: set[Unit] = set()
        """The units that fire, or are fired on, in the attacks so far."""
        self._defending = side is ARAB and state.rules.sequence[state.phase].side is ISRAEL

    @cached_property
    def bearing(self) -> dict[Unit, list[Unit]]:
        """Each enemy that can be fired on, and the units that may fire at it."""
        state, side, theatre = self.state, self.side, self.state.kit.theatre
        enemy, presence, bearing = ENEMY[side], state.presence, dict[Unit, list[Unit]]()
        for hex_ in state.occupied(enemy, self.fronts[0]):
            if not state.hazard[enemy][hex_]:
                continue
            firers = [
                unit
                for own in theatre.zone[side][hex_]
                if own in presence and presence[own].side is side
                if not self.is_first or has_first_fire(theatre, side, own, hex_)
                for unit in state.troops(own, side)
                if can_fire(state, unit)
            ]
            for target in state.troops(hex_, enemy) if firers else ():
                if can_be_hit(state, target):
                    bearing[target] = firers
        return bearing

    def rockets(self, targets: Sequence[Unit]) -> bool:
        """21.0."""
        return self._defending and all(self.state.kit.counters[unit].is_tank for unit in targets)

    def free_firers(self, targets: Sequence[Unit]) -> list[Unit]:
        firers = [unit for unit in self.bearing[targets[0]] if unit not in self.used]
        for target in targets[1:]:
            firers = [unit for unit in firers if unit in self.bearing[target]]
        return firers

    def column(self, firers: Sequence[Unit], targets: Sequence[Unit]) -> int | None:
        state, rockets = self.state, self.rockets(targets)
        attack = sum([odds.strength(state, unit, rockets=rockets) for unit in firers])
        return odds.column(state, attack, sum([factors.defence(state, unit) for unit in targets]))

    def forecast(self, firers: Sequence[Unit], targets: Sequence[Unit]) -> Forecast | None:
        rule, rockets = self.question.rule, self.rockets(targets)
        return odds.forecast(self.state, firers, targets, rule, rockets=rockets)

    def _could_reach_odds(self, firers: list[Unit], targets: list[Unit]) -> bool:
        firers = firers + self.free_firers(targets)
        return bool(firers) and self.column(firers, targets) is not None

    @property
    def is_whole(self) -> bool:
        """Whether the last attack has reached 1 to 2."""
        last = self.attacks[-1] if self.attacks else None
        return not last or self.column(last.firers, last.targets) is not None

    def prompt(self) -> str:
        if not self.is_whole:
            return f"Choose the units that fire at {self.state.names(self.attacks[-1].targets)}."
        which = "first fire" if self.is_first else "simultaneous fire"
        return f"Plan your {which}{on(self.front)}, in secret."

    def offers(self) -> list[Offer]:
        whole, free = self.is_whole, [unit for unit in self.bearing if unit not in self.used]
        fresh = [unit for unit in free if self._could_reach_odds([], [unit])] if whole else []
        offers: list[Offer] = [bare(v.SEAL, whole), (v.ATTACK, fresh)]
        if self.attacks:
            targets, firers = self.attacks[-1].targets, self.attacks[-1].firers
            joining = self.free_firers(targets)
            needed = set(firers)
            shared = needed or set(joining)
            also = [
                unit
                for unit in free
                if not shared.isdisjoint(self.bearing[unit])
                and needed.issubset(self.bearing[unit])
                and self._could_reach_odds(firers, [*targets, unit])
            ]
            offers += [(v.WITH, joining), (v.ALSO, also)]
        return offers

    def _note(self, action: Action) -> None:
        if action.verb is v.ATTACK:
            self.attacks.append(Attack([]))
        last = self.attacks[-1]
        (last.firers if action.verb is v.WITH else last.targets).append(action.unit)
        last.steps.append(action)
        self.used.add(action.unit)


class FirstFire(SimultaneousFire):
    question = v.FIRST_FIRE
    title = "First fire plan"
    is_first = True


def resolve(state: State, kind: type[SimultaneousFire]) -> Flow[None]:
    """No loss is taken until every attack of the step has been rolled."""
    plans = yield from drafts.reveal(state, kind)
    plans.sort(key=lambda plan: plan.front is not SUEZ)
    fallen: list[Unit] = []
    for plan in plans:
        for attack in plan.attacks:
            firers, targets = attack.firers, attack.targets
            for unit in firers:
                state.marks[unit] |= m.FIRED
            for unit in targets:
                state.marks[unit] |= m.TARGETED
            hexes = dict.fromkeys(state.where[unit] for unit in (*targets, *firers))
            roll = plan.forecast(firers, targets)
            if roll and (yield from state.roll(roll, [*firers, *targets], hexes)) is not MISS:
                fallen += targets
    if fallen:
        losses.destroy(state, fallen + screening.overrun(state, fallen), kind.question.rule)
        losses.lose_exposed_missiles(state)


def close(state: State, side: Side) -> None:
    spent = state.marked(state.rules.units, m.FIRED | SHELTERED)
    state.clear(m.FIRED | SHELTERED)
    if spent:
        state.tell("status", "", "12.2.3", spent)
