// Replaces every .py file under a folder with a .pyc. Bytecode must come from the Python that runs it.

import { loadPyodide } from "pyodide";

// A traceback keeps its line numbers, and does without the columns.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/staged", process.argv[2]);
pyodide.runPython(`
import py_compile
from pathlib import Path

for source in list(Path("/staged").rglob("*.py")):
    name = str(source.relative_to("/staged"))
    # With no docstrings and no times, it is smaller, and the same at every build.
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, f"{source}c", name, doraise=True, optimize=2, invalidation_mode=mode)
    source.unlink()
`);
