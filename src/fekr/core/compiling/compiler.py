"""Whether kernels can be compiled here. Numba makes answers faster, and a browser has none."""

import gc
from functools import cache
from importlib import import_module

import fekr.core.fingerprints  # noqa: F401  Early, since it notes when the source began to be imported.
from fekr.core.errors import FekrError
from fekr.core.messages import msg


@cache
def has_numba() -> bool:
    """Importing Numba takes about a second, so ask only when a kernel is about to be used."""
    try:
        import_module("numba")
    except ImportError:
        return False
    return True


def require_numba() -> None:
    """For work that would be uselessly slow in plain Python."""
    if not has_numba():
        problem = msg(
            "This needs Numba, which is missing here. Install it with: {command}", command="pip install numba"
        )
        raise FekrError(problem)


def collect_garbage_rarely() -> None:
    """For a process that Fekr owns. Importing Numba makes many live objects, which each collection scans."""
    gc.set_threshold(100_000)
