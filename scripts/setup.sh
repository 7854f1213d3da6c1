# shellcheck shell=bash
# Installs what ./dev and .ci/run find missing. What is there already, from any source, is used as it is.

scripts=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
if [[ ${XDG_CACHE_HOME:-} == /* ]]; then
  fetched=$XDG_CACHE_HOME/segattn-dev
else
  fetched=$HOME/.cache/segattn-dev
fi

say() { echo "dev: $*" >&2; }

die() {
  say "$@"
  exit 2
}

have_command() { command -v "$1" >/dev/null; }

have_header() {
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -std=c++20 -E -x c++ - &>/dev/null
}

have_package() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

apt_install() {
  (($#)) || return 0
  have_command apt-get || die "please install what Debian calls: $*"
  local as_root=()
  if ((EUID != 0)); then
    have_command sudo || die "please run as root: apt-get install $*"
    as_root=(sudo)
  fi
  say "installing $*"
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Each argument is KIND:THING:PACKAGE, where have_KIND tells whether THING is there.
need() {
  local wanted kind thing package missing=()
  for wanted; do
    IFS=: read -r kind thing package <<<"$wanted"
    "have_$kind" "$thing" || missing+=("$package")
  done
  apt_install "${missing[@]}"
}

# Makes the Python environment $1 with the packages that follow, unless it has been made with them.
need_python_environment() {
  local folder=$1
  shift
  [[ $(cat "$folder/packages" 2>/dev/null) == "$*" && -x $folder/bin/python ]] && return
  python3 -c 'import ensurepip' &>/dev/null || apt_install python3-venv ca-certificates
  python3 -m venv --clear "$folder"
  (($# == 0)) || "$folder/bin/pip" install --quiet "$@" >&2
  echo "$*" >"$folder/packages"
}

has_hiprtc() { [[ -e $1/libhiprtc.so.6 || -e $1/libhiprtc.so.7 ]]; }

# Looks where runtime/driver/libraries.cpp does.
system_has_hiprtc() {
  local folders folder
  IFS=: read -ra folders <<<"${LD_LIBRARY_PATH:-}"
  for folder in "${folders[@]}" {"${ROCM_PATH:-/opt/rocm}",/opt/rocm}/{lib,lib64}; do
    has_hiprtc "$folder" && return
  done
  [[ $(PATH=$PATH:/sbin ldconfig -p 2>/dev/null) == *libhiprtc.so.[67]\ * ]]
}

conda_create() {
  local prefix=$1 package=$2 client
  for client in micromamba mamba conda; do
    if have_command "$client"; then
      "$client" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$package" >&2
      return
    fi
  done
  # Debian has no conda client. This library, by the makers of mamba and pixi, is one.
  need_python_environment "$fetched/rattler" 'py-rattler==0.30.*'
  "$fetched/rattler/bin/python" "$scripts/conda_create.py" "$prefix" "$package" >&2
}

need_hiprtc() {
  system_has_hiprtc && return
  local rocm=${SEGATTN_ROCM:-$fetched/rocm}
  # A conda prefix cannot be moved, so it is made in place, and a mark beside it tells of an interrupted fetch.
  local mark=${rocm%/}.incomplete
  if [[ -e $mark ]]; then
    rm -rf "$rocm"
  elif has_hiprtc "$rocm/lib"; then
    return
  elif [[ -e $rocm ]]; then
    rmdir "$rocm" 2>/dev/null || die "$rocm has no lib/libhiprtc.so.6 or .7; remove it, or set SEGATTN_ROCM to another"
  fi
  say "fetching hipRTC from conda-forge into $rocm"
  mkdir -p "$(dirname "$mark")"
  touch "$mark"
  conda_create "$rocm" hip-runtime-amd=6.3.3
  rm "$mark"
}
