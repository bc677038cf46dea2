"""7: the Artillery Phase. Each shoot is declared and rolled before the next."""

from collections.abc import Sequence
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, bare
from october73.engine.flood import bits, members
from october73.engine.forecast import Forecast, Tally, Term
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import bombardment, factors, losses
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.nations import GOLAN, Front, Nation, on
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tables import Graded

SILENCED = m.NEUTRALIZED | m.ON_BRIDGE | m.FIRED | m.LIMBERED


class Shoot(NamedTuple):
    hex: Place
    guns: Sequence[Unit]


def covered(state: State, unit: Unit) -> int:
    """7.4: the set of the hexes within range of a gun or an air defence unit."""
    kit, hex_ = state.kit, state.where[unit]
    multiplier = kit.range_multiplier[kit.theatre.front[hex_]]
    return kit.theatre.disc(hex_, kit.counters[unit].range * multiplier)


def spotted(state: State, side: Side, front: Front) -> int:
    """7.3: the set of the enemy's hexes that are spotted."""
    kit, theatre = state.kit, state.kit.theatre
    own = enemy = 0
    for hex_, presence in state.presence.items():
        if presence.side is side:
            own |= 1 << hex_
        else:
            enemy |= 1 << hex_
    enemy &= theatre.maps[front]
    if front is GOLAN and any(state.holder(post) is side for post in theatre.hermon):
        return enemy
    own |= bits(state.where[hq] for hq in state.on_map(kit.headquarters) if side is ARAB)
    fired = bits(hex_ for gun, hex_ in state.fired_from.items() if state.where[gun] == hex_)
    return enemy & (theatre.adjacency.beside(own) | fired)


def sees_across_jordan(state: State, gun: Unit, hex_: Place) -> bool:
    """26.0: an Arab gun needs a spotter on its target's bank."""
    galilee = state.kit.theatre.galilee
    bank = hex_ in galilee
    if (state.where[gun] in galilee) == bank:
        return True
    return any(
        (n in galilee) == bank and state.troops(n, ARAB) for n in state.kit.board.neighbours[hex_]
    )


def table(state: State, gun: Unit) -> Graded:
    """7.5. Guns that read different tables never fire together."""
    tables, nation = state.kit.tables, state.kit.counters[gun].nation
    western = nation is Nation.ISRAEL or nation is Nation.JORDAN
    return tables.israeli_artillery if western else tables.arab_artillery


def is_enough(state: State, guns: Sequence[Unit]) -> bool:
    total = sum([factors.attack(state, gun) for gun in guns])
    return total >= table(state, guns[0]).strengths[0] * factors.QUARTERS


def targets(state: State, side: Side, front: Front) -> dict[Place, list[Unit]]:
    """Each hex that can be shelled, and the guns that could take part."""
    guns = state.unmarked(state.on_front(state.kit.guns[side], front), SILENCED)
    if not guns:
        return {}
    visible = spotted(state, side, front) & ~bits(state.shelled)
    bearing: dict[Place, list[Unit]] = {}
    for gun in guns:
        if in_range := visible & covered(state, gun):
            for hex_ in members(in_range):
                if side is ISRAEL or front is not GOLAN or sees_across_jordan(state, gun, hex_):
                    bearing.setdefault(hex_, []).append(gun)
    weak = {gun for gun in guns if not is_enough(state, [gun])}
    found = {}
    for hex_ in sorted(bearing):
        able = bearing[hex_]
        if weak:
            able = [g for g in able if g not in weak or is_enough(state, fellows(state, g, able))]
        if able and bombardment.exposed(state, hex_, ENEMY[side]):
            found[hex_] = able
    return found


def fellows(state: State, gun: Unit, guns: Sequence[Unit]) -> list[Unit]:
    own = table(state, gun)
    return [other for other in guns if table(state, other) is own]


def forecast(state: State, guns: Sequence[Unit], target: Unit) -> Forecast | None:
    terms = tuple([Term(state.name(gun), factors.attack(state, gun)) for gun in guns])
    armour = Term("Against tanks", state.kit.values.artillery_modifier_against_tanks)
    extra = [armour] if state.kit.counters[target].is_tank else []
    strength = Tally("Artillery", terms, factors.QUARTERS)
    return bombardment.forecast(state, table(state, guns[0]), strength, target, "7.5", extra)


def open_phase(state: State, side: Side) -> None:
    counters = state.kit.counters
    state.fired_from = {g: h for g, h in state.fired_from.items() if counters[g].side is not side}
    towed = [gun for gun in state.on_map(state.kit.guns[side]) if counters[gun].kind is Kind.TOWED]
    if limbered := [gun for gun in towed if state.in_enemy_zoc(state.where[gun], side)]:
        for gun in limbered:
            state.marks[gun] |= m.LIMBERED
        state.tell("status", "", "7.8", limbered)


def close_phase(state: State, side: Side) -> None:
    if limbered := state.marked(state.kit.guns[side], m.LIMBERED):
        state.clear(m.LIMBERED)
        state.tell("status", "", "7.8", limbered)


def activation(state: State, side: Side, front: Front) -> Flow[bool]:
    if bearing := targets(state, side, front):
        prompt, offers = f"Shell any hexes{on(front)}.", (bare(v.END), (v.SHELL, list(bearing)))
        action: Action = yield state.ask(
            v.ARTILLERY, side, prompt, *offers, subject=bearing, front=front
        )
        if action.verb is v.SHELL:
            shoot = yield from _choose_guns(state, side, front, action.place, bearing[action.place])
            yield from _resolve(state, side, shoot)
            return True
    state.shelled = ()
    return False


def _choose_guns(
    state: State, side: Side, front: Front, hex_: Place, able: list[Unit]
) -> Flow[Shoot]:
    guns: list[Unit] = []
    while True:
        prompt, shoot = f"Choose the guns that shell {state.label(hex_)}.", Shoot(hex_, guns)
        offers = bare(v.FIRE, bool(guns) and is_enough(state, guns)), (v.WITH, able)
        action: Action = yield state.ask(v.GUNS, side, prompt, *offers, subject=shoot, front=front)
        if action.verb is v.FIRE:
            return shoot
        guns = [*guns, action.unit]
        able = [gun for gun in fellows(state, action.unit, able) if gun != action.unit]


def _resolve(state: State, side: Side, shoot: Shoot) -> Flow[None]:
    hex_, guns = shoot
    for gun in guns:
        state.marks[gun] |= m.FIRED
    state.shelled += (hex_,)
    state.fired_from = {**state.fired_from, **{gun: state.where[gun] for gun in guns}}
    state.tell(
        "shell", f"{state.label(hex_)} is shelled by {state.names(guns)}.", "7.5", guns, [hex_]
    )
    for target in bombardment.exposed(state, hex_, ENEMY[side]):
        if roll := forecast(state, guns, target):
            yield from bombardment.suffer(state, roll, target, [hex_])
    losses.lose_exposed_missiles(state)
