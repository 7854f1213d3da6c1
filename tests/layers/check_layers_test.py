"""Plants one fault at a time in a copy of the source, which scripts/check_layers.py must name."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

FAULTS = [
    ("tuner/store/planted.hpp", '#include "tuner/search/search.hpp"', "includes tuner/search/search.hpp"),
    ("tuner/search/cell/planted.cpp", '#include "../search.hpp"', "includes tuner/search/search.hpp"),
    ("kernels/spec/planted.hpp", "#include <segattn/layer.hpp>", "includes runtime/include/segattn/layer.hpp"),
    ("tuner/new/planted.hpp", "", "its folder has no place"),
]

with tempfile.TemporaryDirectory() as folder:
    for top in ("kernels", "runtime", "tuner"):
        shutil.copytree(ROOT / top, Path(folder, top))
    for name, text, cause in FAULTS:
        file = Path(folder, name)
        file.parent.mkdir(exist_ok=True)
        file.write_text(text)
        command = [sys.executable, str(ROOT / "scripts/check_layers.py"), folder]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 1, done
        assert f"{name}: {cause}" in done.stderr, done
        file.unlink()
