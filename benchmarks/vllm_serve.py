#!/usr/bin/env python3
"""Runs real vLLM with segattn and with its own backends: how closely they agree, and how many tokens a second.

Needs vLLM, the segattn package and an NVIDIA GPU with 80 GB. All engines start at once, and are timed in turns.
It fails if one of them does, or if we disagree.
"""

from __future__ import annotations

import argparse
import faulthandler
import itertools
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
import traceback
from dataclasses import dataclass, field, replace
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from vllm_cases import CASES, LOADS, OURS

WRONG_SCALE = 1.1
SLACK = 1.25  # how much further apart than the peers we may be
START = time.monotonic()

# By default vLLM reports its use, and finds its own address by a route to the internet.
ENVIRONMENT = {
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
    "HF_HUB_OFFLINE": "1",
    "VLLM_HOST_IP": "127.0.0.1",
    "GLOO_SOCKET_IFNAME": "lo",
    "NCCL_SOCKET_IFNAME": "lo",
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",
    "VLLM_USE_FLASHINFER_SAMPLER": "0",
    "OMP_NUM_THREADS": "1",
}

Scores = dict[str, list[float]]


def say(text: str) -> None:
    print(f"[{time.monotonic() - START:3.0f} s] {text}", flush=True)


def serve(name: str, backend: str, pipe: Connection, log: Path, patience: float) -> None:
    """An engine's process. It sends its log-probabilities, and then times each load that it is sent."""
    with log.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    faulthandler.enable()
    faulthandler.dump_traceback_later(patience)
    case = CASES[name]
    os.environ.update(ENVIRONMENT | case.environments.get(backend, {}))
    try:
        from vllm_engine import Engine, scale_times

        with tempfile.TemporaryDirectory() as folder:
            engine = Engine(case, backend, Path(folder))
        scores, wrong = engine.log_probabilities(), None
        if backend == OURS:
            with scale_times(WRONG_SCALE):
                wrong = engine.log_probabilities()
        if case.timed:
            engine.tokens_a_second(replace(LOADS["chat"], prompt=200, output=4), 0)  # for Triton to compile
        faulthandler.cancel_dump_traceback_later()
        pipe.send((scores, wrong))
        while case.timed:
            pipe.send(engine.tokens_a_second(*pipe.recv()))
    except Exception:
        traceback.print_exc()
    sys.stderr.flush()
    os._exit(0)


@dataclass
class Contender:
    case: str
    backend: str
    process: BaseProcess
    pipe: Connection
    log: Path
    scores: Scores | None = None
    wrong: Scores | None = None
    rates: dict[str, list[float]] = field(default_factory=dict)
    failed: bool = False

    def receive(self, deadline: float) -> Any:
        try:
            if self.pipe.poll(max(deadline - time.monotonic(), 0)):
                return self.pipe.recv()
        except (EOFError, ConnectionError):
            pass
        self.failed = True
        self.process.kill()
        say(f"{self.case} {self.backend} FAILED. The end of {self.log}:\n{self.log.read_text()[-1500:]}")
        return None


def start(case: str, backend: str, logs: Path, patience: float) -> Contender:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    log = logs / f"{case}-{backend}.log"
    log.touch()
    process = context.Process(target=serve, args=(case, backend, theirs, log, patience), daemon=True)
    process.start()
    theirs.close()
    return Contender(case, backend, process, ours, log)


def collect_scores(contenders: list[Contender], deadline: float) -> None:
    waiting: dict[Any, Contender] = {one.pipe: one for one in contenders}
    while waiting:
        for pipe in wait(list(waiting), max(deadline - time.monotonic(), 0)) or list(waiting):
            one = waiting.pop(pipe)
            if result := one.receive(deadline):
                one.scores, one.wrong = result
                say(f"{one.case} {one.backend} is ready")


def distance(first: Scores, second: Scores, part: str) -> float:
    return statistics.fmean(abs(a - b) for a, b in zip(first[part], second[part], strict=True))


def agreement(name: str, contenders: list[Contender]) -> tuple[list[str], bool]:
    """We agree if we are about as near to the peers as they are to each other, and a wrong scale is not."""
    found = {(one.case, one.backend): one.scores for one in contenders if one.scores}
    reference = CASES[name].reference or name
    judges = {key: found[key] for peer in CASES[reference].peers if (key := (reference, peer)) in found}
    peers = {key: found[key] for peer in CASES[name].peers if (key := (name, peer)) in found}
    ours = next(one for one in contenders if (one.case, one.backend) == (name, OURS))
    # With a rounded cache, the measure is how far each backend strays from the unrounded results.
    pairs = [(peer, judge) for peer in peers or judges for judge in judges if peer != judge]
    if not ours.scores or not ours.wrong or not pairs:
        return [f"{name}: too few engines ran"], False
    lines = [f"{name}: mean difference of log-probabilities, for prompts and for decodes"]
    for first, second in [*itertools.combinations([(name, OURS), *peers], 2)] + [
        (key, judge) for key in [(name, OURS), *peers] for judge in judges if reference != name
    ]:
        pair = f"{first[1]} to {second[1]}" + (f" of {reference}" if second[0] != name else "")
        figures = (f"{distance(found[first], found[second], part):.4f}" for part in ours.scores)
        lines.append(f"  {pair:38}" + "  ".join(figures))
    bound = {part: SLACK * max(distance(found[a], found[b], part) for a, b in pairs) for part in ours.scores}
    agrees = all(distance(ours.scores, judge, part) <= bound[part] for judge in judges.values() for part in bound)
    wrong = min(distance(ours.wrong, judge, "prompt") for judge in judges.values())
    noticed = wrong > bound["prompt"]
    lines.append(
        f"  within {bound['prompt']:.4f} and {bound['decode']:.4f}: {'yes' if agrees else 'NO'}. "
        f"With {WRONG_SCALE} times the scale: {wrong:.4f}, which {'fails' if noticed else 'PASSES TOO'}"
    )
    return lines, agrees and noticed


def time_in_turns(contenders: list[Contender], passes: int, deadline: float) -> None:
    for turn, name, load in itertools.product(range(passes), CASES, LOADS):
        timed = [one for one in contenders if one.case == name and CASES[name].timed and not one.failed]
        if not timed or time.monotonic() > deadline:
            continue
        first = turn % len(timed)  # so that each gets the card equally warm
        for one in timed[first:] + timed[:first]:
            one.pipe.send((LOADS[load], turn + 1))
            if rate := one.receive(time.monotonic() + 30):
                one.rates.setdefault(load, []).append(rate)
        say(f"{name} {load}: " + ", ".join(f"{x.backend} {x.rates[load][-1]:.0f}" for x in timed if not x.failed))


def speeds(contenders: list[Contender]) -> list[str]:
    lines = ["Output tokens a second: the median pass, the range, and ours over theirs"]
    for name, load in itertools.product(CASES, LOADS):
        rates = {one.backend: one.rates[load] for one in contenders if one.case == name and load in one.rates}
        for backend, passes in rates.items():
            median = statistics.median(passes)
            line = f"  {name:10}{load:6}{backend:12}{median:7.0f}  {min(passes):.0f} to {max(passes):.0f}"
            if backend != OURS and OURS in rates:
                line += f"  {statistics.median(rates[OURS]) / median:.3f}x"
            lines.append(line)
    return lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=list(CASES), default=list(CASES))
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--start-seconds", type=float, default=600, help="after which an engine is given up")
    parser.add_argument("--seconds", type=float, default=900, help="after which no further load is timed")
    parser.add_argument("--logs", type=Path, help="a folder for the engines' logs")
    options = parser.parse_args()
    logs = options.logs or Path(tempfile.mkdtemp(prefix="vllm-serve-"))
    logs.mkdir(parents=True, exist_ok=True)
    references = {CASES[name].reference for name in options.cases}
    names = [name for name in CASES if name in options.cases or name in references]
    contenders = [
        start(name, backend, logs, options.start_seconds * 0.95)
        for name in names
        for backend in (OURS, *CASES[name].peers)
    ]
    collect_scores(contenders, START + options.start_seconds)
    verdicts = [agreement(name, contenders) for name in names]
    print(*(line for lines, _ in verdicts for line in lines), sep="\n", flush=True)
    time_in_turns(contenders, options.passes, START + options.seconds)
    print(*speeds(contenders), sep="\n", flush=True)
    for one in contenders:
        one.process.kill()
    return 0 if all(agrees for _, agrees in verdicts) and not any(one.failed for one in contenders) else 1


if __name__ == "__main__":
    sys.exit(main())
