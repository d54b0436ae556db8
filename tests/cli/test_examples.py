"""The examples in the README, the manual and every `--help` are run.

In a `console` block, the lines after `$ command` are its output, and `...` stands for any text.
"""

import doctest
import os
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

import click
import pytest
from markdown_it import MarkdownIt

from fekr.cli.main import fekr as root_command
from fekr.games.store import Store
from tests.games.playing import played

PROJECT = Path(__file__).parents[2]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the examples are run by a POSIX shell")


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "images").symlink_to(PROJECT / "docs" / "images")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return lambda command: subprocess.run(
        ["bash", "-c", command], input="", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def anchors(page):
    """GitHub names a heading by its text, without punctuation, and numbers a name that comes again."""
    names = []
    for opening, heading in pairwise(MarkdownIt().parse(page.read_text(encoding="utf-8"))):
        if opening.type == "heading_open":
            text = "".join(part.content for part in heading.children)
            names.append(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    return [f"{name}-{n}" if (n := names[:i].count(name)) else name for i, name in enumerate(names)]


def commands(command=root_command, path=()):
    yield path, command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), (*path, name))


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_commands_print_what_the_page_shows(page, shell):
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, expected = example.partition("\n")
            printed = re.sub(
                "Compiling the fast code.*\n", "", shell(command).stdout
            )  # Only a first run says so.
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.OutputChecker().check_output(expected, printed, flags), f"$ {command}\n{printed}"


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_gives_what_the_page_shows(page, shell):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, None, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert runner.run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def leads_somewhere(link):
        file, _, anchor = unquote(link).partition("#")
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(link)] == []


def test_anchors_are_formed_as_on_github(tmp_path):
    page = tmp_path / "page.md"
    headings = "# Rules, and `--no_save`\n## [4×6](a.md) فکر\n## JSON\n### JSON\n"
    page.write_text(headings + "```sh\n# A comment\n```\n", encoding="utf-8")
    assert anchors(page) == ["rules-and---no_save", "46-فکر", "json", "json-1"]


@pytest.mark.parametrize(("path", "command"), list(commands()), ids=lambda value: str(value))
def test_help_shows_examples(fekr, path, command):
    help_text = fekr(*path, "--help").out
    assert command.examples
    assert all(example in help_text for example in command.examples)


@pytest.mark.slow
@pytest.mark.parametrize(
    "example",
    # The server runs until it is stopped, and a cluster is the user's to start.
    sorted(
        {e for _, command in commands() for e in command.examples if not re.search("serve|--scheduler", e)}
    ),
)
def test_an_example_in_help_can_be_pasted(example, shell):
    Store().save(played("lights", ["5"], rules="merlin", board="oxo/xoo/xox"))
    result = shell(example)
    assert result.returncode in (0, 1), result.stdout
    assert "Traceback" not in result.stdout


def test_the_bare_command_shows_examples(fekr):
    assert fekr() == fekr("--help")
