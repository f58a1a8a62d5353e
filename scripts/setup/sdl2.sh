#!/usr/bin/env bash
# Writes TOOLCHAIN/sdl2.flags, the emcc arguments for SDL2. Emscripten's own port comes from GitHub; where
# that is out of reach, the same back end is built from Debian's source package.
# shellcheck source=scripts/setup/common.sh
source "$(dirname "$0")/common.sh"

toolchain=$1
emcc=$toolchain/emcc
folders=(. atomic audio audio/{emscripten,dummy,disk} cpuinfo dynapi events file filesystem/emscripten haptic
  haptic/dummy hidapi joystick joystick/emscripten libm loadso/dlopen locale locale/emscripten misc
  misc/emscripten power power/emscripten render render/{opengles2,software} sensor sensor/dummy stdlib
  thread thread/generic timer timer/unix video video/{emscripten,dummy,yuv2rgb})

# Uses a private copy of apt's sources, so that the system's are left alone.
download_source() {
  mkdir -p sources lists/partial
  local file
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    grep -qsE '^[^#]*/(debian|ubuntu)/?( |$)' "$file" || continue
    sed -E 's/^Types:.*/Types: deb-src/; /^deb-src /d; s/^deb /deb-src /' "$file" >"sources/${file##*/}"
  done
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/sources"
    -o "Dir::State::Lists=$PWD/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" source --download-only libsdl2
  tar -xf libsdl2_*.orig.tar.?z --strip-components=1
}

build_from_source() {
  has apt-get || fail "SDL2 could not be downloaded from GitHub, and there is no apt-get to fetch its source."
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  download_source
  mkdir objects
  cd objects
  local folder
  for folder in "${folders[@]}"; do printf '%s\n' "../src/$folder"/*.c; done |
    xargs -n 16 -P "$(getconf _NPROCESSORS_ONLN)" "$emcc" -c -Os -w -fwrapv-pointer -I../include
  rm -rf "$toolchain/sdl2"
  mkdir -p "$toolchain/sdl2/include"
  cp -R ../include "$toolchain/sdl2/include/SDL2"
  ar rcS "$toolchain/sdl2/libsdl2-source.a" ./*.o
}

lock sdl2
[[ -e $toolchain/sdl2.flags ]] && exit 0
echo "Setting up SDL2 in $cache"

if "$emcc" --use-port=sdl2 -c -x c /dev/null -o "$toolchain/empty.o" 2>/dev/null; then
  rm "$toolchain/empty.o"
  flags=--use-port=sdl2
else
  build_from_source
  sdl=$toolchain/sdl2
  flags="-isystem '$sdl/include' -isystem '$sdl/include/SDL2' -L'$sdl' -lsdl2-source"
  flags+=' -Wno-unused-command-line-argument'
fi
echo "$flags" >"$toolchain/sdl2.flags"
