"""What every request must pass, so that neither another web page nor a flood can do harm."""

from array import array
from itertools import accumulate

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from october73.records.format import MAX_BYTES
from october73.server.errors import Refused, refusal
from october73.server.hosting import Hosting
from october73.server.rates import RateLimit

MAX_REQUEST_BYTES = 256_000
MAX_NESTING = 32
UPLOAD_PATHS = "/api/imports", "/api/sets", "/api/scans", "/api/editor/"
_NOT_JSON = "/api/sets/zips", "/api/scans"
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 50, 1000

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}

_DEPTHS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[{]}"'))


def nesting(json: bytes) -> int:
    """How deep its lists and objects go, without parsing it."""
    unescaped = json.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(_DEPTHS, _NOT_STRUCTURE).replace(b'""', b"")
    return max(accumulate(array("b", b"".join(structure.split(b'"')[::2]))), default=0)


class Guard:
    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self._app = app
        self._hosting = hosting
        self._rate = RateLimit(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket" and self._objection(scope):
            await WebSocketClose()(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _objection(self, scope: Scope) -> tuple[int, str] | None:
        headers, is_public = Headers(scope=scope), self._hosting.key is not None
        host, origin = headers.get("host", ""), headers.get("origin")
        # Through a proxy, the whole world would pass for somebody at this machine.
        proxied = not is_public and ("x-forwarded-for" in headers or "forwarded" in headers)
        if proxied or not self._hosting.answers_at(host):
            return 403, "This server does not answer at that address. Its host can allow it: --url."
        if origin and origin.partition("://")[2] != host and f"{origin}/" != self._hosting.url:
            return 403, "Another site's page may not use this server."
        if is_public and not self._rate.allows((scope["client"] or [""])[0]):
            return (
                429,
                f"One address may make {REQUESTS_A_SECOND} requests a second. Wait a little.",
            )
        return None

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = MAX_BYTES if scope["path"].startswith(UPLOAD_PATHS) else MAX_REQUEST_BYTES
        body = bytearray()

        async def receive_within_limit() -> Message:
            message = await receive()
            body.extend(message.get("body", b""))
            if len(body) > limit:
                raise Refused(413, f"This request may be at most {limit:,} bytes.")
            is_whole_json = not message.get("more_body") and scope["path"] not in _NOT_JSON
            if is_whole_json and nesting(bytes(body)) > MAX_NESTING:
                raise Refused(422, f"Lists and objects may be nested at most {MAX_NESTING} deep.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = self._objection(scope)
        app = refusal(*objection) if objection else self._app
        await app(scope, receive_within_limit, send_with_headers)
