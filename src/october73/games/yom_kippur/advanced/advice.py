"""Sensible plans for the bridges and the air, which a player may take in one click or change."""

from collections.abc import Callable
from math import ceil, prod

from october73.engine.decisions import Action, Decision
from october73.engine.forecast import Tone
from october73.engine.terms import ENEMY, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import sams
from october73.games.yom_kippur.advanced import air_combat, bombing, sam_fire, sky
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import AT, COVER, INTERCEPT, LAY, SINAI
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.marks import INTERCEPTING
from october73.games.yom_kippur.vocabulary import FLY, STRIKE, TO, WITH

_LOSS = 18
"""What a sure hit on a bomber weighs against `bombing.promise`."""


def bridges(state: AdvancedState, decision: Decision) -> list[Action]:
    """Each bridge as near as may be to where the force sheet suggests."""
    kit, sites, steps = state.kit, list(decision.targets(LAY)), []
    for bridge in state.at(kit.bridge_train):
        if sites and bridge in kit.spans:
            east, west = kit.spans[bridge]
            site = min(sites, key=lambda hex_: kit.board.distance(hex_, east))
            sites.remove(site)
            steps.append(decision.action(LAY, site))
            if len(banks := kit.theatre.far_banks[site]) > 1:
                steps.append(decision.action(TO, west if west in banks else banks[0]))
    return steps


def covering(state: AdvancedState, hex_: Place) -> list[Unit]:
    near = state.kit.board.within(hex_, state.kit.values.sam_range)
    return [sam for sam in sams.active(state) if state.where[sam] in near]


def _share(state: AdvancedState, side: Side, ready: list[Unit], *, to_bomb: bool) -> list[Unit]:
    """Israel keeps half its aircraft of each role back from the Sinai, for the Golan."""
    if side is not ISRAEL or state.front != SINAI:
        return ready
    flying = sum(
        sky.is_bombing(state, u) == to_bomb for u in state.in_front(state.kit.aircraft[side])
    )
    return ready[: max(ceil((len(ready) + flying) / 2) - flying, 0)]


def raid_merit(
    state: AdvancedState,
    bomber: Unit,
    hex_: Place,
    promise: Callable[[AdvancedState, Unit, Unit], float] = bombing.promise,
    loss: float = _LOSS,
) -> float:
    side = state.kit.counters[bomber].side
    targets = bombing.targets_in(state, side, state.at(hex_))
    best = max(promise(state, bomber, target) for target in targets)
    shots = [sam_fire.Shot(sam, (bomber,)) for sam in covering(state, hex_) if side is ISRAEL]
    faces = [sam_fire.forecast(state, shot).faces for shot in shots]
    through = prod(sum(face.tone is Tone.NEUTRAL for face in six) / 6 for six in faces)
    unhurt = prod(sum(face.code in "-A" for face in six) / 6 for six in faces)
    return best * through - loss * (1 - unhurt)


def raids(
    state: AdvancedState,
    decision: Decision,
    merit: Callable[[AdvancedState, Unit, Place], float] = raid_merit,
) -> list[Action]:
    """One bomber to a hex, as the hardest to spot, wherever it promises more than it risks."""
    ready = _share(state, decision.side, list(decision.targets(FLY)), to_bomb=True)
    raided = sky.flights(state, decision.side)
    hexes = [hex_ for hex_ in decision.targets(STRIKE) if hex_ not in raided] if ready else []
    merits = {hex_: merit(state, ready[0], hex_) for hex_ in hexes}
    best = sorted((hex_ for hex_ in merits if merits[hex_] > 0), key=lambda hex_: -merits[hex_])
    struck = best[: len(ready)]
    lone = [hex_ for hex_, units in raided.items() if len(units) == 1]
    lone = [hex_ for hex_ in lone if not state.marked(raided[hex_], INTERCEPTING)]
    escorted = _worth_escorting(state, decision.side, lone + struck)
    return [decision.action(STRIKE, h) for h in struck] + [
        decision.action(COVER, h) for h in escorted
    ]


def _worth_escorting(state: AdvancedState, side: Side, hexes: list[Place]) -> list[Place]:
    """An escort makes a raid easier to spot, so it goes only if it outclasses the enemy's fighters.

    Fighter-bombers are kept for bombing, and no escort flies under enemy SAMs.
    """
    rivals = [state.cf(unit) for unit in sky.ready(state, ENEMY[side], sky.FIGHTERS)]
    if not rivals or not state.may_be_intercepted(side):
        return []
    escorts = [
        unit
        for unit in sky.ready(state, side, sky.FIGHTERS)
        if state.kit.counters[unit].kind is Kind.INTERCEPTOR and state.cf(unit) > max(rivals)
    ]
    clear = [hex_ for hex_ in hexes if not (side is ISRAEL and covering(state, hex_))]
    return clear[: len(_share(state, side, escorts, to_bomb=False))]


def interceptions(state: AdvancedState, decision: Decision) -> list[Action]:
    """Spread over the raids that are not yet opposed. Israel stays out of SAM range."""
    side, sent = decision.side, sky.flights(state, decision.side)
    hexes = [
        hex_
        for hex_ in decision.targets(INTERCEPT)
        if hex_ not in sent and not (side is ISRAEL and covering(state, hex_))
    ]
    ready = _share(state, side, sky.ready(state, side, sky.FIGHTERS), to_bomb=False)
    sorties = (hexes * state.kit.more.interceptor_limit)[: len(ready)]
    return [decision.action(INTERCEPT, hex_) for hex_ in sorties]


def steps_of(decision: Decision, attack: air_combat.Attack) -> list[Action]:
    targets = [decision.action(AT, unit) for unit in attack.targets]
    return targets + [decision.action(WITH, unit) for unit in attack.attackers]


def dogfight(state: AdvancedState, decision: Decision) -> list[Action]:
    own, enemies, attacks = decision.subject
    plan = [] if attacks else air_combat.suggested(state, own, enemies)
    return [step for attack in plan for step in steps_of(decision, attack)]


def shot(state: AdvancedState, decision: Decision) -> list[Action]:
    sam, targets = decision.subject
    plan = () if targets else sam_fire.suggested(state, sam, sam_fire.batteries(state)[sam]).targets
    return [decision.action(AT, unit) for unit in plan]
