"""A translator's file builds rightly, or is refused with its name and line."""

from gettext import GNUTranslations
from io import BytesIO

import pytest

from liarsdice.publish import catalogues
from liarsdice.publish.errors import BuildError

CLEAN = """\
msgid ""
msgstr ""
"Language: es\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "Bid {bid}"
msgstr "Aquí van {bid}"

msgid "{count} die"
msgid_plural "{count} dice"
msgstr[0] "un dado"
msgstr[1] "{count} dados"
"""


@pytest.fixture
def build(tmp_path, monkeypatch):
    def build(content):
        (tmp_path / "es.po").write_bytes(content.encode() if isinstance(content, str) else content)
        return GNUTranslations(BytesIO(catalogues.compiled("es")))

    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path)
    return build


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \r\n"),
        CLEAN.replace("utf-8", "CHARSET"),
        CLEAN + '\n#, fuzzy\nmsgid "{name} wins"\nmsgstr "Gana {nombre}"\n',
    ],
    ids=["clean", "BOM", "CR", "CRLF", "no charset", "fuzzy"],
)
def test_a_file_builds_however_it_was_saved(build, content):
    spanish = build(content)
    assert spanish.gettext("Bid {bid}") == "Aquí van {bid}"
    assert [spanish.ngettext("{count} die", "{count} dice", n) for n in (1, 2)] == [
        "un dado",
        "{count} dados",
    ]
    assert spanish.gettext("{name} wins") == "{name} wins"


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('van {bid}"', "van {bid}", "line 8: .*quotes"),
        ('"un dado"', "“un dado”", "line 12: .*quotes"),
        ("un dado", 'un "dado"', "line 12: .*quotes"),
        ("van {bid}", "van {apuesta}", "line 7: {apuesta} is not a field of this message, which has {bid}"),
        ("van {bid}", "van {bid:d}", "line 7: {bid:d} is not a field"),
        ("van {bid}", "van (bid)", "line 7: {bid} is missing"),
        ("van {bid}", "van {bid", "line 7: a brace"),
        ("{count} dados", "{cuenta} dados", "line 10: {cuenta} is not a field"),
        ('msgstr "Aquí van {bid}"', "", "line 7: missing msgstr"),
        ("msgstr[1]", "msgstr[2]", "line 10: .*more translations"),
        ("(n != 1)", "(n ! 1)", "line 4: Plural-Forms"),
        ("(n != 1)", "n", "line 4: Plural-Forms"),
        ("nplurals=2", "nplurals=two", "line 1: the header"),
        (CLEAN, "", "line 1: .*no messages"),
    ],
)
def test_a_mistake_is_refused_with_its_file_and_line(build, right, wrong, said):
    with pytest.raises(BuildError, match=rf"es\.po, {said}"):
        build(CLEAN.replace(right, wrong))


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 8), ("utf-16", 1)])
def test_another_encoding_is_refused(build, encoding, line):
    with pytest.raises(BuildError, match=rf"es\.po, line {line}: .*UTF-8"):
        build(CLEAN.encode(encoding))
