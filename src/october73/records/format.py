"""The saved-game format. docs/saved-games.md describes it."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, NonNegativeInt, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from october73.components.errors import BadFile, first_problem
from october73.engine.forecast import Forecast
from october73.engine.positions import Snapshot
from october73.engine.score import Result
from october73.engine.terms import Side

FORMAT: Literal["october73 saved game"] = "october73 saved game"
VERSION = 1
MAX_BYTES = 32_000_000

Die = Annotated[int, Field(ge=1, le=1000)]
_Hash = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class EventRecord(TypedDict):
    kind: str
    text: str
    rule: str
    units: dict[str, str]
    places: list[str]
    die: NotRequired[Die]
    forecast: NotRequired[Forecast]
    only_for: NotRequired[Side]


class PhaseRecord(TypedDict):
    start: Snapshot
    answers: list[str | Die | None]
    events: list[EventRecord]


class RetiredRecord(TypedDict):
    fingerprint: _Hash
    secret: _Hash | None
    next_from: NonNegativeInt


class DiceRecord(TypedDict):
    fingerprint: _Hash
    secret: _Hash | None
    preset: dict[NonNegativeInt, Die]
    retired: NotRequired[list[RetiredRecord]]


class Resume(TypedDict):
    """Where the replay starts: a state, and how much of the history comes before it."""

    state: Snapshot
    phase: NonNegativeInt
    answers: NonNegativeInt
    events: NonNegativeInt
    rolls: NonNegativeInt


class Label(TypedDict):
    format: Literal["october73 saved game"]
    version: int


class Record(Label):
    scenario: str
    options: list[str]
    players: dict[str, str]
    components: dict[str, str]
    dice: DiceRecord
    phases: list[PhaseRecord]
    resume: Resume
    ending: NotRequired[Result | None]


_LABEL, _RECORD = TypeAdapter(Label), TypeAdapter(Record)


def encode(record: Record) -> bytes:
    return _RECORD.dump_json(record)


def decode(data: bytes, name: str) -> Record:
    if len(data) > MAX_BYTES:
        raise BadFile(name, "", f"a saved game is at most {MAX_BYTES // 1_000_000} MB")
    data = data.removeprefix(b"\xef\xbb\xbf")  # as Notepad would save it
    try:
        record = _RECORD.validate_json(data, strict=True)
    except ValidationError as error:
        _check_version(_label(data, name), name)
        raise BadFile(name, *first_problem(error)) from error
    _check_version(record, name)
    return record


def _label(data: bytes, name: str) -> Label:
    try:
        return _LABEL.validate_json(data)
    except ValidationError as error:
        cut_off = FORMAT.encode() in data[:100]
        cause = "it is cut off or damaged" if cut_off else "it is not an October 73 saved game"
        raise BadFile(name, "", cause) from error


def _check_version(label: Label, name: str) -> None:
    if (version := label["version"]) != VERSION:
        cause = f"it has format version {version}; this release of October 73 reads {VERSION}"
        raise BadFile(name, "", cause)
