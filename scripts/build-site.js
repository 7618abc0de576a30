/**
 * Writes the static site. All that the page loads goes in a folder named after its contents, so no
 * cache can ever mix the JavaScript of one build with the wasm of another.
 */

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";

const out = "dist";
const MANIFEST = "www/manifest.webmanifest";

/**
 * @param {string[]} entryPoints
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<[path: string, contents: Uint8Array][]>}
 */
async function bundle(entryPoints, options) {
  const { outputFiles } = await build({
    entryPoints,
    outdir: "www",
    outbase: "www",
    allowOverwrite: true,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: ["chrome108", "firefox114", "safari16.4"],
    ...options,
    write: false,
  });
  return outputFiles.map(({ path, contents }) => [
    relative(".", path).replaceAll("\\", "/"),
    contents,
  ]);
}

/**
 * @param {string} path
 * @returns {Promise<[path: string, contents: Uint8Array]>}
 */
const copied = async (path) => [path, await readFile(path)];

const assets = [
  ...(await bundle(["www/main.js", "www/compare/worker.js", "www/style/main.css"], {
    // The page and its worker share the wasm glue.
    splitting: true,
    chunkNames: "shared",
  })),
  await copied("pkg/wasm_snake_bg.wasm"),
  await copied("www/icons/favicon.png"),
];
const html = await readFile("index.html", "utf8");
const hash = createHash("sha256").update(html);
for (const [, contents] of assets) hash.update(contents);
const id = `build-${hash.digest("hex").slice(0, 12)}`;

const [[, serviceWorker]] = await bundle(["www/service-worker.js"], {
  format: "iife",
  define: {
    BUILD_ID: JSON.stringify(id),
    BUILD_FILES: JSON.stringify(assets.map(([path]) => `${id}/${path}`)),
  },
});
let page = html
  .replace("<html ", '<html data-service-worker="service-worker.js" ')
  .replace('"pkg/wasm_snake.js"', '"www/shared.js"');
for (const [path] of assets) page = page.replaceAll(`"${path}"`, `"${id}/${path}"`);

// An installed app knows itself by these addresses, so they stay the same from build to build.
const icons = (await readdir("www/icons")).map((name) => `www/icons/${name}`);
const lasting = await Promise.all([MANIFEST, ...icons].map(copied));

await rm(out, { recursive: true, force: true });
/** @type {Map<string, string | Uint8Array>} */
const files = new Map(lasting);
files.set("index.html", page).set("service-worker.js", serviceWorker);
for (const [path, contents] of assets) files.set(`${id}/${path}`, contents);
for (const [path, contents] of files) {
  await mkdir(dirname(join(out, path)), { recursive: true });
  await writeFile(join(out, path), contents);
}
console.log(`Built ${out}/ (${id})`);
