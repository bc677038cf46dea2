"""What the operator has chosen: who may reach the server, and whom it may reach."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

KEY_FILE = "host-key"
MAX_GAMES = 10_000


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


@dataclass(frozen=True)
class Hosting:
    key: str | None = field(default=None, repr=False)
    """What makes somebody the host of a public server. On loopback everybody is, and it is None."""
    url: str | None = None
    names: frozenset[str | None] = frozenset()
    webhook_hosts: frozenset[str] = frozenset()
    max_games: int = MAX_GAMES

    @classmethod
    def at(
        cls, host: str, data: Path, url: str | None, webhook_hosts: Iterable[str], max_games: int
    ) -> "Hosting":
        names: set[str | None] = {host.lower()}
        if url is not None:
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname:
                raise ValueError("--url must be a whole address, such as https://games.example.")
            names.add(parts.hostname)
            url = f"{url.rstrip('/')}/"
        key = None if is_loopback(host) and url is None else _host_key(data / KEY_FILE)
        allowed = frozenset(name.lower() for name in webhook_hosts)
        return cls(key, url, frozenset(names), allowed, max_games)

    def answers_at(self, host_header: str) -> bool:
        """A name that is not ours may be another site's, pointed at this machine. No number can."""
        try:
            name = urlsplit(f"//{host_header}").hostname
            if self.key is None or is_loopback(name):
                return is_loopback(name)
            return name in self.names or bool(ip_address(name or ""))
        except ValueError:
            return False

    def is_host(self, key: str) -> bool:
        return self.key is None or secrets.compare_digest(key.encode(), self.key.encode())


def _host_key(path: Path) -> str:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    path.touch(mode=0o600)
    if not (key := path.read_text().strip()):
        path.write_text(key := secrets.token_urlsafe(32))
    return key
