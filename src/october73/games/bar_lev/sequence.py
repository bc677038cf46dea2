"""4.0, 36.0: the sequence of play. A phase is played in named stages, Suez first."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from october73.engine.decisions import Flow
from october73.engine.rules import Phase
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Side
from october73.games.bar_lev import (
    artillery,
    cease_fire,
    converging,
    direct_fire,
    drafts,
    mobilization,
    movement,
    operations,
    options,
    refit,
    screening,
    set_up,
    supply,
    tracks,
)
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.air import (
    air_defence,
    aircraft,
    allocation,
    bounces,
    dogfights,
    envelopment,
    ground_attacks,
    helicopters,
    placement,
)
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.march import Pace
from october73.games.bar_lev.nations import GOLAN, HOSTS, SIDES, Nation
from october73.games.bar_lev.state import State

Stage = Callable[[State], Flow[Any] | None]
"""One activation. It is repeated for as long as its flow returns True."""

Stages = dict[str, Stage]


@dataclass(frozen=True)
class Staged:
    stages: Mapping[str, Stage]

    @cached_property
    def names(self) -> list[str]:
        return list(self.stages)

    def __call__(self, state: State, side: Side) -> Flow[bool]:
        name = state.stage or self.names[0]
        flow = self.stages[name](state)
        if flow is not None and (yield from flow):
            return True
        later = self.names[self.names.index(name) + 1 :]
        state.stage = later[0] if later else ""
        return bool(later)


def _phase(title: str, side: Side, rule: str, stages: Stages, **more: Any) -> Phase[State]:
    return Phase(title, side, rule, Staged(stages), **more)


def _by_front(
    kit: Kit, stage: Callable[..., Flow[Any] | None], word: str = "", **fixed: Any
) -> Stages:
    return {
        f"{word}-{front}".lstrip("-"): partial(stage, front=front, **fixed) for front in kit.fronts
    }


def _sealed(kit: Kit, kind: type[drafts.Draft], outcome: Stage) -> Stages:
    word = kind.question.id
    return {
        **_by_front(kit, drafts.seal, f"{word}-arab", kind=kind, side=ARAB),
        **_by_front(kit, drafts.seal, f"{word}-israel", kind=kind, side=ISRAEL),
        word: outcome,
    }


def _first_turn(state: State) -> bool:
    return state.turn == 1


def _set_up(kit: Kit) -> Phase[State]:
    stages: Stages = {
        "mobilized": partial(mobilization.mobilize, turn=0),
        "boxes": mobilization.choose_boxes,
    }
    for front in kit.fronts:
        stages[f"suggest-{front}"] = partial(set_up.suggest, front=front)
        stages[front.value] = partial(set_up.activation, front=front)
    return _phase("Set-up", ISRAEL, "23.0", stages, when=_first_turn)


def _begin_turn(state: State) -> Flow[None]:
    yield from cease_fire.at_start_of_turn(state)
    set_up.arrive(state, state.turn)


def _air_turn(kit: Kit) -> list[Phase[State]]:
    allocate = partial(drafts.seal, kind=allocation.Allocation)
    missions = _by_front(kit, allocate, "arab", side=ARAB)
    if kit.is_divided:  # 33.3: the Arabs commit before Israel rolls
        missions |= {
            "share-out": allocation.share_out,
            **_by_front(kit, allocate, "israel", side=ISRAEL),
        }
    else:
        missions["israel"] = partial(allocate, side=ISRAEL, front=None)
    missions["take-off"] = allocation.take_off
    for side in (ARAB, ISRAEL):
        missions |= _by_front(kit, allocation.divide_tasks, f"tasks-{side}", side=side)
    strikes = _sealed(kit, placement.Strikes, partial(placement.place, kind=placement.Strikes))
    combat = {
        **_sealed(kit, placement.Bounces, partial(placement.place, kind=placement.Bounces)),
        **_sealed(kit, air_defence.AirDefence, air_defence.resolve),
        **_by_front(kit, bounces.resolve, "bounce"),
        **_by_front(kit, bounces.raid, "raid"),
        "landings": helicopters.unload,
    }
    attacks = {
        **_by_front(kit, ground_attacks.resolve),
        "envelopments": envelopment.activation,
        "home": helicopters.fly_home,
        "boxes": mobilization.choose_boxes,
    }
    air = partial(_phase, in_the_air=True)
    return [
        air("Aircraft allocation", ARAB, "37.1", missions),
        air("Ground attack placement", ARAB, "38.0", strikes),
        air("Dogfights", ARAB, "39.0", _by_front(kit, dogfights.resolve)),
        air("Air-related combat", ARAB, "40.0", combat),
        air("Ground attacks", ARAB, "41.0", attacks),
    ]


def _begin_player_turn(state: State, side: Side) -> Flow[None]:
    state.crossings = ()
    if side is ARAB:
        for front in state.kit.fronts:
            yield from operations.receive(state, HOSTS[front])
        supply.check_command(state)
    else:  # its interdiction has done its work
        aircraft.go_home(state, state.on_map(state.kit.aircraft[ISRAEL]))
    for each in Side:
        supply.check_supply(state, each)


def _player_turn(kit: Kit, side: Side) -> list[Phase[State]]:
    own, enemy = SIDES[side], ENEMY[side]
    move = partial(_by_front, kit, movement.activation)
    irregulars: Stages = {
        "supply": partial(_begin_player_turn, side=side),
        **move(side=side, pace=Pace.IRREGULAR),
    }
    guns = _by_front(kit, artillery.activation, side=side)
    regulars = move(side=side, pace=Pace.REGULAR)
    repairs = _by_front(kit, refit.activation, side=ARAB)
    if side is ISRAEL:
        regulars["mobilize"] = lambda state: mobilization.mobilize(state, state.turn)
        regulars["boxes"] = mobilization.choose_boxes
        if options.CONVERGED_RECCE.id in kit.options:
            regulars |= _by_front(kit, converging.activation, "converge")
    else:
        whole = kit.fronts[0] if len(kit.fronts) == 1 else None
        repairs = {
            "refit": partial(refit.activation, side=ISRAEL, front=whole),
            "boxes": mobilization.choose_boxes,
        }
    fire = _sealed(kit, screening.Screens, screening.take_effect)
    for kind in (direct_fire.FirstFire, direct_fire.SimultaneousFire):
        fire |= _sealed(kit, kind, partial(direct_fire.resolve, kind=kind))
    return [
        _phase(f"{own} irregular movement", side, "11.0", irregulars),
        _phase(
            f"{own} artillery",
            side,
            "7.2",
            guns,
            opening=[artillery.open_phase],
            closing=[artillery.close_phase],
        ),
        _phase(f"{own} movement", side, "8.0", regulars),
        _phase(
            f"{SIDES[enemy]} hostile movement", enemy, "11.0", move(side=enemy, pace=Pace.HOSTILE)
        ),
        _phase(f"{own} direct fire", side, "12.2.3", fire, closing=[direct_fire.close]),
        _phase(
            f"{SIDES[enemy]} regroup and refit",
            enemy,
            "14.0",
            repairs,
            opening=[refit.regroup, refit.receive_aid],
            closing=[_end_turn] * (side is ISRAEL),
        ),
    ]


def _grant_exploitation(state: State, side: Side) -> None:
    state.tracks[tracks.EXTRA_OPS[Nation.SYRIA]] = state.kit.values.exploitation_ops


def _end_exploitation(state: State, side: Side) -> None:
    state.tracks[tracks.EXTRA_OPS[Nation.SYRIA]] = 0


def _end_turn(state: State, side: Side) -> None:
    aircraft.go_home(state, state.on_map(state.kit.aircraft[ARAB]))
    passing = m.LANDED | m.WAITING | m.FLOWN | aircraft.ASSIGNED
    changed = state.marked(state.rules.units, passing)
    state.clear(passing)
    if changed:
        state.tell("status", "", "4.0", changed)
    state.tracks[tracks.BRIDGES_BUILT] = state.tracks[tracks.SWIMMERS] = 0
    for army in state.kit.armies[1:]:
        state.tracks[tracks.EXTRA_OPS[army]] = state.tracks[tracks.HQ_HEXES[army]] = 0


def sequence(kit: Kit) -> list[Phase[State]]:
    phases = [_set_up(kit), _phase("Start of turn", ARAB, "3.0", {"start": _begin_turn})]
    phases += _air_turn(kit) if kit.has_air else []
    phases += _player_turn(kit, ARAB)
    if options.EXPLOITATION.id in kit.options:
        again = partial(movement.activation, side=ARAB, front=GOLAN, pace=Pace.EXPLOITATION)
        duties = {"opening": [_grant_exploitation], "closing": [_end_exploitation]}
        phases.append(
            _phase(
                "Syrian exploitation",
                ARAB,
                "31.0",
                {GOLAN.value: again},
                when=_first_turn,
                **duties,
            )
        )
    return phases + _player_turn(kit, ISRAEL)
