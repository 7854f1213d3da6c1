# shellcheck shell=bash
# What a user does with an installed segattn. $standin names the stand-in HIP library, which plays their GPU.

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=$(dirname "$(dirname "$here")")
: "${standin:?}"
export SEGATTN_STANDIN_GPUS=gfx1201

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

die() {
  echo "failed: $*" >&2
  exit 1
}

# Configures the project $1, which holds the examples, in the folder $2. Further arguments go to CMake.
configure_examples() {
  cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_CUDAToolkit=ON -Dhip_DIR="$here/hip" -DSTANDIN="$standin" "${@:3}"
}

use_through_cmake() {
  local prefix=$1 build
  build=$(mktemp -d -p "$scratch")
  configure_examples "$root/examples" "$build" -DCMAKE_PREFIX_PATH="$prefix"
  cmake --build "$build"
  "$build/ggml-layout-hip"
  "$build/graph-replay-hip"
}

# Builds the example $2 against the prefix $1 with the compiler and options that follow, and runs it.
use_through_pkg_config() {
  local pc flags
  pc=$(find "$1" -name segattn.pc)
  read -ra flags <<<"$(pkg-config --cflags --libs "$pc")"
  "${@:3}" -Wall -Wextra -pedantic -Werror -DEXAMPLE_USES_HIP -I "$here/hip/include" "$root/examples/$2" -o program \
    "${flags[@]}" "$standin" -lm
  LD_LIBRARY_PATH=$(pkg-config --variable=libdir "$pc"):${standin%/*}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} ./program
}

# Tunes one cell with no GPU, in an empty folder.
use_the_tool() (
  cd "$(mktemp -d -p "$scratch")" || exit
  echo '{"batch": 2, "query_len": 1, "seq_len": 32, "heads": [[4, 1]], "dim": 64}' >grid.json
  "$1/bin/segattn-tune" --arch gfx1201 --grid grid.json --out tuned
  grep -q '"source":"estimated"' tuned/gfx1201.jsonl || die "the table has no row"
  "$1/bin/segattn-tune" emit --arch gfx1201 --out tuned --check
)
