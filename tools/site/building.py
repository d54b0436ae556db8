"""Lays out the site. Everything under `static/` has its contents' hash in its path, and so never changes."""

import base64
import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import TypeAlias

from fekr.core.language import LANGUAGES
from fekr.web.assets import FONT, STATIC, style_sheets
from tools.site import pages
from tools.site.licences import licences
from tools.site.packs import build_packs, files_in
from tools.site.programs import run_node

Files: TypeAlias = dict[str, bytes]

_SERVICE_WORKER = "service-worker.js"


def build(folder: Path) -> None:
    write(folder, lay_out(*make_parts()))


def make_parts() -> tuple[Files, Files]:
    """The slow half of the work: the pages' own files, and what a worker starts from, its script first."""
    with tempfile.TemporaryDirectory() as scratch:
        bundled = Path(scratch, "bundled")
        run_node("bundle.mjs", STATIC, bundled, *style_sheets(), "css/site.css")
        own = {path.relative_to(bundled).as_posix(): path.read_bytes() for path in files_in(bundled)}
        packs = {"worker": own.pop("worker.js"), **build_packs(Path(scratch, "staged"))}
    own |= {path.name: path.read_bytes() for path in (FONT, STATIC / "icon.svg")}
    return own | {"licences.txt": licences().encode("utf-8-sig")}, packs


def lay_out(own: Files, packs: Files) -> Files:
    # Not `.gz`, which some hosts take as a reason to unpack the file on the way.
    files = {f"static/python/{name}-{_short_hash(data)}.bin": data for name, data in packs.items()}
    listed = [
        {"path": path, "bytes": len(data), "integrity": _integrity(data)} for path, data in files.items()
    ]
    own = own | {
        f"{language}.json": _json(pages.page_data(language) | {"packs": listed}) for language in LANGUAGES
    }
    edition = _short_hash(b"".join([pages.shell("").encode(), *(own[name] for name in sorted(own))]))
    service_worker = own.pop(_SERVICE_WORKER)
    files |= {f"static/{edition}/{name}": data for name, data in own.items()}

    shell = pages.shell(edition)
    integrities = {path: _integrity(data) for path, data in files.items()}
    described = {"name": edition, "integrities": integrities, "pages": pages.page_paths(), "shell": shell}
    files[_SERVICE_WORKER] = b"self.EDITION = %s;\n%s" % (_json(described), service_worker)
    files["manifest.json"] = _json(pages.manifest(edition))
    # Asked for `lights/play`, some hosts look for a folder, and others add `.html`.
    for page in pages.page_paths():
        for path in [f"{page}/index.html", f"{page}.html"] if page else ["index.html"]:
            files[path] = shell.replace(pages.ROOT, "../" * path.count("/")).encode()
    return files


def write(folder: Path, files: Files) -> None:
    if (folder / _SERVICE_WORKER).exists() and (folder / "static" / "python").exists():
        shutil.rmtree(folder)
    elif folder.exists() and any(folder.iterdir()):
        sys.exit(f"{folder} holds something other than an earlier build, and was left untouched.")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
