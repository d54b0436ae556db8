"""Numba kernels. Importing this module costs about a second, so import kernels where they are first used."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from fekr.core.messages import msg
from fekr.core.notices import notify

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function, **options: bool) -> Function:
    """Compile on first call, release the GIL, and keep the machine code on disk where that is possible."""
    dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
    folder = Path(function.__code__.co_filename).parent
    chosen_by_user = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(Path(chosen_by_user or folder / "__pycache__") / _fingerprint(folder))
    try:
        dispatcher.enable_caching()
    except RuntimeError:
        pass  # No folder can be written, so every run compiles.
    finally:
        numba.config.CACHE_DIR = chosen_by_user
    return cast(Function, dispatcher)


def lean(function: Function) -> Function:
    """A kernel that allocates nothing, and so need not count references to the arrays that it handles."""
    return kernel(function, _nrt=False)


@numba.extending.intrinsic  # type: ignore[untyped-decorator]
def bit_count(typing_context: Any, bits: Any) -> Any:
    """`int.bit_count`, for kernels."""
    return bits(bits), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


@cache
def _fingerprint(folder: Path) -> str:
    """Names the cache after all of a folder's kernels: Numba misses a changed callee in another file."""
    sources = (path.read_bytes() for path in sorted(folder.glob("*.py")))
    digest = hashlib.sha256(b"".join(source for source in sources if __name__.encode() in source))
    return f"kernels-{digest.hexdigest()[:12]}"


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """Says once why the first use is slow. Numba fires the event only when its cache has no answer."""

    told = False

    def on_start(self, compiling: Any) -> None:
        if not self.told and compiling.data["dispatcher"].py_func.__module__.startswith("fekr."):
            self.told = True
            notify(msg("Compiling the fast code for this machine. Later runs start sooner."))

    def on_end(self, compiling: Any) -> None:
        pass


event.register("numba:compile", _CompileNotice())
