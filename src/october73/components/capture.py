"""Makes a scenario of a position."""

from typing import Any

from october73.components.documents import Document, without_nulls
from october73.components.staging import BoxedRules, Staging, placings_sheet, staging_sheet
from october73.engine import positions
from october73.engine.state import State
from october73.engine.terms import Json, Source, Unit


def capture(state: State, name: str, title: str) -> dict[str, Document]:
    """The two files of a scenario that begins here. No move or combat may be under way."""
    rules = state.rules
    assert isinstance(rules, BoxedRules)
    blank, snapshot = rules.blank(), positions.snapshot(state)
    staging = Staging(
        title=title,
        base=rules.setting.scenario,
        options=rules.setting.options,
        first_turn=state.turn,
        phase=snapshot["phase"],
        begun=state.begun,
        last_turn=None if rules.is_open_ended else len(rules.dates),
        israel_needs=rules.staging.israel_needs if rules.staging else None,
        tracks={id_: value for id_, value in state.tracks.items() if value != blank.tracks[id_]},
        state=_essentials(rules, snapshot),
    )
    sheet = placings_sheet(name)
    in_play = (unit for unit in rules.units if state.where[unit] != rules.out_of_play)
    return {
        staging_sheet(name).name: without_nulls(staging.model_dump(mode="json")),
        sheet.name: [
            [it.heading for it in sheet.columns],
            *(_row(rules, state, u) for u in in_play),
        ],
    }


def _essentials(rules: BoxedRules[Any], snapshot: positions.Snapshot) -> Json:
    """What would not follow from the units alone, and so will not have to follow them about."""
    implied = positions.restore(rules, {**snapshot, "extras": {}}).extras()
    return {key: value for key, value in snapshot["extras"].items() if value != implied[key]}


def _row(rules: BoxedRules[Any], state: State, unit: Unit) -> list[str]:
    id_, marks = rules.counters[unit].id, " ".join(positions.mark_ids(rules, state.marks[unit]))
    if arrival := rules.arrival(state, unit):
        return [id_, "", marks, str(arrival.turn), arrival.entry, Source.RECONSTRUCTED]
    return [id_, rules.board.labels[state.where[unit]], marks, "", "", Source.RECONSTRUCTED]
