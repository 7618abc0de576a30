TOOLS := scripts/with-tools.sh
NODE_MODULES := node_modules/.package-lock.json

.PHONY: run test dist wasm check chromium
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
	npm pack ./pkg --pack-destination dist --silent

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
