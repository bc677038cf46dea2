"""A state as plain data for a saved game, or as a few lines of text for a puzzle or a test.

    turn 3 israeli-combat
    1217  is-14-armd reduced, is-401-armd
    1317  eg-4-inf
    kills = 2
    bridges = suez-1216 suez-1416

A counter that is not mentioned is out of play.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NotRequired

from typing_extensions import TypedDict

from october73.engine.decisions import Takes
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.engine.terms import Place, Unit


class Snapshot(TypedDict):
    turn: int
    phase: str
    units: dict[str, str]
    """For each counter in play: its place, then its marks, separated by spaces."""
    tracks: dict[str, int]
    begun: NotRequired[bool]
    over: NotRequired[bool]
    extras: NotRequired[dict[str, Any]]


def snapshot(state: State) -> Snapshot:
    rules = state.rules
    return {
        "turn": state.turn,
        "phase": rules.sequence[state.phase].id,
        "units": {
            counter.id: write_status(rules, place, marks)
            for counter, place, marks in zip(rules.counters, state.where, state.marks, strict=True)
            if place != rules.out_of_play or marks
        },
        "tracks": dict(state.tracks),
        "begun": state.begun,
        "over": state.is_over,
        "extras": state.extras(),
    }


def restore(rules: Rules[Any], data: Snapshot) -> State:
    """Raises ValueError if the data names something that the scenario lacks."""
    return next(restore_each(rules, [data]))


def restore_each(rules: Rules[Any], series: Iterable[Snapshot]) -> Iterator[State]:
    """As `restore`, but it moves only the counters that differ from the position before."""
    laid_out: State = rules.blank()
    before: dict[str, str] = {}
    for data in series:
        units = data["units"]
        for id_ in [id_ for id_, status in before.items() if units.get(id_) != status]:
            laid_out.marks[rules.by_id[id_]] = 0
            laid_out.put(rules.by_id[id_], rules.out_of_play)
        for id_ in [id_ for id_, status in units.items() if before.get(id_) != status]:
            unit = read_unit(rules, id_)
            place, laid_out.marks[unit] = read_status(rules, units[id_])
            laid_out.put(unit, place)
        before = units
        yield _completed(laid_out.copy(), data)


def _completed(state: State, data: Snapshot) -> State:
    """Add all that a position holds besides its counters."""
    rules = state.rules
    phases = [phase.id for phase in rules.sequence]
    if data["phase"] not in phases:
        raise ValueError(f"there is no phase {data['phase']!r}; there are {', '.join(phases)}")
    if not 1 <= data["turn"] <= len(rules.dates):
        raise ValueError(f"turn {data['turn']} is not one of 1 to {len(rules.dates)}")
    if unknown := data["tracks"].keys() - state.tracks.keys():
        raise ValueError(f"there is no track {min(unknown)!r}; there are {', '.join(state.tracks)}")
    state.turn, state.phase = data["turn"], phases.index(data["phase"])
    state.begun, state.is_over = data.get("begun", False), data.get("over", False)
    state.tracks |= data["tracks"]
    extras = data.get("extras", {})
    unknown = extras.keys() - state.extras().keys()
    state.restore(extras)
    if unknown:
        raise ValueError(f"{min(unknown)[:40]!r} is neither a track with a number nor a list")
    return state


def restore_playable(rules: Rules[Any], data: Snapshot) -> State:
    """As `restore`, but also refuses a position that play could not go on from."""
    state = restore(rules, data)
    if fault := next(rules.faults(state), None):
        raise ValueError(fault)
    return state


def mark_ids(rules: Rules[Any], marks: int) -> list[str]:
    return [mark.id for mark in rules.marks if marks & mark.bit] if marks else []


@lru_cache(maxsize=50_000)
def write_status(rules: Rules[Any], place: Place, marks: int) -> str:
    return " ".join([rules.board.labels[place], *mark_ids(rules, marks)])


@lru_cache(maxsize=50_000)
def read_status(rules: Rules[Any], status: str) -> tuple[Place, int]:
    label, *ids = status.split(" ")
    marks = 0
    for id_ in ids:
        if not (bit := next((mark.bit for mark in rules.marks if mark.id == id_), 0)):
            raise ValueError(f"there is no mark {id_!r}")
        marks |= bit
    return read_place(rules, label), marks


def read_place(rules: Rules[Any], label: str) -> Place:
    if label not in rules.board.by_label:
        raise ValueError(f"there is no hex or box {label!r}")
    return rules.board.by_label[label]


def read_unit(rules: Rules[Any], id_: str) -> Unit:
    if id_ not in rules.by_id:
        raise ValueError(f"there is no unit {id_!r}")
    return rules.by_id[id_]


def parse(text: str) -> Snapshot:
    lines = [line for raw in text.lower().splitlines() if (line := raw.partition("#")[0].strip())]
    match lines[0].split() if lines else []:
        case ["turn", turn, phase] if turn.isdecimal():
            data: Snapshot = {"turn": int(turn), "phase": phase, "units": {}, "tracks": {}}
        case _:
            raise ValueError("the first line must give the turn and phase, as in 'turn 2 PHASE'")
    for line in lines[1:]:
        match line.replace("=", " = ").split(maxsplit=2):
            case [track, "=", value] if value.removeprefix("-").isdecimal():
                data["tracks"][track] = int(value)
            case [name, "=", words]:
                data.setdefault("extras", {})[name] = words.replace(",", " ").split()
            case [place, _, *_]:
                _parse_stack(place, line.removeprefix(place), data["units"])
            case _:
                raise ValueError(f"{line!r} is neither 'HEX UNIT, UNIT' nor 'TRACK = NUMBER'")
    return data


def _parse_stack(place: str, text: str, units: dict[str, str]) -> None:
    for id_, *marks in filter(None, map(str.split, text.split(","))):
        if id_ in units:
            raise ValueError(f"{id_} is placed twice")
        units[id_] = " ".join([place, *marks])


def write(state: State) -> str:
    """The text that `parse` reads. A move or combat in progress is not part of it."""
    rules = state.rules
    lines = [f"turn {state.turn} {rules.sequence[state.phase].id}"]
    ids, labels = rules.names[Takes.UNIT], rules.board.labels
    endings = {
        marks: "".join(f" {id_}" for id_ in mark_ids(rules, marks)) for marks in {*state.marks}
    }
    words = [id_ + endings[marks] for id_, marks in zip(ids, state.marks, strict=True)]
    for place in sorted(state.stacks.keys() - {rules.out_of_play}):
        lines.append(f"{labels[place]}  {', '.join(map(words.__getitem__, state.stacks[place]))}")
    lines += [f"{track} = {value}" for track, value in state.tracks.items()]
    for name, words in state.extras().items():
        if isinstance(words, list) and words and all(isinstance(word, str) for word in words):
            lines.append(f"{name} = {' '.join(words)}")
    return "\n".join(lines)
