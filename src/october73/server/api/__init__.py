"""The HTTP and WebSocket interface. docs/http.md describes it."""

from october73.server.api import aids, catalogue, editor, games, live, orders, people, sets

ROUTERS = [it.router for it in (orders, live, people, games, aids, catalogue, sets, editor)]
