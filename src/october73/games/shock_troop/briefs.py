"""What a player is shown with each kind of decision: paths, prices, odds and open windows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from october73.engine.brief import Brief, Note
from october73.engine.decisions import Action, Decision, Question
from october73.engine.flood import bits, members
from october73.engine.forecast import Forecast, Tone
from october73.engine.paths import points
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import (
    advance,
    air,
    barrage,
    capture,
    israeli_operations,
    odds,
    proposals,
    routes,
    stacking,
    support,
)
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.declaration import Draft
from october73.games.shock_troop.marks import REDUCED
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import COLUMNS


def brief(state: State, decision: Decision) -> Brief:
    found = _BRIEFS.get(decision.question, _plain)(state, decision)
    propose = _PROPOSALS.get(decision.question)
    return replace(found, proposal=list(map(str, propose(state, decision)))) if propose else found


def _plain(state: State, decision: Decision) -> Brief:
    return Brief(chosen=[Unit(decision.subject)] if isinstance(decision.subject, int) else [])


def _chances(forecast: Forecast) -> str:
    text = f"{forecast.column}: {forecast.chance(Tone.GOOD)} to have an effect"
    risky = any(face.tone is Tone.BAD for face in forecast.faces)
    return f"{text}, {forecast.chance(Tone.BAD)} of a counterattack" if risky else text


def _promise(forecast: Forecast) -> int:
    return sum(face.tone is Tone.GOOD for face in forecast.faces)


def _worst(forecasts: Sequence[Forecast]) -> Forecast:
    """The attacker should expect the defender to choose the dominant type well."""
    worst = min(forecasts, key=_promise)
    others = [
        f"The defender may choose the other type: {f.column}." for f in forecasts if f is not worst
    ]
    return replace(worst, notes=(*worst.notes, *others))


def _preview(state: State, battle: Battle) -> Forecast:
    return _worst([odds.forecast(state, battle, type_) for type_ in odds.types(state, battle)])


def _all_in(state: State, draft: Draft) -> Note:
    battle = replace(draft.battle, attackers=proposals.attackers(state, draft))
    return Note(f"With every adjacent unit, {_chances(_preview(state, battle))}")


def _windows(state: State, decision: Decision) -> dict[Place, str]:
    flags = dict.fromkeys(members(state.second_attack), "Can be hit again, now or never")
    flags |= dict.fromkeys(members(state.pursuit), "Can be pursued, now or never")
    full = stacking.overstacked(state, decision.side)
    return flags | dict.fromkeys(full, "Too full: units will be displaced when the phase ends")


def _leg(state: State, ways: Routes, end: Place) -> Note:
    (units, allowance, spent, _), path = ways.leg(end)
    unlimited = allowance == routes.UNLIMITED
    parts = ["Any distance" if unlimited else f"{points(spent)} of {points(allowance)} points"]
    entered, side, tone = bits(path[1:]), state.side(units[0]), Tone.NEUTRAL
    taken = entered & capture.prizes(state, units) & state.kit.objective_hexes
    parts += [f"takes {state.kit.objectives[hex_].name}" for hex_ in members(taken)]
    if side is ISRAEL and entered & state.features.mines:
        parts.append("through mines")
    if ways.halts >> end & 1:
        parts.append("stops beside the enemy" if side is ISRAEL else "stops in an enemy zone")
    if end in state.stacks and stacking.misfits(state.kit, [*state.at(end), *units]):
        parts.append("too full to stay in")
        tone = Tone.BAD
    if side is ISRAEL and state.kit.theatre.ring[end] & israeli_operations.windows(state):
        fresh = state.force is None or bool(ways.force.spent)
        parts += ["can strike again from here"] * fresh
        tone = Tone.GOOD if fresh else tone
    return Note("; ".join(parts), path, tone)


def _movement(state: State, decision: Decision) -> Brief:
    ways: Routes | None = decision.subject
    force = ways.force if ways else state.force
    units = force.units if force else ()
    notes: dict[Action, Note] = {}
    for action in decision:
        if ways and action.verb is v.TO:
            notes[action] = _leg(state, ways, action.place)
        elif action.verb is v.ATTACK:
            anyone = decision.question is v.OPERATIONS
            draft = israeli_operations.draft(state, action.place, units, others_may_lead=anyone)
            notes[action] = _all_in(state, draft)
    return Brief(units, notes, flags=_windows(state, decision))


def _targets(state: State, decision: Decision) -> Brief:
    drafts: dict[Place, Draft] = decision.subject
    notes = {decision.action(v.ATTACK, hex_): _all_in(state, d) for hex_, d in drafts.items()}
    flags = _windows(state, decision) if decision.question is v.COMBAT else {}
    return Brief(notes=notes, flags=flags)


def _arrows(state: State, units: Iterable[Unit], hex_: Place) -> list[tuple[Place, Place]]:
    return sorted({(state.where[unit], hex_) for unit in units})


def _adds(state: State, unit: Unit, types: Sequence[Type], *, defending: bool = False) -> str:
    parts = [odds.fire(state, [unit], type_, defending=defending)[0] for type_ in types]
    return f"Adds {' or '.join(odds.figure(quarters) for _, quarters in parts)}"


def _draft(state: State, decision: Decision) -> Brief:
    draft: Draft = decision.subject
    battle, types, notes = draft.battle, odds.types(state, draft.battle), {}
    for action in (action for action in decision if action.verb in (v.WITH, v.SUPPORT, v.RESERVE)):
        text, tone = _adds(state, action.unit, types), Tone.NEUTRAL
        if draft.reserves and action.verb is v.RESERVE:
            if draft.reserves.is_automatic(action.unit):
                text, tone = f"{text}; comes without a roll", Tone.GOOD
            else:
                chance = draft.reserves.forecast(action.unit).chance(Tone.GOOD)
                text += f"; rolls at once, {chance} to come, and is spent either way"
        notes[action] = Note(text, tone=tone)
    units = [*battle.attackers, *battle.support]
    forecast = _with_advice(state, battle, _help(state, decision)) if battle.attackers else None
    return Brief(units, notes, _arrows(state, units, battle.hex), forecast=forecast)


def _help(state: State, decision: Decision) -> list[str]:
    """What could still be added to an attack."""
    guns, called, notes = decision.targets(v.SUPPORT), decision.targets(v.RESERVE), []
    if guns:
        notes.append(f"{state.name(*guns)} could fire in support.")
    if called:
        sure = sum(map(decision.subject.reserves.is_automatic, called))
        rolls = f"of which {len(called) - sure or 'none'} would need a roll"
        notes.append(f"Units that you could call up as reserves: {len(called)}, {rolls}.")
    return notes


def _next_column(state: State, battle: Battle) -> list[str]:
    """The least added strength that would better the odds, shifts and all."""
    type_ = min(odds.types(state, battle), key=lambda t: _promise(odds.forecast(state, battle, t)))
    attack = odds.total(odds.attack(state, battle, type_))
    defence = odds.total(odds.defence(state, battle, type_))
    now = odds.reckon(state, battle, type_, attack, defence).column
    for enough in (ratio * defence for ratio in range(1, odds.BEST + 1)):
        if (column := odds.reckon(state, battle, type_, enough, defence).column) > now:
            return [f"{enough - attack} more strength would make it {COLUMNS[column]}."]
    return []


def _with_advice(state: State, battle: Battle, more_help: list[str]) -> Forecast:
    forecast, notes = _preview(state, battle), []
    works = (state.features.forts | state.features.emplacements) >> battle.hex & 1
    if works and battle.side is ISRAEL:
        notes.append("Instead of retreating, the defender loses its works or a step.")
    notes += _next_column(state, battle)
    guns = {gun for t in odds.types(state, battle) for gun in support.for_defence(state, battle, t)}
    if guns:
        notes.append(f"{state.name(*sorted(guns))} may fire in defence.")
    return replace(forecast, notes=(*forecast.notes, *notes, *more_help))


def _dominant_type(state: State, decision: Decision) -> Brief:
    hex_, preview = decision.subject
    verbs = {v.AS_ARMOUR: Type.ARMOUR, v.AS_LEG: Type.LEG}
    notes = {a: Note(f"The enemy has {_chances(preview(verbs[a.verb]))}") for a in decision}
    return Brief(state.troops(hex_), notes, flags={hex_: "Under attack"})


def _defensive_support(state: State, decision: Decision) -> Brief:
    battle, type_ = decision.subject
    notes = {}
    for gun in decision.targets(v.SUPPORT):
        helped = replace(battle, support=[*battle.support, gun])
        column = odds.forecast(state, helped, type_).column
        text = f"{_adds(state, gun, [type_], defending=True)}, for {column}"
        exposed = gun in odds.bystanders(state, helped)
        notes[decision.action(v.SUPPORT, gun)] = Note(
            text + "; shares the result" * exposed, tone=Tone.BAD if exposed else Tone.NEUTRAL
        )
    arrows = _arrows(state, battle.attackers, battle.hex)
    return Brief(battle.support, notes, arrows, forecast=odds.forecast(state, battle, type_))


def _shelling(state: State, plan: barrage.Barrage) -> Forecast:
    types = odds.dominant_types(state, plan.hex, state.troops(plan.hex))
    return _worst([barrage.forecast(state, plan, type_) for type_ in types])


def _barrages(state: State, decision: Decision) -> Brief:
    fields: dict[Unit, int] = decision.subject
    notes = {}
    for hex_ in decision.targets(v.BARRAGE):
        guns = sum(field >> hex_ & 1 for field in fields.values())
        hard = all(state.kit.counters[unit].is_battalion for unit in state.troops(hex_))
        text = f"Artillery units in range: {guns}" + "; only red results hurt a battalion" * hard
        notes[decision.action(v.BARRAGE, hex_)] = Note(
            text, tone=Tone.BAD if hard else Tone.NEUTRAL
        )
    return Brief(notes=notes)


def _batteries(state: State, decision: Decision) -> Brief:
    plan: barrage.Barrage = decision.subject
    types = odds.dominant_types(state, plan.hex, state.troops(plan.hex))
    notes = {a: Note(_adds(state, a.unit, types)) for a in decision if a.verb is v.WITH}
    forecast = _shelling(state, plan) if plan.guns else None
    return Brief(plan.guns, notes, _arrows(state, plan.guns, plan.hex), forecast=forecast)


def _strikes(state: State, decision: Decision) -> Brief:
    side, chosen, notes = decision.side, _plain(state, decision).chosen, {}
    for action in (action for action in decision if action.verb in (v.STRIKE, v.TO, v.RESOLVE)):
        joining = [] if action.verb is v.RESOLVE else chosen or air.ready(state, side)[:1]
        notes[action] = _strike(state, action.place, air.over(state, side, action.place), joining)
    return Brief(chosen, notes)


def _strike(state: State, hex_: Place, sent: Sequence[Unit], joining: Sequence[Unit]) -> Note:
    forecast = air.forecast(state, hex_, [*sent, *joining])
    if joining and not _promise(forecast):
        return Note(f"At {forecast.column}: no chance of an effect until more aircraft join")
    if not (sent and joining):
        return Note(f"At {_chances(forecast)}")
    so_far = air.forecast(state, hex_, sent)
    if state.kit.tables.is_strongest(so_far.tallies[0].total):
        return Note(f"Already at {so_far.column}: more aircraft add nothing", tone=Tone.BAD)
    return Note(f"With one more aircraft, {_chances(forecast)}")


def _step(state: State, unit: Unit) -> Note:
    if state.marks[unit] & REDUCED or not state.kit.counters[unit].back:
        return Note("Is eliminated", tone=Tone.BAD)
    return Note(f"Becomes {state.rules.face(unit, REDUCED).factors}")


def _loss(state: State, decision: Decision) -> Brief:
    notes = {action: _step(state, action.unit) for action in decision if action.verb is v.LOSE}
    return Brief(notes=notes, flags={decision.subject.hex: "Must take a loss"})


def _arrival(state: State, unit: Unit, path: Sequence[Place]) -> Note:
    crowded = stacking.misfits(state.kit, [*state.at(path[-1]), unit])
    return Note(
        "Displaces a unit" if crowded else "Has room", path, Tone.BAD if crowded else Tone.NEUTRAL
    )


def _retreat(state: State, decision: Decision) -> Brief:
    unit, paths, _ = decision.subject
    notes = {decision.action(v.TO, h): _arrival(state, unit, ways[0]) for h, ways in paths.items()}
    notes[decision.action(v.HOLD)] = replace(_step(state, unit), tone=Tone.BAD)
    return Brief([unit], notes)


def _route(state: State, decision: Decision) -> Brief:
    unit, path_by = decision.subject
    return Brief([unit], {a: Note(a.verb.label, path_by(a.place)) for a in decision})


def _displacement(state: State, decision: Decision) -> Brief:
    return Brief(flags={decision.subject: "Too full"})


def _displacement_hex(state: State, decision: Decision) -> Brief:
    unit: Unit = decision.subject
    return Brief([unit], {a: _arrival(state, unit, [state.where[unit], a.place]) for a in decision})


def _advance(state: State, decision: Decision) -> Brief:
    vacated, length, unit = decision.subject
    if unit is None:
        return Brief(flags={vacated: "Vacated"})
    ways = advance.paths(state, unit, vacated, length)
    return Brief([unit], {a: _arrival(state, unit, ways[a.place][0]) for a in decision})


_BRIEFS: dict[Question, Callable[[State, Decision], Brief]] = {
    **dict.fromkeys((v.AIR, v.STRIKE_HEX, v.NEXT_STRIKE), _strikes),
    **dict.fromkeys((v.OPERATIONS, v.FORCE, v.MOVEMENT, v.DESTINATION), _movement),
    **dict.fromkeys((v.COMBAT, v.COUNTERATTACK), _targets),
    **dict.fromkeys((v.ATTACKERS, v.RESERVES_CALLED), _draft),
    **dict.fromkeys((v.LOSS, v.STAND_FAST), _loss),
    **dict.fromkeys((v.ADVANCE_UNIT, v.ADVANCE_HEX), _advance),
    v.BARRAGES: _barrages,
    v.BATTERIES: _batteries,
    v.DOMINANT_TYPE: _dominant_type,
    v.DEFENSIVE_SUPPORT: _defensive_support,
    v.BREAKTHROUGH: lambda _, decision: Brief(forecast=decision.subject),
    v.RETREAT: _retreat,
    v.ROUTE: _route,
    v.DISPLACEMENT: _displacement,
    v.DISPLACEMENT_HEX: _displacement_hex,
}

_PROPOSALS: dict[Question, Callable[[State, Decision], list[Action]]] = {
    v.AIR: proposals.strikes,
    v.REINFORCEMENTS: proposals.entries,
    v.FORCE: proposals.force,
    v.ATTACKERS: proposals.attack,
    v.BATTERIES: proposals.batteries,
    v.RETREAT: proposals.retreat,
    v.ADVANCE_UNIT: proposals.advance,
}
