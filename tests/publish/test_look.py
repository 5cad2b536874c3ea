"""The file of `--look`, and what it changes in the site."""

import json
import re

import pytest

from liarsdice.publish.errors import BuildError
from liarsdice.publish.paths import SITE
from liarsdice.publish.site.assemble import build_site
from liarsdice.publish.site.look import Look
from liarsdice.publish.site.look_file import MAX_LOGO_BYTES, read_look
from liarsdice.publish.site.options import SiteOptions
from tests.support import dom

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
PNG = (SITE / "icons/icon-192.png").read_bytes()


@pytest.fixture
def read(tmp_path):
    def read(text, logo=SVG):
        (tmp_path / "logo").write_bytes(logo)
        (tmp_path / "look.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_look(tmp_path / "look.toml")

    return read


def test_a_file_as_windows_saves_it_reads_like_a_clean_one(read):
    text = 'title = " Cafe\u0301\u00a0 Dice "\r\nfelt = "#ABC"\r\n'
    assert read(text.encode("utf-8-sig")) == Look("Café Dice", felt="#aabbcc")


@pytest.mark.parametrize(("logo", "kind"), [(SVG, "image/svg+xml"), (PNG, "image/png")], ids=["svg", "png"])
def test_a_logo_is_found_beside_the_file_and_known_by_its_content(read, logo, kind):
    assert read('logo = "logo"', logo).logo.startswith(f"data:{kind};base64,")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("felt = #123456", "is not TOML: Invalid value (at line 1"),
        ('title = "Ours"'.encode("utf-16"), "is not text in UTF-8"),
        ('colour = "#123456"', "colour is not a setting. The settings are title, logo, felt"),
        ("", "sets nothing"),
        ("title = 7", "title must be text in quotes, not 7"),
        ('title = " "', "title is empty"),
        (f'title = "{"x" * 41}"', "title has 41 characters"),
        (r'title = "a\u0000"', "title holds the control character U+0000"),
        ('cups = "#123; } body { display: none"', 'cups must be a colour like "#14503f"'),
        ('dice = "#000"\npips = "#111"', "pips #111111 cannot be seen on dice of #000000"),
        ('pips = "#fff"', "pips #ffffff cannot be seen"),
        ('logo = "missing.png"', "missing.png cannot be read"),
        ('logo = "look.toml"', "look.toml is not a PNG, JPEG, GIF, WebP or SVG picture"),
    ],
)
def test_a_bad_value_is_refused_with_its_name_and_the_cause(read, text, cause):
    with pytest.raises(BuildError, match=re.escape(cause)):
        read(text)


def test_every_fault_is_listed(read):
    with pytest.raises(BuildError) as refusal:
        read('logo = "logo"\nfelt = "navy"', PNG + bytes(MAX_LOGO_BYTES))
    logo, felt = str(refusal.value).splitlines()
    assert "is over 200 kB" in logo
    assert "felt must be a colour" in felt


def test_the_title_stays_text_and_the_logo_a_picture(read):
    title = '</title><b>"$x" ${TITLE} & {y}'
    look = read(f"title = '{title}'\nlogo = 'logo'\nfelt = '#fde8ef'")
    site = build_site(SiteOptions(look=look))
    page = dom.read(site["index.html"].decode())
    assert [element.text for element in page if element.tag == "title"] == [title]
    assert next(element.text for element in page if element.tag == "h1") == title
    assert not [name for name, content in site.items() if b"alert(1)" in content]
    assert look.logo.encode() in site["icons/icon.svg"]
    manifest = json.loads(site["manifest.webmanifest"])
    assert (manifest["name"], manifest["theme_color"]) == (title, "#fde8ef")
    assert "name_localized" not in manifest
