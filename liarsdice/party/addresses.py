"""Chooses the address that a party listens on, from this computer's list of network interfaces."""

import socket
import sys
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

import ifaddr

from liarsdice.publish.errors import BuildError


class Address(NamedTuple):
    host: str  # as the printed address has it: a name or an IP address
    interface: IPv4Interface
    adapter: str  # the system's name for the connection, such as Wi-Fi or en0

    @property
    def audience(self) -> str:
        """A sentence that says who can reach a server at this address."""
        if self.interface.ip.is_loopback:
            return "Only this computer can reach it, so phones cannot join."
        if self.interface.ip.is_global:
            return "This address is public: anyone on the internet may reach it, with no password."
        return (
            f"Anyone on the network {self.interface.network} ({self.adapter}) can reach it, with no password."
        )

    def __str__(self) -> str:
        public = ", public: open to the internet" if self.interface.ip.is_global else ""
        return f"{self.host} ({self.adapter}{public})"


def choose_address(host: str | None) -> Address:
    """Return the address that `--host` names. Without it, take the only private one, or else ask."""
    if host is not None:
        return _named(host)
    offered = _offered()
    if not offered:
        raise BuildError(
            "This computer is on no network. Join the Wi-Fi or hotspot that the phones will use, which needs "
            "no internet, and try again. To play on this computer alone, add --host 127.0.0.1."
        )
    if len(offered) == 1 and not offered[0].interface.ip.is_global:
        return offered[0]
    if not (sys.stdin and sys.stdin.isatty()):
        raise BuildError(f"Name the address that is on the phones' network:{_as_options(offered)}")
    return _ask(offered)


def _all_addresses() -> list[Address]:
    return [
        Address(each.ip, IPv4Interface((each.ip, each.network_prefix)), each.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # An IPv6 address is a tuple.
    ]


def _offered() -> list[Address]:
    """Return the addresses that phones might reach. An adapter with no network has a link-local one."""
    addresses = _all_addresses()
    return [each for each in addresses if not (each.interface.is_loopback or each.interface.is_link_local)]


def _named(host: str) -> Address:
    try:
        ip = IPv4Address(socket.gethostbyname(host))
    except (OSError, TypeError, UnicodeError):
        problem = "is not an IPv4 address, or a name for one"
    else:
        if ip.is_loopback:
            return Address(host, IPv4Interface(ip), "loopback")
        for address in _all_addresses():
            if address.interface.ip == ip:
                return address._replace(host=host)
        problem = "is no address that a phone can open" if ip.is_unspecified else "is not this computer"
    choices = [*_offered(), _named("127.0.0.1")]
    raise BuildError(f"--host {host!r} {problem}. Choose one of these:{_as_options(choices)}")


def _as_options(addresses: list[Address]) -> str:
    return "".join(f"\n  --host {address}" for address in addresses)


def _ask(offered: list[Address]) -> Address:
    numbered = {str(number): address for number, address in enumerate(offered, 1)}
    answers = numbered | {address.host: address for address in offered}
    print("Which of this computer's addresses is on the same network as the phones?")
    for number, address in numbered.items():
        print(f"  {number}. {address}")
    try:
        while (answer := input("Type its number: ").strip().removesuffix(".")) not in answers:
            print(f"{answer!r} is not in the list.")
    except EOFError:
        raise BuildError("\nNo address was chosen. You can also name one with --host.") from None
    return answers[answer]
