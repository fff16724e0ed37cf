"""The steps of ./dev model, which installs what they need."""

import argparse
import signal
import sys
from pathlib import Path

from limits import check_grammars, check_replies
from llama import Library, llama_server
from probes import check_judge, probe_states, probe_verbs
from token_error import compare_tokens
from village import AT_ONCE, CheckFailed, Servers

SERVER_STEPS = {
    "replies": [check_replies],
    "probes": [probe_verbs, probe_states],
    "judge": [check_judge],
}


def run_steps(steps: list[str], folder: Path, model: Path, estimator: Path, threads: int) -> None:
    print(f"model: {model.name}", flush=True)
    if "grammars" in steps:
        check_grammars(Library(folder / "llama", model))
    if "tokens" in steps:
        compare_tokens(Library(folder / "llama", model), estimator)
    if chosen := [run for step, runs in SERVER_STEPS.items() if step in steps for run in runs]:
        print(f"starting llama-server; the replies go to {folder / 'reports'}", flush=True)
        with (
            llama_server(folder / "llama", model, threads, AT_ONCE, folder / "server.log") as url,
            llama_server(folder / "llama", model, threads, 1, folder / "judge.log") as judge,
        ):
            for run in chosen:
                run(Servers(url, judge, folder / "reports"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for flag in ("--folder", "--model", "--estimator"):
        parser.add_argument(flag, type=Path, required=True)
    parser.add_argument("--threads", type=int, required=True)
    parser.add_argument("steps", nargs="+")
    # Leaving by an exception stops the server.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("stopped"))
    try:
        run_steps(**vars(parser.parse_args()))
    except CheckFailed as failure:
        sys.exit(f"failed: {failure}")
