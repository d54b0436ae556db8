"""Checks Lights Out answers."""

from fekr.check.lights import claims

CHECKERS = {
    "lights.solve/1": claims.check_solve,
    "lights.audit/1": claims.check_audit,
    "lights.hint/1": claims.check_hint,
}
