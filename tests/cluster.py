"""A real Dask scheduler and two workers on 127.0.0.1, started as the manual says."""

import json
import os
import subprocess
import sys
import time
import warnings
from pathlib import Path

# By default an idle cluster samples itself many times a second, which slows every later test.
_RESTFUL = {
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "1s",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__INTERVAL": "60s",
    "DASK_DISTRIBUTED__WORKER__MEMORY__MONITOR_INTERVAL": "60s",
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
}


class LocalCluster:
    def __init__(self, folder):
        self._file = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", str(self._file))
        self.workers = []

    def ready(self, count=2, *, path=None):
        """Tops the workers up, since tests kill them. New ones look in `path` first."""
        from distributed import Client

        flags = ["--nthreads", "1", "--no-nanny"]
        self.workers = [worker for worker in self.workers if worker.poll() is None]
        while len(self.workers) < count:
            self.workers.append(self._start("worker", self.address, *flags, path=path))
        with warnings.catch_warnings(action="ignore"), Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)
        return self

    @property
    def address(self):
        for _ in range(1200):
            try:
                return json.loads(self._file.read_text())["address"]
            except (OSError, ValueError):
                time.sleep(0.1)
        raise TimeoutError("the scheduler did not start")

    def living_workers(self):
        return sum(worker.poll() is None for worker in self.workers)

    def stop(self):
        for process in (*self.workers, self.scheduler):
            process.kill()
            process.wait()

    def _start(self, *arguments, path=None):
        on_loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        paths = filter(
            None, [path and str(path), str(Path(__file__).parent.parent), os.environ.get("PYTHONPATH")]
        )
        return subprocess.Popen(
            [sys.executable, "-m", "dask", *arguments, *on_loopback],
            env=os.environ | _RESTFUL | {"PYTHONPATH": os.pathsep.join(paths)},
            cwd=self._file.parent,
            stderr=subprocess.DEVNULL,
        )
