/** Started by `page/boot.js`. */
declare var wasmDownload: Promise<Response>;

/** Written by `scripts/bundle.js` into the scripts that carry the wasm. */
declare const WASM_GZIP_BASE64: string;
