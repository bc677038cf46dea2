"""What every request must pass, so that neither another web page nor a huge upload can do harm."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from october73.records.format import MAX_BYTES
from october73.server.errors import Refused, refusal

MAX_REQUEST_BYTES = 256_000
UPLOAD_PATH = "/api/imports"

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def names_loopback(headers: Headers) -> bool:
    try:
        return is_loopback(urlsplit(f"//{headers.get('host', '')}").hostname)
    except ValueError:
        return False


class Guard:
    def __init__(self, app: ASGIApp, *, local: bool) -> None:
        self._app = app
        self._local = local

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        limit, received = MAX_BYTES if scope["path"] == UPLOAD_PATH else MAX_REQUEST_BYTES, 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise Refused(413, f"This request may be at most {limit:,} bytes.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if self._local and not names_loopback(headers):  # a page that has rebound its DNS name
            app = refusal(403, "This server answers only at localhost.")
        elif (origin := headers.get("origin")) and origin.partition("://")[2] != headers.get(
            "host"
        ):
            app = refusal(403, "Another site's page may not use this server.")
        await app(scope, receive_within_limit, send_with_headers)
