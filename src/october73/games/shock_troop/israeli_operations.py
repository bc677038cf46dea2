"""2.2, 3.1: Israel's running battle. A force moves by legs, and may then attack."""

from collections.abc import Sequence

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.flood import Places
from october73.engine.terms import ISRAEL, Place, Side, Unit
from october73.games.shock_troop import (
    combat,
    command,
    displacement,
    reinforcements,
    routes,
    stacking,
    tows,
)
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.declaration import Draft, declare
from october73.games.shock_troop.marks import FOUGHT, LANDED, MOVED, SPENT
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.reserves import Reserves
from october73.games.shock_troop.routes import Leg, Routes
from october73.games.shock_troop.state import Force, State


def activation(state: State, side: Side) -> Flow[bool]:
    force = state.force
    ways = Routes(state, force) if force and not force.halted else None
    transfers = {} if state.under_way else tows.transfers(state)
    offers = _offers(state, ways, list(transfers))
    action: Action = yield state.ask(
        v.OPERATIONS, side, _prompt(state, ways), *offers, subject=ways
    )
    if action.verb is v.TRANSFER:
        yield from tows.assign(state, action.unit, transfers[action.unit])
        return True
    state.under_way = True
    if action.verb is v.MOVE:
        yield from _new_force(state, action.unit)
    elif action.verb is v.ATTACK:
        yield from _attack(state, action.place, force.units if force else (), others_may_lead=True)
    elif ways and action.verb is v.TO:
        _make(state, ways.leg(action.place))
    elif force and action.verb is v.DROP:
        _drop(state, force, action.unit)
    else:
        state.force = None
        _close_windows(state)
        if action.verb is v.LAND:
            yield from reinforcements.land(state, action.unit)
        else:
            yield from displacement.end_phase(state, side)
    return action.verb is not v.END


def _offers(state: State, ways: Routes | None, transferable: Sequence[Unit]) -> list[Offer]:
    idle = state.unmarked(state.kit.troops[ISRAEL], SPENT)
    targets = _within_reach(state, idle) & ~state.attacked
    if state.force:
        targets |= _within_reach(state, state.force.units) & (~state.attacked | windows(state))
    landing = reinforcements.able_to_land(state)
    mobile = state.unmarked(idle, LANDED) if state.kit.has_landings else idle
    offers: list[Offer] = [
        bare(v.END),
        (v.MOVE, routes.able_to_move(state, ISRAEL, mobile)),
        (v.ATTACK, Places(targets)),
    ]
    if ways:
        offers += [(v.TO, Places(ways.destinations)), (v.DROP, _able_to_drop(state, ways.force))]
    if transferable:
        offers.append((v.TRANSFER, transferable))
    if landing:
        offers.append((v.LAND, landing))
    return offers


def windows(state: State) -> int:
    """The hexes that a moving force may attack outside the usual limit, now or never."""
    return state.second_attack | state.pursuit


def _prompt(state: State, ways: Routes | None) -> str:
    def either(hexes: int) -> str:
        return " or ".join(map(state.label, Places(hexes)))

    force, open_ = state.force, windows(state)
    beside = _within_reach(state, force.units) if force else 0
    if open_ and not force:
        return (
            f"Move a fresh force next to {either(open_)} to attack there, now or never, or play on."
        )
    if open_ & beside:
        return f"This force can attack {either(open_ & beside)}, now or never."
    if open_ and ways and (ahead := open_ & state.kit.theatre.near(ways.destinations, 1)):
        return f"Move this force on, next to {either(ahead)}, to attack there. No other force can."
    if targets := beside & ~state.attacked:
        later = "If you play on, it can only join another's attack."
        return f"This force may attack {either(targets)} now. {later}"
    if ways:
        return "Move this force on, or choose another."
    return "Choose a force to move, or an enemy hex to attack."


def _within_reach(state: State, units: Sequence[Unit]) -> int:
    """The defended hexes beside those of the units that may attack."""
    theatre, where, defended = state.kit.theatre, state.where, state.barred(ISRAEL)
    if held := command.held_back(state):
        units = [unit for unit in units if unit not in held]
    hexes = 0
    for hex_ in theatre.beside(defended).intersection([where[unit] for unit in units]):
        hexes |= theatre.ring[hex_]
    return hexes & defended


def _able_to_drop(state: State, force: Force) -> list[Unit]:
    """3.1.2."""
    if len(force.units) < 2:
        return []
    staying = [unit for unit in state.at(state.where[force.units[0]]) if unit not in force.units]
    return [unit for unit in force.units if not stacking.misfits(state.kit, [*staying, unit])]


def _drop(state: State, force: Force, unit: Unit) -> None:
    state.force = force._replace(units=tuple(other for other in force.units if other != unit))
    hex_ = state.where[unit]
    text = f"{state.name(unit)} is dropped off in {state.label(hex_)}."
    state.tell("drop", text, "3.1.2", [unit], [hex_])


def _new_force(state: State, leader: Unit) -> Flow[None]:
    units, stack = [leader], state.unmarked(state.troops(state.where[leader]), SPENT | LANDED)
    ways = Routes(state, routes.form(state, units))
    while True:
        others = [u for u in stack if u not in units and routes.first_steps(state, [*units, u])]
        targets = Places(_within_reach(state, units) & ~state.attacked)
        offers = (v.TO, Places(ways.destinations)), (v.WITH, others), (v.ATTACK, targets)
        prompt = f"Move {state.name(*units)}{', or attack from here' if targets else ''}."
        prompt += " Any of them may be left behind." * (len(units) > 1)
        action: Action = yield state.ask(v.FORCE, ISRAEL, prompt, *offers, subject=ways)
        if action.verb is not v.WITH:
            break
        units = sorted([*units, action.unit])
        ways = ways.joined(state, routes.form(state, units))
    if state.force:
        _close_windows(state)
    if action.verb is v.TO:
        _make(state, ways.leg(action.place))
    else:
        state.force = None
        yield from _attack(state, action.place, units, others_may_lead=False)


def _make(state: State, leg: Leg) -> None:
    state.force = force = routes.make(state, leg, "3.1")
    if force.halted and not _within_reach(state, force.units) & windows(state):
        _close_windows(state)


def _close_windows(state: State) -> None:
    state.second_attack = state.pursuit = 0


def draft(state: State, hex_: Place, force: Sequence[Unit], *, others_may_lead: bool) -> Draft:
    """3.1.5: a force begins an attack, and any adjacent unit that has not fought may join it."""
    held = command.held_back(state)
    beside = state.unmarked(state.troops_beside(hex_, ISRAEL), FOUGHT)
    adjacent = [unit for unit in beside if unit not in held]
    leaders = [unit for unit in adjacent if unit in force]
    if others_may_lead and not state.attacked >> hex_ & 1:
        leaders += [unit for unit in adjacent if not state.marks[unit] & MOVED]
    battle = Battle(ISRAEL, hex_, state.troops(hex_))
    return Draft(battle, adjacent, leaders, force, Reserves(state, battle))


def _attack(
    state: State, hex_: Place, force: Sequence[Unit], *, others_may_lead: bool
) -> Flow[None]:
    plan = draft(state, hex_, force, others_may_lead=others_may_lead)
    declared = yield from declare(state, plan)
    battle, bit = plan.battle, 1 << hex_
    assert plan.reserves is not None
    moved_up = state.force is not None and battle.attackers[0] in force
    state.force = None
    state.mark(plan.reserves.force, MOVED)
    state.mark(battle.attackers if declared else plan.reserves.called, FOUGHT)
    if not declared:
        _close_windows(state)
        text = f"The attack on {state.label(hex_)} is called off."
        state.tell("spend", text, "3.1.5", battle.attackers, [hex_])
        return
    second = state.second_attack
    if moved_up and state.pursuit & bit:
        state.pursuit ^= bit
    elif moved_up and second & bit:
        second = state.second_attack = 0
    else:
        _close_windows(state)
        state.attacked |= bit
        second = bit
    refuges = yield from combat.fight(state, battle)
    state.second_attack = second & state.barred(ISRAEL)
    state.pursuit = (state.pursuit | refuges) & state.barred(ISRAEL)
