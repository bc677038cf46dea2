"""Keeping and sharing component sets. docs/http.md describes these routes."""

from dataclasses import replace
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field, ValidationError

from october73.components import pictures
from october73.components.contents import Contents
from october73.components.documents import Document, changed, to_documents, to_files
from october73.components.errors import first_problem
from october73.components.sets import MAX_ENTRIES, ComponentSet, unzip_set
from october73.games import CONTENTS, find_game
from october73.server.api.access import HOST_ONLY, Text, json_response
from october73.server.errors import Refused
from october73.server.sets import Sets

router = APIRouter(prefix="/api")

M = TypeVar("M", bound=BaseModel)


def sets_of(request: Request) -> Sets:
    sets: Sets = request.app.state.sets
    return sets


async def _body(request: Request) -> bytes:
    return await request.body()


KeptSets = Annotated[Sets, Depends(sets_of)]
Upload = Annotated[bytes, Depends(_body)]
"""Unlike a model, it is not read until the host's key has been checked."""


def parsed(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        place, cause = first_problem(error)
        raise Refused(422, f"{place}: {cause}." if place else f"{cause.capitalize()}.") from error


def contents_of(game: str) -> Contents:
    try:
        return find_game(game)
    except ValueError as error:
        raise Refused(404, str(error)) from error


class Draft(BaseModel):
    game: Text
    files: dict[Text, Document] = Field(default={}, max_length=MAX_ENTRIES // 2)


class _Saved(Draft):
    title: str = Field(min_length=1, max_length=100)
    revision: Text = ""


def _as_set(draft: _Saved, sets: Sets) -> ComponentSet:
    contents = contents_of(draft.game)
    files = to_files(contents, draft.files)
    digests = [it.scan.read(files).picture for it in contents.maps if it.scan.name in files]
    return ComponentSet(contents, files, draft.title, {it: sets.scan(it) for it in digests})


@router.get("/sets", dependencies=HOST_ONLY)
def list_sets(sets: KeptSets) -> Response:
    games = {game: contents.title for game, contents in CONTENTS.items()}
    return json_response({"games": games, "sets": sets.summaries()})


@router.post("/sets", status_code=201, dependencies=HOST_ONLY)
def add_set(body: Upload, sets: KeptSets) -> Response:
    name = sets.add(_as_set(parsed(_Saved, body), sets))
    return json_response({"name": name, "revision": sets.revision(name)}, 201)


@router.post("/sets/zips", status_code=201, dependencies=HOST_ONLY)
def import_set(body: Upload, sets: KeptSets) -> Response:
    found = unzip_set(body, "That zip", CONTENTS.values())
    to_documents(found.contents, found.files)  # the editor must be able to show every file
    name = sets.add(replace(found, title=found.title or f"{found.contents.title}, imported"))
    return json_response({"name": name}, 201)


@router.get("/sets/{name}", dependencies=HOST_ONLY)
def get_set(name: str, sets: KeptSets) -> Response:
    revision, found = sets.revision(name), sets.read(name)
    about = {"game": found.contents.game, "title": found.title or name, "revision": revision}
    own = changed(found.contents, found.files)
    return json_response(about | {"files": to_documents(found.contents, own)})


@router.put("/sets/{name}", dependencies=HOST_ONLY)
def save_set(name: str, body: Upload, sets: KeptSets) -> Response:
    draft = parsed(_Saved, body)
    revision = sets.write(name, _as_set(draft, sets), draft.revision)
    return json_response({"name": name, "revision": revision})


@router.delete("/sets/{name}", status_code=204, dependencies=HOST_ONLY)
def delete_set(name: str, sets: KeptSets) -> None:
    sets.delete(name)


@router.get("/sets/{name}/zip", dependencies=HOST_ONLY)
def export_set(name: str, sets: KeptSets) -> Response:
    return Response(sets.read(name).zipped(), media_type="application/zip")


@router.post("/scans", status_code=201, dependencies=HOST_ONLY)
def add_scan(body: Upload, sets: KeptSets) -> Response:
    return json_response({"picture": sets.keep_scan(pictures.upright(body, "That file"))}, 201)


@router.get("/scans/{digest}")
def get_scan(digest: str, sets: KeptSets) -> Response:
    """An image cannot carry a token, but only the host and a game's seats can know its digest."""
    picture = sets.scan(digest)
    kind = pictures.inspect(picture, "That scan").replace("jpg", "jpeg")
    return Response(picture, media_type=f"image/{kind}")
