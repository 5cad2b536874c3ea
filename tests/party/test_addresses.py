"""The choice of an address, from a made-up list of interfaces. Nothing here listens or looks up a name."""

import io
import socket

import ifaddr
import pytest

from liarsdice.party.addresses import choose_address
from liarsdice.publish.errors import BuildError

LOOPBACK = "lo", "127.0.0.1", 8
WIFI = "Wi-Fi", "192.168.1.23", 24
VPN = "tun0", "100.64.0.7", 10
UNPLUGGED = "Ethernet", "169.254.3.4", 16
IPV6 = "Wi-Fi", ("fd00::1", 0, 0), 64
PUBLIC = "eth0", "11.22.33.44", 24


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def computer(monkeypatch):
    """Sets this computer's interfaces, and what its host types. Without that it has no terminal."""

    def resolve(host):
        names = {"localhost": "127.0.0.1", "laptop.test": WIFI[1]}
        if host not in names and not host.replace(".", "").isdecimal():
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return names.get(host, host)

    def set_up(*interfaces, types=None):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, bits, name)]) for name, ip, bits in interfaces]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr("sys.stdin", io.StringIO("1\n") if types is None else Terminal(types))
        monkeypatch.setattr(socket, "gethostbyname", resolve)
        monkeypatch.setattr(socket, "socket", None)

    return set_up


def test_the_only_private_address_is_taken_unasked(computer):
    computer(LOOPBACK, UNPLUGGED, IPV6, WIFI)
    address = choose_address(None)
    assert address.host == "192.168.1.23"
    assert address.audience.startswith("Anyone on the network 192.168.1.0/24 (Wi-Fi) can reach it")


@pytest.mark.parametrize("typed", ["2\n", " 2.\r\n", "192.168.1.23\n", "\n0\n3\nwifi\n2\n"])
def test_the_host_chooses_among_several(computer, capsys, typed):
    computer(LOOPBACK, VPN, WIFI, types=typed)
    assert choose_address(None).host == "192.168.1.23"
    assert "  1. 100.64.0.7 (tun0)\n  2. 192.168.1.23 (Wi-Fi)\n" in capsys.readouterr().out


def test_closing_the_input_chooses_none(computer):
    computer(VPN, WIFI, types="")
    with pytest.raises(BuildError, match="No address was chosen"):
        choose_address(None)


def test_with_no_terminal_the_choices_are_listed_as_options(computer):
    computer(LOOPBACK, VPN, WIFI)
    with pytest.raises(BuildError, match=r"\n  --host 100.64.0.7 \(tun0\)\n  --host 192.168.1.23 \(Wi-Fi\)$"):
        choose_address(None)


def test_a_public_address_is_never_taken_unasked(computer):
    computer(LOOPBACK, PUBLIC)
    with pytest.raises(BuildError, match="public: open to the internet"):
        choose_address(None)
    assert "anyone on the internet" in choose_address(PUBLIC[1]).audience


def test_with_no_network_it_says_what_to_join(computer):
    computer(LOOPBACK, UNPLUGGED, types="1\n")
    with pytest.raises(BuildError, match=r"on no network\. Join the Wi-Fi or hotspot"):
        choose_address(None)


@pytest.mark.parametrize(
    ("host", "ip", "audience"),
    [
        ("localhost", "127.0.0.1", "Only this computer"),
        ("laptop.test", "192.168.1.23", "Anyone on the network 192.168.1.0/24"),
        ("169.254.3.4", "169.254.3.4", "Anyone on the network 169.254.0.0/16"),
    ],
)
def test_a_named_host_keeps_its_name(computer, host, ip, audience):
    computer(VPN, WIFI, UNPLUGGED)
    address = choose_address(host)
    assert (address.host, str(address.interface.ip)) == (host, ip)
    assert address.audience.startswith(audience)


@pytest.mark.parametrize(
    ("host", "problem"),
    [
        ("0.0.0.0", "is no address that a phone can open"),
        ("192.168.1.24", "is not this computer"),
        ("::1", "is not an IPv4 address"),
        ("http://192.168.1.23", "is not an IPv4 address"),
    ],
)
def test_a_host_that_will_not_do_is_refused_with_those_that_will(computer, host, problem):
    computer(WIFI)
    with pytest.raises(BuildError, match=f"{problem}.*\n  --host 192.168.1.23 .*\n  --host 127.0.0.1"):
        choose_address(host)
