/** The wasm that the build wrote into this script, as if it had been fetched. */
export function carriedWasm() {
  const gzipped = Uint8Array.from(atob(WASM_GZIP_BASE64), (byte) => byte.charCodeAt(0));
  const wasm = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}
