/** How the site and the package are bundled, and written to a folder. */

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @satisfies {import("esbuild").BuildOptions} */
export const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome108", "firefox114", "safari16.4"],
};

export const WASM = "pkg/wasm_snake_bg.wasm";

/** What a bundle that includes `carried-wasm.js` must define. */
export const CARRYING_WASM = {
  WASM_GZIP_BASE64: JSON.stringify(gzipSync(await readFile(WASM), { level: 9 }).toString("base64")),
};

/** @typedef {[path: string, contents: string | Uint8Array]} File */

/**
 * @param {string} folder
 * @param {File[]} files
 */
export async function writeFiles(folder, files) {
  for (const [path, contents] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  }
}
