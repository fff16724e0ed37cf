"""Runs the probes that probes.json fixes, checks the judge, and keeps each report."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from stand_in import Json, Request, Response, completion, serve
from village import AT_ONCE, VILLAGE, Servers, probe

PLAN = json.loads(Path(__file__).with_name("probes.json").read_text(encoding="utf-8"))
CHARACTER = f"--character={PLAN['character']}"
ROUNDS = 3


def ask_all(servers: Servers, name: str, state: list[str], asked: list[list[str]]) -> list[Json]:
    """Each of `asked` is a question and its flags, and gets a seed of its own."""

    def ask(seed: int) -> Json:
        question, *flags = asked[seed]
        common = (CHARACTER, "-n1", f"--seed={1000 + seed}")
        return probe(VILLAGE, servers.speaker, [question], *common, *state, *flags)

    with ThreadPoolExecutor(AT_ONCE) as pool:
        trials = [trial for one in pool.map(ask, range(len(asked))) for trial in one["trials"]]
    servers.keep(name, trials)
    return trials


def tell(name: str, trials: list[Json], hits: list[bool]) -> None:
    counted = [hit for trial, hit in zip(trials, hits, strict=True) if not trial["failure"]]
    failed = len(trials) - len(counted)
    print(f"{name}: {sum(counted)} of {len(counted)}, and {failed} failed", flush=True)


def probe_verbs(servers: Servers) -> None:
    asked = [[line, f"--verb={verb}"] for verb, lines in PLAN["requests"].items() for line in lines]
    trials = ask_all(servers, "requests", ["--no-control"], asked)
    tell("requests that get the right verb", trials, [trial["hit"] for trial in trials])

    asked = [[line, "--verb=feel"] for line in PLAN["small_talk"]]
    trials = ask_all(servers, "small_talk", ["--no-control"], asked)
    acts = [trial["action"] is not None and not trial["hit"] for trial in trials]
    tell("small talk that gets a verb other than feel", trials, acts)


def probe_states(servers: Servers) -> None:
    for name, plan in PLAN["states"].items():
        judge = [f"--judge={plan['claim']}", f"--judge-url={servers.judge}"]
        asked = [[question, *judge] for question in plan["questions"] * ROUNDS]
        trials = ask_all(servers, name, plan["flags"], asked)
        for arm, with_state in (("with", True), ("without", False)):
            if own := [trial for trial in trials if trial["with_state"] == with_state]:
                tell(f"{name}, {arm} the state", own, [trial["hit"] for trial in own])


def check_judge(servers: Servers) -> None:
    """A stand-in speaks the labelled replies, and the real model judges them."""
    labelled = json.loads(Path(__file__).with_name("labelled.json").read_text(encoding="utf-8"))
    for claim, labels in labelled["claims"].items():
        speeches = iter(labels["yes"] + labels["no"])

        def speak(_: Request) -> Response:
            return completion(json.dumps({"say": next(speeches), "action": None}))

        yes, count = len(labels["yes"]), len(labels["yes"]) + len(labels["no"])
        flags = (f"--judge={claim}", f"--judge-url={servers.judge}", f"-n{count}", "--no-control")
        with serve(speak) as url:
            hits = [t["hit"] for t in probe(VILLAGE, url, ["?"], CHARACTER, *flags)["trials"]]
        found, wrong = sum(hits[:yes]), sum(hits[yes:])
        print(
            f"judge of '{claim}': agrees on {found + count - yes - wrong} of {count}; says yes to "
            f"{found} of {yes} labelled yes, and to {wrong} of {count - yes} labelled no",
            flush=True,
        )
