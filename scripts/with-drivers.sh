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

version=0.37.1
prefix="${XDG_CACHE_HOME:-$HOME/.cache}/wasm-snake/geckodriver-$version"
PATH="$PATH:$prefix/bin"
if ! has geckodriver; then
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge geckodriver=$version
  else
    cargo install geckodriver --locked --version $version --root "$prefix"
  fi
fi

exec xvfb-run --auto-servernum "$@"
