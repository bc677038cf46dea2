"""40.3, 43.4, 44: bounces, and attacks on airfields."""

from october73.engine.decisions import Flow
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side
from october73.games.bar_lev import losses
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.air import aircraft, helicopters
from october73.games.bar_lev.nations import SIDES, Front, on
from october73.games.bar_lev.state import State

_FLAK = tuple(Outcome(str(die), f"{die} destroyed", Tone.BAD) for die in range(1, 7))


def multiplier(state: State, side: Side, mission: int) -> int:
    """Tripling replaces Israel's doubling."""
    values = state.kit.values
    if mission == m.BOUNCE:
        return values.israeli_bounce_multiplier if side is ISRAEL else 1
    return (
        values.airfield_multiplier if mission == m.RAIDING else values.helicopter_bounce_multiplier
    )


def resolve(state: State, front: Front) -> Flow[None]:
    for side in (ARAB, ISRAEL):
        fighters = state.marked(
            state.on_front(state.kit.aircraft[side], front), m.BOUNCE | m.HUNTING
        )
        for hex_ in sorted({state.where[unit] for unit in fighters}):
            yield from _bounce(state, side, hex_, m.BOUNCE)
            yield from _bounce(state, side, hex_, m.HUNTING)


def _bounce(state: State, side: Side, hex_: Place, mission: int) -> Flow[None]:
    """Fighters that find no prey stay where they are, and so interdict."""
    fighters = aircraft.flying(state, hex_, side, mission)
    prey = aircraft.flying(
        state, hex_, ENEMY[side], m.STRIKE if mission == m.BOUNCE else m.DETECTED
    )
    if fighters and prey:
        rule, what = "40.3" if mission == m.BOUNCE else "43.4", f"bounce in {state.label(hex_)}"
        kills = yield from aircraft.roll_kills(
            state, fighters, multiplier(state, side, mission), what, rule
        )
        lost = yield from aircraft.draw(state, prey, kills, rule)
        aircraft.go_home(state, fighters)
        (losses.destroy if mission == m.BOUNCE else helicopters.lose)(state, lost, rule)


def raid(state: State, front: Front) -> Flow[None]:
    for side in (ARAB, ISRAEL):
        if raiders := aircraft.flying(state, state.kit.sky[front], side, m.RAIDING):
            flak = Forecast(
                f"Airfield defences against the {SIDES[side]} raid{on(front)}",
                "44.2",
                _FLAK,
                side=side,
            )
            count = int((yield from state.roll(flak, raiders)).code)
            lost = yield from aircraft.draw(state, raiders, count, "44.2")
            losses.destroy(state, lost, "44.2")
            left = [unit for unit in raiders if unit not in lost]
            if targets := aircraft.grounded(state, ENEMY[side], front):
                times = multiplier(state, side, m.RAIDING)
                kills = yield from aircraft.roll_kills(
                    state, left, times, "attack on airfields", "44.2"
                )
                losses.destroy(
                    state, (yield from aircraft.draw(state, targets, kills, "44.2")), "44.2"
                )
            aircraft.go_home(state, left)
