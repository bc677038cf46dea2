"""The HTTP and WebSocket interface. docs/http.md describes it."""

from october73.server.api import catalogue, games, live, orders, people

ROUTERS = orders.router, live.router, people.router, games.router, catalogue.router
