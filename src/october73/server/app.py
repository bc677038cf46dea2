"""Puts the server together, and runs it."""

import asyncio
import errno
import gc
import mimetypes
import os
import socket
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from october73.server import api
from october73.server.errors import install_handlers
from october73.server.guards import Guard
from october73.server.hosting import Hosting
from october73.server.sets import Sets
from october73.server.store import Store
from october73.server.table import Services
from october73.server.tables import Tables
from october73.server.turnstile import Turnstile
from october73.server.webhooks import Webhooks
from october73.server.workers import Workers, processes

_CLIENT = Path(__file__).parents[1] / "web"
_MAX_SOCKET_MESSAGE_BYTES = 4096

# Windows may map .js to text/plain, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")


def create_app(
    data: Path, hosting: Hosting | None = None, workers: Callable[[], Executor] = processes
) -> FastAPI:
    """With no `hosting`, it answers only at loopback."""
    hosting, store = hosting or Hosting(), Store(data)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services = Services(store, Workers(workers), Webhooks(hosting), Turnstile())
        app.state.tables = tables = Tables(services, hosting.max_games)
        upkeep = asyncio.create_task(tables.run())
        yield
        upkeep.cancel()
        tables.close()
        for service in (services.webhooks, services.workers, store):
            service.close()

    app = FastAPI(title="October 73", docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.hosting, app.state.sets = hosting, Sets(data)
    for router in api.ROUTERS:
        app.include_router(router)
    app.mount("/", StaticFiles(directory=_CLIENT, html=True))
    app.add_middleware(Guard, hosting=hosting)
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


def tune_interpreter() -> None:
    """For a process that does nothing but serve."""
    # Games in memory are millions of objects, and a collection of them all stops every game.
    gc.set_threshold(50_000, 20, 20)
    # Orders wait for the thread that commits, which must win the interpreter to start and to end.
    sys.setswitchinterval(0.0005)


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        http="h11",  # httptools is quicker, but puts no limit on the size of headers
        ws="websockets-sansio",
        ws_max_size=_MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it would compress every view again for each socket
        timeout_keep_alive=130,  # past a proxy's own limit, or it may send on a closing line
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
