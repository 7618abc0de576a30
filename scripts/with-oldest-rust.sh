#!/bin/sh
# Runs a command with the oldest Rust that Cargo.toml promises, and its wasm target.
set -eu

version=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' "$(dirname "$0")/../Cargo.toml")
prefix="${XDG_CACHE_HOME:-$HOME/.cache}/wasm-snake/rust-$version"

if command -v micromamba >/dev/null; then
  [ -x "$prefix/bin/rustc" ] ||
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge \
      rust="$version" rust-std-wasm32-unknown-unknown="$version"
  PATH="$prefix/bin:$PATH" exec "$@"
fi

rustup toolchain install "$version" --profile minimal --component clippy,rustfmt \
  --target wasm32-unknown-unknown >&2
exec rustup run "$version" "$@"
