"""What the host reads in the terminal once a party is running."""

import io
import sys

import segno

from liarsdice.party.addresses import Address

# The code's light squares are the ones drawn, so a terminal with a light theme needs these colours.
WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def announce(url: str, big_screen_url: str, address: Address) -> None:
    """Print the address, its QR code, who can reach it, and what to do next."""
    print(f"Liar's Dice is at {url} (Ctrl+C stops it)")
    print(_qr_code(url))
    print(f"{address.audience} It serves only the game's files and its relay.")
    print(f"The big screen is at {big_screen_url}")
    print("Phones scan the big screen's code to sit down. The code above opens the game's menu.")
    print("Keep this computer awake. If a phone cannot connect, let Python through the firewall.", flush=True)


def _qr_code(text: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(text).terminal(drawn, compact=True)
    # A Windows console is dark, and an older one would print the colour codes as text.
    style = WHITE_ON_BLACK if sys.stdout.isatty() and sys.platform != "win32" else "{}"
    return "\n".join(map(style.format, drawn.getvalue().splitlines()))
