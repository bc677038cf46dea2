"""Puts the server together, and runs it."""

import errno
import mimetypes
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from october73.server import api
from october73.server.errors import install_handlers
from october73.server.guards import Guard
from october73.server.store import Store
from october73.server.tables import Tables

_CLIENT = Path(__file__).parents[1] / "web"

# Windows may map .js to text/plain, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")


def create_app(data: Path, *, local: bool = True) -> FastAPI:
    """`local` refuses any request that is not addressed to loopback."""
    store = Store(data / "games.sqlite3")

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        store.close()

    app = FastAPI(title="October 73", docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.tables = Tables(store)
    app.include_router(api.router)
    app.mount("/", StaticFiles(directory=_CLIENT, html=True))
    app.add_middleware(Guard, local=local)
    install_handlers(app)
    return app


def listen(host: str, port: int) -> socket.socket:
    """Raises ValueError, with a sentence for the user, if the address cannot be had."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = (
                "it is in use. Is October 73 running already? If not, choose another with --port"
            )
        else:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        raise ValueError(f"Cannot listen on port {port} of {host}: {cause}.") from error
    # Accepted sockets inherit this. Without it, each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def server_for(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False))
