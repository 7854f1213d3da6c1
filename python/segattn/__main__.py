"""Runs a Python program with its attention routed through segattn."""

import os
import sys
from pathlib import Path

USAGE = "usage: python -m segattn (SCRIPT | -m MODULE) [ARGUMENT ...]"


def main(arguments: list[str]) -> None:
    if arguments[:1] in (["-h"], ["--help"]):
        print(f"{USAGE}\n\n{__doc__}")
        return
    is_module = arguments[:1] == ["-m"]
    program = arguments[1:] if is_module else arguments
    if not program or program[0].startswith("-"):
        sys.exit(USAGE)
    if not is_module and not Path(program[0]).exists():
        sys.exit(f"segattn: there is no script {program[0]}")
    flags = [flag for flag in sys.orig_argv[1 : -len(sys.argv)] if flag != "-m"]
    # This process has imported PyTorch, and programs such as ComfyUI must set its variables before that.
    os.execv(sys.executable, [sys.executable, *flags, str(Path(__file__).with_name("_run_routed.py")), *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
