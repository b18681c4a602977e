"""The addresses by which the server is known."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr
from aiohttp import web
from yarl import URL

from kortbord.core.errors import BadSetup
from kortbord.core.text import Text, quoted

LOOPBACK = "127.0.0.1"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg", "tailscale", "vethernet")
_HOME = ip_network("192.168.0.0/16")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, first the one that a phone most likely reaches."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private, pair[1] not in _HOME))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]


def read_public_url(typed: str) -> URL:
    try:
        url = URL(typed)
        if (
            url.scheme in {"http", "https"}
            and url.host
            and url.path == "/"
            and not (url.user or url.query or url.fragment)
        ):
            return url.origin().with_port(None if url.is_default_port() else url.port)
    except ValueError:
        pass
    raise BadSetup(Text("{url} is no public address. Write one like https://cards.example.org", url=quoted(typed)))


@dataclass(frozen=True)
class Site:
    port: int
    lan: bool = False
    public: URL | None = None

    @property
    def local_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def lan_urls(self) -> list[str]:
        return [f"http://{address}:{self.port}" for address in lan_addresses()] if self.lan else []

    def link(self, request: web.Request, path: str) -> str:
        """The address of `path` to give to others."""
        if self.public:
            return f"{self.public}{path}"
        if _is_loopback(_host_of(request)) and (urls := self.lan_urls):
            return urls[0] + path
        return f"http://{request.host}{path}"

    def knows_host(self, request: web.Request) -> bool:
        """A foreign name that resolves to us would let its pages read ours. A bare address cannot be so abused."""
        host = _host_of(request)
        if _is_loopback(host) or self.is_public(request):
            return True
        machine = socket.gethostname().lower()
        return self.lan and (_is_address(host) or host in {machine, f"{machine}.local"})

    def is_public(self, request: web.Request) -> bool:
        return self.public is not None and _host_of(request) == self.public.raw_host

    def is_secure(self, request: web.Request) -> bool:
        return self.public is not None and self.public.scheme == "https" and self.is_public(request)

    def is_our_origin(self, request: web.Request, origin: str) -> bool:
        if self.public and origin == str(self.public):
            return True
        return origin == f"http://{request.host}" and not self.is_secure(request)

    def address_of(self, request: web.Request) -> str:
        """Whom to count the limits against. Only a proxy on this machine is believed about whom it speaks for."""
        address = request.remote or ""
        if self.public and _is_loopback(address):
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2].strip()
            address = forwarded if _is_address(forwarded) else address
        # One home has a whole IPv6 network to itself.
        return str(ip_network((address.partition("%")[0], 64), strict=False)) if ":" in address else address


def _host_of(request: web.Request) -> str:
    try:
        url = URL.build(scheme="http", authority=request.headers.get("Host", ""))
        return "" if "@" in url.raw_authority else url.raw_host or ""
    except ValueError:
        return ""


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def _is_loopback(host: str) -> bool:
    return host == "localhost" or (_is_address(host) and ip_address(host).is_loopback)
