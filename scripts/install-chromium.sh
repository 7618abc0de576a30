#!/bin/sh
# Makes sure that the browser tests have a Chromium: $CHROMIUM, one on PATH, Debian's or Playwright's.
set -eu

for browser in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
  if command -v "$browser" >/dev/null 2>&1; then exit 0; fi
done

if [ "$(id -u)" = 0 ] && [ "$(. /etc/os-release && echo "$ID")" = debian ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
else
  npx playwright install chromium
fi
