"""Runs Fekr in a process where Numba cannot be imported, as in a browser."""

import subprocess
import sys


def python_without_numba(program, *arguments, stdin=""):
    command = [sys.executable, "-c", f"import sys; sys.modules['numba'] = None\n{program}", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def without_numba(command, stdin=""):
    """The `fekr` command, with its arguments in one string."""
    program = "from fekr.cli.main import main; sys.exit(main())"
    return python_without_numba(program, *command.split(), stdin=stdin)
