"""The cache of machine code never gives old code, and is never needed. Each test has a copy of Fekr."""

import os
import shutil
import subprocess
import sys

import pytest

from fekr.core.fingerprints import PACKAGE

pytestmark = pytest.mark.slow

_KERNEL = """
from fekr.core.compiling.kernels import bit_count, kernel, lean
from fekr.mines.player.constant import STEP

@lean
def ones(number):
    return bit_count(number)

@kernel
def stepped(number):
    return ones(number) + STEP
"""

_RUN = """
from fekr.mines.player.compiled.probe import stepped
print(stepped(7), "loaded" if stepped.stats.cache_hits else "compiled")
"""


class Install:
    def __init__(self, folder):
        self.folder = folder
        self.package = shutil.copytree(PACKAGE, folder / "fekr", ignore=shutil.ignore_patterns("__pycache__"))
        self.constant = self.package / "mines/player/constant.py"
        self.constant.write_text("STEP = 10")
        (self.package / "mines/player/compiled/probe.py").write_text(_KERNEL)

    def run(self, before="", **settings):
        homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(self.folder / "user"))
        usual = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
        command = [sys.executable, "-B", "-c", before + _RUN]
        run = subprocess.run(
            command, cwd=self.folder, env=usual | homes | settings, capture_output=True, text=True
        )
        assert not run.stderr
        return run.stdout.strip()

    def cached(self):
        return list(self.folder.rglob("*.kernel"))


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path)


@pytest.mark.parametrize("read_only", [False, True])
def test_a_changed_constant_in_another_folder_is_compiled_anew(install, read_only):
    if read_only:
        (install.package / "__pycache__").touch()  # Unlike a permission, this stops root too.
    assert [install.run(), install.run()] == ["13 compiled", "13 loaded"]
    files = install.cached()
    install.constant.write_text("STEP = 20")
    assert install.run() == "23 compiled"
    assert install.cached() == files


def test_code_that_is_edited_while_it_runs_is_not_kept_as_the_new_code(install):
    edit = "import fekr.mines.player.constant as old, pathlib\n"
    edit += "pathlib.Path(old.__file__).write_text('STEP = 20')"
    assert [install.run(edit), install.run()] == ["13 compiled", "23 compiled"]


def test_kernels_import_nothing_that_their_fingerprint_leaves_out():
    from fekr.core.compiling.kernel_cache import BELOW_THE_PUZZLES

    modules = [
        path.relative_to(PACKAGE).with_suffix("").parts
        for path in PACKAGE.rglob("*.py")
        if b"from fekr.core.compiling.kernels import" in path.read_bytes()
    ]
    assert modules
    for puzzle in {parts[0] for parts in modules}:
        names = ", ".join(".".join(["fekr", *parts]) for parts in modules if parts[0] == puzzle)
        loaded = subprocess.check_output([sys.executable, "-c", f"import sys, {names}; print(*sys.modules)"])
        folders = {name.split(".")[1] for name in loaded.decode().split() if name.startswith("fekr.")}
        assert folders <= {puzzle, *BELOW_THE_PUZZLES}


def test_damaged_files_are_replaced(install):
    install.run()
    for damage in (lambda data: b"", lambda data: data[:2000] + bytes(500) + data[2500:]):
        for path in install.cached():
            path.write_bytes(damage(path.read_bytes()))
        assert install.run() == "13 compiled"
    assert install.run() == "13 loaded"


def test_no_folder_can_be_written(install):
    (install.folder / "file").touch()
    assert install.run(NUMBA_CACHE_DIR=str(install.folder / "file")) == "13 compiled"
    assert not install.cached()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_the_disk_fills_while_the_code_is_written(install):
    fill = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    assert [install.run(fill), install.run()] == ["13 compiled", "13 compiled"]


def test_with_the_jit_disabled_only_fekrs_kernels_are_compiled(install):
    own = _RUN + "import numba; assert numba.njit(own := lambda: 1) is own"
    assert install.run(own, NUMBA_DISABLE_JIT="1").splitlines()[0] == "13 compiled"


def test_no_cached_path_is_longer_than_the_packages_own(install):
    """So wherever Fekr can be installed, its cache is within Windows' 260 characters."""
    install.run()
    longest = max(len(str(path)) for path in install.package.rglob("*.py"))
    assert max(len(str(path)) for path in install.cached()) <= longest
