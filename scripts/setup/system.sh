#!/usr/bin/env bash
# Installs the compilers, linters and browsers that the tests use, where they are missing.
# shellcheck source=scripts/setup/common.sh
source "$(dirname "$0")/common.sh"

has_fuzzer() { has clang && compgen -G "$(clang -print-resource-dir)/lib/*/libclang_rt.fuzzer*" >/dev/null; }

missing_packages() {
  local tool
  for tool in gcc clang clang-format clang-tidy gcovr pkg-config git python3; do has $tool || echo $tool; done
  has xz || echo xz-utils
  has_fuzzer || echo libclang-rt-dev
  pkg-config --exists sdl2 2>/dev/null || echo libsdl2-dev
  has "${CHROMIUM:-chromium}" || has chromium-browser || has google-chrome || echo chromium
  has "${FIREFOX:-firefox-esr}" || has firefox || echo firefox-esr
}

as_root() { if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi; }

[[ -n $(missing_packages) ]] || exit 0
lock system
packages=$(missing_packages | xargs)
[[ -n $packages ]] || exit 0
has apt-get || fail "There is no apt-get here. Install your system's equivalents of these Debian packages: $packages"

echo "Installing $packages"
as_root apt-get -qq update || echo 'Some package lists could not be updated; going on with the rest.' >&2
# shellcheck disable=SC2086
as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 install \
  --no-install-recommends $packages >/dev/null
