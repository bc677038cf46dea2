"""39: dogfights."""

from october73.engine.decisions import Flow
from october73.engine.forecast import Forecast, Tally, Term
from october73.engine.terms import ARAB, ISRAEL
from october73.games.bar_lev import losses
from october73.games.bar_lev.air import aircraft
from october73.games.bar_lev.marks import SUPERIORITY
from october73.games.bar_lev.nations import Front, on
from october73.games.bar_lev.state import State


def arab_forecast(state: State, arab: int, israeli: int, front: Front) -> Forecast | None:
    """39.1: the one table on which a high die is good."""
    values, ratio = state.kit.values, min(arab // israeli, 3)
    if ratio < 2:
        return None
    lowest = values.lowest_die_at_triple if ratio == 3 else values.lowest_die_at_double
    faces = tuple(aircraft.kills(int(die >= lowest)) for die in range(1, 7))
    tallies = tuple(
        Tally(title, (Term("Dogfighting", n),))
        for title, n in (("Arab", arab), ("Israeli", israeli))
    )
    return Forecast(f"Arab dogfight{on(front)}", "39.1", faces, f"{ratio} to 1", tallies, side=ARAB)


def resolve(state: State, front: Front) -> Flow[None]:
    sky = state.kit.sky[front]
    arab, israeli = (aircraft.flying(state, sky, side, SUPERIORITY) for side in (ARAB, ISRAEL))
    lost = []
    if arab and israeli:
        shot_down = 0
        if roll := arab_forecast(state, len(arab), len(israeli), front):
            shot_down = int((yield from state.roll(roll, arab)).code)
        victims = yield from aircraft.roll_kills(state, israeli, 1, f"dogfight{on(front)}", "39.2")
        lost += yield from aircraft.draw(state, israeli, shot_down, "39.3")
        lost += yield from aircraft.draw(state, arab, victims, "39.3")
    aircraft.go_home(state, [unit for unit in arab + israeli if unit not in lost])
    losses.destroy(state, lost, "39.3")
