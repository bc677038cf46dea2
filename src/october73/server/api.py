"""The HTTP interface. docs/http.md describes it."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field, StrictInt
from pydantic_core import to_json

from october73.engine import views
from october73.engine.forecast import Forecast
from october73.engine.orders import try_order
from october73.engine.terms import Json, Side
from october73.games import GAMES, SCENARIOS, reference
from october73.opponents import LEVELS
from october73.records.format import decode
from october73.records.game import Game, new_game
from october73.records.reader import read_record
from october73.server.errors import Refused
from october73.server.guards import is_loopback, names_loopback
from october73.server.tables import HUMAN, Table, Tables

router = APIRouter(prefix="/api")

_Text = Annotated[str, Field(max_length=200)]


class NewGame(BaseModel):
    scenario: _Text
    options: list[_Text] = Field(default=[], max_length=50)
    players: dict[Side, _Text]


class Draft(BaseModel):
    actions: list[_Text] = Field(max_length=2000)


class Versioned(BaseModel):
    version: StrictInt


class Order(Versioned):
    actions: list[_Text] = Field(min_length=1, max_length=2000)


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


_Tables = Annotated[Tables, Depends(_tables)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
_Since = Annotated[int | None, Query(ge=0, description="Also send the log from this event on")]


def _seat(id_: str, tables: _Tables, bearer: _Bearer) -> Side:
    return tables.seat(id_, bearer.credentials if bearer else None)


async def _at_this_machine(request: Request) -> None:
    if not (
        request.client and is_loopback(request.client.host) and names_loopback(request.headers)
    ):
        raise Refused(403, "Only somebody at the server's own machine may do that.")


_Seat = Annotated[Side, Depends(_seat)]
_HOST_ONLY = [Depends(_at_this_machine)]


def _json(content: object, status: int = 200) -> Response:
    # FastAPI's own encoder takes longer over a view than the rules do.
    return Response(to_json(content), status, media_type="application/json")


def _sight(game: Game, seat: Side) -> Json:
    view = game.view(seat)
    choices = view["decision"]["choices"] if view["decision"] else []
    return {"side": game.side, "actions": [choice["action"] for choice in choices], "view": view}


def _standing(table: Table, seat: Side, since: int | None) -> Json:
    standing = {"version": table.version, "seat": seat, "players": table.players}
    standing |= _sight(table.game, seat) | {"undo_side": table.game.undo_side}
    if since is not None:
        since = min(since, views.log_length(table.game, seat))
        standing["log"] = {"since": since, "events": views.log(table.game, seat, since)}
    return standing


def _start(scenario: str, options: list[str], status: int) -> Game:
    try:
        return new_game(scenario, options=options)
    except ValueError as error:
        raise Refused(status, str(error)) from error


@router.get("/scenarios")
def catalogue() -> Response:
    scenarios = [
        {
            "id": scenario.id,
            "title": scenario.title,
            "summary": scenario.summary,
            "sides": scenario.rules().side_names,
            "options": scenario.options,
        }
        for scenario in SCENARIOS.values()
    ]
    levels = [{"id": id_, "title": it.title, "summary": it.summary} for id_, it in LEVELS.items()]
    return _json({"scenarios": scenarios, "opponents": levels})


@router.get("/scenarios/{scenario:path}")
def opening_position(scenario: str) -> Response:
    game = _start(scenario, [], 404)
    return _json({"components": game.components(), "units": game.view(None)["units"]})


@router.get("/rules/{game}")
def rules(game: str) -> Response:
    if game not in GAMES:
        raise Refused(404, f"There is no such game; choose from {', '.join(GAMES)}.")
    return _json([asdict(entry) for entry in reference(game)])


@router.post("/games", status_code=201)
def create_game(body: NewGame, tables: _Tables) -> Response:
    return _json(tables.create(_start(body.scenario, body.options, 422), body.players), 201)


@router.post("/imports", status_code=201)
async def import_game(request: Request, tables: _Tables) -> Response:
    def seat_players(data: bytes) -> Json:
        record = decode(data, "That file")
        game = read_record(Game, record, "That file")
        return tables.create(game, record["players"] or dict.fromkeys(Side, HUMAN))

    return _json(await run_in_threadpool(seat_players, await request.body()), 201)


@router.get("/games", dependencies=_HOST_ONLY)
def list_games(tables: _Tables) -> Response:
    return _json(tables.store.summaries())


@router.post("/games/{id_}/tokens", status_code=201, dependencies=_HOST_ONLY)
def take_seats(id_: str, tables: _Tables) -> Response:
    return _json(tables.reseat(id_), 201)


@router.delete("/games/{id_}", status_code=204, dependencies=_HOST_ONLY)
def delete_game(id_: str, tables: _Tables) -> None:
    tables.delete(id_)


@router.get("/games/{id_}")
def get_game(id_: str, seat: _Seat, tables: _Tables, since: _Since = None) -> Response:
    with tables.open(id_) as table:
        return _json(_standing(table, seat, since))


@router.get("/games/{id_}/components")
def get_components(id_: str, seat: _Seat, tables: _Tables) -> Response:
    with tables.open(id_) as table:
        return _json(table.game.components())


@router.get("/games/{id_}/file")
def export_game(id_: str, seat: _Seat, tables: _Tables) -> Response:
    with tables.open(id_) as table:
        return Response(table.export(), media_type="application/json")


@router.post("/games/{id_}/preview")
def preview(id_: str, body: Draft, seat: _Seat, tables: _Tables) -> Response:
    with tables.open(id_) as table:
        table.check_turn(seat)
        game, halt, dropped = try_order(table.game, body.actions)
        roll = views.forecast(game.request) if isinstance(game.request, Forecast) else None
        return _json(_sight(game, seat) | {"halt": halt, "roll": roll, "dropped": dropped})


@router.post("/games/{id_}/orders")
def give_order(
    id_: str, body: Order, seat: _Seat, tables: _Tables, since: _Since = None
) -> Response:
    with tables.open(id_) as table:
        dropped = table.order(seat, body.version, body.actions)
        return _json(_standing(table, seat, since) | {"dropped": dropped})


@router.post("/games/{id_}/undo")
def undo(id_: str, body: Versioned, seat: _Seat, tables: _Tables, since: _Since = None) -> Response:
    with tables.open(id_) as table:
        table.undo(seat, body.version)
        return _json(_standing(table, seat, since))
