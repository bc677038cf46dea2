"""How the server says no: a status, one sentence, and the rule if there is one."""

import logging
import sqlite3

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from october73.components.errors import BadFile
from october73.engine.refusals import IllegalAction


class Refused(HTTPException):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(status, reason)


def refusal(status: int, reason: str, rule: str = "") -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    reason = reason.encode(errors="replace").decode()  # it may quote a lone surrogate
    return JSONResponse({"reason": reason, "rule": rule}, status, headers)


def install_handlers(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> JSONResponse:
        return refusal(error.status_code, error.detail)

    @app.exception_handler(IllegalAction)
    def illegal(request: Request, error: IllegalAction) -> JSONResponse:
        return refusal(422, error.reason, error.rule)

    @app.exception_handler(BadFile)
    def bad_file(request: Request, error: BadFile) -> JSONResponse:
        return refusal(422, f"{error}.")

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        problem = error.errors()[0]
        place = ".".join(str(part)[:40] for part in problem["loc"])
        return refusal(422, f"The request is malformed at {place}: {problem['msg']}.")

    @app.exception_handler(sqlite3.OperationalError)
    def unwritable(request: Request, error: sqlite3.OperationalError) -> JSONResponse:
        logging.getLogger(__name__).error("The database failed: %s", error)
        return refusal(503, f"The server could not store that, so nothing has changed: {error}.")
