"""Python for the browser: Pyodide, NumPy, fsrs and Fekr, as bytecode, each in one compressed file."""

import gzip
import io
import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from fnmatch import fnmatch
from pathlib import Path

import fsrs
import typing_extensions

from fekr.core.language import CATALOGUES, LANGUAGES, compiled_catalogue
from tools.site.programs import NODE_MODULES, PROJECT, run_node

NUMPY = "2.6.0rc1"  # The first to have a wheel for Pyodide on PyPI.
PYODIDE = NODE_MODULES / "pyodide"

# A list of what to leave out, not of what to keep, so that a rarely imported module cannot be forgotten.
_UNUSED_MODULES = """
    _pydatetime _pyio _pyrepl argparse bdb cmd compileall configparser dbm difflib doctest email fileinput
    ftplib http imaplib mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools plistlib
    poplib profile pstats pydoc smtplib socketserver symtable tarfile tomllib trace tracemalloc unittest
    urllib/request wave wsgiref xml xmlrpc zoneinfo encodings/mac_* encodings/iso*
    numpy/_core/include numpy/_core/lib numpy/_pyinstaller numpy/f2py numpy/polynomial numpy/testing
    numpy/*/_examples numpy/*tests
"""
_UNUSED = [
    *(f"{module}{ending}" for module in _UNUSED_MODULES.split() for ending in (".*", "/*")),
    *("*.dist-info/*", "*.pyi", "*.pxd", "*.a", "*/lapack_lite.*"),
]
_UNUSED_FEKR = ["cli", "envs", "web", "locale", "__pycache__"]


def build_packs(folder: Path) -> dict[str, bytes]:
    """Named for the folders that they hold. They are separate so that an update fetches only what changed."""
    _extract(PYODIDE / "python_stdlib.zip", folder / "standard")
    _extract(numpy_wheel(), folder)
    _stage_fekr(folder / "fekr")
    _stage_scheduler(folder / "fsrs", folder / "standard")
    run_node("compile.mjs", folder)
    _stage_pyodide(folder / "pyodide", folder / "standard")
    return {name: _packed(folder / name) for name in ("pyodide", "numpy", "fsrs", "fekr")}


def numpy_wheel() -> Path:
    """Downloaded once, for the platform of the Pyodide that is installed."""
    runtime = _pyodide_lock()["info"]
    platform = f"pyemscripten_{runtime['abi_version']}_wasm32"
    folder, pattern = PROJECT / "build" / "wheels", f"numpy-{NUMPY}-*-{platform}.whl"
    if not any(folder.glob(pattern)):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"]
        wanted = ["--only-binary=:all:", "--platform", platform, "--python-version", runtime["python"]]
        subprocess.run([*pip, *wanted, "--dest", folder, f"numpy=={NUMPY}"], check=True)
    return next(folder.glob(pattern))


def _pyodide_lock() -> dict:
    return json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))


def _extract(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as files:
        used = [name for name in files.namelist() if not any(fnmatch(name, each) for each in _UNUSED)]
        files.extractall(folder, used)


def _stage_fekr(folder: Path) -> None:
    shutil.copytree(CATALOGUES.parent, folder, ignore=shutil.ignore_patterns(*_UNUSED_FEKR))
    (folder / CATALOGUES.name).mkdir()
    for language in LANGUAGES.keys() - {"en"}:  # Compiled here, so that the site needs no Babel.
        (folder / CATALOGUES.name / f"{language}.mo").write_bytes(compiled_catalogue(language))


def _stage_scheduler(folder: Path, standard: Path) -> None:
    """The installed `fsrs`, and the one module that it needs. Both are plain Python."""
    shutil.copytree(
        Path(fsrs.__file__).parent, folder, ignore=shutil.ignore_patterns("__pycache__", "py.typed")
    )
    shutil.copy(typing_extensions.__file__, standard)


def _stage_pyodide(folder: Path, standard: Path) -> None:
    folder.mkdir()
    for name in ("pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copy(PYODIDE / name, folder)
    (folder / "pyodide-lock.json").write_text(json.dumps(_pyodide_lock() | {"packages": {}}))
    # Not compressed, since the pack is, and so imports need not inflate anything.
    with zipfile.ZipFile(folder / "python_stdlib.zip", "w") as archive:
        for path in files_in(standard):
            archive.writestr(zipfile.ZipInfo(path.relative_to(standard).as_posix()), path.read_bytes())


def _packed(folder: Path) -> bytes:
    """With no dates or owners, so that the same files give the same bytes."""
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for path in files_in(folder):
            entry = tarfile.TarInfo(path.relative_to(folder.parent).as_posix())
            entry.size = path.stat().st_size
            archive.addfile(entry, io.BytesIO(path.read_bytes()))
    return gzip.compress(tar.getvalue(), mtime=0)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
