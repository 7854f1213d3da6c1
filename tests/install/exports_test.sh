#!/usr/bin/env bash
# The library $1 exports just what the headers in the folder $2 declare, and needs only the system's own libraries.
set -euo pipefail
export LC_ALL=C

# Without their classes and namespaces. Constructors, destructors and operators are left to the examples.
declared() {
  sed 's|//.*||' "$@" | tr '\n' ' ' | grep -oP '[\w>&*] +\K[a-z_]+(?=\([^();]*\)( const)?;)'
}

headers=("$2"/{attention,selector}.hpp "$2/segattn.h")
exported() {
  nm --dynamic --defined-only --demangle --without-symbol-versions "$1" | grep -v ' A SEGATTN_' | cut -d ' ' -f 3- |
    grep -vxE 'segattn::Attention::((Attention|operator=)\(segattn::Attention&&\)|~Attention\(\))' |
    sed -E 's/^segattn::(\w+::)?([a-z_]+)(\[abi:\w+\])?\(.*/\2/'
}

diff --label declared --label exported -u <(declared "${headers[@]}" | sort) <(exported "$1" | sort)

readelf --dynamic "$1" | grep -F 'soname: [libsegattn.so.0]'
if readelf --dynamic "$1" | grep NEEDED | grep -vE '\[(libstdc\+\+|libgcc_s|libc|libm|libdl|libpthread|ld-linux.*)\.so'; then
  exit 1
fi
