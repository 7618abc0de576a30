TOOLS := scripts/with-tools.sh
NODE_MODULES := node_modules/.package-lock.json

.PHONY: run test dist bench test-release wasm check chromium
.NOTPARALLEL:

# Some shells and compilers export a HOST of their own, which must not open the server to others.
HOST := $(filter 0.0.0.0,$(HOST))

# Serves the game from its source. PORT overrides 8080, and HOST=0.0.0.0 lets a phone connect.
run: wasm $(NODE_MODULES)
	node scripts/serve.js

test: check dist chromium
	$(TOOLS) cargo test --locked
	$(TOOLS) npx playwright test --config tests/browser

# The static site, and the package for embedding. SITE_URL is where the site will be published.
dist: wasm $(NODE_MODULES)
	node scripts/build-site.js
	node scripts/build-package.js

# BOARDS and PLANNERS take comma-separated lists, and SEED repeats a run.
bench: dist chromium
	$(TOOLS) cargo build --release --locked
	node scripts/bench/main.js

# A fresh machine with the oldest Rust, the package in each bundler, and three browser engines.
test-release: dist
	$(TOOLS) scripts/with-drivers.sh node --test --test-concurrency=1 tests/release/*.test.js

wasm:
	$(TOOLS) scripts/build-wasm.sh

check: wasm $(NODE_MODULES)
	$(TOOLS) cargo fmt --check
	$(TOOLS) cargo clippy --locked --all-targets -- -D warnings
	$(TOOLS) cargo clippy --locked --lib --target wasm32-unknown-unknown -- -D warnings
	npx biome ci --error-on-warnings
	npx tsc --project www
	npx tsc --project www/tsconfig.worker.json
	npx tsc --project scripts

chromium: $(NODE_MODULES)
	scripts/install-chromium.sh

$(NODE_MODULES): package-lock.json
	npm ci
