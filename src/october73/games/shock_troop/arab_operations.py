"""2.5, 3.2: the Arab operations phase. One unit refits, all move, and then they attack."""

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.flood import Places, members
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import combat, command, displacement, routes, supply
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import SYRIA, Type
from october73.games.shock_troop.declaration import Draft, able_to_lead, declare
from october73.games.shock_troop.marks import FOUGHT, REDUCED, SPENT, SUPPRESSED
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State


def able_to_refit(state: State) -> list[Unit]:
    """3.2.5."""
    kit, theatre = state.kit, state.kit.theatre
    close = theatre.near(state.held(ISRAEL), kit.values.refit_distance - 1)
    return [
        unit
        for unit in state.on_map(state.marked(kit.troops[ARAB], REDUCED))
        if kit.counters[unit].nation == SYRIA
        and kit.counters[unit].type is Type.ARMOUR
        and not close >> state.where[unit] & 1
        and (not state.is_broken(unit) or theatre.cities >> state.where[unit] & 1)
        and supply.in_supply(state, unit)
    ]


def refit(state: State, side: Side) -> Flow[bool]:
    prompt = "Choose one weak Syrian armour unit to return to full strength."
    offers = bare(v.END), (v.REFIT, able_to_refit(state))
    action: Action = yield state.ask(v.REFITTING, side, prompt, *offers)
    if action.verb is v.REFIT:
        unit = action.unit
        state.marks[unit] &= ~REDUCED
        state.tell("refit", f"{state.name(unit)} refits.", "3.2.5", [unit], [state.where[unit]])
    return False


def _free_to_move(state: State) -> list[Unit]:
    units = state.unmarked(state.kit.troops[ARAB], SPENT | SUPPRESSED)
    if fixed := command.frozen(state).union(command.without_orders(state)):
        units = [unit for unit in units if unit not in fixed]
    return routes.able_to_move(state, ARAB, units)


def movement(state: State, side: Side) -> Flow[bool]:
    ways = Routes(state, state.force) if state.force else None
    offers: list[Offer] = [bare(v.END), (v.MOVE, _free_to_move(state))]
    if ways:
        offers.append((v.TO, Places(ways.destinations)))
    prompt = "Move any units. Attacks come after all movement."
    action: Action = yield state.ask(v.MOVEMENT, side, prompt, *offers, subject=ways)
    if action.verb is v.MOVE:
        ways = Routes(state, routes.form(state, [action.unit]))
        prompt, offer = (
            f"Choose where {state.name(action.unit)} goes.",
            (v.TO, Places(ways.destinations)),
        )
        action = yield state.ask(v.DESTINATION, side, prompt, offer, subject=ways)
    state.force = None
    if ways and action.verb is v.TO:
        force = routes.make(state, ways.leg(action.place), "2.5")
        state.force = None if force.halted else force
    return action.verb is not v.END


def _drafts(state: State) -> dict[Place, Draft]:
    """3.2.4, 3.4: each hex is attacked once, and again at once if a retreat ends there."""
    front = state.kit.theatre.near(state.held(ARAB), 1) & state.held(ISRAEL)
    drafts = {}
    for hex_ in members(front & (~state.attacked | state.pursuit)):
        if adjacent := state.unmarked(state.troops_beside(hex_, ARAB), FOUGHT):
            battle = Battle(ARAB, hex_, state.troops(hex_))
            if leaders := able_to_lead(state, battle, adjacent):
                drafts[hex_] = Draft(battle, adjacent, leaders)
    return drafts


def attacks(state: State, side: Side) -> Flow[bool]:
    drafts, prompt = _drafts(state), "Choose a hex to attack."
    if command.frozen(state):
        prompt += (
            f" Syrians and Moroccans cannot move before turn {state.kit.values.frozen_turns + 1}."
        )
    if pursued := [state.label(hex_) for hex_ in members(state.pursuit) if hex_ in drafts]:
        prompt = f"The retreat to {' or '.join(pursued)} can be pursued, now or never. {prompt}"
    offers = bare(v.END), (v.ATTACK, list(drafts))
    action: Action = yield state.ask(v.COMBAT, side, prompt, *offers, subject=drafts)
    if action.verb is v.END:
        state.pursuit = 0
        yield from displacement.end_phase(state, side)
        return False
    draft, bit = drafts[action.place], 1 << action.place
    yield from declare(state, draft)
    state.mark(draft.battle.attackers, FOUGHT)
    if state.pursuit & bit:
        state.pursuit ^= bit
    else:
        state.pursuit, state.attacked = 0, state.attacked | bit
    refuges = yield from combat.fight(state, draft.battle)
    state.pursuit = (state.pursuit | refuges) & state.held(ISRAEL)
    return True
