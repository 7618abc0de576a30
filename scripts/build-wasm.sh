#!/bin/sh
# Builds the wasm module and its JavaScript glue into pkg/.
set -eu

# Panic messages name source files, and would give away this machine's folders.
remap() { printf '"--remap-path-prefix=%s=%s"' "$1" "$2"; }
flags="[$(remap "${CARGO_HOME:-$HOME/.cargo}" cargo), $(remap "$(rustc --print sysroot)" rust)]"

# Unlike RUSTFLAGS, --config adds to the flags in .cargo/config.toml.
exec wasm-pack build --target web --release --no-pack -- --locked \
  --config "target.wasm32-unknown-unknown.rustflags=$flags"
