"""The advanced game's raids and bridges, chosen by what is at stake."""

from collections.abc import Iterator
from functools import partial

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, Place, Unit
from october73.games.yom_kippur.advanced import advice, bombing
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import LAY, REMOVE
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.vocabulary import BOMB, END
from october73.opponents.yom_kippur import air_war
from october73.opponents.yom_kippur.veteran import airborne
from october73.opponents.yom_kippur.veteran.reply import Reply
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes


def _promise(stakes: VeteranStakes, state: AdvancedState, bomber: Unit, target: Unit) -> float:
    whole = step = stakes.prize(state, state.where[target])
    if state.kit.counters[target].kind is not Kind.BRIDGE:
        whole, step = stakes.worth(state, target), stakes.step_worth(state, target)
    gains = {
        "AR": -stakes.step_worth(state, bomber),
        "S": stakes.shock_worth(state, target),
        "R": step,
        "D": whole,
    }
    faces = bombing.forecast(state, bomber, target).faces
    return sum(gains.get(face.code, 0) for face in faces) / len(faces)


def raids(state: AdvancedState, decision: Decision, stakes: VeteranStakes) -> Iterator[Action]:
    def merit(state: AdvancedState, bomber: Unit, hex_: Place) -> float:
        loss = stakes.step_worth(state, bomber)
        return advice.raid_merit(state, bomber, hex_, partial(_promise, stakes), loss)

    sites = airborne.sites(state, decision.side, stakes)
    if steps := next(air_war.landings(state, decision, sites), None):
        return iter(steps)
    return iter([*advice.raids(state, decision, merit), decision.action(END)])


def bomb(state: AdvancedState, decision: Decision, stakes: VeteranStakes) -> Iterator[Action]:
    bombers: dict[Unit, list[Unit]] = decision.subject
    gains = {target: _promise(stakes, state, own[0], target) for target, own in bombers.items()}
    best = max(gains, key=gains.__getitem__)
    yield decision.action(BOMB, best) if gains[best] > 0 else decision.action(END)


def bridges(state: AdvancedState, decision: Decision, stakes: VeteranStakes) -> Iterator[Action]:
    """A.E: lift a bridge that Israel could take unopposed, and lay it under a brigade."""
    if not state.spans:
        yield from advice.bridges(state, decision)
        yield decision.action(END)
        return
    threat = Reply(state, ARAB, stakes).threat
    for bridge in decision.targets(REMOVE) if len(state.spans) > 1 else ():
        if state.where[bridge] in threat and not state.crowd[state.where[bridge]]:
            yield decision.action(REMOVE, bridge)
            return

    def usefulness(hex_: Place) -> int:
        return min(state.kit.board.distance(hex_, other) for other, _ in state.spans)

    guarded = [hex_ for hex_ in decision.targets(LAY) if state.crowd[hex_] and stakes.turns[ARAB]]
    yield decision.action(LAY, max(guarded, key=usefulness)) if guarded else decision.action(END)
