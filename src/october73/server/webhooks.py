"""Tells an absent player that it is their move, through Discord, ntfy or the like."""

import json
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from october73.server.errors import Refused
from october73.server.hosting import Hosting, is_loopback
from october73.server.rates import RateLimit

_TIMEOUT_S = 5


class Webhooks:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._senders = ThreadPoolExecutor(2)  # of their own, so a slow host delays no order
        self._rate = RateLimit(per_second=1 / 60, burst=5)

    def check(self, url: str) -> None:
        if not self._allows(url):
            hosts = ", ".join(sorted(self._hosting.webhook_hosts))
            reason = f"A webhook must be an https address at: {hosts}."
            raise Refused(422, reason if hosts else "This server's host allows no webhooks.")

    def send(self, url: str, id_: str, text: str) -> None:
        """The host may have withdrawn its permission since the address was given."""
        if self._allows(url) and self._rate.allows(url):
            link = f" {self._hosting.url}#/game/{id_}" if self._hosting.url else ""
            self._senders.submit(_post, url, text + link)

    def close(self) -> None:
        self._senders.shutdown()

    def _allows(self, url: str) -> bool:
        try:
            parts = urlsplit(url)
        except ValueError:
            return False
        is_private = parts.scheme == "http" and is_loopback(parts.hostname)
        is_listed = parts.netloc.lower() in self._hosting.webhook_hosts
        return is_listed and (parts.scheme == "https" or is_private)


def _post(url: str, text: str) -> None:
    """http.client follows no redirect, so the request cannot be led to another host."""
    parts = urlsplit(url)
    if parts.path.startswith("/api/webhooks/"):  # Discord's
        kind = "application/json"
        text = json.dumps({"content": text, "allowed_mentions": {"parse": []}})
    else:
        kind = "text/plain; charset=utf-8"
    connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    headers = {"Content-Type": kind, "User-Agent": "october73"}
    target = parts._replace(scheme="", netloc="", fragment="").geturl()
    try:
        with closing(connect(parts.netloc, timeout=_TIMEOUT_S)) as connection:
            connection.request("POST", target, text.encode(), headers)
            status = connection.getresponse().status
        failure = f"status {status}" if status >= 300 else None
    except (OSError, HTTPException, ValueError) as error:
        failure = type(error).__name__  # its message may quote the address, which is a secret
    if failure:
        logging.getLogger(__name__).warning("A webhook at %s failed: %s", parts.netloc, failure)
