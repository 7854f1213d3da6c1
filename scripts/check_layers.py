"""usage: check_layers.py ROOT

Fails unless each folder of kernels/, runtime/ and tuner/ includes only its own files and those of folders before it
in LAYERS. So no folders can form a cycle. A folder's sub-folders are layers of their own.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

LAYERS = """
    kernels/spec kernels/arch kernels/formats kernels/features kernels/schedules
    kernels/loops kernels/loops/portable kernels/loops/hopper kernels

    runtime/include runtime/support runtime/loader runtime/compile runtime/driver runtime/validate
    runtime/formats runtime/tables runtime/dispatch runtime/pack runtime/record runtime runtime/c

    tuner/support
    tuner/emulator/core tuner/emulator/isa tuner/emulator
    tuner/workload tuner/workload/models tuner/workload/traces tuner/workload/grid
    tuner/store/sqlite tuner/store
    tuner/measure/check tuner/measure/data tuner/measure tuner/measure/compile tuner/measure/gpu
    tuner/search/space tuner/search/ranking tuner/search/cell tuner/search
    tuner/tables tuner/tables/diff
    tuner/report tuner/contribution tuner/cli
""".split()  # noqa: SIM905 (the lines group them)

PUBLIC = "runtime/include"  # one layer, whose headers are included by their path below it
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


def layer_of(file: PurePosixPath) -> str:
    return PUBLIC if file.is_relative_to(PUBLIC) else str(file.parent)


def included_by(root: Path, file: Path) -> Iterator[PurePosixPath]:
    """The project's own files among those that it includes."""
    for name in INCLUDE.findall(file.read_text(encoding="utf-8")):
        for folder in (file.parent, root, root / PUBLIC):
            found = (folder / name).resolve()
            if found.is_file() and found.is_relative_to(root):
                yield PurePosixPath(found.relative_to(root))
                break


def problems(root: Path, layers: Sequence[str]) -> Iterator[str]:
    rank = {layer: number for number, layer in enumerate(layers)}
    tops = {layer.split("/")[0] for layer in layers}
    files = sorted(file for top in tops for file in (root / top).rglob("*") if file.suffix in (".cpp", ".hpp", ".h"))
    unused = set(layers)
    for file in files:
        name = PurePosixPath(file.relative_to(root))
        own = layer_of(name)
        unused.discard(own)
        if own not in rank:
            yield f"{name}: its folder has no place in LAYERS"
            continue
        for other in included_by(root, file):
            if rank.get(layer_of(other), len(layers)) > rank[own]:
                yield f"{name}: includes {other}, whose folder does not come before {own}"
    for layer in sorted(unused):
        yield f"{layer}: is in LAYERS, but has no source"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit("\n".join(problems(Path(sys.argv[1]).resolve(), LAYERS)) or None)
