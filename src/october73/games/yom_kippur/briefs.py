"""What a player is shown with each kind of decision: paths, prices, odds and duties."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from october73.engine.brief import Brief, Note
from october73.engine.decisions import Decision, Question
from october73.engine.forecast import Forecast, Tone
from october73.engine.paths import path, points
from october73.engine.terms import ARAB, ENEMY, Place, Side, Unit
from october73.games.yom_kippur import airborne, artillery, aviation, cautions, odds, recovery, sams
from october73.games.yom_kippur import vocabulary as v
from october73.games.yom_kippur.attack_groups import Combat, Front
from october73.games.yom_kippur.combat import Battle
from october73.games.yom_kippur.declaration import Draft
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.proposals import propose
from october73.games.yom_kippur.retreats import Retreat
from october73.games.yom_kippur.routes import Routes
from october73.games.yom_kippur.state import State

_EFFECTS = {
    "A": "to repulse",
    "S": "to shock",
    "R": "to reduce",
    "DR": "to reduce",
    "D": "to eliminate",
    "DE": "to eliminate",
    "AR": "that the bomber is reduced",
}


def brief(state: State, decision: Decision) -> Brief:
    return _BRIEFS.get(decision.question, _plain)(state, decision)


def chances(forecast: Forecast) -> str:
    """What bombs or fire in the air may do, as in "1 in 6 to shock, 2 in 6 to reduce"."""
    effects = Counter(_EFFECTS[face.code] for face in forecast.faces if face.code != "-")
    return ", ".join(f"{n} in 6 {effect}" for effect, n in effects.items()) or "no effect"


def on_landing(state: State, side: Side, hex_: Place) -> list[str]:
    """What troops that come down in a hex may not expect."""
    theatre, lines = state.kit.theatre, []
    if any(state.enemy_in(near, side) for near in theatre.touching[hex_]):
        lines.append("Beside the enemy: must attack, at half strength")
    if side is ARAB and hex_ in theatre.passes:
        lines.append("Paratroops and commandos do not score for a pass")
    return lines


def _plain(state: State, decision: Decision) -> Brief:
    return Brief(chosen=[Unit(decision.subject)] if isinstance(decision.subject, int) else [])


def _set_up(state: State, decision: Decision) -> Brief:
    return Brief(notes={decision.action(v.ACCEPT): Note("Israel moves first")})


def _recovery(state: State, decision: Decision) -> Brief:
    notes = {decision.action(v.END): Note("Points keep for later turns")}
    for unit in decision.targets(v.RECOVER):
        gain = "restore its strength" if state.marks[unit] & REDUCED else "bring it back"
        notes[decision.action(v.RECOVER, unit)] = Note(
            f"Costs {recovery.cost(state, unit)} to {gain}"
        )
    return Brief(notes=notes)


def _movement(state: State, decision: Decision) -> Brief:
    routes: Routes | None = decision.subject
    if routes is None or not routes.destinations:
        return Brief()
    notes = {decision.action(v.TO, end): _leg(state, routes, end) for end in routes.destinations}
    return Brief([routes.mover.unit], notes)


def _leg(state: State, routes: Routes, end: Place) -> Note:
    leg = routes.leg(end)
    counter = state.kit.counters[leg.mover.unit]
    if leg.crossing:
        return Note(
            "Crosses the water: halved in any attack, and lost if it fails", leg.path, Tone.BAD
        )
    if (leg.path[0], leg.path[1]) in state.kit.theatre.unbridged_river:
        return Note("Fords the river, which takes the whole move", leg.path)
    if leg.mover.in_column is not None:
        return Note(f"{points(leg.mover.in_column)} of {counter.mf} points, in column", leg.path)
    text = f"{points(leg.mover.spent)} of {counter.mf} points"
    if state.in_enemy_zoc(end, counter.side):
        zone = "; stops in an enemy zone" if counter.side is ARAB else "; in an enemy zone"
        return Note(text + zone, leg.path, Tone.BAD)
    return Note(text, leg.path)


def _strikes(state: State, decision: Decision) -> Brief:
    verb, chosen = (
        (v.TO, [decision.subject]) if decision.question is v.STRIKE_HEX else (v.STRIKE, [])
    )
    flying = chosen or aviation.ready(state, decision.side)
    notes = {
        decision.action(verb, hex_): _raid(state, flying[0], state.land_units(hex_), named=True)
        for hex_ in decision.targets(verb)
    }
    return Brief(chosen, notes)


def _bombing(state: State, decision: Decision) -> Brief:
    raids: dict[Unit, Unit] = decision.subject
    return Brief(notes={decision.action(v.BOMB, t): _raid(state, raids[t], [t]) for t in raids})


def _raid(state: State, aircraft: Unit, targets: Iterable[Unit], *, named: bool = False) -> Note:
    lines, futile = [], True
    for target in targets:
        bombs = aviation.forecast(state, aircraft, target)
        line = f"{state.name(target)}: {chances(bombs)}" if named else chances(bombs)
        if target in sams.active(state):
            repelled = sams.self_defence(state, target).chance(Tone.NEUTRAL)
            line += f", but first {repelled} to be turned back"
        lines.append(line)
        futile &= all(face is aviation.NO_EFFECT for face in bombs.faces)
    tone = Tone.BAD if futile or bombs.notes else Tone.NEUTRAL
    return Note("\n".join([*lines, *bombs.notes]), tone=tone)


def _landing(state: State, unit: Unit, hex_: Place, cover: int, route: list[Place]) -> Note:
    risk = airborne.risk(state, unit, hex_, cover)
    catches = on_landing(state, state.kit.counters[unit].side, hex_)
    tone = Tone.BAD if catches or risk.faces.count(airborne.LOST) > 2 else Tone.NEUTRAL
    return Note("\n".join([f"{risk.chance(Tone.BAD)} to be shot down", *catches]), route, tone)


def _drops(state: State, decision: Decision) -> Brief:
    unit, cover = decision.subject, sams.cover_by_hex(state)
    notes = {a: _landing(state, unit, a.place, cover.get(a.place, 0), []) for a in decision}
    return Brief([unit], notes)


def _lifts(state: State, decision: Decision) -> Brief:
    unit, notes = decision.subject, {}
    flights = airborne.safest_flights(state, unit)
    for action in decision:
        cover, reach = flights[action.place]
        notes[action] = _landing(state, unit, action.place, cover, path(reach, action.place))
    return Brief([unit], notes)


def _combat(state: State, decision: Decision) -> Brief:
    front: Front = decision.subject
    notes = {
        decision.action(v.ATTACK, hex_): Note(f"Defends with {front.defence[hex_]}")
        for hex_ in decision.targets(v.ATTACK)
    }
    return Brief(notes=notes, flags={state.where[unit]: "Must attack" for unit in front.bound})


def _draft(state: State, decision: Decision) -> Brief:
    draft: Draft = decision.subject
    front, ledger, declared, combat = draft
    touched = (front.contacts[unit] for unit in combat.attackers)
    owed = (ledger.owed_targets.union(*touched) & ledger.targets) - combat.targets
    return Brief(
        chosen=sorted(combat.attackers | combat.guns),
        arrows=_arrows(state, [*declared, combat]),
        flags=dict.fromkeys(sorted(owed), "Must be attacked too"),
        forecast=_odds(state, decision.side, draft, owed) if combat.attackers else None,
        proposal=propose(decision, draft),
    )


def _odds(state: State, side: Side, draft: Draft, owed: frozenset[Place]) -> Forecast:
    combat = draft.combat
    forecast = odds.forecast(state, side, combat)
    if not forecast.tallies:  # only helicopters are there
        return forecast
    if (short := draft.front.shortfall(combat)) > 0:
        note = f"It takes {short} more to reach 1 to 3, the worst odds allowed."
        return replace(forecast, column="below 1 to 3", notes=(note,))
    attack, defence = (tally.total for tally in forecast.tallies)
    now = odds.odds(attack, defence)
    more = next(n for n in range(1, defence + 2) if odds.odds(attack + n, defence) != now)
    is_sure = set(forecast.faces) == {odds.OUTCOMES["DE"]}
    notes = [] if is_sure else [f"{more} more would make it {odds.odds(attack + more, defence)}."]
    guns = artillery.ready(state, ENEMY[side], combat.targets)
    silenced = owed.union(combat.targets, *(earlier.targets for earlier in draft.declared))
    guns = [gun for gun in guns if state.where[gun] not in silenced]
    if guns and state.rules.sequence[state.phase].activation is not airborne.immediate_attack:
        fire = sum(artillery.fire(state, gun) for gun in guns)
        worst = odds.odds(attack, defence + fire)
        notes.append(f"Enemy artillery may add up to {fire}, which would make it {worst}.")
    return replace(forecast, notes=(*notes, *cautions.before(state, combat)))


def _arrows(state: State, combats: Iterable[Combat]) -> list[tuple[Place, Place]]:
    pairs = (
        (state.where[unit], hex_)
        for combat in combats
        for unit in combat.attackers | combat.guns
        for hex_ in combat.targets
    )
    return sorted(set(pairs))


def _next_combat(state: State, decision: Decision) -> Brief:
    combats: list[Combat] = decision.subject
    notes = {
        decision.action(v.RESOLVE, hex_): Note(odds.forecast(state, decision.side, combat).column)
        for combat in combats
        for hex_ in combat.targets
    }
    return Brief(notes=notes, arrows=_arrows(state, combats))


def _support(state: State, decision: Decision) -> Brief:
    battle: Battle = decision.subject
    notes = {
        decision.action(v.SUPPORT, gun): Note(f"Adds {artillery.fire(state, gun)}")
        for gun in decision.targets(v.SUPPORT)
    }
    arrows = _arrows(state, [battle.combat])
    warnings = tuple(cautions.before(state, battle.combat))
    forecast = replace(odds.forecast(state, *battle), notes=warnings)
    return Brief(notes=notes, arrows=arrows, forecast=forecast)


def _retreat(state: State, decision: Decision) -> Brief:
    retreat: Retreat = decision.subject
    notes = {decision.action(v.TO, h): Note("Retreat here", p) for h, p in retreat.paths.items()}
    is_frail = state.marks[retreat.unit] & REDUCED
    cost = "This eliminates it" if is_frail else "It turns to its weak side"
    notes[decision.action(v.REDUCE)] = Note(cost, tone=Tone.BAD)
    return Brief([retreat.unit], notes)


def _advance(state: State, decision: Decision) -> Brief:
    return Brief(flags=dict.fromkeys(decision.subject, "Vacated"))


_BRIEFS: dict[Question, Callable[[State, Decision], Brief]] = {
    v.SET_UP: _set_up,
    v.RECOVERY: _recovery,
    v.AIR: _strikes,
    v.STRIKE_HEX: _strikes,
    v.DROP_HEX: _drops,
    v.LIFT_HEX: _lifts,
    v.MOVEMENT: _movement,
    v.DESTINATION: _movement,
    v.BOMBING: _bombing,
    v.COMBAT: _combat,
    v.ATTACKERS: _draft,
    v.OWED_ATTACK: _draft,
    v.NEXT_COMBAT: _next_combat,
    v.LATE_SUPPORT: _support,
    v.DEFENSIVE_SUPPORT: _support,
    v.RETREAT: _retreat,
    v.ADVANCE_UNIT: _advance,
}
