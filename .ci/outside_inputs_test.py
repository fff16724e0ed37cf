"""Feeds `mien` the YAML that is kept beside the checkout. It may refuse any of it, but it must
neither crash nor hang.

Usage: outside_inputs_test.py MIEN FOLDER
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

TIME_OUT_SECONDS = 20


def suite_files(suite, scratch):
    for line in suite.read_bytes().splitlines():
        case = json.loads(line)
        path = scratch / (case["id"].replace("/", "-") + ".yaml")
        path.write_bytes(case["yaml"].encode())
        yield path


def fault_on(mien, path):
    command = "test" if path.name.endswith(".scenario.yaml") else "check"
    try:
        result = subprocess.run([mien, command, path], capture_output=True, timeout=TIME_OUT_SECONDS)
    except subprocess.TimeoutExpired:
        return f"mien {command} did not end in {TIME_OUT_SECONDS} s"
    if result.returncode in (0, 1):
        return None
    return f"mien {command} ended with {result.returncode}: {result.stderr.decode(errors='replace')}"


def main(mien, folder):
    suite, cases = Path(folder, "data/yaml-test-suite.jsonl"), Path(folder, "cases")
    for path in (suite, cases):
        print(f"{path}: {'found' if path.exists() else 'not there, so not run'}")
    with tempfile.TemporaryDirectory() as scratch:
        paths = list(suite_files(suite, Path(scratch))) if suite.exists() else []
        paths += sorted(cases.rglob("*.yaml"))
        faults = [f"{path.name}: {fault}" for path in paths if (fault := fault_on(mien, path))]
    if paths:
        print(*faults, f"outside: {len(paths) - len(faults)} passed, {len(faults)} failed", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
