"""A folder that looks like a built checkout, with a small file under each name that the docs use."""

import json
import shutil
import struct
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The real ./dev would install packages and build. This is what it runs after that.
DEV = """#!/bin/sh
case $1 in
  tune) shift ;;
  contribute) ;;
  *) echo "./dev $1 builds the checkout, so its block needs a marker" >&2 && exit 2 ;;
esac
exec segattn-tune "$@"
"""

# The one change to a command. The default grid would take the emulator hours, so a command that would tune its shapes
# gets the single one of my.json. If it also names an arch, the docs mean it to run without that GPU.
TOOL = """#!/bin/sh
case ${1:---} in
  --* | contribute)
    case " $* " in
      *" --grid "* | *" --trace "*) ;;
      *" --arch "*) SEGATTN_STANDIN_GPUS=gfx1036 exec build/segattn-tune "$@" --grid my.json ;;
      *) exec build/segattn-tune "$@" --grid my.json ;;
    esac ;;
esac
exec build/segattn-tune "$@"
"""

# The layer of engine.cpp. The emulator is the GPU, so the model has few heads and a short context.
HEADS, KV_HEADS, DIM, CONTEXT = 4, 1, 64, 32
MODEL = {
    "model_type": "llama",
    "torch_dtype": "bfloat16",
    "num_hidden_layers": 2,
    "hidden_size": HEADS * DIM,
    "num_attention_heads": HEADS,
    "num_key_value_heads": KV_HEADS,
    "max_position_embeddings": CONTEXT,
}
GRID = {"batch": 2, "query_len": 1, "seq_len": CONTEXT, "heads": [[HEADS, KV_HEADS]], "dim": DIM}
SUITE = {"name": "decodes", "requests": [[1, CONTEXT, 2]], "heads": [HEADS, KV_HEADS], "dim": DIM}


def saved_batch() -> bytes:
    """One decode over three keys."""
    tensors = {
        "q": ("BF16", [1, HEADS, DIM], bytes(2 * HEADS * DIM)),
        "out": ("BF16", [1, HEADS, DIM], bytes(2 * HEADS * DIM)),
        "k_cache": ("BF16", [1, 16, KV_HEADS, DIM], bytes(32 * KV_HEADS * DIM)),
        "v_cache": ("BF16", [1, 16, KV_HEADS, DIM], bytes(32 * KV_HEADS * DIM)),
        "block_table": ("I32", [1, 1], struct.pack("<i", 0)),
        "query_start_loc": ("I32", [2], struct.pack("<ii", 0, 1)),
        "seq_lens": ("I32", [1], struct.pack("<i", 3)),
    }
    facts = {"sm_scale": "0.125", "causal": "true", "max_query_len": "1", "max_seq_len": "3"}
    header: dict[str, object] = {"__metadata__": facts | {"k_format": "bf16", "v_format": "bf16"}}
    data = b""
    for name, (dtype, shape, content) in tensors.items():
        header[name] = {"dtype": dtype, "shape": shape, "data_offsets": [len(data), len(data) + len(content)]}
        data += content
    text = json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + data


def make_fixtures(folder: Path, build: Path, environment: dict[str, str]) -> None:
    files = {
        "dev": DEV.encode(),
        "bin/segattn-tune": TOOL.encode(),
        "Llama-3.1-8B/config.json": json.dumps(MODEL).encode(),
        "requests.csv": b"input_length,output_length\n1,2\n1,2\n",
        "my.json": json.dumps(GRID).encode(),
        "suite.jsonl": json.dumps(SUITE).encode(),
        "batch.safetensors": saved_batch(),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in ("dev", "bin/segattn-tune"):
        (folder / name).chmod(0o755)
    for name in ("tables", "configs"):
        shutil.copytree(ROOT / name, folder / name)
    (folder / "build").symlink_to(build)
    (folder / "engine").symlink_to(build / "docs_engine")

    # What earlier tuning has left: segattn.sqlite and tuned/, and a copy of the table.
    tune = [str(build / "segattn-tune"), "--grid", "my.json"]
    subprocess.run(tune, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    shutil.copytree(folder / "tuned", folder / "earlier")
