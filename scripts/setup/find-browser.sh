#!/usr/bin/env bash
# Usage: find-browser.sh chromium|firefox. Prints the program that the tests run, or says how to get one.
# shellcheck source=scripts/setup/common.sh
source "$(dirname "$0")/common.sh"

case $1 in
chromium)
  setting=CHROMIUM
  # Chrome comes first because Ubuntu's Chromium is a snap, which cannot see the tests' files in /tmp.
  names=(google-chrome google-chrome-stable chromium chromium-browser
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
    /Applications/Chromium.app/Contents/MacOS/Chromium)
  ;;
firefox)
  setting=FIREFOX
  names=(firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  ;;
*) fail 'Usage: find-browser.sh chromium|firefox' ;;
esac

if [[ -n ${!setting-} ]]; then
  command -v "${!setting}" || fail "$setting is '${!setting}', which is not a program."
  exit 0
fi
for name in "${names[@]}"; do command -v "$name" && exit 0; done
fail "The tests need $1. Install a build that is not a snap, and put it on the PATH or name it in $setting."
