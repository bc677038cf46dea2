"""What a position holds besides units and tracks, and how a saved game names it."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from pydantic import BaseModel, Field, NonNegativeInt

from october73.engine.decisions import Action, Question
from october73.engine.flood import bits, members
from october73.engine.positions import read_place, read_unit
from october73.engine.terms import Json, Place, Side, Unit
from october73.games.bar_lev.marks import EAST, WEST
from october73.games.bar_lev.nations import Front

if TYPE_CHECKING:
    from october73.games.bar_lev.state import State

_BANKS = {"": 0, "west": WEST, "east": EAST}


class Mover(NamedTuple):
    """The unit that moved last, and may go on."""

    unit: Unit
    spent: int = 0
    hexes: int = 0
    slips: bool = False
    """11.0: whether it may yet ignore one zone of control."""
    swims: bool = False


class Plan(NamedTuple):
    """A sealed choice, as the actions that made it."""

    question: Question
    side: Side
    front: Front | None
    actions: tuple[Action, ...]


class Flight(NamedTuple):
    helicopter: Unit
    cargo: Unit
    bank: int
    """The bank that it lands on, if its hex is a canal hex."""


class _SavedMover(BaseModel):
    unit: str
    spent: NonNegativeInt
    hexes: NonNegativeInt
    slips: bool
    swims: bool


class _SavedPlan(BaseModel):
    question: str
    side: Side
    front: Front | None = None
    actions: list[str]


class _Extras(BaseModel):
    stage: list[str] = Field([], max_length=1)
    taken: list[str] = []
    """The hexes that are not held by the side that held them at the start."""
    bridges: list[str] = []
    shelled: list[str] = []
    crossings: list[tuple[str, str]] = []
    fired_from: dict[str, str] = {}
    mover: _SavedMover | None = None
    plans: list[_SavedPlan] = []
    flights: list[tuple[str, str, Literal["", "west", "east"]]] = []
    converged: dict[str, list[str]] = {}


def write_extras(state: "State") -> Json:
    labels, ids = state.kit.board.labels, [counter.id for counter in state.kit.counters]
    banks, mover = {bit: name for name, bit in _BANKS.items()}, state.mover
    # Lists of words are part of a position's text, where a lone bare number would be a track.
    return {
        "stage": [state.stage] if state.stage else [],
        "taken": _words(state, members(state.arab_held ^ state.kit.theatre.arab_ground)),
        "bridges": _words(state, sorted(state.bridges)),
        "shelled": _words(state, state.shelled),
        "crossings": [[ids[unit], labels[hex_]] for unit, hex_ in state.crossings],
        "fired_from": {ids[gun]: labels[hex_] for gun, hex_ in state.fired_from.items()},
        "mover": mover and mover._asdict() | {"unit": ids[mover.unit]},
        "plans": [
            plan._asdict() | {"question": plan.question.id, "actions": list(map(str, plan.actions))}
            for plan in state.plans
        ],
        "flights": [[ids[f.helicopter], ids[f.cargo], banks[f.bank]] for f in state.flights],
        "converged": {
            ids[u]: [ids[part] for part in parts] for u, parts in state.converged.items()
        },
    }


def _words(state: "State", hexes: Iterable[Place]) -> list[str]:
    return [f"{state.kit.theatre.front[hex_]}-{state.label(hex_)}" for hex_ in hexes]


def read_extras(state: "State", extras: Json) -> None:
    saved, unit = _Extras.model_validate(extras), partial(read_unit, state.rules)
    hex_ = partial(_read_hex, state)
    state.stage = "".join(saved.stage)
    state.arab_held ^= bits(map(hex_, saved.taken))
    state.bridges = frozenset(map(hex_, saved.bridges))
    state.shelled = tuple(map(hex_, saved.shelled))
    state.crossings = tuple((unit(id_), hex_(label)) for id_, label in saved.crossings)
    state.fired_from = {unit(id_): hex_(label) for id_, label in saved.fired_from.items()}
    if mover := saved.mover:
        state.mover = Mover(unit(mover.unit), mover.spent, mover.hexes, mover.slips, mover.swims)
    state.plans = tuple(_read_plan(state, plan) for plan in saved.plans)
    state.flights = tuple(Flight(unit(a), unit(b), _BANKS[bank]) for a, b, bank in saved.flights)
    state.converged = {unit(id_): tuple(map(unit, ids)) for id_, ids in saved.converged.items()}


def _read_hex(state: "State", label: str) -> Place:
    fronts = state.kit.fronts
    bare = label.removeprefix(f"{fronts[0]}-") if len(fronts) == 1 else label
    if (hex_ := read_place(state.rules, bare)) >= state.kit.board.size:
        raise ValueError(f"{label} is not a hex")
    return hex_


def _read_plan(state: "State", plan: _SavedPlan) -> Plan:
    sealed = {question.id: question for question in state.rules.questions if question.sealed}
    if plan.question not in sealed or plan.front not in (None, *state.kit.fronts):
        raise ValueError(f"there is no sealed choice {plan.question[:40]!r} on that front")
    actions = []
    for text in plan.actions:
        word, _, name = text.partition(" ")
        verb = state.kit.verbs.get(word)
        if verb is None or name not in (names := state.rules.names[verb.takes]):
            raise ValueError(f"a sealed choice holds {text[:40]!r}, which is no action")
        actions.append(state.rules.action(verb, names.index(name)))
    return Plan(sealed[plan.question], plan.side, plan.front, tuple(actions))
