#!/usr/bin/env bash
# Usage: system.sh test|fuzz|coverage. Installs the system's tools for that target, where they are missing.
# shellcheck source=scripts/setup/common.sh
source "$(dirname "$0")/common.sh"

target=$1

find_browser() { "$(dirname "$0")/find-browser.sh" "$1" >/dev/null; }

# Each system keeps the library in a different place, so ask the linker.
has_fuzzer() {
  echo 'int LLVMFuzzerTestOneInput(const char *data, unsigned long size) { return 0; }' |
    clang -fsanitize=fuzzer -x c - -o /dev/null 2>/dev/null
}

# Prints the Debian package of each tool that is missing.
missing_packages() {
  local tool
  case $target in
  test)
    for tool in gcc clang pkg-config git python3; do has $tool || echo $tool; done
    # A program that the user has named is not ours to install.
    has clang-format || [[ ${CLANG_FORMAT:-clang-format} != clang-format ]] || echo clang-format
    has clang-tidy || [[ ${CLANG_TIDY:-clang-tidy} != clang-tidy ]] || echo clang-tidy
    has xz || echo xz-utils
    pkg-config --exists sdl2 2>/dev/null || echo libsdl2-dev
    [[ -n ${CHROMIUM-} ]] || find_browser chromium 2>/dev/null || echo chromium
    [[ -n ${FIREFOX-} ]] || find_browser firefox 2>/dev/null || echo firefox-esr
    ;;
  fuzz)
    has clang || echo clang
    has_fuzzer || echo libclang-rt-dev
    ;;
  coverage) for tool in gcc gcovr; do has $tool || echo $tool; done ;;
  *) fail 'Usage: system.sh test|fuzz|coverage' ;;
  esac
}

as_root() { if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi; }

is_offered() { [[ $(LC_ALL=C apt-cache policy "$1") == *'Candidate: '[0-9]* ]]; }

install_missing() {
  local packages package offered=''
  packages=$(missing_packages | xargs)
  [[ -n $packages ]] || return 0
  as_root apt-get -qq update || echo 'Some package lists could not be updated; going on with the rest.' >&2
  # Ubuntu has neither browser under Debian's name, and one unknown name would stop apt installing the others.
  for package in $packages; do
    if is_offered "$package"; then offered+=" $package"; fi
  done
  [[ -n $offered ]] || return 0
  echo "Installing$offered"
  # shellcheck disable=SC2086
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 install \
    --no-install-recommends $offered >/dev/null
}

missing=$(missing_packages)
[[ -n $missing ]] || exit 0
if has apt-get; then
  lock system
  install_missing
  missing=$(missing_packages)
  [[ -n $missing ]] || exit 0
fi

for package in $missing; do
  case $package in
  chromium | firefox-esr) find_browser "${package%-esr}" || true ;;
  libclang-rt-dev) echo "Fuzzing needs a clang with libFuzzer (Debian's $package). Apple's has none." >&2 ;;
  *) echo "Install your system's equivalent of Debian's $package." >&2 ;;
  esac
done
exit 1
