/** Started by `page/boot.js`, unless the host's own policy forbids inline scripts. */
declare var wasmDownload: Promise<Response> | undefined;

/** Written by `scripts/bundle.js` into the scripts that carry the wasm. */
declare const WASM_GZIP_BASE64: string;
