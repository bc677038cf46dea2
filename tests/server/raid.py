"""A tiny game for up to four seats: on each of two fronts, sealed bids and then shots."""

from itertools import product
from pathlib import Path

from october73.components.scenario import Scenario
from october73.engine.decisions import Question, Reveal, Takes, Verb, bare
from october73.engine.forecast import Forecast
from october73.engine.rules import Phase, Track
from october73.engine.terms import ARAB, ISRAEL
from tests.engine.duel import END, FIRE, HIT, MISS, Duel

RAISE = Verb("raise", "Raise", Takes.TERM)
BIDDING, SHOOTING = Question("bid", "1", sealed=True), Question("shoot", "1")
COMMANDS = list(product((ARAB, ISRAEL), ("north", "south")))
SEATS = [f"{side}/{front}" for side, front in COMMANDS]
STAKES = 1, 7_654_321


def bidding(side, front):
    def activation(state, _):
        offers = (RAISE, [0, 1]), bare(END)
        action = yield state.ask(BIDDING, side, "Bid.", *offers, front=front)
        if action.verb is RAISE:
            state.tracks[f"{side}-{front}"] += STAKES[action.target]
            state.tell("bid", f"Raised by {STAKES[action.target]}.", "1", only_for=side)
        return action.verb is RAISE

    return Phase(f"Bid {side} {front}", side, "1", activation)


def reveal(state, _):
    yield Reveal()
    state.tell("reveal", "The bids are out.", "1")
    return False


def shooting(side, front):
    def activation(state, _):
        action = yield state.ask(SHOOTING, side, "Fire?", bare(FIRE), bare(END), front=front)
        if action.verb is FIRE:
            yield from state.roll(Forecast("Fire", "1", (MISS,) * 5 + (HIT,)))
        return action.verb is FIRE

    return Phase(f"Shoot {side} {front}", side, "1", activation)


class Raid(Duel):
    sequence = (
        *(bidding(*command) for command in COMMANDS),
        Phase("Reveal", ARAB, "1", reveal),
        *(shooting(*command) for command in COMMANDS),
    )
    questions, dates = (BIDDING, SHOOTING), ("Day 1",)
    tracks = tuple(Track(f"{side}-{front}", f"{side}/{front}") for side, front in COMMANDS)

    def __init__(self, setting):
        super().__init__()
        self.setting = setting

    def seen_by(self, state, side):
        seen = state.copy()
        if state.phase <= len(COMMANDS):
            seen.tracks |= {f"{owner}-{front}": 0 for owner, front in COMMANDS if owner is not side}
        return seen

    def redraw(self, state, side, seed):
        state.tracks = self.seen_by(state, side).tracks


RAID = Scenario("test/raid", "Raid", "", Path(__file__).parent, Raid)
