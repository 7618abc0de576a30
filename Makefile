TOOLS := scripts/with-tools.sh
NODE_MODULES := node_modules/.package-lock.json

.PHONY: run test dist bench test-release wasm check chromium
.NOTPARALLEL:

# Serves the game from its source. PORT overrides 8080.
run: wasm $(NODE_MODULES)
	node scripts/serve.js

test: check dist chromium
	$(TOOLS) cargo test --locked
	$(TOOLS) npx playwright test --config tests/browser

# The static site, and the package for embedding.
dist: wasm $(NODE_MODULES)
	node scripts/build-site.js
	cp docs/embedding.md pkg/README.md
	npm pack ./pkg --pack-destination dist --silent

# BOARDS and PLANNERS take comma-separated lists, and SEED repeats a run.
bench: dist chromium
	$(TOOLS) cargo build --release --locked
	node scripts/bench/main.js

# The committed source from a fresh clone, and the built site in three browser engines.
test-release: dist
	$(TOOLS) scripts/with-drivers.sh node --test --test-concurrency=1 tests/release/*.test.js

wasm:
	$(TOOLS) wasm-pack build --target web --release -- --locked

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
