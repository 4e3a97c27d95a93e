"""Ports, and this machine's addresses."""

import os
import socket
from ipaddress import ip_address

import psutil

from gmkit.app.pages import LOOPBACK
from gmkit.core.errors import GmkitError

_PAIRS_TRIED = 50
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "tun", "utun", "tailscale", "wg", "zt")


def lan_addresses() -> list[str]:
    """The IPv4 addresses of the interfaces that are up, the likeliest for a phone to reach first.

    Those of containers, virtual machines and VPNs count only if there are no others. No host is contacted.
    """
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.casefold().startswith(_VIRTUAL), ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    usable = [(virtual, address) for virtual, address in found if not (address.is_loopback or address.is_link_local)]
    chosen = [address for virtual, address in usable if not virtual] or [address for _, address in usable]
    return [str(each) for each in sorted(chosen, key=lambda a: (not a.is_private, not str(a).startswith("192.168.")))]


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
