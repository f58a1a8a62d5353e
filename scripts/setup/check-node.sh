#!/bin/sh
# Vite, which the tests use, sets the lowest version.
node -e '
  const [major, minor] = process.versions.node.split(".").map(Number);
  process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1);
' 2>/dev/null && exit 0
echo 'Building and testing Carom needs Node 20.19 or later, with npm. Install it and try again.' >&2
exit 1
