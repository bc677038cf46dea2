"""What a player is shown with each kind of decision: paths, prices, odds and proposals."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from october73.engine.brief import Brief, Note, Sheet
from october73.engine.decisions import Action, Decision, Question
from october73.engine.flood import bits
from october73.engine.forecast import Forecast, Tone
from october73.engine.paths import points
from october73.engine.terms import ARAB, ENEMY, Unit
from october73.games.bar_lev import (
    artillery,
    bombardment,
    factors,
    legs,
    operations,
    prospects,
    refit,
    reserves,
    sheets,
)
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import air_defence, anti_aircraft
from october73.games.bar_lev.air.air_defence import AirDefence
from october73.games.bar_lev.air.allocation import Allocation, count
from october73.games.bar_lev.air.lifts import route
from october73.games.bar_lev.air.placement import Bounces, Strikes
from october73.games.bar_lev.counters import BRIGADE
from october73.games.bar_lev.direct_fire import SimultaneousFire
from october73.games.bar_lev.drafts import Draft
from october73.games.bar_lev.factors import QUARTERS
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March
from october73.games.bar_lev.nations import on
from october73.games.bar_lev.proposals import fire, plans, repairs
from october73.games.bar_lev.prospects import chances
from october73.games.bar_lev.routes import Routes, needs_ops
from october73.games.bar_lev.state import State


def brief(state: State, decision: Decision) -> Brief:
    found = _BRIEFS.get(decision.question, _plain)(state, decision)
    if isinstance(draft := decision.subject, Draft):
        sheet = Sheet(draft.title + on(draft.front), list(sheets.rows(draft)))
        opening = () if draft.actions else _texts(plans.completion(draft, Random(state.turn)))
        return replace(found, sheet=sheet, proposal=found.proposal or opening)
    if decision.front is not state.kit.fronts[-1] and decision.front and decision.targets(v.END):
        return replace(found, notes={decision.action(v.END): Note("on this front"), **found.notes})
    return found


def _texts(actions: Iterable[Action]) -> list[str]:
    return [str(action) for action in actions]


def _plain(state: State, decision: Decision) -> Brief:
    return Brief(chosen=[Unit(decision.subject)] if isinstance(decision.subject, int) else [])


def _movement(state: State, decision: Decision) -> Brief:
    routes = decision.subject if isinstance(decision.subject, Routes) else None
    march: March = routes.march if routes else decision.subject
    notes = {
        decision.action(v.RELEASE, marker): Note(
            f"Costs {operations.written(reserves.cost(state, marker))}: {_held(state, marker)}"
        )
        for marker in decision.targets(v.RELEASE)
    }
    if decision.side is ARAB:
        price = Note(f"Costs {operations.written(state.kit.values.bridge_ops)}")
        notes |= {decision.action(v.BUILD, hex_): price for hex_ in decision.targets(v.BUILD)}
    pinned = [unit for unit in march.pinned if not state.marks[unit] & m.MOVED]
    flags = {
        state.where[unit]: f"{state.name(unit)} must leave the enemy's zone, or be destroyed"
        for unit in pinned
    }
    if doomed := [unit for unit in pinned if state.in_enemy_zoc(state.where[unit], march.side)]:
        notes[decision.action(v.END)] = Note(f"Destroys {state.names(doomed)}", tone=Tone.BAD)
    if routes is None or not routes.destinations:
        return Brief(notes=notes, flags=flags)
    for place in routes.destinations:
        notes[decision.action(v.TO, place)] = _leg(routes, next(iter(routes.ends(place).values())))
    return Brief([routes.mover.unit], notes, flags=flags)


def _held(state: State, marker: Unit) -> str:
    return state.names(unit for unit, own in state.kit.marker_of.items() if own == marker)


def _leg(routes: Routes, end: Spot) -> Note:
    march, leg = routes.march, routes.leg(end)
    state, unit = march.state, leg.mover.unit
    path = [state.kit.ways.place[spot] for spot in leg.spots]
    parts = [
        f"{points(min(leg.mover.spent, routes.allowance))} of {points(routes.allowance)} points"
    ]
    if needs_ops(state, unit):
        parts = [f"Costs {operations.written(legs.ops_due(state, leg))}"]
    if legs.crossed(state, leg.spots):
        parts.append("uses this player turn's crossing of the bridge")
    if state.kit.ways.berth.get(leg.spots[-1], 0) & m.ON_BRIDGE:
        parts.append("on the bridge it cannot fire, and defends at half")
    if missiles := legs.overrun(march, bits(path)):
        parts.append(f"destroys {state.names(missiles)}")
    warnings = {
        "releases Arab reserves": any(map(march.raises_alarm, leg.spots[1:])),
        "may bring a cease-fire": march.calls_the_un(unit, path[-1]),
        "stops in an enemy zone": leg.halts,
    }
    parts += [text for text, applies in warnings.items() if applies]
    hexes = [place for place in dict.fromkeys(path) if place < state.kit.board.size]
    return Note("; ".join(parts), hexes, Tone.BAD if any(warnings.values()) else Tone.NEUTRAL)


def _berth(state: State, decision: Decision) -> Brief:
    routes, hex_ = decision.subject
    ends = routes.ends(hex_).items()
    notes = {
        decision.action(v.STAND, state.kit.berths.index(b)): _leg(routes, end) for b, end in ends
    }
    return Brief([routes.mover.unit], notes)


def _artillery(state: State, decision: Decision) -> Brief:
    notes = {}
    for hex_, guns in decision.subject.items():
        best = prospects.of_shelling(state, hex_, artillery.fellows(state, guns[0], guns))
        notes[decision.action(v.SHELL, hex_)] = Note(f"At best: {best}")
    hex_, guns = fire.best_shoot(state, decision.subject)
    steps = [decision.action(v.SHELL, hex_), *(decision.action(v.WITH, gun) for gun in guns)]
    arrows = [(state.where[gun], hex_) for gun in guns]
    proposal = _texts([*steps, decision.action(v.FIRE)]) if guns else []
    return Brief(notes=notes, arrows=arrows, proposal=proposal)


def _guns(state: State, decision: Decision) -> Brief:
    (hex_, guns), able = decision.subject, decision.targets(v.WITH)
    notes = {
        decision.action(v.WITH, gun): Note(prospects.of_shelling(state, hex_, [*guns, gun]))
        for gun in able
    }
    if not guns:
        chosen = fire.best_guns(state, hex_, [], able)[1]
        return Brief(notes=notes, proposal=_texts(decision.action(v.WITH, gun) for gun in chosen))
    notes[decision.action(v.FIRE)] = Note(prospects.of_shelling(state, hex_, guns))
    roll = artillery.forecast(
        state, guns, bombardment.exposed(state, hex_, ENEMY[decision.side])[0]
    )
    strength = sum(factors.attack(state, gun) for gun in guns)
    higher = [n for n in artillery.table(state, guns[0]).strengths if n * QUARTERS > strength]
    if roll and higher:
        roll = _short_of(roll, higher[0] * QUARTERS - strength, f"column {higher[0]}")
    return Brief(guns, notes, [(state.where[gun], hex_) for gun in guns], forecast=roll)


def _short_of(roll: Forecast, quarters: int, column: str) -> Forecast:
    note = f"{quarters / QUARTERS:g} more would make it {column}."
    return replace(roll, notes=(*roll.notes, note))


def _direct_fire(state: State, decision: Decision) -> Brief:
    draft: SimultaneousFire = decision.subject

    def odds(firers: list[Unit], targets: list[Unit], lead: str = "") -> Note:
        return Note(lead + prospects.of_fire(draft, firers, targets))

    notes = {
        decision.action(v.ATTACK, unit): odds(draft.free_firers([unit]), [unit], "At best ")
        for unit in decision.targets(v.ATTACK)
    }
    arrows = [
        (state.where[f], state.where[t]) for a in draft.attacks for f in a.firers for t in a.targets
    ]
    if not draft.attacks:
        return Brief(notes=notes)
    firers, targets = draft.attacks[-1].firers, draft.attacks[-1].targets
    notes |= {
        decision.action(v.WITH, u): odds([*firers, u], targets) for u in decision.targets(v.WITH)
    }
    notes |= {
        decision.action(v.ALSO, u): odds(firers, [*targets, u]) for u in decision.targets(v.ALSO)
    }
    twin = draft.copy()
    if not firers:
        fire.finish_attack(twin)
    proposal = _texts(twin.actions[len(draft.actions) :])
    if roll := draft.forecast(firers, targets):
        attack, defence = (tally.total for tally in roll.tallies[:2])
        if (column := attack // defence) < draft.state.kit.tables.best_odds:
            roll = _short_of(roll, (column + 1) * defence - attack, f"{column + 1} to 1")
    return Brief(firers, notes, list(dict.fromkeys(arrows)), forecast=roll, proposal=proposal)


def _allocation(state: State, decision: Decision) -> Brief:
    draft: Allocation = decision.subject
    lifts, notes, size = draft.lifts, {}, state.kit.board.size
    arrows = [
        (state.where[cargo], lift.hex)
        for lift in lifts.lifts
        for _, cargo in lift.loads
        if lift.hex is not None and state.where[cargo] < size
    ]
    for hex_ in decision.targets(v.LAND):
        if state.occupant(hex_) is ENEMY[draft.side]:
            troops = [*lifts.bound_for(hex_), lifts.lifts[-1].loads[0][1]]
            text = f"Assault. {prospects.of_assault(state, troops, hex_)}"
            path = route(state, troops[-1], hex_)
            notes[decision.action(v.LAND, hex_)] = Note(text, path, Tone.BAD)
    for hex_ in decision.targets(v.AVOID):
        detour = replace(lifts.lifts[-1], shunned=lifts.lifts[-1].shunned | 1 << hex_)
        guns = ", ".join(map(state.label, lifts.guns_passed(detour)))
        text = f"Fly round these guns, and over those in {guns}"
        notes[decision.action(v.AVOID, hex_)] = Note(text, lifts.routes(detour)[0])
    flags = {lift.hex: "Your troops land here" for lift in lifts.lifts if lift.hex is not None}
    return Brief([] if lifts.is_whole else [lifts.lifts[-1].loads[0][1]], notes, arrows, flags)


def _sorties(state: State, decision: Decision) -> Brief:
    draft: Strikes | Bounces = decision.subject
    enemy, front, notes = ENEMY[draft.side], draft.fronts[0], {}
    outlook = prospects.Sorties(draft)
    strikers = state.marked(state.on_front(state.kit.aircraft[enemy], front), m.STRIKE)
    hexes = (
        draft.targets if isinstance(draft, Strikes) else {state.where[unit] for unit in strikers}
    )
    for term, units in draft.waiting.items():
        for hex_ in hexes:
            action = decision.action(state.kit.wing[term].send, hex_)
            group = units[:1] * (1 + draft.actions.count(action))
            notes[action] = Note(outlook.of(group, hex_, draft.mission))
    return Brief(
        notes=notes, flags={s.place: "Your aircraft" for s in draft.sorties if s.place != draft.sky}
    )


def _air_defence(state: State, decision: Decision) -> Brief:
    draft: AirDefence = decision.subject
    arrows = [(state.where[unit], hex_) for unit, hex_ in draft.shots.items()]
    if (unit := draft.aiming) is None:
        return Brief(arrows=arrows)
    notes = {
        decision.action(v.AT, hex_): Note(
            f"{count(state, air_defence.exposed(state, hex_, ENEMY[draft.side]))}: "
            + chances(anti_aircraft.forecast(state, unit, hex_, "40.2"))
        )
        for hex_ in draft.bearing[unit]
    }
    return Brief([unit], notes, arrows)


def _ground_fire(state: State, decision: Decision) -> Brief:
    gun = decision.subject
    roll = anti_aircraft.forecast(state, gun, state.where[gun], "43.5")
    return Brief([gun], {decision.action(v.FIRE): Note(chances(roll))})


def _refit(state: State, decision: Decision) -> Brief:
    notes = {
        decision.action(v.REFIT, unit): Note(
            f"Returns to play, and scraps {refit.price(state, state.kit.counters[unit])} more"
        )
        for unit in decision.targets(v.REFIT)
    }
    crews = Note("Brings in a reserve tank battalion; aid can no longer restore this one")
    notes |= {decision.action(v.INVERT, unit): crews for unit in decision.targets(v.INVERT)}
    return Brief(notes=notes, proposal=_texts(repairs.all_repairs(state, decision)))


def _companies(state: State, decision: Decision) -> Brief:
    chosen = sorted(decision.subject)
    is_settled = len(chosen) + len(decision) == BRIGADE
    return Brief(chosen, proposal=_texts(decision) if is_settled else ())


_BRIEFS: dict[Question, Callable[[State, Decision], Brief]] = {
    v.MOVEMENT: _movement,
    v.DESTINATION: _movement,
    v.BERTH: _berth,
    v.ARTILLERY: _artillery,
    v.GUNS: _guns,
    v.FIRST_FIRE: _direct_fire,
    v.SIMULTANEOUS_FIRE: _direct_fire,
    v.ALLOCATION: _allocation,
    v.GROUND_FIRE: _ground_fire,
    v.STRIKES: _sorties,
    v.BOUNCES: _sorties,
    v.AIR_DEFENCE: _air_defence,
    v.REFITTING: _refit,
    v.SCRAPPING: lambda _, asked: Brief([asked.subject.unit, *asked.subject.scrapped]),
    v.COMPANIES: _companies,
    v.BUY_OFF: lambda _, asked: Brief(asked.subject.units),
}
