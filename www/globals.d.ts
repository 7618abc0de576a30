/** Started by `page/boot.js`, unless the host's own policy forbids inline scripts. */
declare var wasmDownload: Promise<Response> | undefined;

/** Written by `scripts/bundle.js` into the scripts that carry the wasm. */
declare const WASM_GZIP_BASE64: string;

/** Written by `scripts/build-package.js` into the element. */
declare const ELEMENT_CSS: string;
