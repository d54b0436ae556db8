"""Checks Lights Out answers."""

from fekr.check.lights import audits, claims, packs, quiet

CHECKERS = {
    "lights.solve/1": claims.check_solve,
    "lights.audit/1": audits.check_audit,
    "lights.generate/1": packs.check_generate,
    "lights.quiet/1": quiet.check_quiet,
    "lights.hint/1": claims.check_hint,
}
TOGETHER = {"lights.generate/1": packs.check_pack}
