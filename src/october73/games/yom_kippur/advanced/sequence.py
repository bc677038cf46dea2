"""D, K: the sequence of play of the advanced game. Each step is played in the Sinai first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from october73.engine.decisions import Flow
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Side
from october73.games.yom_kippur import (
    airborne,
    bridges,
    combat,
    movement,
    recovery,
    reinforcements,
    set_up,
)
from october73.games.yom_kippur.advanced import (
    air_combat,
    bombing,
    bridging,
    interception,
    raids,
    sam_fire,
    sky,
)
from october73.games.yom_kippur.advanced import vocabulary as v
from october73.games.yom_kippur.advanced.state import AdvancedState, FrontPhase
from october73.games.yom_kippur.advanced.vocabulary import ADJECTIVES, FRONTS, SINAI
from october73.games.yom_kippur.losses import eliminate
from october73.games.yom_kippur.marks import AT_RIVER, LANDED
from october73.games.yom_kippur.sequence import end_game_turn, end_player_turn

Duty = Callable[[AdvancedState, Side], None]
Activation = Callable[[AdvancedState, Side], Flow[bool]]


def _begin_player_turn(state: AdvancedState, side: Side) -> None:
    state.clear(AT_RIVER)
    reinforcements.arrive(state, side)
    for unit in state.at(state.kit.in_transit) if side is ISRAEL else ():
        reinforcements.muster(state, unit, first_time=False)
        state.tell("arrive", f"{state.name(unit)} may enter either map.", "A.H", [unit])


def _clear_jordan(state: AdvancedState, side: Side) -> None:
    for unit in state.kit.units[side]:
        if state.where[unit] in state.kit.theatre.jordan:
            eliminate(state, unit, "A.F.5", "has stayed in Jordan")


def _on_each_front(
    step: str,
    side: Side,
    rule: str,
    activation: Activation,
    when: Callable[[AdvancedState], bool] = lambda _: True,
    closing: Sequence[Duty] = (),
    finally_: Sequence[Duty] = (),
) -> list[FrontPhase]:
    """`closing` follows each front's phase, and `finally_` the last one's."""
    return [
        FrontPhase(
            f"{ADJECTIVES[side]} {front.capitalize()} {step}",
            *(side, rule, activation, when),
            closing=[*closing, *(finally_ if front == FRONTS[-1] else ())],
            front=front,
        )
        for front in FRONTS
    ]


def _set_up(side: Side, activation: Activation, rule: str) -> list[FrontPhase]:
    return _on_each_front("set-up", side, rule, activation, lambda state: state.turn == 1)


def _air_phase(side: Side) -> list[FrontPhase]:
    enemy = ENEMY[side]

    def is_raiding(state: AdvancedState) -> bool:
        return bool(sky.flights(state, side))

    def may_intercept(state: AdvancedState) -> bool:
        return state.may_be_intercepted(side) and is_raiding(state)

    def is_opposed(state: AdvancedState) -> bool:
        return bool(sky.flights(state, enemy))

    def israel_is_up(state: AdvancedState) -> bool:
        return bool(sky.flights(state, ISRAEL))

    def is_aloft(state: AdvancedState) -> bool:
        return is_raiding(state) or is_opposed(state)

    def has_landed(state: AdvancedState) -> bool:
        return bool(state.in_front(state.marked(state.kit.brigades[side], LANDED)))

    first, second = _on_each_front("raids", side, "A.K.raid", raids.activation)
    fights = _on_each_front("air combat", side, "A.K.air", air_combat.activation, is_opposed)
    step = "SAM fire on raids" if side is ISRAEL else "SAM fire on interceptors"
    missiles = _on_each_front(step, ARAB, "A.K.sam", sam_fire.activation, israel_is_up)
    spotting = f"{ADJECTIVES[enemy]} spotting"
    in_the_air = [
        replace(first, opening=[_begin_player_turn]),
        second,
        FrontPhase(spotting, enemy, "A.K.recon", interception.spot, may_intercept),
        *_on_each_front("interception", enemy, "A.K.int", interception.activation, may_intercept),
        *(missiles + fights if side is ISRAEL else fights + missiles),
        *_on_each_front(
            "bombing", side, "A.K.bomb", bombing.activation, is_aloft, closing=[raids.finish]
        ),
    ]
    return [
        *(replace(phase, in_the_air=True) for phase in in_the_air),
        *_on_each_front("landings", side, "A.K.para", airborne.immediate_attack, has_landed),
    ]


def _recovery(side: Side) -> FrontPhase:
    title = f"{ADJECTIVES[side]} recovery"
    return FrontPhase(title, side, "A.L", recovery.activation, recovery.is_open)


def _move_and_fight(side: Side, after_move: list[Duty], after_combat: Duty) -> list[FrontPhase]:
    moved, fought = [*after_move, movement.close], [combat.close, after_combat]
    return [
        *_on_each_front("movement", side, "B.F", movement.first_move, finally_=moved),
        *_on_each_front("combat", side, "B.I.1", combat.activation, finally_=fought),
    ]


SEQUENCE = (
    *_set_up(
        ISRAEL,
        partial(set_up.activation, which=v.ISRAELI_DEPLOYMENT, where=v.ISRAELI_DEPLOYMENT_HEX),
        "A.C.isr",
    ),
    *_set_up(
        ARAB, partial(set_up.activation, which=v.DEPLOYMENT, where=v.DEPLOYMENT_HEX), "A.C.arab"
    ),
    _recovery(ARAB),
    *_air_phase(ARAB),
    FrontPhase("Egyptian bridges", ARAB, "A.E", bridging.activation, front=SINAI),
    *_move_and_fight(ARAB, [_clear_jordan], end_player_turn),
    _recovery(ISRAEL),
    *_air_phase(ISRAEL),
    *_move_and_fight(ISRAEL, [], bridges.capture),
    *_on_each_front(
        "second movement",
        *(ISRAEL, "A.D", movement.second_move),
        finally_=[movement.close, end_player_turn, end_game_turn],
    ),
)
