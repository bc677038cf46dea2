"""8, 11, 25, 31: the movement phases. A move is a series of legs, until another unit is chosen."""

from functools import cache, partial

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import (
    bridges,
    legs,
    losses,
    mobilization,
    operations,
    reserves,
    supply,
)
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import EXPLOITATION, HOSTILE, IRREGULAR, REGULAR, March, Pace
from october73.games.bar_lev.nations import SUEZ, Front, on
from october73.games.bar_lev.routes import Routes, fresh, way_out
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import FREE_BRIGADE, SWIMMERS

_IRREGULARS = {ISRAEL: "recce companies", ARAB: "commandos"}
_PROMPTS = {
    IRREGULAR: "Move any {irregulars}{on}. Your other units move later.",
    REGULAR: "Move any units{on}.",
    HOSTILE: "Before the enemy fires, move any {irregulars}{on}.",
    EXPLOITATION: "Move any Syrian units again{on}.",
}


def activation(state: State, side: Side, front: Front, pace: Pace) -> Flow[bool]:
    march, state._march = state._march or March(state, side, front, pace), None
    ready = march.roster.able(partial(way_out, march))
    due = march.pinned and must_withdraw(march, ready)
    if march.works is None:
        march.works = _works(march)
    offers: list[Offer] = [bare(v.END, not due), (v.MOVE, ready), *march.works]
    if side is ISRAEL and pace is REGULAR:
        offers.append((v.SWIM, _swimmers(march)))
    routes = Routes(march, state.mover) if state.mover else None
    if routes and routes.destinations:
        offers.append((v.TO, routes.destinations))
    if not ready and not any(targets for _, targets in offers[2:]) and not _has_acted(state, side):
        return _close(march)
    prompt = _prompt(side, front, pace, bool(due))
    subject = routes or march
    action: Action = yield state.ask(
        v.MOVEMENT, side, prompt, *offers, subject=subject, front=front
    )

    if action.verb is v.MOVE or action.verb is v.SWIM:
        routes = Routes(march, fresh(march, action.unit, swims=action.verb is v.SWIM))
        prompt, offer = f"Choose where {state.name(action.unit)} goes.", (v.TO, routes.destinations)
        action = yield state.ask(v.DESTINATION, side, prompt, offer, subject=routes, front=front)
    if routes and action.verb is v.TO:
        end = action.place
        if end in routes.berths:
            end = yield from _choose_berth(routes, end)
        yield from legs.make(march, routes.leg(end), starts=not routes.mover.spent)
    elif action.verb is v.END:
        return _close(march)
    else:
        yield from _other_action(march, action)
    return True


@cache
def _prompt(side: Side, front: Front, pace: Pace, is_due: bool) -> str:
    prompt = _PROMPTS[pace].format(irregulars=_IRREGULARS[side], on=on(front))
    return prompt + " Artillery must leave the enemy's zones." * is_due


def _has_acted(state: State, side: Side) -> bool:
    """If so the phase waits to be ended, which leaves time to undo."""
    return bool(state.marked(state.kit.ground[side], m.MOVED))


def _works(march: March) -> list[Offer]:
    state, side, front = march.state, march.side, march.front
    offers: list[Offer] = []
    is_own_turn = march.pace is not HOSTILE
    if front is SUEZ and is_own_turn:
        offers.append(
            (v.BUILD, bridges.sites(state, side) if bridges.can_afford(state, side) else ())
        )
    if side is ISRAEL:
        if march.pace is REGULAR:
            offers.append((v.REFORM, mobilization.to_reform(state, front)))
    elif is_own_turn:
        offers.append((v.RELEASE, reserves.affordable(state, march.markers)))
        if front is SUEZ and operations.may_make_effort(state):
            offers.append(bare(v.EFFORT))
    return offers


def _other_action(march: March, action: Action) -> Flow[None]:
    state = march.state
    if action.verb is v.BUILD:
        bridges.build(state, march.side, action.place)
    elif action.verb is v.EFFORT:
        operations.make_effort(state)
    elif action.verb is v.REFORM:
        mobilization.reform(state, march.front, action.unit)
    else:
        state.mover = None
        yield from reserves.pay_and_release(state, action.unit)


def _swimmers(march: March) -> list[Unit]:
    """10.0: one parachute battalion a turn."""
    if march.state.tracks[SWIMMERS]:
        return []
    return march.swimming_roster.able(partial(way_out, march, swims=True))


def _choose_berth(routes: Routes, hex_: Place) -> Flow[Spot]:
    """8.2."""
    march, ends = routes.march, routes.ends(hex_)
    state = march.state
    if len(ends) == 1:
        return next(iter(ends.values()))
    prompt = f"Choose where in {state.label(hex_)} {state.name(routes.mover.unit)} stops."
    offer, subject = (v.STAND, [state.kit.berths.index(berth) for berth in ends]), (routes, hex_)
    action = yield state.ask(v.BERTH, march.side, prompt, offer, subject=subject, front=march.front)
    return ends[state.kit.berths[action.target]]


def must_withdraw(march: March, ready: list[Unit]) -> list[Unit]:
    """7.8, 7.10: the artillery that is too near the enemy, and can get away."""
    return [unit for unit in march.pinned if unit in ready]


def _close(march: March) -> bool:
    state, kit = march.state, march.state.kit
    state.mover = None
    state.tracks[FREE_BRIGADE] = 0
    state.clear(m.MOVED)
    if march.side is ARAB and march.front is SUEZ:
        movers = kit.ground if march.pace is REGULAR else kit.irregulars
        supply.lose_control_on_bridges(state, movers[ARAB])
    trapped = [
        unit
        for unit in march.pinned
        if state.where[unit] < kit.board.size and state.in_enemy_zoc(state.where[unit], march.side)
    ]
    if trapped:
        losses.destroy(state, trapped, "7.8")
        losses.lose_exposed_missiles(state)
    return False
