"""What the build of the site holds."""

import ast
import io
import re
import tarfile
import zipfile
from pathlib import PurePosixPath

import pytest

from fekr.app import pages_of
from fekr.games.puzzles import puzzle_names
from tools.catalogues import PACKAGE
from tools.site.building import write
from tools.site.packs import PYODIDE

pytestmark = pytest.mark.slow


def test_it_all_fits_in_twelve_megabytes(site_files):
    assert sum(map(len, site_files.values())) < 12_000_000


def test_the_bundled_words_come_with_their_licence(site_parts):
    with tarfile.open(fileobj=io.BytesIO(site_parts[1]["fekr"])) as fekr:
        assert {f"fekr/reading/english/{part}.txt" for part in ("common", "others")} <= set(fekr.getnames())
    assert b"Kevin Atkinson" in site_parts[0]["licences.txt"]


def test_every_public_address_has_a_file_whose_links_lead_to_files(site_files):
    for folder in ["", *(f"{puzzle}/{page}/" for puzzle in puzzle_names() for page in pages_of(puzzle))]:
        links = re.findall(r'(?:href|src)="([^"]+)"', site_files[f"{folder}index.html"].decode())
        assert links
        assert {link.removeprefix("../" * folder.count("/")) for link in links} <= site_files.keys()


def test_no_module_that_fekr_names_was_trimmed_away(site_parts):
    def opened(pack):
        return tarfile.open(fileobj=io.BytesIO(site_parts[1][pack]))

    def modules(names):
        return {name.split(".")[0].removesuffix("/__init__").replace("/", ".") for name in names}

    with opened("pyodide") as pyodide, opened("fekr") as fekr:
        kept = modules(zipfile.ZipFile(pyodide.extractfile("pyodide/python_stdlib.zip")).namelist())
        shipped = [PurePosixPath(name) for name in fekr.getnames() if name.endswith(".pyc")]
    trimmed = modules(zipfile.ZipFile(PYODIDE / "python_stdlib.zip").namelist()) - kept
    named = set()
    for path in shipped:
        for node in ast.walk(
            ast.parse((PACKAGE.parent / path.with_suffix(".py")).read_text(encoding="utf-8"))
        ):
            if isinstance(node, ast.Import | ast.ImportFrom):
                named |= {getattr(node, "module", None) or alias.name for alias in node.names}
    assert "json" in named
    assert {name.partition(".")[0] for name in named & trimmed} <= {"multiprocessing"}  # A browser has none.


def test_a_build_replaces_an_earlier_one_and_nothing_else(site_files, tmp_path):
    write(tmp_path / "site", site_files | {"static/old/main.js": b""})
    write(tmp_path / "site", site_files)
    assert not (tmp_path / "site/static/old").exists()
    with pytest.raises(SystemExit, match="left untouched"):
        write(tmp_path, site_files)
    assert (tmp_path / "site/index.html").exists()
