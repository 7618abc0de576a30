#!/bin/sh
# Runs a command with a Rust that targets wasm, wasm-pack and wasm-bindgen on PATH.
# Whatever is missing is installed first, in a cache folder that is safe to delete.
set -eu

cache="${XDG_CACHE_HOME:-$HOME/.cache}/wasm-snake"
has() { command -v "$1" >/dev/null 2>&1; }
has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

if ! has_wasm_target; then
  # micromamba comes first: it leaves the machine's own Rust alone, and works where rustup cannot
  # download.
  if has micromamba; then
    [ -x "$cache/conda/bin/wasm-pack" ] ||
      micromamba create --yes --quiet --prefix "$cache/conda" --channel conda-forge \
        rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 wasm-pack binaryen
    PATH="$cache/conda/bin:$PATH"
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
    rustup component add clippy rustfmt
  else
    echo "No Rust with the wasm32-unknown-unknown target. Install rustup: https://rustup.rs" >&2
    exit 1
  fi
fi

PATH="$PATH:$cache/wasm-pack/bin"
has wasm-pack || cargo install wasm-pack --locked --root "$cache/wasm-pack"

# The generator of the JavaScript glue must have the same version as the crate.
version=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//gp;}' "$(dirname "$0")/../Cargo.lock")
PATH="$cache/wasm-bindgen-$version/bin:$PATH"
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
  cargo install wasm-bindgen-cli --locked --version "$version" --bin wasm-bindgen \
    --root "$cache/wasm-bindgen-$version"

exec "$@"
