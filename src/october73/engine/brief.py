"""What helps a person to make a decision. It is worked out only for a view, never in search."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from october73.engine.decisions import Action
from october73.engine.forecast import Forecast, Tone
from october73.engine.terms import Place, Unit


@dataclass(frozen=True)
class Note:
    """What one action would cost or risk."""

    text: str
    path: Sequence[Place] = ()
    tone: Tone = Tone.NEUTRAL


@dataclass(frozen=True)
class Row:
    label: str
    detail: str = ""
    units: Sequence[Unit] = ()
    steps: Sequence[str] = ()
    """The actions that put this row in the draft, in order. Striking it out takes them away."""
    more: str = ""
    """A legal action that would add one more to this row."""


@dataclass(frozen=True)
class Sheet:
    """A plan so far, such as an allocation of aircraft, laid out for editing."""

    title: str
    rows: Sequence[Row]


@dataclass(frozen=True)
class Brief:
    chosen: Sequence[Unit] = ()
    """The units that the decision is about."""
    notes: Mapping[Action, Note] = field(default_factory=dict)
    arrows: Sequence[tuple[Place, Place]] = ()
    flags: Mapping[Place, str] = field(default_factory=dict)
    """Hexes that need attention, and why."""
    forecast: Forecast | None = None
    proposal: Sequence[str] = ()
    """A sensible way to go on with a compound choice, which the player may edit."""
    sheet: Sheet | None = None
