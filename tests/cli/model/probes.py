"""Runs the probes that probes.json fixes, and keeps each report."""

import functools
import json
import shutil
import tempfile
import threading
import urllib.request
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from stand_in import Json, Request, Response, serve
from village import AT_ONCE, VILLAGE, probe

PLAN = json.loads(Path(__file__).with_name("probes.json").read_text(encoding="utf-8"))


def run_probe(url: str, name: str, variant: Json, stage: str, count: int, seed: int) -> Json:
    plan = PLAN["probes"][name]
    flags = [f"--character={PLAN['character']}", f"--set={plan['set']}", f"--words={plan['words']}"]
    flags += [f"-n{count}", f"--seed={seed}"]
    if "placement" in variant:
        flags.append(f"--placement={variant['placement']}")
    with tempfile.TemporaryDirectory(prefix="mien-village-") as folder:
        catalog = Path(shutil.copytree(VILLAGE, Path(folder) / "village"))
        if "sentence" in variant:
            phrasing = {"phrasing": {"en": {"sentence": variant["sentence"]}}}
            (catalog / "reworded.yaml").write_text(json.dumps(phrasing), encoding="utf-8")
        return probe(catalog, url, plan[stage], *flags)


def tell(name: str, variant: Json, report: Json) -> None:
    arms = (
        "{arm} {mentions} of {replies} ({interval[0]:.0%} to {interval[1]:.0%}), {failed} failed".format(
            arm=arm, **report[arm]
        )
        for arm in ("with", "without")
    )
    print(f"{name}, {' '.join(variant.values()) or 'default'}: {'; '.join(arms)}", flush=True)


def run_all(url: str, variants: list[Json], stage: str, count: int, seed: int, keep: Path) -> None:
    keep.mkdir(exist_ok=True)

    def run_one(number: int, name: str) -> None:
        report = run_probe(url, name, variants[number], stage, count, seed)
        text = json.dumps(report, indent=2, ensure_ascii=False)
        (keep / f"{stage}-{name}-{number}.json").write_text(text, encoding="utf-8")
        tell(name, variants[number], report)

    with ThreadPoolExecutor(2 * AT_ONCE) as pool:
        jobs = [
            pool.submit(run_one, i, name) for i in range(len(variants)) for name in PLAN["probes"]
        ]
    for job in jobs:
        job.result()


def compare_variants(url: str, keep: Path) -> None:
    """The requests without the state are the same for every variant, so each is sent on once."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    locks: dict[str, threading.Lock] = defaultdict(threading.Lock)

    @functools.cache
    def ask(path: str, body: str) -> Response:
        with direct.open(url + path, body.encode()) as response:
            return Response(response.read().decode())

    def answer(request: Request) -> Response:
        body = json.dumps(request.body)
        with locks[body]:
            return ask(request.path, body)

    with serve(answer) as relay:
        run_all(relay, PLAN["variants"], "tuning", count=32, seed=1, keep=keep)


def confirm_default(url: str, keep: Path) -> None:
    """More than 30 are asked, since a reply that is cut off does not count."""
    run_all(url, [{}], "fresh", count=40, seed=1000, keep=keep)
