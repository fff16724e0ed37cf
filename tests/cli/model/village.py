"""Runs the program that $MIEN names on the village."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from stand_in import Json

VILLAGE = Path(__file__).resolve().parents[3] / "samples/village"
# As many as llama-server is given slots: one pass over the weights then serves them all.
AT_ONCE = 8


class CheckFailed(Exception):
    pass


@dataclass
class Servers:
    """The judge has a server of its own, so that neither evicts the other's cached prompt."""

    speaker: str
    judge: str
    reports: Path

    def keep(self, name: str, trials: list[Json]) -> None:
        self.reports.mkdir(exist_ok=True)
        text = json.dumps(trials, indent=2, ensure_ascii=False)
        (self.reports / f"{name}.json").write_text(text, encoding="utf-8")


def mien(*arguments: str | Path, lines: str = "") -> str:
    result = subprocess.run(
        [os.environ["MIEN"], *arguments], input=lines, capture_output=True, encoding="utf-8"
    )
    if result.returncode != 0:
        raise CheckFailed(f"mien {arguments[0]} failed:\n{result.stderr}")
    return result.stdout


def probe(catalog: Path, url: str, questions: list[str], *flags: str) -> Json:
    """The report of `mien probe`, also when none of its few requests gave a whole reply."""
    with tempfile.TemporaryDirectory(prefix="mien-probe-") as folder:
        path = Path(folder) / "report.json"
        asked = [f"--question={question}" for question in questions]
        common = ("--constraint=gbnf", "--max-tokens=120", "--timeout=900", f"--output={path}")
        try:
            mien("probe", catalog, f"--url={url}", *common, *asked, *flags)
        except CheckFailed:
            if not path.exists():
                raise
        report: Json = json.loads(path.read_text(encoding="utf-8"))
    if report["stopped"]:
        raise CheckFailed(f"mien probe stopped: {report['stopped']}")
    return report
