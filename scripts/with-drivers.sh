#!/bin/sh
# Runs a command on a virtual screen, with WebDrivers for Chromium, Firefox and WebKitGTK on PATH.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }
packages="chromium-driver firefox-esr webkit2gtk-driver xvfb xauth"

if ! { has chromedriver && has firefox && has WebKitWebDriver && has xvfb-run; }; then
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    echo "Install these Debian packages, or their equivalents: $packages" >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages
fi

geckodriver="${XDG_CACHE_HOME:-$HOME/.cache}/wasm-snake/geckodriver"
PATH="$PATH:$geckodriver/bin"
has geckodriver || cargo install geckodriver --locked --root "$geckodriver"

exec xvfb-run --auto-servernum "$@"
