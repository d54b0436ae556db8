"""Fuzzes each reader, and `check`, with atheris: `make fuzz ARGS="clues --seconds 60"`.

An input that fails is left in `build/fuzz/`. Once it is fixed, add it to the tests of its reader.
"""

import argparse
import multiprocessing
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["fekr"]):
    from tools.fuzz_targets import TARGETS

FOLDER = Path("build/fuzz")


def fuzz(name: str, seconds: int) -> None:
    corpus = FOLDER / name
    corpus.mkdir(parents=True, exist_ok=True)
    with atheris.instrument_imports(include=["fekr"]):  # Puzzles and checkers load when first used.
        for number, sample in enumerate(TARGETS[name].samples()):
            data = sample.encode() if isinstance(sample, str) else sample
            (corpus / f"sample-{number}").write_bytes(data)
            TARGETS[name].feed(data)
    flags = [f"-max_total_time={seconds}", "-timeout=30", "-rss_limit_mb=4000", f"-artifact_prefix={corpus}-"]
    atheris.Setup(
        [sys.argv[0], str(corpus), "-verbosity=0", "-print_final_stats=1", *flags], TARGETS[name].feed
    )
    atheris.Fuzz()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TARGET", help=f"any of: {', '.join(TARGETS)}")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - TARGETS.keys():
        parser.error(f"there is no target {min(unknown)}")
    failed = False
    for name in arguments.names or TARGETS:
        # The fuzzer never returns, so each target has a process of its own.
        process = multiprocessing.get_context("fork").Process(target=fuzz, args=(name, arguments.seconds))
        process.start()
        process.join()
        print(f"{name}: {'FAILED' if process.exitcode else 'no findings'}", flush=True)
        failed |= process.exitcode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
