"""`python -m tools.site [FOLDER]`"""

import argparse
from pathlib import Path

from tools.site.building import build
from tools.site.programs import PROJECT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description="Builds the static site.")
    parser.add_argument("folder", nargs="?", type=Path, default=PROJECT / "site")
    folder = parser.parse_args().folder
    build(folder)
    megabytes = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6
    print(f"Built {folder}, {megabytes:.1f} MB. To try it: python -m http.server --directory {folder}")


if __name__ == "__main__":
    main()
