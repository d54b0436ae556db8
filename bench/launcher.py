"""Runs a command, and ends its output with a line of its seconds and its peak memory, as `ru_maxrss`.

Linux counts the memory of the process that starts a command towards that command's peak. So a benchmark,
which has imported NumPy and much else, leaves the starting to this script, which imports next to nothing.
"""

import os
import sys
from time import perf_counter

if __name__ == "__main__":
    began = perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
    print(f"\n{perf_counter() - began} {usage.ru_maxrss}", end="")
    sys.exit(os.waitstatus_to_exitcode(status))
