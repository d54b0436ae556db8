"""A real Dask scheduler and two workers on 127.0.0.1, started as the manual says."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path


class LocalCluster:
    def __init__(self, folder):
        self._file = folder / "scheduler.json"
        self._scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", str(self._file))
        self.workers = []

    def ready(self):
        """Tops the workers up to two, since tests kill them."""
        from distributed import Client

        self.workers = [worker for worker in self.workers if worker.poll() is None]
        while len(self.workers) < 2:
            self.workers.append(self._start("worker", self.address, "--nthreads", "1", "--no-nanny"))
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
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
        for process in (*self.workers, self._scheduler):
            process.kill()
            process.wait()

    def _start(self, *arguments):
        on_loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        paths = filter(None, [str(Path(__file__).parent.parent), os.environ.get("PYTHONPATH")])
        return subprocess.Popen(
            [sys.executable, "-m", "dask", *arguments, *on_loopback],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
            cwd=self._file.parent,
            stderr=subprocess.DEVNULL,
        )
