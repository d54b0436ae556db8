"""Verifies saved answers in its own plain way. It imports no solver, so a bug cannot vouch for itself."""

from fekr.check.answers import check
from fekr.check.report import Report

__all__ = ["Report", "check"]
