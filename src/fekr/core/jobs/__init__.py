"""The one way to run work in parallel: in this process, on several cores, or on a Dask cluster."""

from fekr.core.jobs.running import run_jobs

__all__ = ["run_jobs"]
