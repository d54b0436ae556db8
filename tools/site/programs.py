"""The parts of the build that run in Node."""

import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[2]
NODE_MODULES = PROJECT / "node_modules"


def run_node(script: str, *arguments: str | Path) -> None:
    if not (node := shutil.which("node")) or not (NODE_MODULES / "pyodide").exists():
        sys.exit("Building the site needs Node 18 or later, and `npm install`.")
    subprocess.run([node, Path(__file__).with_name(script), *arguments], check=True)
