"""The notices of everything that the site hands to its visitors."""

import json
import zipfile
from importlib.metadata import files as installed_files
from pathlib import Path

from fekr.reading import english
from fekr.web.assets import FONT
from tools.site.packs import NUMPY, PYODIDE, numpy_wheel
from tools.site.programs import NODE_MODULES, PROJECT


def licences() -> str:
    pyodide = json.loads((PYODIDE / "package.json").read_text(encoding="utf-8"))["version"]
    files = {
        "Fekr": PROJECT / "LICENSE",
        "Vazirmatn": FONT.with_name("OFL.txt"),
        "English words, from SCOWL": Path(english.__file__).with_name("COPYRIGHT.txt"),
        **{name: NODE_MODULES / name / "LICENSE" for name in ("idb", "nanotar")},
    }
    notices = {name: path.read_text(encoding="utf-8") for name, path in files.items()}
    notices[f"Pyodide {pyodide}"] = (
        "Under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        f"Its source is at https://github.com/pyodide/pyodide/tree/{pyodide}\n"
        "It holds Python, copyright (c) 2001 Python Software Foundation, whose licence, with its parts',\n"
        "is at https://docs.python.org/3/license.html. Its library is compiled here, and some is left out.\n"
    )
    for name in ("fsrs", "typing_extensions"):
        notices[name] = next(path.read_text() for path in installed_files(name) if "LICENSE" in path.name)
    with zipfile.ZipFile(numpy_wheel()) as wheel:
        names = [name for name in wheel.namelist() if "/licenses/" in name and not name.endswith("/")]
        notices[f"NumPy {NUMPY}"] = "\n".join(wheel.read(name).decode() for name in names)
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{notice}" for name, notice in notices.items())
