"""A tiny game with what the engine must carry: two maps, sealed choices, an interruption by the
other side, and an end in the middle of a move."""

from random import Random

from october73.engine.board import Board
from october73.engine.brief import Brief
from october73.engine.decisions import Question, Reveal, Takes, Verb, bare
from october73.engine.dice import Dice
from october73.engine.driver import Driver
from october73.engine.forecast import Forecast, Outcome, Tally, Tone
from october73.engine.hexes import Grid
from october73.engine.rules import OUT_OF_PLAY, GameOver, Phase, Rules, Setting, Track
from october73.engine.score import Result, Score
from october73.engine.state import State
from october73.engine.terms import ARAB, ISRAEL, Colours, Counter, Face, Side, Source

BID, STEP = Verb("bid", "Bid", Takes.TERM), Verb("step", "Step", Takes.PLACE)
FIRE, HOLD, END = Verb("fire", "Fire"), Verb("hold", "Hold"), Verb("end", "End")
BIDDING, MARCHING, REACTING = (Question(id_, "1") for id_ in ("bid", "march", "react"))
MISS, HIT = Outcome("-", "a miss", Tone.BAD), Outcome("H", "a hit", Tone.GOOD)
SCOUT = 0


def bid(state, side):
    action = yield state.ask(BIDDING, side, "Bid.", (BID, [0, 1]))
    state.tracks[side] = action.target
    state.tell("bid", f"{side} bids {action.name}.", "1", only_for=side)
    if side is ISRAEL:
        yield Reveal()
    return False


def march(state, side):
    board = state.rules.board
    steps = [] if state.tracks["steps"] == 3 else board.neighbours[state.where[SCOUT]]
    action = yield state.ask(MARCHING, side, "March.", (STEP, steps), bare(END))
    if action.verb is END:
        return False
    state.tracks["steps"] += 1
    state.put(SCOUT, action.place)
    state.tell("move", f"To {action.name}.", "1", [SCOUT])
    if action.name == "north-0201":
        answer = yield state.ask(REACTING, ARAB, "Fire?", bare(FIRE), bare(HOLD))
        shot = Forecast("Fire", "1", (MISS,) * 5 + (HIT,))
        if answer.verb is FIRE and (yield from state.roll(shot)) is HIT:
            raise GameOver
    return True


class Duel(Rules):
    sequence = (
        Phase("Arab bid", ARAB, "1", bid),
        Phase("Israeli bid", ISRAEL, "1", bid),
        Phase("March", ISRAEL, "1", march),
    )
    questions, marks, dates = (BIDDING, MARCHING, REACTING), (), ("Day 1", "Day 2")
    tracks = tuple(Track(id_, id_) for id_ in ("arab", "israel", "steps"))

    def __init__(self):
        self.terms, self.side_names = {"low": "Low", "high": "High"}, {s: s for s in Side}
        blank = dict.fromkeys(("designation", "formation", "nation", "kind", "symbol", "size"), "")
        looks = {"colours": Colours("", "", ""), "source": Source.RECONSTRUCTED}
        scout = Counter(id="scout", name="Scout", side=ISRAEL, **blank, **looks)
        board = Board({"north": Grid(2, 2), "south": Grid(2, 2)}, [OUT_OF_PLAY])
        super().__init__(Setting("duel", (), {}), board, [scout])

    def blank(self):
        return State(self)

    def start(self):
        state = self.blank()
        state.put(SCOUT, self.board.hex("north", "0101"))
        return state

    def score(self, state):
        return Score({side: Tally(side, ()) for side in Side}, Result(None, 0, "A draw"), "1")

    def faults(self, state):
        return iter(())

    def why_not(self, state, decision, action):
        return None

    def brief(self, state, decision):
        return Brief()

    def face(self, unit, marks):
        return Face("", reduced=False)

    def describe(self):
        return {}

    def seen_by(self, state, side):
        seen = state.copy()
        if state.phase == 1 and side is not ARAB:
            seen.tracks["arab"] = 0
        return seen

    def redraw(self, state, side, seed):
        if state.phase == 1 and side is not ARAB:
            state.tracks["arab"] = Random(seed).randrange(2)


def duel(*actions, dice=()):
    game = Driver.begin(Duel().start(), Dice(b"secret", dict(enumerate(dice))))
    for action in actions:
        game.apply(action)
    return game
