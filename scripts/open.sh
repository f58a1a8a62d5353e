#!/bin/sh
# Opens a page in the default browser, or prints its address where there is no display.
address="file://$(printf %s "$PWD/$1" | sed 's/%/%25/g; s/ /%20/g; s/#/%23/g; s/?/%3F/g')"
echo "The playground is at $address"

if [ "$(uname)" = Darwin ]; then
  open "$address"
elif [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && command -v xdg-open >/dev/null; then
  xdg-open "$address" >/dev/null 2>&1 &
fi
