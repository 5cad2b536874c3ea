import json
import re
import sys
import zipfile
from html.parser import HTMLParser

import pytest

from liarsdice.publish import node
from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import NOTICES, integrity, write_zip
from liarsdice.publish.runtime import archives, modules
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions, folder_url
from liarsdice.publish.site.parts import build_parts


@pytest.fixture(scope="module")
def parts():
    return build_parts()


@pytest.fixture(scope="module")
def files(parts):
    return assemble(parts, SiteOptions(folder_url("https://example.org/dice")))


def tags(page):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(page.decode())
    return found


def test_every_url_is_relative_and_there_except_the_link_preview(files):
    elements = [attributes for _, attributes in tags(files["index.html"])]
    urls = [element[key] for element in elements for key in ("src", "href") if key in element]
    assert {url for url in urls if not url.startswith("#")} <= set(files)
    preview = {element["property"]: element["content"] for element in elements if "property" in element}
    assert preview["og:url"] == "https://example.org/dice/"
    assert preview["og:image"] == "https://example.org/dice/preview.png"
    assert files["preview.png"][16:24] == (1200).to_bytes(4) + (630).to_bytes(4)


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://example.org", "https://", "https://a.org/?b", "http://["]
)
def test_a_base_url_that_is_not_a_folder_s_address_is_refused(url):
    with pytest.raises(BuildError, match="--base-url"):
        folder_url(url)


def test_there_is_no_inline_script(files):
    assert all("src" in attributes for tag, attributes in tags(files["index.html"]) if tag == "script")


def test_the_service_worker_knows_pages_by_their_release_id_and_the_rest_by_hash(files):
    release = json.loads(re.match(rb"const RELEASE=(.*);\n", files["service-worker.js"])[1])
    pages = {"index.html", "relays.html", "party/index.html"}
    for name in pages:
        assert tags(files[name])[-1][1]["value"] == release["files"].pop(name)
    kept = set(files) - pages - {"service-worker.js", "preview.png"}
    assert release["files"] | release["onDemand"] == {name: integrity(files[name]) for name in kept}
    assert set(release["onDemand"]) == {
        name for name in files if name.startswith(("tables/", "screens-")) or name.endswith(".mo")
    }


def test_a_page_s_release_id_changes_with_the_page(parts):
    home = parts.templates["index.html"]
    sites = [
        assemble(parts, SiteOptions()),
        assemble(parts, SiteOptions(relays=["ws://127.0.0.1:7001"])),
        assemble(parts, SiteOptions(stylesheets=["a { color: red }"])),
        assemble(parts._replace(menu="Another menu"), SiteOptions()),
        assemble(parts._replace(templates=parts.templates | {"index.html": f" {home}"}), SiteOptions()),
    ]
    assert len({tags(site["index.html"])[-1][1]["value"] for site in sites}) == len(sites)


def test_an_installed_copy_opens_the_page_by_name_and_goes_by_its_folder(files):
    manifest = json.loads(files["manifest.webmanifest"])
    assert (manifest["start_url"], manifest["id"]) == ("index.html", "/dice/")


def test_an_installed_copy_is_named_in_each_language(files):
    manifest = json.loads(files["manifest.webmanifest"])
    assert (manifest["name"], manifest["name_localized"]["zh"]) == ("Liar’s Dice", "大话骰")
    for member in ("name", "short_name", "description"):
        translations = manifest[f"{member}_localized"]
        assert translations.keys() >= {"de", "es", "fr", "zh"}
        assert manifest[member] not in translations.values()


def test_the_notices_carry_each_licence(files):
    text = files[NOTICES].decode()
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Apache License",
        "Open Font License",
    ):
        assert words in text
    for package in (
        "@pyscript/core",
        "idiomorph",
        "uqr",
        "nostr-tools",
        "@noble/curves",
        "@fontsource/fraunces",
    ):
        assert f"{package} {node.version_of(package)}" in text


def test_shipped_code_imports_only_the_standard_library_and_other_shipped_code():
    sources = modules.game_sources()
    imported = {name for path, source in sources.items() for name in modules.imports(path, source)}
    ours = {name.split(".")[1] for name in imported if name.startswith("liarsdice.")}
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names <= {
        "liarsdice",
        "js",
        "pyscript",
        "pyodide",
    }
    assert ours.isdisjoint({"publish", "arena", "cli"})


def test_new_packages_and_data_files_ship_and_developers_files_do_not(tmp_path, monkeypatch):
    code = ["__init__.py", "new/__init__.py", "new/arena/cli.py"]
    data = ["bots/shark/weights.json", "new/fr/game.mo"]
    tools = [
        "cli.py",
        "__main__.py",
        "arena/matchup.py",
        "publish/package.json",
        "bots/solved/pub-1v1.bin",
    ]
    litter = ["new/__pycache__/a.cpython-311.pyc", "new/.DS_Store", ".mypy_cache/a.json"]
    for name in code + data + tools + litter:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    monkeypatch.setattr(modules, "PACKAGE", tmp_path)
    assert modules.game_sources() == {f"liarsdice/{name}": name for name in code}
    assert modules.game_data() == {f"liarsdice/{name}": name.encode() for name in data}


def test_an_import_inside_a_function_reaches_the_trimmed_library():
    names = archives.library_imports(
        {"a.py": "def late():\n    from fractions import Fraction\n    import js"}
    )
    assert "fractions.Fraction" in names
    assert "js" not in names


def test_a_syntax_error_names_its_place():
    with pytest.raises(BuildError, match=r"a\.py, line 2"):
        archives.library_imports({"a.py": "\ndef"})


def test_the_zip_has_the_page_at_its_root_and_no_dates(files, tmp_path):
    write_zip(files, tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_the_lock_file_names_no_registry():
    assert not any("resolved" in entry for entry in json.loads(node.LOCK.read_bytes())["packages"].values())
