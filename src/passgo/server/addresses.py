"""The names that this server answers to, and the one to give to friends."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr

from passgo.core.errors import PassgoError
from passgo.core.text import quote

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
# No stranger can point a name with one of these endings at this machine.
_PRIVATE_ENDINGS = (
    *(".localhost", ".local", ".localdomain", ".home.arpa", ".internal", ".test"),
    *(".lan", ".home", ".homenet", ".corp", ".intranet", ".private", ".domain", ".workgroup"),
    # These are given out by routers, by Windows' hotspot and by Tailscale.
    *(".router", ".gateway", ".modem", ".station", ".fritz.box", ".speedport.ip", ".attlocal.net"),
    *(".mshome.net", ".ts.net"),
)
_TUNNEL = re.compile("tun|tap|tailscale|wg|wireguard|vpn|ppp|ipsec", re.IGNORECASE)
_BRIDGE = re.compile("docker|podman|br-|bridge|veth|virbr|lx[cd]br|cni|vmnet|vbox|virtual|hyper-v", re.IGNORECASE)
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_BEYOND_THIS_NETWORK = "198.51.100.1"  # kept for documentation, so only the default route leads to it


@dataclass(frozen=True)
class Addresses:
    public: str | None = None  # where a proxy or the user's own name for this machine makes it reachable
    network: str | None = None  # on the same Wi-Fi
    own_names: tuple[str, ...] = ()  # the machine's host name, and the one that it was told to listen on

    def answers_to(self, host: str) -> bool:
        """A stranger's domain can be pointed at this machine, and their page would then count as ours."""
        name = _name_in(host)
        if name is None:
            return False
        return _is_private(name) or name in self.own_names or name == urlsplit(self.public or "").hostname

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
    default = _address_of_default_route()

    def unlikeliness(adapter: str, address: str) -> tuple[bool, ...]:
        # A VPN takes the default route, but the phone is not on it.
        tunnel, bridge = bool(_TUNNEL.search(adapter)), bool(_BRIDGE.search(adapter))
        return tunnel, address != default, bridge, not address.startswith("192.168.")

    found = [
        (unlikeliness(adapter.nice_name, entry.ip), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not entry.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def _address_of_default_route() -> str | None:
    """Connecting a UDP socket only looks the route up: it sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((_BEYOND_THIS_NETWORK, 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def from_here(host: str) -> str:
    """The address at which this machine reaches a server that listens on `host`."""
    return _EVERYWHERE.get(host, host)


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def is_local(url: str) -> bool:
    name = urlsplit(url).hostname or ""
    address = _address(name)
    return address.is_loopback or address.is_unspecified if address else f".{name}".endswith(".localhost")


@lru_cache(maxsize=64)
def _name_in(host: str) -> str | None:
    found = _HOST.fullmatch(host)
    if found is None or (found[1] and not isinstance(_address(found[1]), ipaddress.IPv6Address)):
        return None
    return found[1] or found[2].removesuffix(".")


@lru_cache(maxsize=64)
def _is_private(name: str) -> bool:
    return "." not in name or name.endswith(_PRIVATE_ENDINGS) or _address(name) is not None


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
