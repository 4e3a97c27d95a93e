"""Ports, and this machine's addresses."""

import os
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil

from gmkit.app.pages import LOOPBACK
from gmkit.core.errors import GmkitError

_PAIRS_TRIED = 50
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge\d{3}|cni|lx[cd]|veth|virbr|vbox|vm|vnic|tap|u?tun|wg|zt)"
    r"|virtual|host-only|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wl|wi-?fi|wireless", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """The IPv4 addresses of the interfaces that are up, the likeliest for a phone to reach first.

    Those of containers, virtual machines and VPNs count only if there are no others. No host is contacted.
    """
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    usable = [(name, address) for name, address in found if not (address.is_loopback or address.is_link_local)]
    chosen = [(name, address) for name, address in usable if not _VIRTUAL.search(name)] or usable
    return [str(address) for _, address in sorted(chosen, key=lambda each: _unlikeliness(*each))]


def _unlikeliness(name: str, address: IPv4Address | IPv6Address) -> tuple[bool, ...]:
    """Windows may call a virtual machine's network "Ethernet 2", but this machine is its router, and so ends in .1."""
    text = str(address)
    return not address.is_private, not _WIRELESS.match(name), text.endswith(".1"), not text.startswith("192.168.")


def choose_port(asked: int | None, usual: int) -> int:
    """The port asked for, else the usual one or the first after it that is free. The next must be free too."""
    first = asked or usual
    free = next((port for port in range(first, 65535, 2)[:_PAIRS_TRIED] if not _trouble(port)), None)
    if free is None or asked not in (None, free):
        fix = f"Try --port {free}." if free else "Give another with --port."
        raise GmkitError(f"{_trouble(first)} gmkit needs ports {first} and {first + 1}. {fix}")
    return free


def _trouble(first: int) -> str:
    for port in (first, first + 1):
        try:
            socket.create_server((LOOPBACK, port)).close()
        except OSError as error:
            return f"Port {port} cannot be used: {os.strerror(error.errno or 0).lower()}."
    return ""
