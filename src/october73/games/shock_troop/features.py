"""What play changes on the map for good. Each fact is a hidden track, so positions can state it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from october73.engine.flood import bits, members
from october73.engine.rules import Track
from october73.engine.terms import Place, Unit
from october73.games.shock_troop.theatre import Theatre

MORALE = "morale"
BOUNDARY_LIFTED = "boundary-lifted"
HELD, CLEARED, FORT_LOST, EMPLACEMENT_LOST = "held", "cleared", "fort-lost", "emplacement-lost"
TAKEN, RETAKEN = 1, 2
"""The values of an objective's `held` track, once Israel has entered it."""


class Commanded(NamedTuple):
    """3.2.2, 3.2.3: a formation that depends on the command post."""

    name: str
    units: Sequence[Unit]
    release_zone: int

    @property
    def track(self) -> str:
        return f"released-{'-'.join(self.name.lower().split())}"


class Features(NamedTuple):
    taken: int
    mines: int
    forts: int
    emplacements: int
    boundary: bool
    """Whether the operational boundary is in force."""
    commanded: tuple[Commanded, ...]
    """The formations that have not been released."""


class Register:
    """Reads the features from the tracks."""

    def __init__(
        self, theatre: Theatre, objectives: int, commanded: Sequence[Commanded], *, boundary: bool
    ) -> None:
        self._commanded = commanded
        self._boundary = boundary
        sites = {
            HELD: objectives,
            CLEARED: theatre.minefields,
            FORT_LOST: theatre.forts,
            EMPLACEMENT_LOST: theatre.emplacements,
        }
        self.ids: dict[str, dict[Place, str]] = {
            fact: {hex_: f"{fact}-{theatre.board.labels[hex_]}" for hex_ in members(hexes)}
            for fact, hexes in sites.items()
        }

    def tracks(self) -> Iterator[Track]:
        ids = [BOUNDARY_LIFTED, *(c.track for c in self._commanded if c.release_zone)]
        ids += [id_ for by_hex in self.ids.values() for id_ in by_hex.values()]
        return (Track(id_, id_.replace("-", " ").capitalize(), shown=False) for id_ in ids)

    def features(self, tracks: Mapping[str, int]) -> Features:
        def where(fact: str, value: int) -> int:
            return bits(hex_ for hex_, id_ in self.ids[fact].items() if tracks[id_] == value)

        return Features(
            where(HELD, TAKEN),
            where(CLEARED, 0),
            where(FORT_LOST, 0),
            where(EMPLACEMENT_LOST, 0),
            self._boundary and not tracks[BOUNDARY_LIFTED],
            tuple(c for c in self._commanded if not tracks.get(c.track)),
        )
