#!/usr/bin/env bash
# Writes TOOLCHAIN/emcc, which runs the pinned Emscripten without putting its Node and Clang on the PATH.
# Takes the first that is there: an emcc of that version, conda-forge through micromamba, the official emsdk.
# shellcheck source=scripts/setup/common.sh
source "$(dirname "$0")/common.sh"

toolchain=$1
version=$(cat emsdk-version.txt)
binaryen_version=121

from_conda() {
  [[ -e $2/.complete ]] && return
  rm -rf "$2"
  micromamba create --quiet --yes --prefix "$2" --override-channels --channel conda-forge "$1"
  touch "$2/.complete"
}

lock emscripten
[[ -x $toolchain/emcc ]] && exit 0
echo "Setting up Emscripten $version in $cache"

if has emcc && [[ $(emcc -dumpversion) == "$version" ]]; then
  command="exec '$(command -v emcc)'"
elif has micromamba; then
  root=$cache/emscripten-$version
  from_conda "emscripten=$version" "$root"
  # The Binaryen that comes with that package is too old for it, and fails at -O3 and -Os.
  binaryen=$cache/binaryen-$binaryen_version
  from_conda "binaryen=$binaryen_version" "$binaryen"
  command="PATH='$root/bin':\$PATH EM_BINARYEN_ROOT='$binaryen' exec '$root/bin/emcc'"
  last_flags=-Wno-version-check
else
  root=$cache/emsdk-$version
  rm -rf "$root"
  git clone --quiet --depth 1 --branch "$version" https://github.com/emscripten-core/emsdk.git "$root"
  "$root/emsdk" install "$version"
  "$root/emsdk" activate "$version"
  command="exec '$root/upstream/emscripten/emcc'"
fi

mkdir -p "$toolchain"
draft=$toolchain/emcc.new
printf '#!/bin/sh\n%s "$@" %s\n' "$command" "${last_flags-}" >"$draft"
chmod +x "$draft"

# The first compilation unpacks the headers, which clang-tidy reads too.
"$draft" -c -x c /dev/null -o "$toolchain/empty.o"
rm "$toolchain/empty.o"
ln -sfn "$("$draft" --cflags | grep -o -- '--sysroot=[^ ]*' | cut -d= -f2)" "$toolchain/sysroot"
mv "$draft" "$toolchain/emcc"
