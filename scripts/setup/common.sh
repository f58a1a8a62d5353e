# Shared by the set-up scripts.
# shellcheck shell=bash
set -euo pipefail

cache=${XDG_CACHE_HOME:-$HOME/.cache}/carom

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

# Waits until no other clone is installing the thing named, and keeps them out until this script ends.
lock() {
  mkdir -p "$cache"
  exec 9>"$cache/$1.lock"
  if has flock; then flock 9; fi
}
