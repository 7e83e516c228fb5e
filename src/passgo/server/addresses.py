"""The names that this server answers to, and the one to give to friends."""

import ipaddress
import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr

from passgo.core.errors import PassgoError
from passgo.core.text import quote

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
# Nobody on the internet can register a name with one of these endings.
_PRIVATE_ENDINGS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")
_NOT_THE_WIFI = re.compile("docker|br-|veth|virbr|vmnet|vbox|virtual|hyper-v|tun|tap|tailscale|wg", re.IGNORECASE)


@dataclass(frozen=True)
class Addresses:
    public: str | None = None  # where a proxy or the user's own name for this machine makes it reachable
    network: str | None = None  # on the same Wi-Fi

    def answers_to(self, host: str) -> bool:
        """A stranger's domain can be pointed at this machine, and their page would then count as ours."""
        name = _name_in(host)
        return name is not None and (_is_private(name) or name == urlsplit(self.public or "").hostname)

    def is_own_page(self, origin: str, host: str) -> bool:
        return origin in (f"http://{host}", f"https://{host}", self.public)

    def for_friends(self, scheme: str, host: str) -> str:
        seen = f"{scheme}://{host}"
        return self.public or (self.network if self.network and is_local(seen) else seen)


def public_url(text: str) -> str:
    """As a browser writes an origin."""
    scheme, _, host = text.strip().lower().rstrip("/").partition("://")
    if scheme not in ("http", "https") or _name_in(host) is None:
        raise PassgoError(f"The public URL must be like https://games.example.org, with no path, not {quote(text)}.")
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def network_address() -> str | None:
    """The address of this machine that a phone in the same house is most likely to reach."""
    found = [
        (bool(_NOT_THE_WIFI.search(adapter.nice_name)), not entry.ip.startswith("192.168."), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not entry.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def is_local(url: str) -> bool:
    name = urlsplit(url).hostname or ""
    address = _address(name)
    return address.is_loopback or address.is_unspecified if address else f".{name}".endswith(".localhost")


def _name_in(host: str) -> str | None:
    found = _HOST.fullmatch(host)
    if found is None or (found[1] and not isinstance(_address(found[1]), ipaddress.IPv6Address)):
        return None
    return found[1] or found[2]


@lru_cache(maxsize=64)
def _is_private(name: str) -> bool:
    return "." not in name or name.endswith(_PRIVATE_ENDINGS) or _address(name) is not None


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
