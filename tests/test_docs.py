"""The Markdown files link only to pages and headings that exist, and name only paths that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCE_FOLDERS = (".github", "docs", "lab", "liarsdice", "lint", "site", "tests")
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("liarsdice/**/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


def missing_paths(page):
    """A path is any backticked word that starts with a source folder, or names a Python file in a folder."""
    words = re.findall(r"`([\w./-]+)`", prose(page))
    paths = [w for w in words if "/" in w and (w.split("/")[0] in SOURCE_FOLDERS or w.endswith(".py"))]
    return [path for path in paths if not (ROOT / path).exists()]


@each_page
def test_every_relative_link_and_anchor_resolves(page):
    assert broken_links(page) == []


@each_page
def test_every_repository_path_exists(page):
    assert missing_paths(page) == []


def test_the_readme_links_to_every_page_of_the_manual():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"](docs/{page.name})" not in readme] == []


def test_broken_links_and_paths_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Is it fair?\n[a](#is-it-fair) [b](page.md#gone) [c](gone.md) [d](https://example.org)\n"
        "`tests/test_docs.py` `site/gone.js` `bots/gone.py`\n"
    )
    assert broken_links(page) == ["page.md#gone", "gone.md"]
    assert missing_paths(page) == ["site/gone.js", "bots/gone.py"]
