"""The HTTP and WebSocket interface. docs/http.md describes it."""

from october73.server.api import aids, catalogue, games, live, orders, people

ROUTERS = orders.router, live.router, people.router, games.router, aids.router, catalogue.router
