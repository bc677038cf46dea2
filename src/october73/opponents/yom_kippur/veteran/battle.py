"""The veteran's choices in the combat phase: which attacks together, and where to fall back."""

from collections.abc import Iterator

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.yom_kippur import sams
from october73.games.yom_kippur.attack_groups import Front
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import END, REDUCE, TO
from october73.opponents.planning.objectives import best_together
from october73.opponents.yom_kippur import attacks
from october73.opponents.yom_kippur.attacks import Appraisal, Group
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes


def choose_attack(state: State, decision: Decision, stakes: VeteranStakes) -> Iterator[Action]:
    """The first of the attacks that gain most together. A brigade that must attack counts lost."""
    front: Front = decision.subject

    def merit(group: Group) -> float:
        units = [unit for combat in group.combats for unit in combat.attackers]
        saved = sum(stakes.worth(state, unit) for unit in units if unit in front.bound)
        return group.gain + saved - stakes.weights.worthwhile

    # L.2: the defender hears the total first, so any gun that would shift the odds will fire.
    appraisal = Appraisal(state, decision.side, front, stakes, defensive_fire=1)
    options = [
        (merit(group), _uses(group), group)
        for group in appraisal.groups()
        if merit(group) > 0 and attacks.is_legal(front, group.combats)
    ]
    if chosen := best_together(options):
        return attacks.declare(decision, chosen[0].combats)
    if decision.targets(END):
        return iter([decision.action(END)])
    return attacks.choose_attack(state, decision)


def _uses(group: Group) -> set[tuple[str, int]]:
    units = {("unit", unit) for combat in group.combats for unit in combat.attackers}
    return units | {("hex", hex_) for combat in group.combats for hex_ in combat.targets}


def retreat(state: State, decision: Decision, stakes: VeteranStakes) -> Iterator[Action]:
    """Fall back, unless the ground is worth more than the loss for standing on it."""
    unit: Unit = decision.subject.unit
    side, here, weights = decision.side, state.where[unit], stakes.weights

    def standing(hex_: Place) -> float:
        value = stakes.worth(state, unit, hex_) * (side is ISRAEL)
        value += weights.shelter * bool(side is ARAB and sams.cover(state, hex_))
        return value + weights.ground * (state.crowd[hex_] - state.in_enemy_zoc(hex_, side))

    best = max(decision.targets(TO), key=standing, default=None)
    if best is None:
        yield decision.action(REDUCE)
        return
    whole = [
        other
        for other in state.at(here)
        if state.kit.counters[other].is_brigade and not state.marks[other] & REDUCED
    ]
    kept = stakes.prize(state, here) * (whole == [unit])
    kept += (stakes.worth(state, unit) - stakes.worth(state, unit, best)) * (side is ISRAEL)
    stands = unit in whole and kept > stakes.step_worth(state, unit) + weights.ground
    yield decision.action(REDUCE) if stands else decision.action(TO, best)
