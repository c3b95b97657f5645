"""Measures every figure in docs/performance.md, and prints them as the manual's tables.

It builds the benchmarks, the command and the Python package in the release profile, and installs
nothing. It needs Linux, and the package's own dependencies: NumPy, Gymnasium and tqdm.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BENCHES = ["throughput", "engine", "session", "coach", "odds"]
SECTIONS = [*BENCHES, "step", "calls", "shared", "rewards"]


def build() -> dict[str, Path]:
    """Each file that was built, by its target's name. One build shares the crates among them."""
    packages = [f"--package=game2048{name}" for name in ("", "-cli", "-python")]
    targets = ["--lib", "--bins", *(f"--bench={name}" for name in BENCHES)]
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    environment = {"PYO3_PYTHON": sys.executable} | os.environ
    built = subprocess.run(
        command + packages + targets, cwd=ROOT, env=environment, check=True, stdout=subprocess.PIPE
    )
    messages = map(json.loads, built.stdout.splitlines())
    return {it["target"]["name"]: Path(it["filenames"][0]) for it in messages if "filenames" in it}


def sections(files: dict[str, Path], folder: Path) -> dict[str, Callable[[], str]]:
    """What measures each section. The package that was built is put together in `folder`."""
    package = shutil.copytree(ROOT / "crates/game2048-python/python/game2048", folder / "game2048")
    shutil.copy(files["_native"], package / "_native.abi3.so")
    sys.path.insert(0, str(folder))
    import calls
    import step

    def run(bench: str) -> str:
        return subprocess.check_output(files[bench], encoding="utf-8").strip()

    return {bench: partial(run, bench) for bench in BENCHES} | {
        "step": step.tables,
        "calls": calls.one_and_many,
        "shared": partial(calls.shared_work, files["game2048"]),
        "rewards": calls.rewards,
    }


def write_into_manual(table: str) -> None:
    """In the place of the table that has the same heading."""
    old_table = re.compile(rf"^{re.escape(table.splitlines()[0])}(\n\|.*)+", re.MULTILINE)
    for page in (ROOT / "docs").glob("*.md"):
        text = page.read_text(encoding="utf-8")
        if found := old_table.search(text):
            page.write_text(text[: found.start()] + table + text[found.end() :], encoding="utf-8")
            return
    print("warning: no page of the manual has this table", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/ too")
    arguments = parser.parse_args()
    if strays := set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section {min(strays)!r} (there are {', '.join(SECTIONS)})")

    files = build()
    # One core, so that no library's own threads count in its favour or against it.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder:
        measures = sections(files, Path(folder))
        for name in arguments.sections or SECTIONS:
            for table in measures[name]().split("\n\n"):
                print(table, end="\n\n", flush=True)
                if arguments.write:
                    write_into_manual(table)


if __name__ == "__main__":
    main()
