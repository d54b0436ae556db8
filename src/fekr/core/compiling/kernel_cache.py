"""Keeps machine code on disk. It is never needed: whatever goes wrong here, the kernel is compiled.

Numba's own cache misses a changed constant or callee in another file, and runs a damaged file or dies of it.
"""

import hashlib
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import caching, compiler, serialize, sigutils

from fekr.core.fingerprints import PACKAGE, Fingerprint, fingerprint

BELOW_THE_PUZZLES = ("reading", "core")
"""Imports point down, so a kernel can take nothing from outside these and its own puzzle."""

_SEAL_BYTES = hashlib.sha256().digest_size


class KernelCache(caching.NullCache):  # type: ignore[misc]
    """One file for each signature: a seal, and then the code. New code takes the place of the old."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__qualname__}"
        self._source: Fingerprint = fingerprint(self._name.split(".")[1], *BELOW_THE_PUZZLES)

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        for path in self._paths(signature, context.codegen()):
            with suppress(Exception):
                stored = path.read_bytes()
                seal, code = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
                if seal == self._seal(path, code):
                    return compiler.CompileResult._rebuild(context, *pickle.loads(code))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:
            return  # The code holds addresses in this process.
        for path in self._paths(signature, compiled.codegen):
            with suppress(Exception):
                code = serialize.dumps(compiled._reduce())
                path.parent.mkdir(parents=True, exist_ok=True)
                # Written in place: to a reader who comes too soon, half a file is one with a wrong seal.
                path.write_bytes(self._seal(path, code) + code)
                return

    def _paths(self, signature: Any, codegen: Any) -> Iterator[Path]:
        """Names are short, for Windows. Installs and machines that share a folder get different ones."""
        if self._source.is_of_running_code:
            arguments = [str(argument) for argument in sigutils.normalize_signature(signature)[0]]
            identity = (self._name, arguments, PACKAGE, sys.implementation.cache_tag, codegen.magic_tuple())
            name = f"{hashlib.sha256(ascii(identity).encode()).hexdigest()[:16]}.kernel"
            yield from (folder / name for folder in _folders())

    def _seal(self, path: Path, code: bytes) -> bytes:
        """Fits only if the code is whole, and was made from this source by these tools."""
        tools = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
        origin = (path.name, self._source.digest, tools, numba.config.BOUNDSCHECK)
        return hashlib.sha256(ascii(origin).encode() + code).digest()


def _folders() -> Iterator[Path]:
    if numba.config.CACHE_DIR:
        yield Path(numba.config.CACHE_DIR, "fekr")
        return
    yield PACKAGE / "__pycache__"
    import platformdirs

    yield platformdirs.user_cache_path("fekr", appauthor=False)
