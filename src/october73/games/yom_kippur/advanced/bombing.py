"""K: bombing."""

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.terms import Side, Unit
from october73.games.yom_kippur.advanced import sky
from october73.games.yom_kippur.advanced.kit import BOMBING_COLUMNS
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import BOMB_TARGET, BOMBER, REST
from october73.games.yom_kippur.counters import AIRCRAFT, ARMOURED, Kind
from october73.games.yom_kippur.losses import eliminate, reduce, shock
from october73.games.yom_kippur.marks import FOUGHT, REDUCED
from october73.games.yom_kippur.vocabulary import BOMB, END, FLY

OUTCOMES = {
    outcome.code: outcome
    for outcome in (
        Outcome("AR", "aircraft reduced", Tone.BAD),
        Outcome("-", "no effect", Tone.NEUTRAL),
        Outcome("S", "target shocked", Tone.GOOD),
        Outcome("R", "target reduced", Tone.GOOD),
        Outcome("D", "target eliminated", Tone.GOOD),
    )
}


def targets_in(state: AdvancedState, side: Side, units: tuple[Unit, ...]) -> list[Unit]:
    counters = state.kit.counters
    return [u for u in units if counters[u].side is not side and counters[u].kind not in AIRCRAFT]


def objectives(state: AdvancedState, side: Side) -> dict[Unit, list[Unit]]:
    """Each enemy counter that can be bombed, and the bombers over it that have yet to try."""
    return {
        target: bombers
        for hex_, units in sorted(sky.flights(state, side).items())
        if (
            bombers := [
                u for u in units if sky.is_bombing(state, u) and not state.marks[u] & FOUGHT
            ]
        )
        for target in targets_in(state, side, state.at(hex_))
    }


def forecast(state: AdvancedState, bomber: Unit, target: Unit) -> Forecast:
    side, kind = state.kit.counters[bomber].side, state.kit.counters[target].kind
    column = f"{side} on {'armour' if kind in ARMOURED else kind}"
    index = BOMBING_COLUMNS.index(column if column in BOMBING_COLUMNS else f"{side} on others")
    penalty = 1 if state.marks[bomber] & REDUCED else 0
    codes = (state.kit.bombing_table.result(index, die - penalty) for die in range(1, 7))
    return Forecast(
        f"{state.name(bomber)} bombs {state.name(target)}",
        "A.K.bomb",
        tuple(OUTCOMES[code] for code in codes),
        tallies=(Tally("Die", (Term("Reduced aircraft", -1),)),) if penalty else (),
        side=side,
    )


def promise(state: AdvancedState, bomber: Unit, target: Unit) -> int:
    """A rough measure of the harm to expect, less the risk, by which targets are suggested."""
    counter = state.kit.counters[target]
    is_frail = state.marks[target] & REDUCED or counter.kind is Kind.BRIDGE
    worth = {"AR": -3, "-": 0, "S": 1, "R": 6 if is_frail else 4, "D": 8}
    return sum(worth[face.code] for face in forecast(state, bomber, target).faces)


def activation(state: AdvancedState, side: Side) -> Flow[bool]:
    open_ = objectives(state, side)
    if not open_:
        return False
    prompt = "Choose the next counter to bomb."
    offers = bare(REST), bare(END), (BOMB, list(open_))
    action: Action = yield state.ask(BOMB_TARGET, side, prompt, *offers, subject=open_)
    if action.verb is BOMB:
        target, bombers = action.unit, open_[action.unit]
        bomber, counters = bombers[0], state.kit.counters
        if len({(counters[unit].kind, state.marks[unit] & REDUCED) for unit in bombers}) > 1:
            prompt = f"Choose the aircraft that bombs {state.name(target)}."
            bomber = (yield state.ask(BOMBER, side, prompt, (FLY, bombers), subject=target)).unit
        yield from _bomb(state, bomber, target)
    elif action.verb is REST:
        while runs := [(b, t) for t, bombers in objectives(state, side).items() for b in bombers]:
            yield from _bomb(state, *max(runs, key=lambda run: promise(state, *run)))
    return action.verb is BOMB


def _bomb(state: AdvancedState, bomber: Unit, target: Unit) -> Flow[None]:
    state.marks[bomber] |= FOUGHT
    bombs = forecast(state, bomber, target)
    outcome = yield from state.roll(bombs, [bomber], [state.where[target]])
    if outcome.code == "AR":
        reduce(state, bomber, bombs.rule)
    elif outcome.code != "-":
        {"S": shock, "R": reduce, "D": eliminate}[outcome.code](state, target, bombs.rule)
