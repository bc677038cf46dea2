"""What the editor asks about a draft. Nothing here changes a set."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from october73.components import documents, pictures
from october73.components.capture import capture
from october73.components.documents import Grid, to_documents, to_files
from october73.components.errors import BadFile
from october73.components.maps import Digest, Layout, Scan
from october73.components.resizing import resize
from october73.components.scenario import without_scenarios
from october73.components.staging import BoxedRules
from october73.engine import views
from october73.engine.rules import Rules
from october73.engine.terms import Json
from october73.games import find_scenario
from october73.records.format import decode
from october73.records.game import Game
from october73.records.reader import read_record
from october73.server.api.access import HOST_ONLY, Text, json_response
from october73.server.api.sets import Draft, KeptSets, Upload, contents_of, parsed
from october73.server.errors import Refused

router = APIRouter(prefix="/api/editor", dependencies=HOST_ONLY)

_NEW = "new"


class _Based(Draft):
    base: Text
    options: list[Text] = Field(default=[], max_length=50)


class _Resized(BaseModel):
    game: Text
    map: Text
    layout: Layout
    files: dict[Text, Annotated[Grid, Field(min_length=1)]]


class _Pin(BaseModel):
    hex: Text
    x: float = Field(ge=0, le=100_000)
    y: float = Field(ge=0, le=100_000)


class _Pinned(BaseModel):
    picture: Digest
    layout: Layout
    pins: list[_Pin] = Field(min_length=3, max_length=20)


@router.get("/games/{game}")
def describe_game(game: str) -> Response:
    return json_response(documents.describe(contents_of(game)))


@router.post("/problems")
def check_draft(body: Upload) -> Response:
    draft = parsed(Draft, body)
    contents = contents_of(draft.game)
    return json_response([it._asdict() for it in contents.check(to_files(contents, draft.files))])


@router.post("/layouts")
def lay_out_hexes(body: Upload) -> Response:
    layout = parsed(Layout, body)
    grid = layout.grid()
    centres = {grid.label(h): [round(axis, 4) for axis in grid.centre(h)] for h in grid.hexes}
    return json_response({"layout": layout, "centres": centres})


@router.post("/resizings")
def resize_map(body: Upload) -> Response:
    asked = parsed(_Resized, body)
    for legend in contents_of(asked.game).maps:
        if legend.map == asked.map and asked.files.keys() >= {it.name for it in legend.sheets[1:]}:
            return json_response(resize(legend, asked.layout, asked.files))
    raise Refused(422, "Name one of the game's maps, and send its four sheets.")


@router.post("/alignments")
def align_scan(body: Upload, sets: KeptSets) -> Response:
    asked = parsed(_Pinned, body)
    grid = asked.layout.grid()
    xs, ys = zip(*map(grid.centre, grid.hexes), strict=True)
    try:
        pins = [(grid.centre(grid.parse(pin.hex.strip())), (pin.x, pin.y)) for pin in asked.pins]
        picture, left, top, width, height = pictures.square(
            sets.scan(asked.picture), pins, (max(xs), max(ys))
        )
    except ValueError as error:
        raise Refused(422, f"{str(error).removesuffix('.')}.") from error
    x, y = grid.centre(anchor := grid.parse(asked.pins[0].hex.strip()))
    box = {"left": left - x, "top": top - y, "width": width, "height": height}
    rounded: Json = {key: round(value, 4) for key, value in box.items()}
    return json_response(Scan(picture=sets.keep_scan(picture), hex=grid.label(anchor), **rounded))


@router.post("/bases")
def describe_base(body: Upload) -> Response:
    """What a scenario can be made of, and the rulebook's own opening as a first draft of one."""
    draft = parsed(_Based, body)
    contents = contents_of(draft.game)
    own = without_scenarios(to_files(contents, draft.files))
    try:
        rules = contents.rules(find_scenario(draft.base).id, draft.options, own)
    except BadFile as error:
        raise Refused(422, "Mend the set's problems first: a scenario is built on it.") from error
    except ValueError as error:
        raise Refused(422, str(error)) from error
    assert isinstance(rules, BoxedRules)
    return json_response(
        {
            "components": views.components(rules),
            "faces": {counter.id: _faces(rules, counter.id) for counter in rules.counters},
            "boxes": {box.id: box.title for box in rules.board.boxes.values()},
            "entries": rules.entries,
            "tracks": rules.tracks,
            "opening": list(capture(rules.start(), _NEW, "New scenario").values()),
        }
    )


def _faces(rules: Rules[Any], id_: str) -> Json:
    """Its face with no mark, and with each mark that changes it."""
    unit = rules.by_id[id_]
    plain = rules.face(unit, 0)
    return {"": plain} | {m.id: it for m in rules.marks if (it := rules.face(unit, m.bit)) != plain}


@router.post("/positions")
def scenario_from_saved_game(body: Upload, sets: KeptSets) -> Response:
    """From just before the move or combat at which the game was saved."""
    game = read_record(Game, decode(body, "That file"), "That file")
    if game.side is None:
        raise Refused(422, "That game is over. Choose one of its phases in the review.")
    state, setting = game.imagine(game.side).anchor.state, game.rules.setting
    contents = contents_of(find_scenario(setting.scenario).game)
    known = {name: text for name, text in setting.files.items() if name in contents.sheets}
    for scan in (legend.scan for legend in contents.maps):
        if scan.name in known and not sets.has_scan(scan.read(known).picture):
            del known[scan.name]
    return json_response(
        {
            "game": contents.game,
            "files": to_documents(contents, documents.changed(contents, known)),
            "scenario": list(
                capture(state, _NEW, f"From {game.rules.dates[game.turn - 1]}").values()
            ),
        }
    )
