"""Runs the benchmarks: `python -m bench [NAME...]`, where a name is a module or `module.function`."""

import argparse
import multiprocessing
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from bench.harness import BENCHMARKS, Options, Row, own_peak_mb


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--long", action="store_true", help="also run those that take minutes")
    parser.add_argument("--list", action="store_true", help="list the benchmarks, and run none")
    parser.add_argument("--mastermind-peer", metavar="PATH", help="the binary of mastermind-strategy")
    parser.add_argument(
        "--wordle-peer", metavar="PATH", help="the binary of alex1770/wordle, beside its lists"
    )
    arguments = parser.parse_args()
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if module.name != "__main__":
            import_module(f"bench.{module.name}")
    if arguments.list:
        print(*(f"{name}{' (long)' * found.long}" for name, found in BENCHMARKS.items()), sep="\n")
        return 0
    modules = {name.partition(".")[0] for name in BENCHMARKS}
    if unknown := set(arguments.names) - modules - BENCHMARKS.keys():
        parser.error(f"no benchmark is named {min(unknown)}; see --list")
    chosen = [name for name in BENCHMARKS if _is_chosen(name, arguments.names, arguments.long)]
    print("| Work | Fekr | Peak | Peer | Peer's time | Peer / Fekr | Note |\n" + "|---" * 7 + "|", flush=True)
    options = Options(arguments.mastermind_peer, arguments.wordle_peer)
    failures = [name for name in chosen if not _run_apart(name, options)]
    return 1 if failures else 0


def _is_chosen(name: str, asked: list[str], long: bool) -> bool:
    in_scope = not asked or name.partition(".")[0] in asked
    return name in asked or (in_scope and (long or not BENCHMARKS[name].long))


def _run_apart(name: str, options: Options) -> bool:
    process = multiprocessing.get_context("fork").Process(target=_print_rows, args=(name, options))
    process.start()
    process.join()
    return process.exitcode == 0


def _print_rows(name: str, options: Options) -> None:
    for row in BENCHMARKS[name].rows(options):
        print(f"| {' | '.join(_cells(row))} |", flush=True)


def _cells(row: Row) -> list[str]:
    peak = row.peak_mb or own_peak_mb()
    peer = ["", "", ""]
    if row.peer_seconds is not None:
        ratio = row.peer_seconds / row.seconds
        peer = [row.peer, _duration(row.peer_seconds), f"{ratio:,.0f}×" if ratio >= 100 else f"{ratio:.3g}×"]
    return [row.work, _duration(row.seconds), f"{peak:,.0f} MB", *peer, row.note]


def _duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


if __name__ == "__main__":
    sys.exit(main())
