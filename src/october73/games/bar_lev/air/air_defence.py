"""40.2: air defence fire."""

from functools import cached_property
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.flood import bits, members
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import artillery, drafts, losses
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import aircraft, anti_aircraft
from october73.games.bar_lev.nations import Front, on
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import FIRST_MISSILE_LOSS


class Aborted(NamedTuple):
    units: list[Unit]
    price: int


def exposed(state: State, hex_: Place, side: Side) -> list[Unit]:
    """The aircraft of `side` that can be fired at. Shrikes, and fighters with prey, cannot."""
    has_prey = aircraft.flying(state, hex_, ENEMY[side], m.STRIKE)
    return aircraft.flying(state, hex_, side, m.STRIKE | (0 if has_prey else m.BOUNCE | m.HUNTING))


class AirDefence(drafts.Draft):
    question = v.AIR_DEFENCE
    title = "Air defence fire"

    def __init__(self, state: State, side: Side, front: Front | None) -> None:
        super().__init__(state, side, front)
        self.shots: dict[Unit, Place] = {}
        self.aiming: Unit | None = None

    @cached_property
    def bearing(self) -> dict[Unit, list[Place]]:
        """Each unit that has a target, and the hexes that it could fire into."""
        state, enemy, front = self.state, ENEMY[self.side], self.fronts[0]
        hexes = {state.where[unit] for unit in state.on_front(state.kit.aircraft[enemy], front)}
        stacks = bits(hex_ for hex_ in hexes if exposed(state, hex_, enemy))
        units = anti_aircraft.ready(state, self.side, front) if stacks else []
        in_range = {unit: stacks & artillery.covered(state, unit) for unit in units}
        return {unit: list(members(found)) for unit, found in in_range.items() if found}

    def prompt(self) -> str:
        if self.aiming is not None:
            return f"Choose the aircraft that {self.state.name(self.aiming)} fires at."
        return f"Aim your air defences{on(self.front)}, in secret."

    def offers(self) -> list[Offer]:
        if self.aiming is not None:
            return [bare(v.SEAL, False), (v.AT, self.bearing[self.aiming])]
        return [bare(v.SEAL), (v.AIM, [unit for unit in self.bearing if unit not in self.shots])]

    def _note(self, action: Action) -> None:
        if self.aiming is None:
            self.aiming = action.unit
        else:
            self.shots[self.aiming], self.aiming = action.place, None


def resolve(state: State) -> Flow[None]:
    """Every shot is rolled before any loss is taken."""
    hits: list[tuple[Side, Place, list[Unit], list[str]]] = []
    for plan in (yield from drafts.reveal(state, AirDefence)):
        results: dict[Place, list[str]] = {}
        for unit, hex_ in plan.shots.items():
            roll = anti_aircraft.forecast(state, unit, hex_, "40.2")
            outcome = yield from state.roll(roll, [unit], [hex_, state.where[unit]])
            if outcome.code != "-":
                results.setdefault(hex_, []).append(outcome.code)
                if plan.side is ARAB and state.kit.counters[unit].range:  # 42.0
                    state.tracks[FIRST_MISSILE_LOSS] = (
                        state.tracks[FIRST_MISSILE_LOSS] or state.turn
                    )
        side = ENEMY[plan.side]
        hits += [(side, hex_, exposed(state, hex_, side), codes) for hex_, codes in results.items()]
    for side, hex_, units, codes in sorted(hits, key=lambda hit: hit[1]):
        killed = yield from aircraft.draw(
            state, units, sum(anti_aircraft.KILLS[c] for c in codes), "40.2"
        )
        losses.destroy(state, killed, "40.2")
        yield from _abort(
            state, side, hex_, Aborted([u for u in units if u not in killed], len(codes))
        )


def _abort(state: State, side: Side, hex_: Place, aborted: Aborted) -> Flow[None]:
    units, price = aborted
    if side is ISRAEL and len(units) > price:
        flight = f"the {len(units)} aircraft over {state.label(hex_)}"
        prompt = f"Air defences have hit {flight}. Abort them all, or lose {price} and press on."
        offers, front = (bare(v.ABORT), bare(v.PRESS_ON)), state.kit.theatre.front[hex_]
        action: Action = yield state.ask(
            v.BUY_OFF, side, prompt, *offers, subject=aborted, front=front
        )
        if action.verb is v.PRESS_ON:
            losses.destroy(state, (yield from aircraft.draw(state, units, price, "40.2")), "40.2")
            return
    aircraft.go_home(state, units, f"The aircraft in {state.label(hex_)} abort.", "40.2")
