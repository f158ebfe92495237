"""The manual's links lead somewhere, and it stays short enough to be read."""

import re
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
MOST_WORDS = 12_000
CODE = ("bot", "benchmarks", "deploy", "tests", ".ci")
TEXT = ("", ".py", ".ftl", ".toml", ".yaml", ".service")


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(page):
    found = re.findall(r'(?:\]\(|src=")([^\s)"]+)', prose(page))
    return [unquote(link) for link in found if "://" not in link]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def target(page, link):
    path = link.partition("#")[0]
    return (page.parent / path).resolve() if path else page


def resolves(page, link):
    file, anchor = target(page, link), link.partition("#")[2]
    return file.exists() and (not anchor or anchor in anchors(file))


def test_every_link_and_anchor_resolves():
    assert [(page.name, link) for page in PAGES for link in links(page) if not resolves(page, link)] == []


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {target(page, link) for page in PAGES for link in links(page) if not link.startswith("#")}
    files = [file for file in DOCS.rglob("*") if file.suffix in (".md", ".png")]
    assert [file.name for file in files if file.resolve() not in linked] == []


def test_the_pages_that_the_code_names_exist():
    files = [*ROOT.glob("*.toml"), ROOT / "Makefile", *(f for top in CODE for f in (ROOT / top).rglob("*"))]
    named = {
        (file.name, link)
        for file in files
        if file.suffix in TEXT and file.is_file()
        for link in re.findall(r"\bdocs/[\w/-]+\.(?:md|png)(?:#[\w-]+)?", file.read_text("utf-8", "replace"))
    }
    assert named
    assert sorted(each for each in named if not resolves(ROOT / "README.md", each[1])) == []


def test_the_english_manual_fits_its_budget():
    """The list of roles is generated, and is there to be looked up."""
    pages = [ROOT / "README.md", *(page for page in DOCS.glob("*.md") if page.name != "roles.md")]
    words = {page.name: len(page.read_text("utf-8").split()) for page in pages}
    assert sum(words.values()) <= MOST_WORDS, words
