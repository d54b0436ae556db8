"""Numba kernels. Importing this module costs about a second, so import kernels where they are first used."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.compiler_lock import global_compiler_lock

from fekr.core.compiling.kernel_cache import KernelCache
from fekr.core.messages import msg
from fekr.core.notices import notify

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function, **options: bool) -> Function:
    """Compile on first call, release the GIL, and keep the machine code on disk where that is possible."""
    with _jit_enabled():
        dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
    dispatcher._cache = KernelCache(function)
    dispatcher.compile = _jit_enabled()(dispatcher.compile)
    return cast(Function, dispatcher)


def lean(function: Function) -> Function:
    """A kernel that allocates nothing, and so need not count references to the arrays that it handles."""
    return kernel(function, _nrt=False)


@numba.extending.intrinsic  # type: ignore[untyped-decorator]
def bit_count(typing_context: Any, bits: Any) -> Any:
    """`int.bit_count`, for kernels."""
    return bits(bits), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


@contextmanager
def _jit_enabled() -> Iterator[None]:
    """Sets `NUMBA_DISABLE_JIT` aside, for Fekr's kernels only: they rely on Numba's rules for integers."""
    with global_compiler_lock:
        usual, numba.config.DISABLE_JIT = numba.config.DISABLE_JIT, False
        try:
            yield
        finally:
            numba.config.DISABLE_JIT = usual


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
