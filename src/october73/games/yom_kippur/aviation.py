"""N: aircraft."""

from october73.engine.decisions import Action, Flow
from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import sams
from october73.games.yom_kippur.counters import ARMOURED
from october73.games.yom_kippur.kit import BEST_ODDS, COLUMNS
from october73.games.yom_kippur.losses import eliminate, reduce, shock
from october73.games.yom_kippur.marks import EXPOSED, REDUCED
from october73.games.yom_kippur.odds import EVENS
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import BOMB, BOMBING

NO_EFFECT = Outcome("-", "no effect", Tone.NEUTRAL)
SHOCK = Outcome("S", "target shocked", Tone.GOOD)
REDUCTION = Outcome("DR", "target reduced", Tone.GOOD)
ELIMINATION = Outcome("DE", "target eliminated", Tone.GOOD)
_ISRAELI_BOMBS = {"D2": SHOCK, "D3": SHOCK, "DR": REDUCTION, "DE": ELIMINATION}


def ready(state: State, side: Side) -> list[Unit]:
    """The aircraft still on the ground, those at full strength first."""
    return sorted(state.at(state.kit.airfields[side]), key=lambda u: state.marks[u] & REDUCED)


def open_hexes(state: State, side: Side) -> list[Place]:
    """N.1: one aircraft to an enemy hex."""
    taken = [state.where[aircraft] for aircraft in state.kit.aircraft[side]]
    return sorted(state.hexes_of(ENEMY[side]).difference(taken))


def send(state: State, aircraft: Unit, hex_: Place) -> None:
    state.put(aircraft, hex_)
    text = f"{state.name(aircraft)} flies to {state.label(hex_)}."
    state.tell("place", text, "B.N.1", [aircraft], [hex_])


def forecast(state: State, aircraft: Unit, target: Unit) -> Forecast:
    title = f"{state.name(aircraft)} bombs {state.name(target)}"
    values, hex_ = state.kit.values, state.where[target]
    if state.kit.counters[aircraft].side is ARAB:
        armoured = state.kit.counters[target].kind in ARMOURED
        needs = values.arab_bombs_hit_armour_on if armoured else values.arab_bombs_hit_others_on
        faces = tuple(REDUCTION if die >= needs else NO_EFFECT for die in range(1, 7))
        risk = () if sams.cover(state, hex_) else ("Outside SAM cover, which costs an aircraft.",)
        return Forecast(title, "B.N.2.a", faces, notes=risk, side=ARAB)

    weak = state.marks[aircraft] & REDUCED
    base = values.reduced_israeli_bombing_odds if weak else values.israeli_bombing_odds
    cover = sams.cover(state, hex_, apart_from=target)
    column = EVENS - 1 + min(base, BEST_ODDS) - cover
    shifts = (
        (Tally(f"Column shifts, from {base} to 1", (Term("SAM cover", -cover),)),) if cover else ()
    )
    if column < 0:
        return Forecast(title, "B.N.2.b", (NO_EFFECT,) * 6, "off the table", shifts, side=ISRAEL)
    table = state.kit.tables[state.kit.counters[aircraft].side]
    faces = tuple([_ISRAELI_BOMBS.get(code, NO_EFFECT) for code in table.faces(column)])
    return Forecast(title, "B.N.2.b", faces, COLUMNS[column], shifts, side=ISRAEL)


def activation(state: State, side: Side) -> Flow[bool]:
    """N.2: one aircraft bombs."""
    flying = state.on_map(state.kit.aircraft[side])
    raids = {
        target: aircraft
        for aircraft in flying
        if state.enemy_in(state.where[aircraft], side)
        for target in state.land_units(state.where[aircraft])
    }
    if not raids:
        for aircraft in flying:
            _fly_home(state, aircraft)
        return False
    target = next(iter(raids))
    in_a_stack = len(set(raids.values())) < len(raids)
    lifts_cover = len(raids) > 1 and not raids.keys().isdisjoint(sams.active(state))
    if in_a_stack or lifts_cover:  # otherwise neither target nor order can change anything
        prompt = "Choose the next unit to bomb."
        action: Action = yield state.ask(BOMBING, side, prompt, (BOMB, list(raids)), subject=raids)
        target = action.unit
    aircraft = raids[target]
    if (yield from _gets_through(state, aircraft, target)):
        yield from _bomb(state, aircraft, target)
    if state.where[aircraft] != state.kit.eliminated:
        _fly_home(state, aircraft)
    return True


def _gets_through(state: State, aircraft: Unit, target: Unit) -> Flow[bool]:
    if target not in sams.active(state):
        return True
    defence = sams.self_defence(state, target)
    outcome = yield from state.roll(defence, [target], [state.where[target]])
    if outcome is sams.HIT:
        reduce(state, aircraft, "B.M.3.air")
    return outcome is not sams.REPELLED and state.where[aircraft] != state.kit.eliminated


def _bomb(state: State, aircraft: Unit, target: Unit) -> Flow[None]:
    hex_, side = state.where[target], state.kit.counters[aircraft].side
    if side is ARAB and not sams.cover(state, hex_):
        lost_already = state.marked(state.kit.aircraft[side], EXPOSED)
        state.marks[aircraft] |= 0 if lost_already else EXPOSED
    bombs = forecast(state, aircraft, target)
    if all(face is NO_EFFECT for face in bombs.faces):
        state.tell(
            "note", f"{bombs.title}, to no effect under such SAM cover.", bombs.rule, (), [hex_]
        )
        return
    outcome = yield from state.roll(bombs, [aircraft], [hex_])
    if outcome is ELIMINATION:
        eliminate(state, target, bombs.rule)
    elif outcome is REDUCTION:
        reduce(state, target, bombs.rule)
    elif outcome is SHOCK:
        shock(state, target, bombs.rule)


def _fly_home(state: State, aircraft: Unit) -> None:
    state.put(aircraft, state.kit.airfields[state.kit.counters[aircraft].side])
    state.tell("return", "", "B.N.1", [aircraft])


def lose_exposed_aircraft(state: State, side: Side) -> None:
    for aircraft in state.marked(state.kit.aircraft[side], EXPOSED):
        eliminate(state, aircraft, "B.N.2.a", "bombed outside SAM cover")
