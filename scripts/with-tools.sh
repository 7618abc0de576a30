#!/bin/sh
# Runs a command with a Rust that targets wasm, wasm-pack, wasm-opt and wasm-bindgen on PATH.
# Whatever is missing is installed first, in a cache folder that is safe to delete.
set -eu

root=$(dirname "$0")/..
cache="${XDG_CACHE_HOME:-$HOME/.cache}/wasm-snake"

oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
conda_rust=1.96.0
# Later versions do not compile on the oldest Rust.
wasm_pack=0.14.0
binaryen=121
# The generator of the JavaScript glue must have the same version as the crate.
wasm_bindgen=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//gp;}' "$root/Cargo.lock")

has() { command -v "$1" >/dev/null 2>&1; }
has_version() { "$1" --version 2>/dev/null | grep -qwF "$2"; }
has_recent_rust() {
  has rustc && [ "$(rustc --version | cut -d. -f2)" -ge "${oldest_rust#1.}" ] 2>/dev/null
}
has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }
fail() { echo "$1" >&2 && exit 1; }

if ! { has_recent_rust && has_wasm_target; }; then
  # micromamba comes first: it leaves the machine's own Rust alone, and works where rustup cannot
  # download.
  if has micromamba; then
    [ -x "$cache/conda/bin/wasm-pack" ] ||
      micromamba create --yes --quiet --prefix "$cache/conda" --channel conda-forge \
        rust=$conda_rust rust-std-wasm32-unknown-unknown=$conda_rust \
        wasm-pack=$wasm_pack binaryen=$binaryen
    PATH="$cache/conda/bin:$PATH"
  elif has rustup; then
    has_recent_rust ||
      fail "Snake needs Rust $oldest_rust or later. Run: rustup update stable && rustup default stable"
    rustup target add wasm32-unknown-unknown
    rustup component add clippy rustfmt
    has_wasm_target || fail "$(command -v rustc) is not rustup's. Put rustup's first on PATH."
  else
    fail "Snake needs Rust $oldest_rust or later, with the wasm target. Install https://rustup.rs"
  fi
fi

# Each pinned tool comes before any other version of it on PATH.
PATH="$cache/wasm-pack-$wasm_pack/bin:$PATH"
has_version wasm-pack $wasm_pack ||
  cargo install wasm-pack --locked --version $wasm_pack --root "$cache/wasm-pack-$wasm_pack"

PATH="$cache/wasm-bindgen-$wasm_bindgen/bin:$PATH"
has_version wasm-bindgen "$wasm_bindgen" ||
  cargo install wasm-bindgen-cli --locked --version "$wasm_bindgen" --bin wasm-bindgen \
    --root "$cache/wasm-bindgen-$wasm_bindgen"

PATH="$cache/binaryen-$binaryen/bin:$PATH"
has_version wasm-opt $binaryen ||
  npm install --global --prefix "$cache/binaryen-$binaryen" binaryen@$binaryen.0.0

exec "$@"
