"""24.0, 27.0, 33.2: how Israeli units reach the Front Boxes."""

from collections.abc import Iterable

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ISRAEL, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import set_up
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.nations import FRONTS, GOLAN, OTHER, SUEZ, Front, Nation
from october73.games.bar_lev.state import State


def roll_for_front(state: State, what: str) -> Flow[Front]:
    """33.2.2, 33.2.3."""
    lowest = state.kit.values.lowest_die_for_suez
    fronts = [SUEZ if die >= lowest else GOLAN for die in range(1, 7)]
    faces = (Outcome(f.title(), f"the {FRONTS[f]} front", Tone.NEUTRAL) for f in fronts)
    why = "The die divides Israel's forces between the fronts."
    roll = Forecast(f"Where {what} goes", "33.2", tuple(faces), notes=(why,))
    outcome = yield from state.roll(roll)
    return Front(outcome.code.lower())


def mobilize(state: State, turn: int) -> Flow[None]:
    kit, counters = state.kit, state.kit.counters
    due = [unit for unit in set_up.due(state, turn) if counters[unit].side is ISRAEL]
    pools: dict[str, list[Unit]] = {}
    fronts: dict[Unit, Front] = {}
    for unit in due:
        if front := counters[unit].front:
            fronts[unit] = front
        else:
            pools.setdefault(counters[unit].type, []).append(unit)
    for pool in pools.values():
        fronts |= {unit: (SUEZ, GOLAN)[index % 2] for index, unit in enumerate(pool)}
        if counters[pool[0]].kind is Kind.HELICOPTER and kit.is_divided:
            fronts |= dict.fromkeys(pool, kit.fronts[0])  # each air turn rolls for them anew
        elif len(pool) % 2 and kit.is_divided:
            fronts[pool[-1]] = yield from roll_for_front(state, state.name(pool[-1]))
    marks = m.WAITING * (turn > 0) | m.SUGGESTED * (not kit.is_divided)
    for unit, front in fronts.items():
        if front in kit.fronts:
            state.send(unit, kit.front_box[front], marks)
        else:
            state.put(unit, state.rules.out_of_play)
    if due:
        here = [unit for unit in due if state.where[unit] != state.rules.out_of_play]
        state.tell("arrival", f"Mobilized: {state.names(here)}." * bool(here), "24.0", due)


def to_a_front_box(state: State, unit: Unit) -> None:
    """15.4: it goes where suggested, and `choose_boxes` lets Israel say otherwise."""
    kit = state.kit
    front = kit.counters[unit].front or kit.fronts[0]
    state.send(unit, kit.front_box[front], m.SUGGESTED * (len(kit.fronts) > 1))


def choose_boxes(state: State) -> Flow[bool]:
    kit = state.kit
    units = state.marked((u for box in kit.front_box.values() for u in state.at(box)), m.SUGGESTED)
    if not units:
        return False
    formations = [kit.counters[unit].formation for unit in units]
    terms = sorted({kit.formation_terms[f] for f in formations if f and formations.count(f) > 1})
    prompt = "Accept the Front Boxes suggested, or first send any unit to the other one."
    offers = bare(v.ACCEPT), (v.SWITCH, units), (v.SWITCH_ALL, terms)
    action: Action = yield state.ask(v.FRONT_BOXES, ISRAEL, prompt, *offers)
    if action.verb is v.ACCEPT:
        state.clear(m.SUGGESTED)
    elif action.verb is v.SWITCH:
        _switch(state, [action.unit])
    else:
        term = kit.formation_terms.get
        _switch(state, [u for u in units if term(kit.counters[u].formation) == action.target])
    return action.verb is not v.ACCEPT


def _switch(state: State, units: Iterable[Unit]) -> None:
    kit = state.kit
    for unit in units:
        box = kit.front_box[OTHER[kit.front_of[state.where[unit]] or SUEZ]]
        state.send(unit, box, state.marks[unit] & ~m.SUGGESTED)
        state.tell("move", f"{state.name(unit)} goes to the {state.label(box)}.", "24.0", [unit])


def _garrisons(state: State, front: Front) -> list[Unit]:
    """Enough for a brigade from one Front Box, this front's if it can, or none."""
    kit, needed = state.kit, state.kit.values.garrisons_to_a_brigade
    for each in sorted(kit.fronts, key=lambda each: each is not front):
        found = [u for u in state.at(kit.front_box[each]) if kit.counters[u].kind is Kind.GARRISON]
        if len(found) >= needed:
            return found[:needed]
    return []


def to_reform(state: State, front: Front) -> list[Unit]:
    """27.0: the scrapped infantry brigades that the garrisons in a Front Box could replace."""
    kit = state.kit
    if not _garrisons(state, front):
        return []
    scrapped = ((unit, kit.counters[unit]) for unit in state.at(kit.scrapped[Nation.ISRAEL]))
    return [unit for unit, c in scrapped if c.kind is Kind.INFANTRY and c.size == "brigade"]


def reform(state: State, front: Front, brigade: Unit) -> None:
    garrisons = _garrisons(state, front)
    state.send(brigade, state.where[garrisons[0]], m.WAITING)
    for garrison in garrisons:
        state.send(garrison, state.rules.out_of_play)
    state.count_losses()
    text = f"{state.name(brigade)} is re-formed from {len(garrisons)} garrisons."
    state.tell("refit", text, "27.0", [brigade, *garrisons])
