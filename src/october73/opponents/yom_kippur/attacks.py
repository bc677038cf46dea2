"""Which attacks to make with the units in contact, and how to declare them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.yom_kippur import artillery, declaration, retreats
from october73.games.yom_kippur.attack_groups import Combat, Front
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.declaration import Draft
from october73.games.yom_kippur.marks import CROSSED, LANDED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import (
    ALSO,
    ASSAULT,
    ATTACK,
    DECLARE,
    END,
    SUPPORT,
    WITH,
)
from october73.opponents.yom_kippur import stakes, weights
from october73.opponents.yom_kippur.stakes import Stakes

FORBIDDEN = -1000.0


class Group(NamedTuple):
    """A main attack, then the holding attacks that it owes (I.1.b)."""

    gain: float
    combats: list[Combat]


class Appraisal:
    """The expected gain of any combat on one front."""

    def __init__(
        self,
        state: State,
        side: Side,
        front: Front,
        stakes: Stakes = stakes,
        defensive_fire: float = weights.DEFENSIVE_FIRE,
    ) -> None:
        self.state, self.side, self.front, self._stakes = state, side, front, stakes
        self._defensive_fire = defensive_fire
        self._harm: dict[tuple[Place, str], float] = {}
        self._gains: dict[Combat, float] = {}

    def gain(self, combat: Combat) -> float:
        if combat not in self._gains:
            self._gains[combat] = self._expected(combat)
        return self._gains[combat]

    def _expected(self, combat: Combat) -> float:
        state, front = self.state, self.front
        if not combat.attackers or front.shortfall(combat) > 0:
            return FORBIDDEN
        guns = artillery.ready(state, ENEMY[self.side], combat.targets)
        fire = sum([artillery.fire(state, gun) for gun in guns]) * self._defensive_fire
        defence = sum([front.defence[hex_] for hex_ in combat.targets]) + round(fire)
        attack = front.attack(combat)
        gain = -weights.SHELLS * len(combat.guns)
        for code, chance in stakes.chances(state.kit, self.side, attack, defence).items():
            if code[0] == "D":
                gain += chance * sum([self._to_defenders(h, code[1]) for h in combat.targets])
            elif code[0] == "A":
                gain -= chance * sum([self._to_attacker(u, code[1]) for u in combat.attackers])
        return gain

    def _to_attacker(self, unit: Unit, effect: str) -> float:
        if effect == "E" or self.state.marks[unit] & CROSSED:
            return self._stakes.worth(self.state, unit)
        if effect == "R":
            return self._stakes.step_worth(self.state, unit)
        return self._stakes.prize(self.state, self.state.where[unit]) / 2

    def _to_defenders(self, hex_: Place, effect: str) -> float:
        if (hex_, effect) not in self._harm:
            state = self.state
            losses = [(unit, self._loss(unit, effect)) for unit in state.land_units(hex_)]
            cleared = all(loss in (0, self._stakes.worth(state, unit)) for unit, loss in losses)
            ground = self._stakes.prize(state, hex_) if cleared else 0
            self._harm[hex_, effect] = ground + sum([loss for _, loss in losses])
        return self._harm[hex_, effect]

    def _loss(self, unit: Unit, effect: str) -> float:
        state, counter = self.state, self.state.kit.counters[unit]
        if effect == "E" or (effect == "R" and counter.kind is Kind.STRONGPOINT):
            return self._stakes.worth(state, unit)
        if (
            effect != "R"
            and counter.is_brigade
            and retreats.retreat_paths(state, unit, int(effect))
        ):
            return 0
        return self._stakes.step_worth(state, unit)

    def group(self, target: Place, attackers: frozenset[Unit]) -> Group:
        """Attack one hex with these whole stacks, less what the other hexes they touch need."""
        contacts = self.front.contacts
        owed = frozenset[Place]().union(*[contacts[unit] for unit in attackers]) - {target}
        combats = [Combat(frozenset([target]), attackers)]
        for hex_ in sorted(owed):
            ways = list(self._ways_to_cover(hex_, combats))
            if not ways:
                return Group(FORBIDDEN, [])
            combats = max(ways, key=self._total)
        guns = frozenset(self.front.fields_of_fire)
        for index, combat in enumerate(combats):
            combats[index] = self._supported(combat, guns)
            guns -= combats[index].guns
        return Group(self._total(combats), combats)

    def _ways_to_cover(self, hex_: Place, combats: list[Combat]) -> Iterator[list[Combat]]:
        """Widen one of the combats to take in the hex, or detach a unit from the main attack."""
        contacts, main = self.front.contacts, combats[0]
        for index, combat in enumerate(combats):
            if all(hex_ in contacts[unit] for unit in combat.attackers):
                wider = declaration.add(combat, ALSO, hex_)
                yield [*combats[:index], wider, *combats[index + 1 :]]
        for unit in sorted(main.attackers):
            if hex_ in contacts[unit] and len(main.attackers) > 1:
                holding = Combat(frozenset([hex_]), frozenset([unit]))
                yield [Combat(main.targets, main.attackers - {unit}), *combats[1:], holding]

    def _supported(self, combat: Combat, guns: frozenset[Unit]) -> Combat:
        near = sorted(g for g in guns if combat.targets & self.front.fields_of_fire[g])
        choices = (combat._replace(guns=frozenset(near[:n])) for n in range(len(near) + 1))
        return max(choices, key=self.gain)

    def _total(self, combats: Iterable[Combat]) -> float:
        return sum([self.gain(combat) for combat in combats])

    def groups(self) -> Iterator[Group]:
        """Each target, with each choice of the stacks beside it."""
        front = self.front
        for target in sorted(front.defence):
            beside = {front.stacks[u] for u, hexes in front.contacts.items() if target in hexes}
            stacks = sorted(beside, key=min)
            for size in range(1, len(stacks) + 1):
                for chosen in combinations(stacks, size):
                    yield self.group(target, frozenset[Unit]().union(*chosen))


def choose_attack(state: State, decision: Decision) -> Iterator[Action]:
    """The best group first. Units that must attack do so once nothing better is left."""
    front: Front = decision.subject
    groups = sorted(Appraisal(state, decision.side, front).groups(), key=lambda g: -g.gain)
    may_end = bool(decision.targets(END))
    for gain, combats in groups:
        owing = any(front.bound & combat.attackers for combat in combats)
        wanted = gain >= weights.WORTHWHILE or (owing and not may_end)
        if wanted and is_legal(front, combats):
            yield from declare(decision, combats)
            return
    if may_end:
        yield decision.action(END)
    else:
        owed = frozenset[Place]().union(*[front.contacts[unit] for unit in front.bound])
        yield decision.action(ATTACK, min(decision.targets(ATTACK), key=lambda h: h not in owed))


def declare(decision: Decision, combats: Iterable[Combat]) -> Iterator[Action]:
    for combat in combats:
        yield from _steps(decision, Combat(frozenset()), combat)


def is_legal(front: Front, combats: Sequence[Combat]) -> bool:
    ledger = front.opening()
    for combat in combats:
        if front.shortfall(combat) > 0 or (rest := front.after(ledger, combat)) is None:
            return False
        ledger = rest
    return bool(combats) and not ledger.owed_targets


def finish_declaration(state: State, decision: Decision) -> Iterator[Action]:
    """Close a group that is already begun, one combat at a time."""
    draft: Draft = decision.subject
    front, ledger, _, begun = draft
    if not begun.targets:
        begun = Combat(frozenset([min(ledger.owed_targets)]))
        yield decision.action(ATTACK, min(ledger.owed_targets))
    combat = front.completion(ledger, begun)
    assert combat is not None  # the rules offer no step that cannot be completed
    yield from _steps(decision, begun, combat)


def _steps(decision: Decision, begun: Combat, combat: Combat) -> Iterator[Action]:
    for index, hex_ in enumerate(sorted(combat.targets - begun.targets)):
        yield decision.action(ALSO if index or begun.targets else ATTACK, hex_)
    yield from (decision.action(WITH, unit) for unit in sorted(combat.attackers - begun.attackers))
    yield from (decision.action(SUPPORT, gun) for gun in sorted(combat.guns - begun.guns))
    yield decision.action(DECLARE)


def attack_on_landing(state: State, decision: Decision) -> Iterator[Action]:
    """Landed troops wait for support, unless they can do well alone."""
    for unit in decision.targets(ASSAULT):
        together = state.marked(state.at(state.where[unit]), LANDED)
        front = declaration.survey(state, decision.side, together, with_guns=False)
        groups = Appraisal(state, decision.side, front).groups()
        if any(group.gain >= weights.WORTHWHILE for group in groups):
            yield decision.action(ASSAULT, unit)
            return
    yield decision.action(END)


def forced_gain(state: State, unit: Unit, hex_: Place, mark: int) -> float:
    """What to expect of the attack that a unit owes if it crosses into a hex, or lands there."""
    side = state.kit.counters[unit].side
    if not any(state.enemy_in(near, side) for near in state.kit.theatre.touching[hex_]):
        return 0
    trial = state.copy()
    trial.put(unit, hex_)
    trial.marks[unit] |= mark
    front = declaration.survey(trial, side, trial.at(hex_), with_guns=False)
    best = max((group.gain for group in Appraisal(trial, side, front).groups()), default=0)
    return max(best, -stakes.worth(trial, unit))
